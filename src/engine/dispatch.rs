//! Hands each request, command and button to its handler.

use std::time::Duration;

use super::{
    Message, Origin, Other, Person, Press, Request, boards, challenge,
    context::{Caller, Context, Result, Stop},
    daily, duel, ending, give_up,
    job::{self, Wish},
    limit::Pace,
    membership, migration, moves, privacy, race, replay,
    route::Intent,
    secret, settings, solo, think, top,
};
use crate::{
    action::{Action, GameAction, Menu},
    command::{Command, Said},
    game::{Contest, GameId, Span},
    input::{self, Shape, TopOptions},
    letter::{Fate, Report, Toast},
    link::Link,
    store::{Chat, StoreError},
    view::{Refusal, info},
};

const SWEEP_INTERVAL: Duration = Duration::from_hours(1);

pub async fn handle(
    ctx: &mut Context<'_>,
    request: &Request,
    pace: Pace,
) -> std::result::Result<(), StoreError> {
    let mut caller = caller_of(request);
    ctx.toast = toast_for(request);
    let outcome = handle_as(ctx, caller.as_mut(), request, pace).await;
    match (outcome, &caller) {
        (Err(Stop::Store(error)), _) => return Err(error),
        (Err(Stop::Refused(_)), Some(caller)) if pace == Pace::JustOver => {
            ctx.refuse(caller, &Refusal::TooFast);
        }
        (Err(Stop::Refused(refusal)), Some(caller)) if pace == Pace::Fine => {
            ctx.refuse(caller, &refusal)
        }
        _ => {}
    }
    ctx.effects.toasts.extend(ctx.toast.take());
    Ok(())
}

/// Stands in for a request that failed. It reads nothing, since any row may be the damaged one.
pub async fn apologise(
    ctx: &mut Context<'_>,
    request: &Request,
    damaged: Option<GameId>,
) -> std::result::Result<(), StoreError> {
    if let Some(game) = damaged {
        ctx.store.set_aside(game).await?;
    }
    if let Request::Done(job, _) = request {
        ctx.store.remove_job(job.id).await?;
    }
    ctx.toast = toast_for(request);
    if let Some(caller) = caller_of(request) {
        ctx.refuse(&caller, &Refusal::Sorry);
    }
    ctx.effects.toasts.extend(ctx.toast.take());
    Ok(())
}

fn toast_for(request: &Request) -> Option<Toast> {
    if let Request::Press(press) = request { Some(Toast::empty(press.id.clone())) } else { None }
}

/// Until its chat is loaded, a caller speaks their own language.
fn caller_of(request: &Request) -> Option<Caller> {
    let new = |origin: &Origin, person: &Person, press| {
        let mut chat = Chat::default();
        chat.settings.language = Some(person.language);
        let (player, username) = (person.player.clone(), person.username.clone());
        Some(Caller { player, origin: origin.clone(), press, username, chat })
    };
    match request {
        Request::Message(message) => new(&message.origin, &message.author, None),
        Request::Press(press) => new(&press.origin, &press.presser, Some(press.id.clone())),
        Request::Done(job, _) => job.caller.clone(),
        _ => None,
    }
}

async fn handle_as(
    ctx: &mut Context<'_>,
    mut caller: Option<&mut Caller>,
    request: &Request,
    pace: Pace,
) -> Result {
    match (request, &mut caller) {
        (Request::Message(message), Some(caller)) => on_message(ctx, caller, message, pace).await,
        (Request::Press(press), Some(caller)) => on_press(ctx, caller, press, pace).await,
        (Request::Done(job, output), _) if ctx.store.remove_job(job.id).await? => {
            if let Some(caller) = &mut caller {
                ctx.locate(caller).await?;
            }
            job::done(ctx, caller.as_deref(), &job.task, output).await
        }
        (Request::Added { origin, language }, _) => membership::added(ctx, origin, *language).await,
        (&Request::Removed(chat), _) => membership::removed(ctx, chat).await,
        (&Request::Left { group, player, by_choice }, _) => {
            membership::left(ctx, group, player, by_choice).await
        }
        (&Request::Migrated { from, to }, _) => migration::migrate(ctx, from, to).await,
        (Request::Report(report), _) => on_report(ctx, report).await,
        (&Request::Tick { after_gap }, _) => on_tick(ctx, after_gap).await,
        (&Request::Due(game), _) => ending::due(ctx, game).await,
        _ => Ok(()),
    }
}

/// Loads the caller's chat. The first person to address the bot there gives it their language.
async fn enter(ctx: &mut Context<'_>, caller: &mut Caller) -> Result {
    let own_language = caller.chat.settings.language;
    ctx.locate(caller).await?;
    if caller.chat.settings.language.is_none() {
        caller.chat.settings.language = own_language;
        ctx.store.save_chat(caller.here(), &caller.chat).await?;
    }
    Ok(())
}

async fn on_message(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    message: &Message,
    pace: Pace,
) -> Result {
    let shape = if let Said::Text(text) = &message.said { Some(input::shape(text)) } else { None };
    if !message.is_addressed() {
        if let (Said::Text(text), Some(Shape::Code), false) =
            (&message.said, shape, message.anonymous)
        {
            ctx.locate(caller).await?;
            return moves::overheard(ctx, caller, message, text).await;
        }
        return Ok(());
    }
    if caller.in_group() && shape == Some(Shape::Talk) {
        return Ok(());
    }
    if message.anonymous {
        // A stand-in has no language to give the chat.
        ctx.locate(caller).await?;
        if !matches!(message.said, Said::Command(command, _) if command.needs_no_player()) {
            return Err(Refusal::Anonymous.into());
        }
    } else {
        enter(ctx, caller).await?;
    }
    let (intent, text) = match (&message.said, shape) {
        (Said::Text(text), Some(shape)) => (Intent::Text(shape), text),
        (Said::Command(Command::Guess, text), _) => (Intent::Guess, text),
        (Said::Command(Command::Claim, text), _) => (Intent::Claim, text),
        (Said::Command(Command::Answer, text), _) => (Intent::Answer, text),
        (Said::Command(Command::Secret, text), _) => {
            return secret::typed(ctx, caller, text, pace).await;
        }
        _ if pace != Pace::Fine => return Err(Refusal::TooFast.into()),
        (Said::Command(command, argument), _) => {
            return on_command(ctx, caller, message, *command, argument).await;
        }
        _ => return Err(Refusal::UnknownCommand.into()),
    };
    moves::typed(ctx, caller, message, intent, text, pace).await
}

async fn on_command(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    message: &Message,
    command: Command,
    argument: &str,
) -> Result {
    // Whoever turns to something else no longer expects their next number to be a secret.
    let had_prompt = secret::drop_prompt(ctx, caller).await?;
    let voice = ctx.voice(caller);
    let length = || input::length_option(argument).map_err(Refusal::Option);
    let pointed_at =
        message.mention.as_ref().or(message.reply_to.as_ref().map(|(_, author)| author));
    let pointed_at = pointed_at.filter(|other| !matches!(other, Other::ThisBot));
    let post = match command {
        Command::Start if argument.is_empty() || caller.in_group() => info::welcome(voice),
        Command::Start => return on_link(ctx, caller, argument).await,
        Command::Help => info::help(voice),
        Command::Rules => info::rules(voice),
        Command::Privacy => info::privacy(voice),
        Command::Forget => info::forget_question(voice, &caller.player, ctx.wall),
        Command::Settings => crate::view::settings::menu(voice, caller.chat.settings),
        Command::New => return solo::start(ctx, caller, length()?).await,
        Command::Think => return think::start(ctx, caller, length()?).await,
        Command::Race => return race::start(ctx, caller, length()?).await,
        Command::Daily => return daily::start(ctx, caller).await,
        Command::Duel => return challenge::command(ctx, caller, argument, pointed_at).await,
        Command::Accept => return challenge::accept_command(ctx, caller, message).await,
        Command::Cancel => return challenge::cancel(ctx, caller, had_prompt).await,
        Command::Board => return boards::show_again(ctx, caller, message).await,
        Command::Hint => return solo::hint_command(ctx, caller, message).await,
        Command::GiveUp => return give_up::command(ctx, caller, message).await,
        Command::Review => return replay::review_last(ctx, caller).await,
        Command::Stats => return top::card(ctx, caller, pointed_at).await,
        Command::Top => {
            return top::show(ctx, caller, input::top_options(argument).map_err(Refusal::Option)?)
                .await;
        }
        Command::Guess | Command::Claim | Command::Answer | Command::Secret => return Ok(()),
    };
    ctx.reply(caller, post);
    Ok(())
}

async fn on_link(ctx: &mut Context<'_>, caller: &mut Caller, payload: &str) -> Result {
    match Link::decode(payload).ok_or(Refusal::LinkInvalid)? {
        Link::Join(game) => challenge::join(ctx, caller, game).await,
        Link::Secret(game) => secret::ask(ctx, caller, game).await,
        Link::Daily => daily::start(ctx, caller).await,
        Link::GroupDaily { group, seal } => daily::start_from(ctx, caller, group, seal).await,
    }
}

async fn on_press(ctx: &mut Context<'_>, caller: &mut Caller, press: &Press, pace: Pace) -> Result {
    enter(ctx, caller).await?;
    let action = press.action.ok_or(Refusal::StaleButton)?;
    match action {
        Action::Game(game, action) => on_game_button(ctx, caller, game, action, pace).await,
        _ if pace != Pace::Fine => Err(Refusal::TooFast.into()),
        Action::Open(menu) => on_menu(ctx, caller, menu).await,
        Action::Seek(seek, terms) => challenge::seek(ctx, caller, seek, terms).await,
        Action::Again(game) => replay::again(ctx, caller, game).await,
        Action::Review(game) => replay::review(ctx, caller, game).await,
        Action::Top(tab) => top::turn(ctx, caller, tab).await,
        Action::Set(setting) => settings::wish(ctx, caller, Wish::Set(setting)).await,
        Action::Greet(language) => settings::wish(ctx, caller, Wish::Greet(language)).await,
        Action::Hide(hidden) => privacy::hide(ctx, caller, hidden).await,
        Action::Forget(player, asked) => privacy::forget(ctx, caller, player, asked).await,
        Action::Remember(player) => privacy::remember(ctx, caller, player),
    }
}

async fn on_menu(ctx: &mut Context<'_>, caller: &mut Caller, menu: Menu) -> Result {
    secret::drop_prompt(ctx, caller).await?;
    match menu {
        Menu::Solo => solo::start(ctx, caller, None).await,
        Menu::Duel => challenge::command(ctx, caller, "", None).await,
        Menu::Think => think::start(ctx, caller, None).await,
        Menu::Daily => daily::start(ctx, caller).await,
        Menu::Race => race::start(ctx, caller, None).await,
        Menu::Top => top::show(ctx, caller, TopOptions::default()).await,
        Menu::Today => {
            let today =
                TopOptions { contest: Some(Contest::Daily), span: Some(Span::Day), global: false };
            top::show(ctx, caller, today).await
        }
        Menu::Rules => {
            ctx.reply(caller, info::rules(ctx.voice(caller)));
            Ok(())
        }
    }
}

async fn on_game_button(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    game: GameId,
    action: GameAction,
    pace: Pace,
) -> Result {
    let table = ctx.store.table(game).await?.ok_or(Refusal::StaleButton)?;
    if pace != Pace::Fine && !duel::is_owed_by(&table, caller.player.id) {
        return Err(Refusal::TooFast.into());
    }
    // Any data can be sent from anywhere, so a button counts only where its game is played.
    if table.shown_in(caller.here()).is_none() && action != GameAction::UseSecret {
        return Err(Refusal::StaleButton.into());
    }
    match action {
        GameAction::Accept => challenge::accept(ctx, caller, table).await,
        GameAction::Decline => challenge::decline(ctx, caller, table).await,
        GameAction::Key(key) => secret::key(ctx, caller, table, key).await,
        GameAction::RandomSecret => secret::random(ctx, caller, table).await,
        GameAction::ShowSecret => secret::show(ctx, caller, table),
        GameAction::UseSecret => secret::use_typed(ctx, caller, table).await,
        GameAction::Answer { step, bulls, cows } => {
            moves::answer_button(ctx, caller, table, step, (bulls, cows)).await
        }
        GameAction::TakeBack { step } => think::take_back(ctx, caller, table, step).await,
        GameAction::Hint { step } => solo::hint(ctx, caller, table, Some(step)).await,
        GameAction::GiveUp(restart) => give_up::ask(ctx, caller, table, restart).await,
        GameAction::Quit(restart) => give_up::confirm(ctx, caller, table, restart).await,
        GameAction::PlayOn => give_up::play_on(ctx, caller, table).await,
    }
}

async fn on_report(ctx: &mut Context<'_>, report: &Report) -> Result {
    let game = report.note.map(|note| note.game);
    match (report.fate, game, report.prompt) {
        (Fate::ChatUnreachable, ..) => membership::unreachable(ctx, report.chat).await,
        (Fate::TopicClosed, Some(game), _) => membership::topic_closed(ctx, game).await,
        // A dropped prompt starts the clock too, or the duel would never end. The reminder is
        // its second chance.
        (Fate::Sent(_) | Fate::Dropped, Some(game), Some(prompt)) => {
            duel::prompt_delivered(ctx, game, prompt, report.at).await
        }
        _ => Ok(()),
    }
}

async fn on_tick(ctx: &mut Context<'_>, after_gap: bool) -> Result {
    ctx.moving.timeline.contact(ctx.wall, after_gap);
    ctx.store.set_meta("timeline", &ctx.moving.timeline).await?;
    let due = ctx.store.due(ctx.now()).await?;
    ctx.effects.follow_ups.extend(due.into_iter().map(Request::Due));
    ctx.effects.live_games = Some(ctx.store.count_tables().await?);
    if ctx.wall >= ctx.moving.next_sweep {
        ctx.store.sweep(ctx.wall, ctx.today()).await?;
        ctx.moving.next_sweep = ctx.wall + SWEEP_INTERVAL;
    }
    Ok(())
}
