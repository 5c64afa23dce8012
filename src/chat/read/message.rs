//! Messages, commands and links, each to its handler.

use std::time::Duration;

use super::{
    Read, admin, answer, challenge, coach, games, give_up, moves, owner, privacy, reply,
    secondhand, secret, talk, top, tournament,
};
use crate::{
    chat::{
        ChatRefusal, Context,
        callback::HelpPage,
        command::{Said, SlashCommand},
        incoming::{Caller, Message, StandIn},
        parse::{self, Shape},
        render::{elsewhere, info},
        select::{self, Intent},
    },
    store::Asked,
    usecases::{self, Command, RaceOrder, Refusal, TournamentCommand, review::Wanted},
    wording::Link,
};

pub async fn read(ctx: &mut Context, caller: &mut Caller, message: &Message) -> Read {
    if message.is_edit {
        return secondhand::edit(ctx, caller, message).await;
    }
    if message.is_forward {
        return secondhand::forward(ctx, caller, message).await;
    }
    let shape = if let Said::Text(text) = &message.said { Some(parse::shape(text)) } else { None };
    // A stand-in plays no game, so its talk can't be a move.
    if message.sent_as.is_some() && (!message.is_addressed() || shape == Some(Shape::Talk)) {
        return Ok(None);
    }
    if !message.is_addressed() {
        let Some(shape) = shape else { return Ok(None) };
        if let Some(attempt) = answer::attempt(ctx, caller, message, shape).await? {
            ctx.locate(caller).await?;
            if attempt.0.replied.is_some() || caller.confined_to().is_none() {
                return answer::typed(ctx, caller, message, attempt);
            }
        } else if shape == Shape::Code {
            ctx.locate(caller).await?;
            return moves::overheard(ctx, caller, message).await;
        }
        return Ok(None);
    }
    if shape == Some(Shape::Talk) {
        return talk::read(ctx, caller, message).await;
    }
    // Other bots have a `/ban` too, and a group's admins use it all day.
    if matches!(message.said, Said::Command(command, _) if command.is_for_owners())
        && caller.in_group()
        && !message.names_a_bot
        && !ctx.tx.access.is_owner(caller.player.id)
    {
        return Ok(None);
    }
    if let Some(stand_in) = message.sent_as {
        // A stand-in has no language to give the chat.
        ctx.locate(caller).await?;
        match message.said {
            Said::Command(command, _) if command.needs_no_player() => {}
            Said::Command(SlashCommand::Cancel, _) if stand_in == StandIn::Group => {
                return Err(no!("no-void-by-anonymous").into());
            }
            _ => return Err(no!("no-anonymous").into()),
        }
    } else {
        ctx.enter(caller).await?;
    }
    if let Some(only) = caller.confined_to() {
        let is_heard = match message.said {
            // The one topic may have been deleted.
            Said::Command(SlashCommand::Settings, _) => true,
            // A reply has to be written where its message is.
            Said::Command(
                SlashCommand::Exclude
                | SlashCommand::Include
                | SlashCommand::Ban
                | SlashCommand::Unban
                | SlashCommand::Cancel,
                _,
            ) if message.reply_to.is_some() => true,
            Said::Command(command, _) if !command.is_in_game() => false,
            _ => select::has_game(ctx, caller).await?,
        };
        if !is_heard {
            return point_to_topic(ctx, caller, only).await;
        }
    }
    let intent = match &message.said {
        _ if let Some(shape) = shape => Intent::Text(shape),
        Said::Command(SlashCommand::Guess, _) => Intent::Named(Asked::Guess),
        Said::Command(SlashCommand::Claim, _) => Intent::Named(Asked::Claim),
        Said::Command(SlashCommand::Answer, _) => Intent::Named(Asked::Answer),
        Said::Command(SlashCommand::Secret, text) => return secret::typed(ctx, caller, text).await,
        _ if caller.is_over_limit => return Err(Refusal::TooFast.into()),
        Said::Command(command, text) => return command_of(ctx, caller, *command, text).await,
        _ => return Err(ChatRefusal::UnknownCommand.into()),
    };
    moves::typed(ctx, caller, message, intent).await
}

pub(super) async fn command_of(
    ctx: &mut Context,
    caller: &mut Caller,
    command: SlashCommand,
    argument: &str,
) -> Read {
    let had_prompt = secret::stop_waiting(ctx, caller).await?;
    if command.takes_no_options() {
        parse::no_options(argument)?;
    }
    let render = ctx.renderer(caller);
    Ok(Some(match command {
        SlashCommand::Start if argument.is_empty() || caller.in_group() => {
            let is_new = usecases::history::is_newcomer(&mut ctx.tx, &caller.actor()).await?;
            let (welcome, app) =
                (info::welcome(render, is_new), ctx.app_target(caller.here(), None));
            return reply(ctx, caller, info::with_app(render, welcome, app));
        }
        SlashCommand::Start => return link(ctx, caller, argument).await,
        SlashCommand::Help => return reply(ctx, caller, info::help(render, HelpPage::First)),
        SlashCommand::Rules => return reply(ctx, caller, info::rules(render)),
        SlashCommand::Privacy => return privacy::show(ctx, caller).await,
        SlashCommand::Forget => return privacy::ask(ctx, caller),
        SlashCommand::Settings => return admin::settings(ctx, caller, argument).await,
        SlashCommand::New => Command::StartSolo(parse::length_option(argument)?),
        SlashCommand::Think => Command::StartThink(parse::length_option(argument)?),
        SlashCommand::Race => {
            let (length, clock) = parse::race_options(argument)?;
            Command::StartRace(RaceOrder { length, clock, starter: None })
        }
        SlashCommand::Tournament => {
            let (rounds, clock) = parse::tournament_options(argument)?;
            Command::Tournament(TournamentCommand::Open { rounds, clock })
        }
        // The puzzle is played in private, so a group gets a link to it.
        SlashCommand::Daily if caller.in_group() => Command::JoinDaily,
        SlashCommand::Daily => Command::StartDaily { group: None },
        SlashCommand::Duel => return challenge::duel(ctx, caller, argument).await,
        SlashCommand::Accept => Command::Accept(select::for_accept(ctx, caller).await?.id),
        SlashCommand::Cancel if let Some(shown) = tournament::replied_to(ctx, caller).await? => {
            return tournament::cancel(ctx, caller, &shown).await;
        }
        SlashCommand::Cancel => return challenge::cancel(ctx, caller, had_prompt).await,
        SlashCommand::Board => return games::board(ctx, caller).await,
        SlashCommand::Games => return games::list(ctx, caller).await,
        SlashCommand::Hint => return talk::hint(ctx, caller, true).await,
        SlashCommand::GiveUp => return give_up::command(ctx, caller).await,
        SlashCommand::Learn => Command::StartLesson(parse::length_option(argument)?),
        SlashCommand::Puzzle => Command::StartPuzzle(parse::level_option(argument)?),
        SlashCommand::Review => {
            Command::Review(parse::count_option(argument)?.map_or(Wanted::Last, Wanted::Numbered))
        }
        SlashCommand::History => return coach::history(ctx, caller, argument).await,
        SlashCommand::Stats => return top::card(ctx, caller, argument).await,
        SlashCommand::Top => return top::show(ctx, caller, parse::top_options(argument)?).await,
        SlashCommand::Season => return admin::season(ctx, caller, argument).await,
        SlashCommand::Exclude => return admin::exclude(ctx, caller, argument, true).await,
        SlashCommand::Include => return admin::exclude(ctx, caller, argument, false).await,
        SlashCommand::Ban => return owner::ban(ctx, caller, argument, true),
        SlashCommand::Unban => return owner::ban(ctx, caller, argument, false),
        SlashCommand::Usage => return owner::usage(ctx, caller, argument).await,
        // Moves, which `read` has taken.
        SlashCommand::Guess | SlashCommand::Claim | SlashCommand::Answer | SlashCommand::Secret => {
            return Ok(None);
        }
    }))
}

async fn link(ctx: &mut Context, caller: &Caller, payload: &str) -> Read {
    let render = ctx.renderer(caller);
    Ok(Some(match Link::decode(payload).ok_or(Refusal::LinkInvalid)? {
        Link::Join(game) => Command::Join(game),
        Link::Secret(game) => return secret::ask(ctx, caller, game).await,
        Link::Board(game) => return games::open(ctx, caller, game).await,
        Link::App(game) => {
            let target = ctx.app.target(ctx.bot, false, game).ok_or(Refusal::LinkInvalid)?;
            return reply(ctx, caller, info::doorway(render, target));
        }
        Link::Help => return reply(ctx, caller, info::help(render, HelpPage::First)),
        Link::Race(game) => Command::TakeRaceBoard(game),
        Link::Review(game) => Command::Review(Wanted::Game(game)),
        Link::Same(game) => Command::StartShared(game),
        Link::Tournament(id) => Command::Tournament(TournamentCommand::Join(id)),
        Link::Daily => Command::StartDaily { group: None },
        Link::GroupDaily { group, seal } if seal == ctx.tx.key.group_seal(group) => {
            Command::StartDaily { group: Some(group) }
        }
        Link::GroupDaily { .. } => return Err(Refusal::LinkInvalid.into()),
    }))
}

const BETWEEN_POINTERS: Duration = Duration::from_mins(10);

/// Says where to go, unless that was said a moment ago.
async fn point_to_topic(ctx: &mut Context, caller: &mut Caller, topic: i32) -> Read {
    let wall = ctx.tx.wall;
    if caller.chat.pointed_at.is_some_and(|at| at.is_within(BETWEEN_POINTERS, wall)) {
        return Ok(None);
    }
    caller.chat.pointed_at = Some(wall);
    ctx.tx.store.save_chat(caller.here(), &caller.chat);
    let Some(url) = elsewhere::url(caller.here(), topic) else { return Ok(None) };
    reply(ctx, caller, elsewhere::pointer(ctx.renderer(caller), &url))
}
