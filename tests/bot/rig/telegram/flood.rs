//! Telegram's limits on how fast a bot may write.

use std::{
    collections::VecDeque,
    time::{Duration, SystemTime},
};

use rand::RngExt;

use super::{ApiError, State};

/// The times of the latest messages.
#[derive(Default)]
pub(super) struct Window(VecDeque<SystemTime>);

impl Window {
    fn has_room(&mut self, most: usize, span: Duration, now: SystemTime) -> Result<(), ApiError> {
        self.0.retain(|&sent| sent + span > now);
        if self.0.len() < most {
            return Ok(());
        }
        let wait = (self.0[0] + span).duration_since(now).unwrap_or_default();
        Err(ApiError::too_many_requests(wait.as_secs_f64().ceil() as u64))
    }
}

impl State {
    /// Counts one message or edit. A group takes 20 a minute, and a private chat one a second, in
    /// bursts. Replies have no limit in all, unless a test sets one.
    pub(super) fn spend_budget(&mut self, chat: i64) -> Result<(), ApiError> {
        if self.rng.random_bool(self.refused_share) {
            return Err(ApiError::too_many_requests(1));
        }
        let now = self.clock.now();
        if let Some(most) = self.overall_limit {
            self.sent_lately.has_room(most, Duration::from_secs(1), now)?;
        }
        if self.flood_limits {
            let chat = self.chat(chat);
            let most = if chat.is_group() { 20 } else { 60 };
            chat.sent_lately.has_room(most, Duration::from_mins(1), now)?;
            chat.sent_lately.0.push_back(now);
        }
        self.sent_lately.0.extend(self.overall_limit.and(Some(now)));
        Ok(())
    }
}
