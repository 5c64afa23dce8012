//! Everything that knows about Telegram: listeners, routes, the sender, and what its errors mean.

mod api;
mod contact;
pub mod descriptions;
mod failure;
mod listener;
pub mod menus;
pub mod polling;
pub mod routes;
pub mod sender;
mod threads;
mod trim;
mod updates;
pub mod webhook;

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use backon::{ExponentialBuilder, Retryable};
use futures::TryFutureExt;
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use teloxide::{
    Bot, RequestError,
    payloads::GetChatAdministrators,
    requests::{Output, Request, Requester},
    types as tg,
};
use url::{Host, Url};

use crate::{
    game::{ChatId, PlayerId},
    i18n::Language,
};

pub use self::{failure::Failure, listener::Intake};

/// Who the bot is.
#[derive(Clone)]
pub struct Identity {
    pub id: tg::UserId,
    /// It is leaked, once, so that every [`crate::wording::Renderer`] can hold it.
    pub username: &'static str,
    pub can_join_groups: bool,
    pub has_privacy_mode: bool,
    pub has_inline_mode: bool,
    pub has_main_app: bool,
}

pub fn client(token: &SecretString, api_url: &Url, proxy: Option<&Url>) -> Result<Bot> {
    let is_local = match api_url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    };
    let builder = teloxide::net::default_reqwest_settings();
    let builder = match proxy {
        Some(url) => {
            let proxy = reqwest::Proxy::all(url.clone())
                .map_err(|_| anyhow!("TELOXIDE_PROXY is not usable"))?;
            builder.proxy(proxy)
        }
        // A system-wide proxy couldn't reach this machine's own server.
        None if is_local => builder.no_proxy(),
        None => builder,
    };
    let client = builder.build().context("can't set up the HTTP client")?;
    Ok(Bot::with_client(token.expose_secret(), client).set_api_url(api_url.clone()))
}

/// The first call, which finds out whether the token and the way to Telegram are good.
pub async fn identify(bot: &Bot, retries: usize) -> Result<Identity> {
    let patience = ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(250))
        .with_max_times(retries);
    let host = bot.api_url().host_str().unwrap_or_default().to_owned();
    match call_with(patience, bot.get_me()).await {
        Ok(me) => Ok(Identity {
            id: me.id,
            can_join_groups: me.can_join_groups,
            has_privacy_mode: !me.can_read_all_group_messages,
            has_inline_mode: me.supports_inline_queries,
            has_main_app: me.has_main_web_app,
            username: me.user.username.unwrap_or_default().leak(),
        }),
        Err(Failure::BadToken) => Err(failure::bad_token()),
        Err(failure) => Err(anyhow!(
            "can't reach the Bot API at {host}: {failure}; check the network, TELOXIDE_API_URL and \
             TELOXIDE_PROXY"
        )),
    }
}

/// Makes a call, again if it fails in a way that may pass.
async fn call<R: Request<Err = RequestError>>(request: R) -> Result<Output<R>, Failure> {
    call_with(ExponentialBuilder::new(), request).await
}

async fn call_with<R: Request<Err = RequestError>>(
    patience: ExponentialBuilder,
    request: R,
) -> Result<Output<R>, Failure> {
    (|| request.send_ref().map_err(Failure::from))
        .retry(patience)
        .when(|failure| matches!(failure, Failure::Transient(_) | Failure::RetryAfter(_)))
        .adjust(|failure, delay| delay.map(|delay| failure.wait(delay)))
        .await
}

/// The fallback language has no code, which makes its texts those of every other language too.
fn code_of(language: Language) -> &'static str {
    if language == Language::FALLBACK { "" } else { language.code() }
}

/// Whether two texts differ at most in spaces and line breaks, which Telegram may tidy.
fn same_words(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}

/// Asked afresh each time. `getChatMember` is promised only to admin bots; this list to all.
pub async fn is_admin(bot: &Bot, group: ChatId, player: PlayerId) -> Result<bool> {
    #[derive(Deserialize)]
    struct Admin {
        user: User,
    }
    #[derive(Deserialize)]
    struct User {
        id: i64,
    }
    let call = api::Call::new(GetChatAdministrators::new(tg::ChatId(group.0)));
    let admins: Vec<Admin> = call.send(bot).await.map_err(Failure::from)?;
    Ok(admins.iter().any(|admin| admin.user.id == player.0))
}

/// Takes the bot out of a group. It is no error if it is out already.
pub async fn leave(bot: &Bot, group: ChatId) -> Result<()> {
    match call(bot.leave_chat(tg::ChatId(group.0))).await {
        Ok(_) | Err(Failure::ChatUnreachable(_)) => Ok(()),
        Err(failure) => Err(failure.into()),
    }
}
