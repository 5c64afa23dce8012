//! Clearing out what nothing needs any more.

use std::time::Duration;

use chrono::NaiveDate;

use super::{Result, Store};
use crate::game::{Period, Span, Time};

const DAY: Duration = Duration::from_hours(24);

impl Store {
    pub async fn sweep(&mut self, now: Time, today: NaiveDate) -> Result<()> {
        // Telegram keeps an update for one day.
        let two_days_ago = now - 2 * DAY;
        for (sql, bound) in [
            ("DELETE FROM handled WHERE at < $1", two_days_ago.0),
            ("DELETE FROM jobs WHERE at < $1", two_days_ago.0),
            ("DELETE FROM outbox WHERE at < $1", two_days_ago.0),
            // An inline invitation can be taken for a week and the rest of a day.
            ("DELETE FROM forgotten WHERE at < $1", (now - 9 * DAY).0),
            // Yesterday's stay, in case the time zone is changed.
            ("DELETE FROM quotas WHERE day < $1", Period::of(Span::Day, today).0 - 1),
            (
                "DELETE FROM messages WHERE at < $1 \
                 AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = messages.game_id)",
                (now - 7 * DAY).0,
            ),
        ] {
            self.write(query!(sql, bound)).await?;
        }
        for span in [Span::Day, Span::Week, Span::Month] {
            let past = Period::before(span, today);
            let sql = "DELETE FROM standings WHERE period >= $1 AND period < $2";
            self.write(query!(sql, past.start, past.end)).await?;
        }
        Ok(())
    }
}
