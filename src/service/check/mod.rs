//! `bulls-and-cows check`: reports on the settings, Telegram and the database, and changes nothing.

mod app;
mod bot;
mod database;
mod health;
mod report;
mod webhook;

use std::{
    io::{self, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Result, anyhow, bail};
use secrecy::ExposeSecret;
use tokio::time::timeout;

use super::config::Config;
use crate::{engine::clock::Clock, telegram};

/// For each question. They are all asked at once.
const PATIENCE: Duration = Duration::from_secs(10);

/// Prints the report, and fails if it has a fault.
pub async fn run(config: Config, clock: Clock) -> Result<()> {
    let client = telegram::client(&config.token, &config.api_url, config.proxy.as_ref())?;
    let mut http =
        reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
    for root in config.app.iter().flat_map(|app| &app.acme).flat_map(|acme| &acme.roots) {
        http = http.add_root_certificate(reqwest::Certificate::from_der(root)?);
    }
    let http = http.timeout(PATIENCE).build()?;
    let (me, webhook_info, health, app, database) = tokio::join!(
        promptly(telegram::identify(&client, 0)),
        promptly(async { Ok(telegram::webhook::info(&client, &clock).await?) }),
        health::check(&config, &http),
        app::check(&config, &http),
        database::check(&config),
    );

    let mut findings = bot::check(&config, &me);
    if me.is_ok() {
        findings.push(webhook::check(&config, webhook_info, clock.now()));
    }
    findings.extend(app.into_iter().chain([database]).chain(health));

    let text: String = findings.iter().map(ToString::to_string).collect();
    // Some of it is other servers' words, which may quote the URL that they were asked for.
    let (_, key) = config.token.expose_secret().split_once(':').unwrap_or_default();
    let _ = write!(io::stdout(), "{}", text.replace(&format!(":{key}"), ":…"));
    match findings.iter().filter(|finding| finding.verdict == report::Verdict::Fault).count() {
        0 => Ok(()),
        1 => bail!("found 1 fault"),
        faults => bail!("found {faults} faults"),
    }
}

async fn promptly<T>(question: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(PATIENCE, question).await.map_err(|_| {
        anyhow!(
            "no answer from the Bot API in {} seconds; check the network, TELOXIDE_API_URL and \
             TELOXIDE_PROXY",
            PATIENCE.as_secs()
        )
    })?
}

/// The address by which this machine reaches a port that the bot listens on.
fn local_address(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    address
}
