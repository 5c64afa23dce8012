//! The token, and what has been chosen in BotFather.

use anyhow::Result;

use super::report::{Finding, Subject};
use crate::{service::config::Config, telegram::Identity};

const TOKEN: Subject = Subject("Token");
const GROUPS: Subject = Subject("Groups");
const PRIVACY: Subject = Subject("Privacy mode");
const INLINE: Subject = Subject("Inline mode");
const MAIN_APP: Subject = Subject("Main app");

pub fn check(config: &Config, me: &Result<Identity>) -> Vec<Finding> {
    let me = match me {
        Ok(me) => me,
        Err(error) => {
            let advice = "Until that is mended, BotFather's settings and the webhook go unchecked.";
            return vec![TOKEN.fault(error.to_string(), advice)];
        }
    };
    let groups = if me.can_join_groups {
        GROUPS.ok("the bot can be added to groups")
    } else {
        let advice = "To allow it, send /setjoingroups to @BotFather.";
        GROUPS.note("nobody can add the bot to a group", advice)
    };
    let privacy = if me.has_privacy_mode {
        PRIVACY.ok("on: in groups, players guess by a reply, a command or the keypad")
    } else {
        PRIVACY.note(
            "off: the bot gets every message of its groups",
            "It needn't: to turn it on, send /setprivacy to @BotFather, and add the bot to its groups again.",
        )
    };
    let inline = if me.has_inline_mode {
        INLINE.ok("on")
    } else {
        INLINE.note(
            "off: no games in chats that the bot isn't in",
            "To turn it on, send /setinline to @BotFather, and restart the bot.",
        )
    };
    vec![TOKEN.ok(format!("@{}", me.username)), groups, privacy, inline, main_app(config, me)]
}

fn main_app(config: &Config, me: &Identity) -> Finding {
    const WHERE: &str = "@BotFather (/mybots, Bot Settings, Configure Mini App)";
    match (&config.app, me.has_main_app) {
        (None, false) => MAIN_APP.ok("none"),
        (Some(app), true) => MAIN_APP
            .ok(format!("set; Telegram doesn't tell its address, which must be {}", app.url)),
        (Some(app), false) => MAIN_APP.note(
            "not set: from a group, the app takes two taps to open",
            format!("Give {} to {WHERE}, and restart the bot.", app.url),
        ),
        (None, true) => MAIN_APP.fault(
            "set, but with no BULLS_APP_URL the bot serves no app",
            format!("Set BULLS_APP_URL, or disable the app in {WHERE}."),
        ),
    }
}
