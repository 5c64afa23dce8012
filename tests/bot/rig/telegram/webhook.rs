//! Delivery by webhook: many chats at once, each in order, each update until it gets a 2xx.

use std::{collections::HashSet, sync::Arc, time::Duration};

use serde_json::{Value, json};
use url::Url;

use super::{
    ApiError, Shared, State,
    error::require,
    http_client,
    updates::{Queue, Update},
};

const CONNECTIONS: usize = 40;
const RETRY_PAUSE: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct Webhook {
    pub url: Url,
    pub secret: Option<String>,
}

impl Queue {
    pub(super) fn set_webhook(&mut self, params: &Value) -> Result<Value, ApiError> {
        // Tests must never reach beyond this machine.
        let url = params["url"].as_str().and_then(|url| Url::parse(url).ok());
        let url = url.filter(|url| url.host_str() == Some("127.0.0.1")).ok_or_else(|| {
            ApiError::bad_request("bad webhook: An HTTPS URL must be provided for webhook")
        })?;
        let secret = params["secret_token"].as_str();
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
        let is_valid =
            secret.is_none_or(|secret| secret.len() <= 256 && secret.bytes().all(allowed));
        require(is_valid, "secret token contains unallowed characters")?;
        self.delete_webhook(params);
        self.note_allowed(params);
        self.webhook = Some(Webhook { url, secret: secret.map(Into::into) });
        Ok(json!(true))
    }

    pub(super) fn delete_webhook(&mut self, params: &Value) -> Value {
        if params["drop_pending_updates"] == true {
            self.pending.clear();
        }
        self.webhook = None;
        json!(true)
    }

    pub(super) fn webhook_info(&self) -> Value {
        let mut info = json!({
            "url": self.webhook.as_ref().map_or("", |webhook| webhook.url.as_str()),
            "has_custom_certificate": false,
            "pending_update_count": self.pending.len(),
        });
        // It is still reported once deliveries succeed again.
        if let Some(date) = self.last_failed_delivery {
            info["last_error_date"] = date.into();
            info["last_error_message"] = "Connection refused".into();
            info["ip_address"] = "<unknown>".into();
        }
        info
    }
}

impl State {
    /// The oldest update of each chat that is not `busy`, as far as the connections go.
    fn next_deliveries(&mut self, busy: &mut HashSet<i64>) -> Vec<(Webhook, Update)> {
        let queue = &mut self.updates;
        let Some(webhook) = queue.webhook.clone().filter(|_| !queue.held && !self.outage) else {
            return Vec::new();
        };
        queue.drop_expired(self.clock.date());
        let due = queue.pending.iter().filter(|u| busy.len() < CONNECTIONS && busy.insert(u.chat));
        let due: Vec<_> = due.map(|update| (webhook.clone(), update.clone())).collect();
        self.unanswered.extend(due.iter().filter_map(|(_, update)| update.query.clone()));
        due
    }
}

/// Runs for as long as the server does.
pub(super) async fn deliver(shared: Arc<Shared>) {
    let client = http_client();
    let mut busy = HashSet::new();
    let mut attempts = tokio::task::JoinSet::new();
    loop {
        let changed = shared.tasks.notified();
        let due = shared.lock().next_deliveries(&mut busy);
        for (webhook, update) in due {
            attempts.spawn(attempt(client.clone(), webhook, update));
        }
        tokio::select! {
            () = changed => {}
            Some(Ok((update, accepted))) = attempts.join_next() => {
                busy.remove(&update.chat);
                if accepted {
                    shared.change(|state| {
                        let pending = &mut state.updates.pending;
                        pending.iter().position(|u| u.id == update.id).map(|at| pending.remove(at))
                    });
                } else {
                    shared.change(|state| state.updates.last_failed_delivery = Some(state.clock.date()));
                }
            }
        }
    }
}

async fn attempt(client: reqwest::Client, webhook: Webhook, update: Update) -> (Update, bool) {
    let mut request = client.post(webhook.url).header("Content-Type", "application/json");
    if let Some(secret) = webhook.secret {
        request = request.header("X-Telegram-Bot-Api-Secret-Token", secret);
    }
    let response = request.body(update.json.to_string()).send().await;
    let accepted = response.is_ok_and(|response| response.status().is_success());
    if !accepted {
        tokio::time::sleep(RETRY_PAUSE).await;
    }
    (update, accepted)
}
