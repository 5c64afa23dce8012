//! Making, declining and withdrawing a challenge.

use super::{Read, admin, play, reply};
use crate::{
    chat::{
        ChatRefusal, Context,
        callback::Seek,
        incoming::{Caller, Other},
        job::AdminAction,
        parse::{self, OptionProblem, Options},
        render, select,
    },
    game::{Forfeit, Illegal, Invitee, Level, Move, Terms, WantedTerms, refuse_if},
    store::LiveGame,
    usecases::{Command, Opponent, Refusal, moderation::has_stake},
};

pub fn wanted(&Options { length, manual, clock, together, private, .. }: &Options) -> WantedTerms {
    WantedTerms { length, manual, clock, together, private }
}

/// `/duel`
pub async fn duel(ctx: &mut Context, caller: &Caller, argument: &str) -> Read {
    let is_name =
        |word: &str| word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic);
    let options = parse::duel_options(argument).map_err(|problem| match problem {
        OptionProblem::Unknown(word) if is_name(&word) && caller.in_group() => {
            ChatRefusal::DuelByName(word)
        }
        OptionProblem::Unknown(word) if is_name(&word) => no!("no-name-in-private"),
        problem => problem.into(),
    })?;
    let mut wanted = wanted(&options);
    wanted.private.take_if(|_| !caller.in_group());
    let terms = wanted.over(caller.chat.settings.terms)?;
    let against_bot = |level| Ok(Some(Command::Duel(Opponent::Bot(level), wanted)));
    let invitee = match (options.opponent, &caller.points_at) {
        (Some(parse::Opponent::Bot(level)), _) => return against_bot(level),
        (Some(parse::Opponent::Username(name)), _) if name.eq_ignore_ascii_case(ctx.bot) => {
            return against_bot(Level::Master);
        }
        (Some(_), _) if !caller.in_group() => return Err(no!("no-name-in-private").into()),
        (Some(parse::Opponent::Username(name)), _) => Invitee::Username(name),
        (None, _) if !caller.in_group() => return menu(ctx, caller, terms, argument).await,
        (None, Some(Other::Player(player))) => Invitee::Player(player.clone()),
        (None, Some(Other::NoPlayer)) => return Err(no!("no-opponent-is-bot").into()),
        (None, Some(Other::ThisBot) | None) => Invitee::Anyone,
    };
    Ok(Some(Command::Duel(Opponent::Human(invitee), wanted)))
}

async fn menu(ctx: &mut Context, caller: &Caller, terms: Terms, argument: &str) -> Read {
    let is_busy = |game: &LiveGame| game.state().occupies(caller.player.id);
    refuse_if(ctx.games_in_chat(caller).await?.iter().any(is_busy), Refusal::AlreadyDuelling)?;
    let inline = ctx.has_inline_mode.then_some(argument);
    reply(ctx, caller, render::challenge::menu(ctx.renderer(caller), terms, inline))
}

/// A button of the private chat's menu of opponents, or under a challenge that has lapsed.
pub fn seek(caller: &Caller, seek: Seek, terms: Terms) -> Read {
    let opponent = match seek {
        _ if caller.in_group() != (seek == Seek::Anyone) => return Err(Illegal::Outdated.into()),
        Seek::Anyone => Opponent::Human(Invitee::Anyone),
        Seek::Bot(level) => Opponent::Bot(level),
        Seek::Link => Opponent::Human(Invitee::Link),
        Seek::Queue => Opponent::Human(Invitee::Queue),
    };
    Ok(Some(Command::Duel(opponent, WantedTerms { private: None, ..terms.into() })))
}

pub fn decline(game: &LiveGame) -> Read {
    game.state().challenge().ok_or(Illegal::ChallengeTaken)?;
    play(game.id, Move::Forfeit(Forfeit::GaveUp))
}

/// `/cancel`. As a reply to someone else's game, it is an admin's wish to call that off.
pub async fn cancel(ctx: &mut Context, caller: &Caller, had_prompt: bool) -> Read {
    let replied = admin::replied_game(ctx, caller).await?;
    let live = match replied {
        Some(id) => ctx.tx.store.game(id).await?,
        None => None,
    };
    match &live {
        Some(game) if game.state().race().is_some_and(|race| race.may_stop(caller.player.id)) => {
            return Ok(Some(Command::StopRace(game.id)));
        }
        Some(game) if !has_stake(game, &caller.player) => {
            return admin::request(ctx, caller, AdminAction::Void(game.id)).await;
        }
        Some(game) if game.state().challenge().is_some() => return decline(game),
        _ => {}
    }
    let had_question = ctx.tx.store.cancel_questions(caller.here(), caller.player.id).await?;
    match select::for_cancel(ctx, caller).await? {
        Some(game) if !had_prompt && live.is_none() => decline(&game),
        _ if had_prompt || had_question => {
            reply(ctx, caller, sentence!(ctx.renderer(caller), "cancelled"))
        }
        _ if live.is_some() => Err(Refusal::OwnGame.into()),
        _ if replied.is_some() => Err(Illegal::GameOver.into()),
        _ => {
            let tournaments = ctx.tx.store.tournaments_in(caller.here()).await?;
            let has_tournament = tournaments.iter().any(|it| it.state.ending().is_none());
            refuse_if(has_tournament, no!("no-cancel-by-table"))?;
            Err(no!("no-nothing-to-cancel").into())
        }
    }
}
