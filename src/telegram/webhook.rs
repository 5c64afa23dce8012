//! The webhook. An update is confirmed by a 200, which waits for its receipt.

use std::time::Duration;

use anyhow::{Result, bail};
use axum::{
    body::{self, HttpBody},
    extract::Request,
    http::StatusCode,
};
use secrecy::ExposeSecret;
use serde_json::value::RawValue;
use subtle::ConstantTimeEq;
use teloxide::{Bot, payloads::SetWebhookSetters, prelude::Requester};
use tokio::time::{sleep, timeout};

use super::{Intake, contact::Contact, failure::Failure, listener::ALLOWED_UPDATES};
use crate::config::Webhook;

const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
const MOST_BYTES: usize = 1_000_000;
const CHECK_INTERVAL: Duration = Duration::from_secs(5);
/// Deadlines wait for a moment when nothing is on its way, so a busy bot looks for one more often.
const BUSY_INTERVAL: Duration = Duration::from_millis(500);
/// After this Telegram is told to try again, which is harmless if the update does get committed.
const PATIENCE: Duration = Duration::from_secs(30);

/// Sets the webhook, then keeps asking Telegram whether all has been delivered. The webhook is
/// left in place at shutdown, so that updates wait for the next start.
pub async fn run(bot: Bot, intake: Intake, webhook: Webhook) -> Result<()> {
    let mut contact = Contact::new(&intake);
    set(&bot, &webhook, &mut contact).await?;
    let (mut last_error, mut count) = (None, intake.count());
    loop {
        let info = bot.get_webhook_info().await;
        // Telegram reports its last error long after deliveries have resumed.
        if std::mem::replace(&mut count, intake.count()) != count
            && let Ok(info) = &info
        {
            last_error = info.last_error_date;
        }
        match info {
            Ok(info) if info.url.is_none() => {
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
                contact
                    .failed(&Failure::Transient(format!("it can't reach the webhook: {reason}")))
                    .await?;
            }
            Ok(_) => {
                contact.succeeded();
                sleep(BUSY_INTERVAL).await;
                continue;
            }
            Err(error) => contact.failed(&error.into()).await?,
        }
        sleep(CHECK_INTERVAL).await;
    }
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
pub async fn receive(webhook: &Webhook, intake: Option<Intake>, request: Request) -> StatusCode {
    if request.body().size_hint().lower() > MOST_BYTES as u64 {
        return StatusCode::PAYLOAD_TOO_LARGE;
    }
    let Some(intake) = intake.filter(Intake::can_store) else {
        return StatusCode::SERVICE_UNAVAILABLE;
    };
    let shown = request.headers().get(SECRET_HEADER).map_or(&[][..], |value| value.as_bytes());
    if !bool::from(shown.ct_eq(webhook.secret.expose_secret().as_bytes())) {
        return StatusCode::UNAUTHORIZED;
    }
    let take = async {
        let Ok(body) = body::to_bytes(request.into_body(), MOST_BYTES).await else {
            return StatusCode::PAYLOAD_TOO_LARGE;
        };
        let Ok(update) = serde_json::from_slice::<&RawValue>(&body) else {
            return StatusCode::BAD_REQUEST;
        };
        intake.room().await;
        if intake.submit(update).await { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }
    };
    timeout(PATIENCE, take).await.unwrap_or(StatusCode::SERVICE_UNAVAILABLE)
}
