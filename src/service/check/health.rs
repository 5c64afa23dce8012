//! What a running bot says of itself.

use reqwest::{Client, StatusCode};

use super::{
    local_address,
    report::{Finding, Subject},
};
use crate::service::config::Config;

const HEALTH: Subject = Subject("Health");
/// Longer than any of the bot's own answers.
const MOST_BYTES: u64 = 32;

/// With no `BULLS_LISTEN` there is nobody to ask.
pub async fn check(config: &Config, http: &Client) -> Option<Finding> {
    let address = config.listen?;
    let stranger = || {
        HEALTH.fault(
            format!("what listens on {address} doesn't answer as the bot does"),
            "If it is the bot, restart it. Otherwise choose another BULLS_LISTEN.",
        )
    };
    let url = format!("http://{}/healthz", local_address(address));
    let response = match http.get(url).send().await {
        Ok(response) if response.content_length().is_some_and(|it| it <= MOST_BYTES) => response,
        Err(error) if error.is_connect() => {
            return Some(HEALTH.ok(format!("no bot is running on {address}")));
        }
        _ => return Some(stranger()),
    };
    let (status, body) = (response.status(), response.text().await.unwrap_or_default());
    let state = format!("the bot on {address} says: {}", body.trim());
    Some(match status {
        StatusCode::OK => HEALTH.ok(state),
        StatusCode::SERVICE_UNAVAILABLE => {
            HEALTH.fault(state, "Its log gives the cause, and docs/operating.md what to do.")
        }
        _ => stranger(),
    })
}
