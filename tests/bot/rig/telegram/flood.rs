//! Telegram's limits on how fast a bot may write.

use std::{
    collections::VecDeque,
    time::{Duration, SystemTime},
};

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
    /// Counts one message or edit: 30 a second in all, and 20 a minute to a group.
    pub(super) fn spend_budget(&mut self, chat: i64) -> Result<(), ApiError> {
        if !self.flood_limits {
            return Ok(());
        }
        let now = self.clock.now();
        self.sent_lately.has_room(30, Duration::from_secs(1), now)?;
        let chat = self.chat(chat);
        if chat.is_group() {
            chat.sent_lately.has_room(20, Duration::from_secs(60), now)?;
            chat.sent_lately.0.push_back(now);
        }
        self.sent_lately.0.push_back(now);
        Ok(())
    }
}
