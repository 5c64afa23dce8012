//! The daily puzzle.

use std::time::Duration;

use super::{Actor, Event, Result, Transaction, leaderboard, play, reminder};
use crate::game::{ChatId, Contest, Forfeit, Game, Mode, Move, Puzzle, Solo, Span, Tab};

/// So soon after midnight, whoever has yesterday's puzzle open is likely still at it.
const GRACE: Duration = Duration::from_hours(1);

pub async fn start(tx: &mut Transaction, actor: &Actor, group: Option<ChatId>) -> Result {
    if let Some(group) = group {
        let (group, _) = tx.store.current_chat(group).await?;
        enrol(tx, actor, group).await?;
    }
    let today = tx.today();
    let is_daily = |game: &Game| matches!(game.solo(), Some(Solo { mode: Mode::Daily(_), .. }));
    if let Some(game) = tx.game_in_chat(actor, is_daily).await?
        && let Some(Solo { mode: Mode::Daily(daily), .. }) = game.state().solo()
    {
        if daily.day >= tx.calendar.day(tx.wall - GRACE) {
            return play::unchanged(tx, game, None);
        }
        play::apply(tx, game, Some(&actor.player), Move::Forfeit(Forfeit::GaveUp)).await?;
    }
    if !tx.use_quota(today, tx.key.attempt_token(today, actor.id()), 1).await? {
        let game = tx.store.last_daily(actor.id()).await?.map(|result| result.game);
        tx.events.push(Event::PuzzlePlayed { game, next_in: tx.calendar.until_tomorrow(tx.wall) });
        return Ok(());
    }
    reminder::played(tx, actor.id()).await?;
    let puzzle = Puzzle::generate(&mut tx.key.puzzle_rng(today));
    let daily = Solo::daily(actor.player.clone(), puzzle, today, tx.now().game, &mut tx.rng);
    let game = tx.new_game(vec![actor.surface.clone()], Game::Solo(daily));
    play::open(tx, actor, game).await
}

async fn enrol(tx: &mut Transaction, actor: &Actor, group: ChatId) -> Result {
    tx.store.add_member(group, &actor.surface.title, actor.id()).await?;
    leaderboard::share_puzzles(tx, actor.id()).await
}

pub async fn invite(tx: &mut Transaction, actor: &Actor) -> Result {
    enrol(tx, actor, actor.surface.chat).await?;
    let today = Tab { contest: Contest::Daily, span: Span::Day, global: false };
    let standings = leaderboard::read(tx, &actor.player, actor.surface.chat, today).await?;
    tx.events.push(Event::DailyJoined(standings));
    Ok(())
}
