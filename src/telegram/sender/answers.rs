//! Answers to presses and inline queries. They have calls of their own, so no limit or stuck
//! message holds them up.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use teloxide::Bot;
use tokio::task::JoinSet;
use tracing::debug;

use super::{CALLS_AT_ONCE, deliver};
use crate::{chat::outgoing::QueryAnswer, engine::monitor::Monitor, game::Time};

/// By then the button has stopped waiting.
const USELESS_AFTER: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Answers {
    waiting: VecDeque<(Time, QueryAnswer)>,
    pub calls: JoinSet<()>,
}

impl Answers {
    pub fn add(&mut self, answers: Vec<QueryAnswer>, now: Time) {
        self.waiting.extend(answers.into_iter().map(|answer| (now, answer)));
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    pub fn start_calls(&mut self, bot: &Bot, monitor: &Arc<Monitor>, now: Time) {
        while self.waiting.pop_front_if(|(since, _)| now.since(*since) > USELESS_AFTER).is_some() {
            monitor.count_send_error("toast");
        }
        while self.calls.len() < CALLS_AT_ONCE
            && let Some((_, answer)) = self.waiting.pop_front()
        {
            let (bot, monitor) = (bot.clone(), monitor.clone());
            self.calls.spawn(async move {
                if let Err(failure) = deliver::answer(&bot, answer).await {
                    debug!(%failure, "a press or a query went unanswered");
                    monitor.count_send_error("toast");
                }
            });
        }
    }
}
