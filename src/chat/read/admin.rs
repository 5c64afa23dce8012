//! What only a group's admins may do. Telegram is asked every time, since an open menu outlives
//! its admin's rights.

use std::time::Duration;

use super::{Read, give_up, redraw, reply, top, tournament};
use crate::{
    chat::{
        ChatRefusal, Context, Result,
        incoming::{Caller, Other, StandIn},
        job::{AdminAction, Task},
        outgoing::Toast,
        parse::{self, SeasonOption, TopOptions},
        render::{self, Content},
    },
    game::{GameId, Illegal, Time, refuse_if, tournament::NotAllowed},
    store::{Chat, Setting, Settings},
    usecases::{Command, Output, Refusal, TournamentCommand, season},
    wording::Renderer,
};

/// `/settings`
pub async fn settings(ctx: &mut Context, caller: &Caller, argument: &str) -> Read {
    let options = parse::settings_options(argument)?;
    refuse_if(options.private.is_some() && !caller.in_group(), no!("no-only-in-groups"))?;
    let here = caller.origin.topic();
    refuse_if(options.one_topic == Some(true) && here.is_none(), no!("no-only-in-forums"))?;
    let changes = [
        options.private.map(Setting::Private),
        options.one_topic.map(|is_confined| Setting::Topic(here.filter(|_| is_confined))),
        options.language.map(Setting::Language),
        options.length.map(Setting::Length),
        options.leading_zero.map(Setting::LeadingZero),
        options.manual.map(Setting::Manual),
        options.clock.map(Setting::Clock),
    ];
    let changes: Vec<_> = changes.into_iter().flatten().collect();
    if changes.is_empty() {
        let menu = render::settings::menu(ctx.renderer(caller), caller.chat.settings, here);
        return reply(ctx, caller, menu);
    }
    request(ctx, caller, AdminAction::SetAll(changes)).await
}

/// `/season`. With a number it only shows that season, which anyone may ask.
pub async fn season(ctx: &mut Context, caller: &Caller, argument: &str) -> Read {
    let action = match parse::season_option(argument)? {
        _ if !caller.in_group() => return Err(no!("no-groups-only").into()),
        SeasonOption::Show(span) => {
            let options = TopOptions { span: Some(span), ..TopOptions::default() };
            return top::show(ctx, caller, options).await;
        }
        SeasonOption::Close => AdminAction::AskToCloseSeason,
        SeasonOption::Confirm => AdminAction::CloseSeason {
            asked: caller.chat.season_asked.unwrap_or_default(),
            is_confirmed: true,
        },
    };
    request(ctx, caller, action).await
}

/// In a private chat it is granted at once.
pub async fn request(ctx: &mut Context, caller: &Caller, action: AdminAction) -> Read {
    match caller.sent_as {
        Some(StandIn::Channel) => Err(refusal(&action).into()),
        None if caller.in_group() => {
            refuse_if(caller.here().is_inline(), Illegal::NotTheStarter)?;
            let task = Task::CheckAdmin { group: caller.here(), player: caller.player.id, action };
            ctx.start_job(Some(caller), task).await?;
            // The press is left unanswered until Telegram has said whether they are an admin.
            ctx.toast = None;
            Ok(None)
        }
        // Only an admin can write in the name of the group.
        None | Some(StandIn::Group) => grant(ctx, caller, action).await,
    }
}

pub async fn checked(
    ctx: &mut Context,
    caller: &Caller,
    action: AdminAction,
    output: &Output,
) -> Read {
    ctx.toast = caller.press.clone().map(Toast::empty);
    match output {
        Output::IsAdmin(true) => grant(ctx, caller, action).await,
        Output::IsAdmin(false) => Err(refusal(&action).into()),
        _ => Err(no!("no-admins-unknown").into()),
    }
}

/// For someone who is no admin.
fn refusal(action: &AdminAction) -> ChatRefusal {
    match action {
        AdminAction::Set(_) | AdminAction::SetAll(_) | AdminAction::Greet(_) => {
            no!("no-admins-only")
        }
        AdminAction::StopRace(_) | AdminAction::AskToStopRace(_) => Illegal::NotTheStarter.into(),
        AdminAction::BeginTournament(_) | AdminAction::CancelTournament(_) => {
            no!("no-not-the-organiser")
        }
        AdminAction::Referee(..) => Refusal::Tournament(NotAllowed::NotReferee).into(),
        AdminAction::Void(_) => no!("no-void-by-member"),
        AdminAction::AskToCloseSeason => no!("no-season-by-member"),
        AdminAction::Exclude(..) | AdminAction::CloseSeason { .. } => Refusal::NotAnAdmin.into(),
    }
}

async fn grant(ctx: &mut Context, caller: &Caller, action: AdminAction) -> Read {
    match action {
        AdminAction::Set(setting) => set(ctx, caller, &[setting], render::settings::menu),
        AdminAction::SetAll(settings) => set(ctx, caller, &settings, render::settings::menu),
        AdminAction::Greet(language) => {
            let greeting = |render, _, _| render::info::greeting(render);
            set(ctx, caller, &[Setting::Language(language)], greeting)
        }
        AdminAction::BeginTournament(id) => tournament::command(TournamentCommand::Begin(id)),
        AdminAction::CancelTournament(id) => tournament::command(TournamentCommand::Cancel(id)),
        AdminAction::Referee(id, action) => tournament::referee(ctx, caller, id, action).await,
        AdminAction::StopRace(game) => Ok(Some(Command::StopRace(game))),
        AdminAction::AskToStopRace(game) => {
            let race = ctx.tx.live_game(game).await?;
            give_up::ask(ctx, caller, race, None)
        }
        AdminAction::Exclude(player, is_excluded) => {
            Ok(Some(Command::Exclude(player, is_excluded)))
        }
        AdminAction::Void(game) => Ok(Some(Command::CallOff(game))),
        AdminAction::AskToCloseSeason => ask_to_close_season(ctx, caller).await,
        AdminAction::CloseSeason { asked, is_confirmed } => {
            close_season(ctx, caller, asked, is_confirmed).await
        }
    }
}

/// Draws the message under which a setting was changed, given the topic that it is in.
type Draw = fn(Renderer, Settings, Option<i32>) -> Content;

fn set(ctx: &mut Context, caller: &Caller, changes: &[Setting], draw: Draw) -> Read {
    let mut chat = caller.chat;
    chat.settings = changes.iter().fold(chat.settings, |settings, &change| settings.with(change));
    ctx.tx.store.save_chat(caller.here(), &chat);
    let render = ctx.renderer_of(caller.here(), &chat);
    ctx.toast(t!(render, "toast-saved"));
    redraw(ctx, caller, draw(render, chat.settings, caller.origin.topic()))
}

/// An old question must not close a season when it is tapped by accident.
const TIME_TO_CONFIRM: Duration = Duration::from_mins(10);

/// A group has one open question, so two admins can't close two seasons by mistake.
async fn ask_to_close_season(ctx: &mut Context, caller: &Caller) -> Read {
    let (number, now) = (season::podium(&mut ctx.tx, caller.here()).await?.season, ctx.tx.wall);
    ctx.tx.store.save_chat(caller.here(), &Chat { season_asked: Some(now), ..caller.chat });
    let is_anonymous = caller.sent_as.is_some();
    reply(ctx, caller, render::season::question(ctx.renderer(caller), number, now, is_anonymous))
}

async fn close_season(ctx: &mut Context, caller: &Caller, asked: Time, is_confirmed: bool) -> Read {
    let is_stale =
        caller.chat.season_asked != Some(asked) || ctx.tx.wall.since(asked) > TIME_TO_CONFIRM;
    refuse_if(is_stale && caller.press.is_some(), Illegal::Outdated)?;
    refuse_if(is_stale, no!("no-season-not-asked"))?;
    ctx.tx.store.save_chat(caller.here(), &Chat { season_asked: None, ..caller.chat });
    if is_confirmed {
        return Ok(Some(Command::CloseSeason));
    }
    redraw(ctx, caller, sentence!(ctx.renderer(caller), "season-goes-on"))
}

pub async fn exclude(
    ctx: &mut Context,
    caller: &Caller,
    argument: &str,
    is_excluded: bool,
) -> Read {
    match &caller.points_at {
        _ if !caller.in_group() => Err(no!("no-groups-only").into()),
        Some(Other::Player(player)) => {
            parse::no_options(argument)?;
            request(ctx, caller, AdminAction::Exclude(player.clone(), is_excluded)).await
        }
        _ => Err(no!("no-whom-to-exclude").into()),
    }
}

/// The game whose message in a group this replies to, even if it has ended. A question that the
/// bot has put to the caller is theirs to cancel, and doesn't count.
pub async fn replied_game(ctx: &mut Context, caller: &Caller) -> Result<Option<GameId>> {
    let Some(id) = caller.reply_to.filter(|_| caller.in_group()) else { return Ok(None) };
    let about = ctx.tx.store.game_ref(caller.here(), id).await?;
    let about = about.filter(|about| about.asked.is_none_or(|(of, _)| of != caller.player.id));
    Ok(about.map(|about| about.game))
}
