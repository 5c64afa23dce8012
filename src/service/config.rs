//! The bot's settings. A bad one names itself; none that may hold a password is ever quoted.

use std::net::{SocketAddr, ToSocketAddrs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use chrono_tz::{TZ_VARIANTS, Tz};
use rand::distr::{Alphanumeric, SampleString};
use rustls_acme::{
    acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY,
    rustls::pki_types::{CertificateDer, pem::PemObject},
};
use secrecy::{ExposeSecret, SecretString};
use url::{Position, Url};

use super::https::Acme;
use crate::{
    game::{ChatId, PlayerId},
    store::{Database, Owner},
    telegram::webhook::Webhook,
    usecases::Access,
};

const TELEGRAM: &str = "https://api.telegram.org";

/// Kept as text, so that an empty value can mean "unset" and an error can name its variable.
#[derive(clap::Args)]
pub struct Args {
    /// The bot's token, from @BotFather
    #[arg(long, env = "TELOXIDE_TOKEN", hide_env_values = true)]
    token: Option<String>,
    /// Another Bot API server [default: Telegram's own]
    #[arg(long, env = "TELOXIDE_API_URL", value_name = "URL", hide_env_values = true)]
    api_url: Option<String>,
    /// An HTTP or SOCKS5 proxy through which to reach Telegram
    #[arg(long, env = "TELOXIDE_PROXY", value_name = "URL", hide_env_values = true)]
    proxy: Option<String>,
    #[command(flatten)]
    database: DatabaseArg,
    /// Keep the last three daily copies of a SQLite database [default: on]
    #[arg(long, env = "BULLS_DAILY_BACKUPS", value_name = "on|off")]
    daily_backups: Option<String>,
    /// Keep to Telegram's send limits, and limit each user [default: on]
    #[arg(long, env = "BULLS_FLOOD_LIMITS", value_name = "on|off")]
    flood_limits: Option<String>,
    /// Where days, weeks and months begin, such as Europe/Moscow [default: UTC]
    #[arg(long, env = "BULLS_TIME_ZONE", value_name = "ZONE")]
    time_zone: Option<String>,
    /// Serve /healthz, /metrics and the webhook here, such as 127.0.0.1:8080
    #[arg(long, env = "BULLS_LISTEN", value_name = "ADDRESS")]
    listen: Option<String>,
    /// Take updates at this public URL instead of polling
    #[arg(long, env = "BULLS_WEBHOOK_URL", value_name = "URL", hide_env_values = true)]
    webhook_url: Option<String>,
    /// What Telegram must show to the webhook [default: random at each start]
    #[arg(long, env = "BULLS_WEBHOOK_SECRET", value_name = "SECRET", hide_env_values = true)]
    webhook_secret: Option<String>,
    /// The Mini App's public HTTPS address [default: no app]
    #[arg(long, env = "BULLS_APP_URL", value_name = "URL", hide_env_values = true)]
    app_url: Option<String>,
    /// Serve the Mini App here, and nothing else [default: 127.0.0.1:8081; for HTTPS, 0.0.0.0:443]
    #[arg(long, env = "BULLS_APP_LISTEN", value_name = "ADDRESS")]
    app_listen: Option<String>,
    /// Accept the certificate authority's terms, and serve the Mini App over HTTPS [default: no]
    #[arg(long, env = "BULLS_ACME_ACCEPT_TERMS", value_name = "yes|no")]
    acme_accept_terms: Option<String>,
    /// Another certificate authority's ACME directory [default: Let's Encrypt's]
    #[arg(long, env = "BULLS_ACME_DIRECTORY", value_name = "URL")]
    acme_directory: Option<String>,
    /// A PEM file of a private authority's root certificates [default: the public ones]
    #[arg(long, env = "BULLS_ACME_ROOTS", value_name = "FILE")]
    acme_roots: Option<String>,
    /// Play only in these groups, and with the people seen in them [default: open to all]
    #[arg(long, env = "BULLS_ALLOWED_GROUPS", value_name = "IDS", allow_hyphen_values = true)]
    allowed_groups: Option<String>,
    /// The users who may /ban, /unban and see /usage [default: none]
    #[arg(long, env = "BULLS_OWNERS", value_name = "IDS", allow_hyphen_values = true)]
    owners: Option<String>,
}

#[derive(clap::Args)]
pub struct DatabaseArg {
    /// sqlite://FILE or postgres://… [default: sqlite://bulls-and-cows.db]
    #[arg(long, env = "DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database: Option<String>,
}

pub struct Config {
    pub token: SecretString,
    pub api_url: Url,
    pub proxy: Option<Url>,
    pub database: Database,
    pub daily_backups: bool,
    pub flood_limits: bool,
    pub time_zone: Tz,
    pub listen: Option<SocketAddr>,
    pub webhook: Option<Webhook>,
    pub app: Option<AppConfig>,
    pub access: Access,
}

impl Config {
    /// A token begins with its bot's id, so this needs no answer from Telegram.
    pub fn owner(&self) -> Option<Owner> {
        self.token.expose_secret().split_once(':')?.0.parse().ok().map(Owner::Bot)
    }
}

pub struct AppConfig {
    pub url: Url,
    pub listen: SocketAddr,
    /// None behind a proxy.
    pub acme: Option<Acme>,
}

fn given(value: &Option<String>) -> Option<&str> {
    value.as_deref().map(unquoted).filter(|value| !value.is_empty())
}

/// Drops the quotes and spaces that `docker --env-file` and the like leave on a value.
fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let unquote = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    unquote('"').or(unquote('\'')).unwrap_or(value).trim()
}

impl DatabaseArg {
    pub fn check(&self) -> Result<Database> {
        database("DATABASE_URL", given(&self.database).unwrap_or("sqlite://bulls-and-cows.db"))
    }
}

pub fn database(name: &str, text: &str) -> Result<Database> {
    unquoted(text).parse().map_err(|problem| anyhow!("{name} {problem}"))
}

impl Args {
    pub fn check(&self) -> Result<Config> {
        let web = ["https", "http"];
        // After a path, teloxide would double a final slash.
        let api_url = given(&self.api_url).unwrap_or(TELEGRAM).trim_end_matches('/');
        let proxy = |text| url("TELOXIDE_PROXY", text, &["http", "https", "socks5", "socks5h"]);
        let webhook = |text| {
            let secret = webhook_secret(given(&self.webhook_secret))?;
            anyhow::Ok(Webhook { url: url("BULLS_WEBHOOK_URL", text, &web)?, secret })
        };
        let has_https = switch("BULLS_ACME_ACCEPT_TERMS", &self.acme_accept_terms, false)?;
        let app = |text| {
            let usual = if has_https { "0.0.0.0:443" } else { super::app::USUAL_ADDRESS };
            let (url, address) = (app_url(text)?, given(&self.app_listen).unwrap_or(usual));
            let acme = has_https.then(|| self.acme(&url)).transpose()?;
            anyhow::Ok(AppConfig { url, listen: listen("BULLS_APP_LISTEN", address)?, acme })
        };
        let config = Config {
            app: given(&self.app_url).map(app).transpose()?,
            token: token(given(&self.token))?,
            api_url: url("TELOXIDE_API_URL", api_url, &web)?,
            proxy: given(&self.proxy).map(proxy).transpose()?,
            database: self.database.check()?,
            daily_backups: switch("BULLS_DAILY_BACKUPS", &self.daily_backups, true)?,
            flood_limits: switch("BULLS_FLOOD_LIMITS", &self.flood_limits, true)?,
            time_zone: given(&self.time_zone).map_or(Ok(Tz::UTC), time_zone)?,
            listen: given(&self.listen).map(|text| listen("BULLS_LISTEN", text)).transpose()?,
            webhook: given(&self.webhook_url).map(webhook).transpose()?,
            access: Access {
                groups: ids("BULLS_ALLOWED_GROUPS", &self.allowed_groups, -1001234567890, ChatId)?,
                owners: ids("BULLS_OWNERS", &self.owners, 123456789, PlayerId)?,
            },
        };
        if let Some(webhook) = &config.webhook {
            let has_port = config.listen.is_some();
            ensure!(has_port, "BULLS_WEBHOOK_URL needs BULLS_LISTEN, such as 127.0.0.1:8080");
            ensure!(
                !["/healthz", "/metrics"].contains(&webhook.url.path()),
                "BULLS_WEBHOOK_URL needs a path of its own, such as /telegram"
            );
        }
        ensure!(
            config.app.is_some() || !has_https,
            "BULLS_ACME_ACCEPT_TERMS needs BULLS_APP_URL, such as https://play.example.com"
        );
        Ok(config)
    }

    fn acme(&self, app: &Url) -> Result<Acme> {
        let domain = app
            .domain()
            .context("BULLS_APP_URL needs a name for a certificate, not an IP address")?;
        let directory = given(&self.acme_directory).unwrap_or(LETS_ENCRYPT_PRODUCTION_DIRECTORY);
        let read = |file| {
            let roots = CertificateDer::pem_file_iter(file)
                .and_then(Iterator::collect::<Result<Vec<_>, _>>);
            roots.ok().filter(|roots| !roots.is_empty()).with_context(|| {
                format!("BULLS_ACME_ROOTS must name a PEM file of certificates, not {file:?}")
            })
        };
        Ok(Acme {
            domain: domain.into(),
            directory: url("BULLS_ACME_DIRECTORY", directory, &["https"])?,
            roots: given(&self.acme_roots).map_or(Ok(Vec::new()), read)?,
            folder: self.database.check()?.folder("certificates"),
        })
    }
}

fn is_plain(text: &str) -> bool {
    !text.is_empty()
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

fn token(text: Option<&str>) -> Result<SecretString> {
    let text = text.context(
        "TELOXIDE_TOKEN is not set: get a token from @BotFather and put it in the environment or in \
         .env, or try `bulls-and-cows play` without one",
    )?;
    ensure!(
        text.split_once(':').is_some_and(|(id, key)| id.parse::<u64>().is_ok() && is_plain(key)),
        "TELOXIDE_TOKEN doesn't look like 123456:ABC-def: copy it again from @BotFather"
    );
    Ok(text.into())
}

fn webhook_secret(text: Option<&str>) -> Result<SecretString> {
    match text {
        None => Ok(Alphanumeric.sample_string(&mut rand::rng(), 48).into()),
        Some(text) if is_plain(text) && text.len() <= 256 => Ok(text.into()),
        Some(_) => bail!("BULLS_WEBHOOK_SECRET must be at most 256 of A-Z, a-z, 0-9, _ and -"),
    }
}

fn url(name: &str, text: &str, schemes: &[&str]) -> Result<Url> {
    let url = Url::parse(text).ok().filter(|url| schemes.contains(&url.scheme()) && url.has_host());
    url.with_context(|| {
        format!("{name} must be a URL that starts with {}://", schemes.join(":// or "))
    })
}

fn app_url(text: &str) -> Result<Url> {
    let url = url("BULLS_APP_URL", text, &["https"])?;
    ensure!(
        url[Position::BeforePath..] == *"/"
            && url.username().is_empty()
            && url.password().is_none(),
        "BULLS_APP_URL must be a host of its own with no path, such as https://play.example.com"
    );
    Ok(url)
}

fn switch(name: &str, value: &Option<String>, default: bool) -> Result<bool> {
    let Some(text) = given(value) else { return Ok(default) };
    match text.to_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Ok(true),
        "off" | "false" | "no" | "0" => Ok(false),
        _ => bail!("{name} must be on or off, not {text:?}"),
    }
}

fn time_zone(text: &str) -> Result<Tz> {
    let zone = TZ_VARIANTS.iter().copied().find(|zone| zone.name().eq_ignore_ascii_case(text));
    zone.with_context(|| {
        format!("BULLS_TIME_ZONE must be a zone such as Europe/Moscow, not {text:?}")
    })
}

/// A list with nothing in it is an error, since it would leave the bot open without a word.
fn ids<T>(name: &str, value: &Option<String>, example: i64, of: fn(i64) -> T) -> Result<Vec<T>> {
    let Some(text) = given(value) else { return Ok(Vec::new()) };
    let is_separator = |c: char| c.is_whitespace() || ",;[]\"'".contains(c);
    let id = |word: &str| {
        // An editor may have turned the minus into a dash.
        word.replace(['−', '–', '—'], "-").parse().map_err(|_| {
            let found = match word {
                _ if word.starts_with('@') || word.contains("t.me/") => "a name or a link".into(),
                // It may be the token, pasted into the wrong line.
                _ if word.contains(':') => "something with a colon".into(),
                _ => format!("{word:?}"),
            };
            anyhow!("{name} takes ids such as {example}, with commas between them, not {found}")
        })
    };
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let ids = words.map(id).collect::<Result<Vec<i64>>>()?;
    ensure!(
        !ids.is_empty(),
        "{name} has no id in it: add one such as {example}, or leave it empty"
    );
    match ids.iter().find(|id| id.signum() != example.signum()) {
        Some(id) if example < 0 => {
            bail!("{name} has {id}, but a group's id is negative, such as {example}")
        }
        Some(id) => bail!("{name} has {id}, but a user's id is positive: /usage tells you yours"),
        None => Ok(ids.into_iter().map(of).collect()),
    }
}

fn listen(name: &str, text: &str) -> Result<SocketAddr> {
    let address = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    address
        .with_context(|| format!("{name} must be an address such as 127.0.0.1:8080, not {text:?}"))
}
