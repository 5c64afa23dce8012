//! Reminders of the daily puzzle.

use super::{Result, Store};
use crate::game::{PlayerId, Time};

/// Its times are by the wall clock.
#[derive(Clone, Copy)]
pub struct Reminder {
    /// When its player last began a daily puzzle.
    pub played: Time,
    pub due: Time,
    /// How many have been sent since.
    pub ignored: i64,
}

impl Store {
    pub async fn reminder(&mut self, player: PlayerId) -> Result<Option<Reminder>> {
        let sql = "SELECT played, due, ignored FROM reminders WHERE player_id = $1";
        let row = self.all(query!(sql, player)).await?.pop();
        Ok(row.map(|(played, due, ignored)| Reminder {
            played: Time(played),
            due: Time(due),
            ignored,
        }))
    }

    pub async fn save_reminder(&mut self, player: PlayerId, reminder: Reminder) -> Result<()> {
        let sql = "INSERT INTO reminders (player_id, played, due, ignored) VALUES ($1, $2, $3, $4) \
                   ON CONFLICT (player_id) DO UPDATE SET played = $2, due = $3, ignored = $4";
        let Reminder { played, due, ignored } = reminder;
        self.write(query!(sql, player, played, due, ignored)).await
    }

    pub async fn remove_reminder(&mut self, player: PlayerId) -> Result<()> {
        self.write(query!("DELETE FROM reminders WHERE player_id = $1", player)).await
    }

    /// Some of the players whose reminder is due by `now`, or not until after `latest`.
    pub async fn reminders_outside(&mut self, now: Time, latest: Time) -> Result<Vec<PlayerId>> {
        let sql = "SELECT player_id FROM reminders WHERE due <= $1 \
                   UNION ALL SELECT player_id FROM reminders WHERE due > $2 LIMIT 100";
        self.ids(query!(sql, now, latest), PlayerId).await
    }
}
