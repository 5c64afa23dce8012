//! Who a request is from. Nothing here is logged: launch data is as good as a password.

use std::{collections::BTreeMap, net::IpAddr, time::Duration};

use axum::http::{HeaderMap, HeaderName, header, uri::Authority};
use hmac::{Hmac, KeyInit, Mac};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use sha2::Sha256;

use crate::{
    game::{Name, Player, PlayerId, Time},
    i18n::Language,
    usecases::User,
};

const OLDEST_LAUNCH: Duration = Duration::from_hours(24);
/// How far Telegram's clock may be ahead of ours.
const CLOCK_SKEW: Duration = Duration::from_mins(10);
const LOCAL_NAMES: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];
const FIRST_LOCAL_ID: i64 = 101;

pub enum SignIn {
    /// By launch data, signed with this key.
    Telegram([u8; 32]),
    /// For `play --web`: anyone on this machine is whom they say.
    Local { origin: String, language: Option<Language> },
}

fn hmac(key: &[u8], text: &str) -> Hmac<Sha256> {
    Hmac::new_from_slice(key).map(|mac: Hmac<Sha256>| mac.chain_update(text)).expect("any key fits")
}

fn text(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

impl SignIn {
    pub fn telegram(token: &SecretString) -> Self {
        Self::Telegram(hmac(b"WebAppData", token.expose_secret()).finalize().into_bytes().into())
    }

    pub(super) fn names(&self) -> Option<&'static [&'static str]> {
        matches!(self, Self::Local { .. }).then_some(&LOCAL_NAMES)
    }

    /// For someone who isn't known yet.
    pub(super) fn language(&self, headers: &HeaderMap) -> Language {
        if let Self::Local { language: Some(language), .. } = self {
            return *language;
        }
        let tags = text(headers, header::ACCEPT_LANGUAGE);
        Language::for_tag(tags.split([',', ';']).next().unwrap_or_default())
    }

    pub(super) fn user(&self, headers: &HeaderMap, now: Time) -> Option<User> {
        match (self, text(headers, header::AUTHORIZATION).split_once(' ')?) {
            (Self::Telegram(key), ("tma", data)) => launched_by(key, data, now),
            (Self::Local { .. }, ("local", index)) if is_loopback(text(headers, header::HOST)) => {
                let index: u8 = index.parse().ok()?;
                let name = Name::new(LOCAL_NAMES.get(usize::from(index))?);
                let player = Player::new(PlayerId(FIRST_LOCAL_ID + i64::from(index)), name);
                Some(User { player, language: self.language(headers) })
            }
            _ => None,
        }
    }
}

/// A web page could reach a loopback port through a domain of its own that points there.
fn is_loopback(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let host = authority.host().trim_matches(['[', ']']);
        host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
    })
}

#[derive(Deserialize)]
struct LaunchUser {
    id: i64,
    #[serde(default)]
    first_name: String,
    username: Option<String>,
    #[serde(default)]
    language_code: String,
}

fn launched_by(key: &[u8; 32], data: &str, now: Time) -> Option<User> {
    let mut fields = BTreeMap::new();
    for (name, value) in url::form_urlencoded::parse(data.as_bytes()) {
        if fields.insert(name, value).is_some() {
            return None;
        }
    }
    let hash = hex::decode(fields.remove("hash")?.as_bytes()).ok()?;
    let lines: Vec<_> = fields.iter().map(|(name, value)| format!("{name}={value}")).collect();
    hmac(key, &lines.join("\n")).verify_slice(&hash).ok()?;

    let launched = Time(0) + Duration::from_secs(fields.get("auth_date")?.parse().ok()?);
    let is_fresh = now.since(launched) <= OLDEST_LAUNCH && launched.since(now) <= CLOCK_SKEW;
    let user: LaunchUser = serde_json::from_str(fields.get("user")?).ok()?;
    let (id, name) = (PlayerId(user.id), Name::new(&user.first_name));
    let player = Player { id, name, username: user.username };
    let language = Language::for_tag(&user.language_code);
    (is_fresh && user.id > 0).then_some(User { player, language })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Signed by npm's `@tma.js/init-data-node`, for the token `123:made-up`.
    const SIGNED: &str = "tma user=%7B%22id%22%3A42%2C%22first_name%22%3A%22%D0%90%D0%BD%D1%8F+%26+\
        %3Cb%3E%3D%2B%22%2C%22language_code%22%3A%22ru%22%2C%22username%22%3A%22anya%22%7D&\
        start_param=1f_2e&query_id=q&auth_date=1700000000&signature=&\
        hash=14555e48bc19a199ed49b346722c594b0ee921ffbda7b686053062d1bb5e9d33";

    #[test]
    fn another_signers_launch_data_is_taken_only_with_its_token() {
        let headers = HeaderMap::from_iter([(header::AUTHORIZATION, SIGNED.parse().unwrap())]);
        let user =
            |token: &str| SignIn::telegram(&token.into()).user(&headers, Time(1_700_000_000_000));
        let User { player, language, .. } = user("123:made-up").unwrap();
        assert_eq!(
            (player.id.0, player.name.as_str(), language),
            (42, "Аня & <b>=+", Language::Russian)
        );
        assert!(user("123:another").is_none());
    }
}
