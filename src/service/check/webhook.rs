//! Whether Telegram delivers updates in the way that the settings ask for.

use std::time::Duration;

use anyhow::Result;
use url::Url;

use super::report::{Finding, Subject};
use crate::{game::Time, service::config::Config, telegram::webhook::WebhookInfo};

const WEBHOOK: Subject = Subject("Webhook");

pub fn check(config: &Config, info: Result<WebhookInfo>, now: Time) -> Finding {
    let wanted = config.webhook.as_ref().map(|webhook| &webhook.url);
    if wanted.is_some_and(|url| is_refused(url, &config.api_url)) {
        return WEBHOOK.fault(
            "Telegram will refuse BULLS_WEBHOOK_URL",
            "It must start with https://, and its port must be 443, 80, 88 or 8443.",
        );
    }
    let info = match info {
        Ok(info) => info,
        Err(error) => {
            return WEBHOOK.fault(format!("unknown: {error}"), "Check again in a minute.");
        }
    };
    let waiting = format!("updates waiting: {}", info.pending_update_count);
    let (actual, site) = (Url::parse(&info.url).ok(), site(&info.url));
    match wanted {
        None if info.url.is_empty() => WEBHOOK.ok(format!("none, as the bot polls; {waiting}")),
        None => WEBHOOK.fault(
            format!("set to {site}, but with no BULLS_WEBHOOK_URL the bot polls"),
            "Stop any other program that uses this token, and restart the bot, which removes the webhook.",
        ),
        Some(_) if info.url.is_empty() => WEBHOOK.note(
            format!("not set yet; {waiting}"),
            "The bot sets it as it starts. If it is running with these settings, see its log.",
        ),
        Some(_) if wanted != actual.as_ref() => WEBHOOK.fault(
            format!("set to an address at {site} that isn't BULLS_WEBHOOK_URL"),
            "Stop any other program that uses this token, and restart the bot, which sets its own.",
        ),
        Some(_) => deliveries(&info, &format!("set to {site}; {waiting}"), now),
    }
}

fn deliveries(info: &WebhookInfo, state: &str, now: Time) -> Finding {
    let Some(age) = info.last_error_age(now) else {
        return WEBHOOK.ok(format!("{state}; no error"));
    };
    let error = info.last_error_message.as_deref().unwrap_or("no reason given");
    let state = format!("{state}; last error {} ago: {error}", roughly(age));
    // Telegram reports its last error long after deliveries have resumed.
    match (info.has_failed_lately(now), info.pending_update_count) {
        (false, _) => WEBHOOK.ok(state),
        (true, 0) => WEBHOOK.note(state, "All has been delivered since. A restart leaves such an error."),
        (true, _) => WEBHOOK.fault(
            state,
            "See that the bot runs, and that the proxy has a valid certificate and passes the path on to BULLS_LISTEN.",
        ),
    }
}

/// A Bot API server of one's own may take any address.
fn is_refused(webhook: &Url, api: &Url) -> bool {
    let is_allowed = webhook.scheme() == "https"
        && matches!(webhook.port_or_known_default(), Some(443 | 80 | 88 | 8443));
    api.host_str() == Some("api.telegram.org") && !is_allowed
}

/// Without the password and the path, where many bots keep their token.
fn site(url: &str) -> String {
    Url::parse(url).map_or("an unreadable address".into(), |url| url.origin().ascii_serialization())
}

fn roughly(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..120 => format!("{seconds} s"),
        seconds @ ..7200 => format!("{} min", seconds / 60),
        seconds @ ..172_800 => format!("{} h", seconds / 3600),
        seconds => format!("{} days", seconds / 86_400),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn telegrams_own_server_takes_only_https_on_four_ports() {
        let url = |text| Url::parse(text).unwrap();
        for (webhook, refused) in [
            ("https://bot.example/t", false),
            ("https://bot.example:8443/t", false),
            ("https://bot.example:8080/t", true),
            ("http://bot.example/t", true),
        ] {
            assert_eq!(is_refused(&url(webhook), &url("https://api.telegram.org")), refused);
            assert!(!is_refused(&url(webhook), &url("http://127.0.0.1:8081")));
        }
    }
}
