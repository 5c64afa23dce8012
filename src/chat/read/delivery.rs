//! What it means for a game that a message has arrived, or can't.

use super::{Read, tournament};
use crate::{
    chat::{
        Context,
        outgoing::{Delivery, Report},
    },
    game::{Arrival, ChatId, Game, Move, PlayerId},
    store::{GameRef, LiveGame, Thread},
    usecases::Command,
};

pub async fn report(ctx: &mut Context, report: &Report) -> Read {
    let arrival = match report.delivery {
        Delivery::Skipped => return Ok(None),
        Delivery::ChatUnreachable if report.chat.is_group() => {
            return shut_out(ctx, report.chat, None).await;
        }
        Delivery::Sent(_) if report.prompt.or(report.about.and_then(|it| it.board)).is_none() => {
            return Ok(None);
        }
        Delivery::Sent(_) => Arrival::At(ctx.tx.timeline.moment(report.at)),
        Delivery::ChatUnreachable => Arrival::Refused,
        Delivery::Dropped | Delivery::TopicClosed => Arrival::Lost,
    };
    let Some(about) = report.about else { return Ok(None) };
    if about.board == Some(GameRef::RESULT) {
        return Ok(Some(Command::ShowClimb(about.game)));
    }
    let Some(mut game) = ctx.tx.store.game(about.game).await? else {
        return tournament::delivered(ctx, about.game, report).await;
    };
    // A tournament can't wait for a player whom the bot isn't allowed to write to.
    let is_refused = game.tournament.is_some() && arrival == Arrival::Refused;
    let arrival = if is_refused { Arrival::At(ctx.tx.now()) } else { arrival };
    if let Delivery::Sent(message @ Some(_)) = report.delivery
        && let Some(shown) =
            game.surface_mut(report.chat).filter(|shown| Some(shown.board) == about.board)
    {
        shown.message = message;
        ctx.tx.store.save_surfaces(&game);
    }
    let is_cut_off = match report.delivery {
        // A question goes to whatever topic its player wrote in, which says nothing of the game's.
        Delivery::TopicClosed => about.asked.is_none() && is_in(&game, report.chat, report.thread),
        // Only Telegram's word that a player has blocked the bot resigns their duel.
        // A rematch can still be taken in the Mini App, or under the last result.
        Delivery::ChatUnreachable => (game.state().challenge())
            .is_some_and(|offer| !offer.is_rematch || ctx.app.url.is_none()),
        // An inline game has no other message to go on in.
        Delivery::Dropped => report.chat.is_inline() && game.surface(report.chat).is_some(),
        _ => false,
    };
    let is_refused_offer = game.state().challenge().is_some() && arrival == Arrival::Refused;
    let made = match report.prompt.or(is_refused_offer.then_some(0)) {
        _ if is_cut_off => return Ok(Some(Command::CutOff { games: vec![game.id], by: None })),
        Some(prompt) => {
            Move::Delivery { to: game.players_in(report.chat).collect(), prompt, arrival }
        }
        None => return Ok(None),
    };
    Ok(Some(Command::System(game.id, made)))
}

/// Whether it needs this topic. A solo game follows its player to another.
fn is_in(game: &LiveGame, chat: ChatId, thread: Option<Thread>) -> bool {
    !matches!(game.state(), Game::Solo(_))
        && game.surface(chat).is_some_and(|surface| surface.thread == thread)
}

/// The bot can't write to a group.
pub async fn shut_out(ctx: &mut Context, group: ChatId, by: Option<PlayerId>) -> Read {
    let games = ctx.tx.store.games_in(group).await?.into_iter().map(|game| game.id);
    Ok(Some(Command::CutOff { games: games.collect(), by }))
}

/// With no thread, it is the forum's General topic.
pub async fn topic_closed(
    ctx: &mut Context,
    group: ChatId,
    thread: Option<Thread>,
    by: PlayerId,
) -> Read {
    let games = ctx.tx.store.games_in(group).await?.into_iter();
    let games = games.filter(|game| is_in(game, group, thread)).map(|game| game.id);
    Ok(Some(Command::CutOff { games: games.collect(), by: Some(by) }))
}
