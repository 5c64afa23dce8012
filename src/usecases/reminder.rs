//! The reminder of the daily puzzle, sent at the time of day when its player last began one.

use std::time::Duration;

use super::{Actor, Command, Event, Result, Transaction};
use crate::{
    game::{Kind, PlayerId, Time},
    store::{Reminder, StoreError},
};

const MOST_IGNORED: i64 = 3;

/// After a longer outage it would come at the wrong time of day, so it waits for the next.
const MOST_DELAY: Duration = Duration::from_hours(2);

/// One that is due later than this was set by a clock that ran ahead.
const FURTHEST: Duration = Duration::from_hours(50);

pub(super) async fn set(tx: &mut Transaction, actor: &Actor, is_wanted: bool) -> Result {
    if !is_wanted {
        tx.store.remove_reminder(actor.id()).await?;
    } else if tx.store.reminder(actor.id()).await?.is_none() {
        let last = tx.store.last_daily(actor.id()).await?;
        let played = last.map_or(tx.wall, |result| match result.transcript.kind {
            Kind::Daily { seconds, .. } => result.ended - Duration::from_secs(seconds),
            _ => result.ended,
        });
        schedule(tx, actor.id(), played, 0).await?;
    }
    tx.events.push(Event::ReminderSet(is_wanted));
    Ok(())
}

/// The player has begun today's puzzle.
pub(super) async fn played(tx: &mut Transaction, player: PlayerId) -> Result {
    match tx.store.reminder(player).await? {
        Some(_) => schedule(tx, player, tx.wall, 0).await,
        None => Ok(()),
    }
}

async fn schedule(tx: &mut Transaction, player: PlayerId, played: Time, ignored: i64) -> Result {
    let due = tx.calendar.same_time_after(played, tx.wall);
    Ok(tx.store.save_reminder(player, Reminder { played, due, ignored }).await?)
}

/// A command for each reminder that needs attention now.
pub async fn due(tx: &mut Transaction) -> std::result::Result<Vec<Command>, StoreError> {
    let players = tx.store.reminders_outside(tx.wall, tx.wall + FURTHEST).await?;
    Ok(players.into_iter().map(Command::SendReminder).collect())
}

pub(super) async fn send(tx: &mut Transaction, player: PlayerId) -> Result {
    let Some(Reminder { played, due, ignored }) = tx.store.reminder(player).await? else {
        return Ok(());
    };
    let is_on_time = due <= tx.wall && tx.wall <= due + MOST_DELAY;
    if !is_on_time {
        return schedule(tx, player, played, ignored).await;
    }
    if ignored >= MOST_IGNORED {
        return Ok(tx.store.remove_reminder(player).await?);
    }
    let streak = tx.store.profile(player).await?.record.puzzle_streak(tx.today()).current;
    tx.events.push(Event::Reminder { player, streak, is_last: ignored + 1 == MOST_IGNORED });
    schedule(tx, player, played, ignored + 1).await
}
