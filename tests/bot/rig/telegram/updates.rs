//! The queue of updates, and long polling.

use std::{collections::VecDeque, sync::Arc};

use serde_json::Value;

use super::{ApiError, State, webhook::Webhook};

#[derive(Clone)]
pub(super) struct Update {
    pub id: i64,
    pub chat: i64,
    pub json: Arc<str>,
    pub query: Option<String>,
    pub handed_over: bool,
    expires: u64,
}

type Rewrite = Box<dyn FnMut(&mut Value) + Send>;

/// The updates that the bot has not confirmed, and how it has asked to get them.
pub struct Queue {
    /// After an idle week the real server starts anew from any number.
    pub next_id: i64,
    /// While set, updates gather and none is handed over.
    pub held: bool,
    /// How many times `getUpdates` has been let in. The latest poll has this number.
    pub polls: u64,
    pub webhook: Option<Webhook>,
    pub last_failed_delivery: Option<u64>,
    /// Changes each update before it is queued.
    pub rewrite: Option<Rewrite>,
    pub(super) pending: VecDeque<Update>,
    allowed: Vec<String>,
    issued: u64,
    latest: Option<Update>,
    poll_is_waiting: bool,
    /// The number of a poll that is to return without waiting out its timeout.
    released: u64,
}

impl Queue {
    pub(super) fn new() -> Self {
        Self {
            next_id: 700_000_001,
            held: false,
            polls: 0,
            webhook: None,
            last_failed_delivery: None,
            rewrite: None,
            pending: VecDeque::new(),
            allowed: Vec::new(),
            issued: 0,
            latest: None,
            poll_is_waiting: false,
            released: 0,
        }
    }

    pub fn unconfirmed(&self) -> usize {
        self.pending.len()
    }

    /// How many updates there have ever been.
    pub fn issued(&self) -> u64 {
        self.issued
    }

    /// Whether the bot has confirmed everything, and waits in a poll for more.
    pub fn is_idle(&self) -> bool {
        self.poll_is_waiting && self.pending.is_empty() && self.released < self.polls
    }

    /// Makes the waiting poll return now, as if its timeout had run out.
    pub fn release_poll(&mut self) {
        self.released = self.polls;
    }

    /// Queues the latest update again under the same id, as if its confirmation had been lost.
    pub fn redeliver(&mut self) {
        self.pending.push_back(self.latest.clone().expect("there has been no update"));
    }

    pub(super) fn push(&mut self, chat: i64, mut json: Value, date: u64) {
        if let Some(rewrite) = &mut self.rewrite {
            rewrite(&mut json);
        }
        let id = self.next_id;
        json["update_id"] = id.into();
        let query = json["callback_query"]["id"].as_str().map(String::from);
        let expires = date + if query.is_some() { 150 } else { 24 * 60 * 60 };
        let json = json.to_string().into();
        let update = Update { id, chat, json, query, handed_over: false, expires };
        self.next_id += 1;
        self.issued += 1;
        self.latest = Some(update.clone());
        self.pending.push_back(update);
    }

    pub(super) fn allows(&self, kind: &str) -> bool {
        if self.allowed.is_empty() {
            kind != "chat_member"
        } else {
            self.allowed.iter().any(|allowed| allowed == kind)
        }
    }

    /// `allowed_updates` sticks until it is sent again.
    pub(super) fn note_allowed(&mut self, params: &Value) {
        if let Ok(allowed) = serde_json::from_value(params["allowed_updates"].clone()) {
            self.allowed = allowed;
        }
    }

    pub(super) fn drop_expired(&mut self, date: u64) {
        self.pending.retain(|update| update.expires > date);
    }

    /// Confirms what lies below the offset, and returns the new poll's number.
    pub(super) fn open_poll(&mut self, params: &Value) -> Result<u64, ApiError> {
        if self.webhook.is_some() {
            return Err(conflict(
                "can't use getUpdates method while webhook is active; \
                 use deleteWebhook to delete the webhook first",
            ));
        }
        self.note_allowed(params);
        let offset = params["offset"].as_i64().unwrap_or(0);
        self.pending.retain(|update| !update.handed_over || update.id >= offset);
        self.poll_is_waiting = true;
        self.polls += 1;
        Ok(self.polls)
    }
}

impl State {
    /// The result of a poll, as JSON, or `None` if it should wait on.
    pub(super) fn answer_poll(
        &mut self,
        poll: u64,
        limit: usize,
        timed_out: bool,
    ) -> Option<Result<String, ApiError>> {
        let queue = &mut self.updates;
        if poll != queue.polls {
            return Some(Err(conflict(
                "terminated by other getUpdates request; \
                 make sure that only one bot instance is running",
            )));
        }
        if queue.webhook.is_some() {
            queue.poll_is_waiting = false;
            return Some(Err(conflict("terminated by setWebhook request")));
        }
        queue.drop_expired(self.clock.date());
        let ready = if queue.held || self.outage { 0 } else { queue.pending.len().min(limit) };
        if ready == 0 && !timed_out && !self.outage && queue.released != poll {
            return None;
        }
        queue.poll_is_waiting = false;
        let mut batch = Vec::with_capacity(ready);
        for update in queue.pending.iter_mut().take(ready) {
            update.handed_over = true;
            self.unanswered.extend(update.query.clone());
            batch.push(&*update.json);
        }
        Some(Ok(format!("[{}]", batch.join(","))))
    }
}

fn conflict(cause: &str) -> ApiError {
    ApiError::new(409, format!("Conflict: {cause}"))
}
