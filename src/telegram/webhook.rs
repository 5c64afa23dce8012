//! The webhook. An update is confirmed by a 200, which waits for its receipt.

use std::time::Duration;

use anyhow::{Result, bail};
use axum::{
    body::{Bytes, HttpBody},
    extract::{DefaultBodyLimit, FromRequest, Request},
    http::StatusCode,
};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde_json::value::RawValue;
use subtle::ConstantTimeEq;
use teloxide::{Bot, payloads::SetWebhookSetters, prelude::Requester};
use tokio::time::{sleep, timeout};
use url::Url;

use super::{Intake, contact::Contact, failure::Failure, listener::ALLOWED_UPDATES};
use crate::{engine::clock::Clock, game::Time};

#[derive(Clone)]
pub struct Webhook {
    pub url: Url,
    pub secret: SecretString,
}

const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
const MOST_BYTES: usize = 1_000_000;
const CHECK_INTERVAL: Duration = Duration::from_secs(5);
/// Deadlines wait for the end of a backlog, so a busy bot looks for it more often.
const BUSY_INTERVAL: Duration = Duration::from_secs(1);
/// How many updates Telegram delivers at once.
const CONNECTIONS: u64 = 40;
/// Telegram tries a failed delivery again within two minutes.
const RETRIES_ARE_OVER: Duration = Duration::from_mins(3);
/// After this Telegram is told to try again, which is harmless if the update does get committed.
const PATIENCE: Duration = Duration::from_secs(30);

/// The fields that we read.
#[derive(Debug, Deserialize)]
pub struct WebhookInfo {
    /// Empty if there is no webhook.
    pub url: String,
    pub pending_update_count: u64,
    /// In seconds.
    last_error_date: Option<i64>,
    pub last_error_message: Option<String>,
}

impl WebhookInfo {
    pub fn last_error_age(&self, now: Time) -> Option<Duration> {
        self.last_error_date.map(|date| now.since(Time(date.saturating_mul(1000))))
    }

    /// Whether a delivery that failed may still be waiting to be tried again.
    pub fn has_failed_lately(&self, now: Time) -> bool {
        self.last_error_age(now).is_some_and(|age| age <= RETRIES_ARE_OVER)
    }
}

pub async fn info(bot: &Bot, clock: &Clock) -> Result<WebhookInfo, Failure> {
    super::api::raw(bot, clock, "getWebhookInfo", &serde_json::json!({})).await
}

/// Sets the webhook, then keeps asking Telegram whether all has been delivered. The webhook is
/// left in place at shutdown, so that updates wait for the next start.
pub async fn run(bot: Bot, intake: Intake, webhook: Webhook, clock: Clock) -> Result<()> {
    let mut contact = Contact::new(&intake);
    set(&bot, &webhook, &mut contact).await?;
    let (mut last_error, mut count) = (None, intake.monitor.updates.get());
    loop {
        let info = info(&bot, &clock).await;
        let taken = intake.monitor.updates.get() - count;
        count += taken;
        // Telegram reports its last error long after deliveries have resumed.
        if taken > 0
            && let Ok(info) = &info
        {
            last_error = info.last_error_date;
        }
        match info {
            Ok(info) if info.url.is_empty() => {
                let gone =
                    Failure::Transient("the webhook was removed; is another copy polling?".into());
                contact.failed(&gone).await?;
                set(&bot, &webhook, &mut contact).await?;
            }
            Ok(info) if info.pending_update_count == 0 => {
                last_error = info.last_error_date;
                contact.succeeded();
                contact.drained().await;
            }
            Ok(info) if info.last_error_date != last_error => {
                let reason = info.last_error_message.unwrap_or_default();
                let failure = Failure::Transient(format!("it can't reach the webhook: {reason}"));
                let pause = async {
                    contact.failed(&failure).await?;
                    sleep(CHECK_INTERVAL).await;
                    anyhow::Ok(())
                };
                // The health check and the clocks needn't wait out the pause once deliveries resume.
                tokio::select! {
                    biased;
                    paused = pause => paused?,
                    () = next_delivery(&intake, count) => {}
                }
                continue;
            }
            Ok(info) => {
                contact.succeeded();
                if keeps_up(&info, taken, clock.now()) {
                    contact.drained().await;
                }
                sleep(BUSY_INTERVAL).await;
                continue;
            }
            Err(failure) => contact.failed(&failure).await?,
        }
        sleep(CHECK_INTERVAL).await;
    }
}

/// Returns once more than `count` updates have been committed.
async fn next_delivery(intake: &Intake, count: u64) {
    while intake.monitor.updates.get() == count {
        sleep(Duration::from_millis(100)).await;
    }
}

/// Whether the pending updates are merely on their way, as some always are to a busy bot, rather
/// than a backlog or waiting to be tried again. `taken` have been committed since the last look.
fn keeps_up(info: &WebhookInfo, taken: u64, now: Time) -> bool {
    info.pending_update_count <= taken.min(CONNECTIONS) && !info.has_failed_lately(now)
}

async fn set(bot: &Bot, webhook: &Webhook, contact: &mut Contact<'_>) -> Result<()> {
    let request = bot.set_webhook(webhook.url.clone()).secret_token(webhook.secret.expose_secret());
    let request = request.allowed_updates(ALLOWED_UPDATES);
    while let Err(failure) = request.clone().await.map_err(Failure::from) {
        if let Failure::Refused(reason) = failure {
            bail!(
                "Telegram refused BULLS_WEBHOOK_URL, which must be a public HTTPS address: {reason}"
            );
        }
        contact.failed(&failure).await?;
    }
    Ok(())
}

/// Takes one delivery. There is no intake while this instance stands by or shuts down.
pub async fn receive(
    webhook: &Webhook,
    intake: Option<Intake>,
    mut request: Request,
) -> StatusCode {
    if request.body().size_hint().lower() > MOST_BYTES as u64 {
        return StatusCode::PAYLOAD_TOO_LARGE;
    }
    let Some(intake) = intake.filter(|intake| intake.monitor.database.holds()) else {
        return StatusCode::SERVICE_UNAVAILABLE;
    };
    let shown = request.headers().get(SECRET_HEADER).map_or(&[][..], |value| value.as_bytes());
    if !bool::from(shown.ct_eq(webhook.secret.expose_secret().as_bytes())) {
        return StatusCode::UNAUTHORIZED;
    }
    DefaultBodyLimit::max(MOST_BYTES).apply(&mut request);
    let take = async {
        let body = match Bytes::from_request(request, &()).await {
            Ok(body) => body,
            Err(rejection) => return rejection.status(),
        };
        // Telegram passes on bytes that aren't UTF-8, and would retry a refusal for a day.
        let body = String::from_utf8_lossy(&body);
        let Ok(update) = serde_json::from_str::<&RawValue>(&body) else {
            return StatusCode::BAD_REQUEST;
        };
        intake.room().await;
        if intake.submit(update).await { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }
    };
    timeout(PATIENCE, take).await.unwrap_or(StatusCode::SERVICE_UNAVAILABLE)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_backlog_or_a_recent_failure_holds_deadlines_back() {
        for (pending, taken, failed_ago, expected) in [
            (3, 30, None, true),
            (3, 30, Some(600), true),
            (3, 30, Some(120), false),
            (3, 0, None, false),
            (500, 1000, None, false),
        ] {
            let mut info = json!({
                "url": "", "has_custom_certificate": false, "pending_update_count": pending,
            });
            if let Some(ago) = failed_ago {
                info["last_error_date"] = json!(1000 - ago);
            }
            let info = serde_json::from_value(info).unwrap();
            assert_eq!(keeps_up(&info, taken, Time(1_000_000)), expected, "{info:?}, {taken}");
        }
    }
}
