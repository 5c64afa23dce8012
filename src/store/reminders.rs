//! Reminders of the daily puzzle.

use sqlx::{Row, query};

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
        let Some(row) = self.fetch_first(query(sql).bind(player.0)).await? else { return Ok(None) };
        let (played, due) = (Time(row.try_get("played")?), Time(row.try_get("due")?));
        Ok(Some(Reminder { played, due, ignored: row.try_get("ignored")? }))
    }

    pub async fn save_reminder(&mut self, player: PlayerId, reminder: Reminder) -> Result<()> {
        let sql = "INSERT INTO reminders (player_id, played, due, ignored) VALUES ($1, $2, $3, $4) \
                   ON CONFLICT (player_id) DO UPDATE SET played = $2, due = $3, ignored = $4";
        let Reminder { played, due, ignored } = reminder;
        self.write(query(sql).bind(player.0).bind(played.0).bind(due.0).bind(ignored)).await
    }

    pub async fn remove_reminder(&mut self, player: PlayerId) -> Result<()> {
        self.write(query("DELETE FROM reminders WHERE player_id = $1").bind(player.0)).await
    }

    /// Some of the players whose reminder is due by `now`, or not until after `latest`.
    pub async fn reminders_outside(&mut self, now: Time, latest: Time) -> Result<Vec<PlayerId>> {
        let sql = "SELECT player_id FROM reminders WHERE due <= $1 \
                   UNION ALL SELECT player_id FROM reminders WHERE due > $2 LIMIT 100";
        self.ids(query(sql).bind(now.0).bind(latest.0), PlayerId).await
    }
}
