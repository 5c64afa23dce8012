//! The daily puzzle.

use std::time::Duration;

use super::{Actor, Event, Result, Transaction, leaderboard, play, reminder};
use crate::game::{ChatId, Contest, Daily, Forfeit, Game, Move, Period, Puzzle, Span, Tab};

/// So soon after midnight, whoever has yesterday's puzzle open is likely still at it.
const GRACE: Duration = Duration::from_hours(1);

pub async fn start(tx: &mut Transaction<'_>, actor: &Actor, group: Option<ChatId>) -> Result {
    if let Some(group) = group {
        let (group, _) = tx.store.current_chat(group).await?;
        enrol(tx, actor, group).await?;
    }
    let today = tx.today();
    if let Some(game) = tx.game_at_hand(actor, |game| matches!(game, Game::Daily(_))).await?
        && let Game::Daily(daily) = game.state()
    {
        if daily.board.day >= tx.calendar.day(tx.date() - GRACE) {
            play::unchanged(tx, game, None);
            return Ok(());
        }
        play::apply(tx, game, Some(&actor.person), Move::Forfeit(Forfeit::GaveUp)).await?;
    }
    let attempt = tx.key.attempt_token(today, actor.id());
    if !tx.store.use_quota(Period::of(Span::Day, today), attempt, 1).await? {
        tx.events.push(Event::PuzzlePlayed { next_in: tx.calendar.until_tomorrow(tx.wall) });
        return Ok(());
    }
    reminder::played(tx, actor.id()).await?;
    let puzzle = Puzzle::generate(&mut tx.key.puzzle_rng(today));
    let daily = Daily::deal(puzzle, actor.person.player.clone(), today, tx.now().game, tx.rng);
    play::open(tx, actor, vec![actor.surface.clone()], Game::Daily(daily)).await
}

async fn enrol(tx: &mut Transaction<'_>, actor: &Actor, group: ChatId) -> Result {
    tx.store.add_member(group, actor.id()).await?;
    leaderboard::share_puzzles(tx, actor.id()).await
}

pub async fn invite(tx: &mut Transaction<'_>, actor: &Actor) -> Result {
    enrol(tx, actor, actor.surface.chat).await?;
    let today = Tab { contest: Contest::Daily, span: Span::Day, global: false };
    let standings = leaderboard::read(tx, &actor.person.player, actor.surface.chat, today).await?;
    tx.events.push(Event::DailyJoined(standings));
    Ok(())
}
