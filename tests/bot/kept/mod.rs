//! A database of each release, which every later version must open and play on from.
//!
//! `RELEASE.db` is the database, and `RELEASE.json` the messages that the bot had sent, with their
//! buttons. Each pair is made once, by `make.rs` as it stands in that release:
//!
//! ```text
//! cargo test --test bot kept::make -- --ignored
//! ```
//!
//! If a test here fails, the change has broken stored games or old buttons, and needs a migration.

mod make;
mod release_1_0;
mod release_1_1;
mod release_2_0;
mod upgrade;

use std::{collections::BTreeMap, fs, path::PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::rig::{Database, Message, Person, Setup, User, World, telegram::Button};

/// A message as it stays in a player's chat.
#[derive(Serialize, Deserialize)]
struct Sent {
    chat: i64,
    id: i64,
    text: String,
    /// Each label's callback data or link.
    buttons: BTreeMap<String, String>,
    #[serde(default)]
    is_inline: bool,
}

struct Release(&'static str);

impl Release {
    fn file(&self, extension: &str) -> PathBuf {
        format!("{}/tests/bot/kept/{}.{extension}", env!("CARGO_MANIFEST_DIR"), self.0).into()
    }

    /// A copy of the database, a day after it was made, with the bot yet to start.
    fn reopen(&self) -> World {
        Setup::new().copy_of(self.file("db")).at("2026-01-15T12:00:00Z").stopped()
    }

    fn message(&self, world: &World, name: &str) -> Message {
        let mut all: BTreeMap<String, Sent> =
            serde_json::from_slice(&fs::read(self.file("json")).unwrap()).unwrap();
        let Sent { chat, id, text, buttons, is_inline } = all.remove(name).unwrap();
        let buttons =
            buttons.into_iter().map(|(label, target)| match target.starts_with("https:") {
                true => Button { label, data: None, url: Some(target) },
                false => Button { label, data: Some(target), url: None },
            });
        let mut blank = Message {
            id,
            date: world.clock.date(),
            ..Message::typed(&Person::our_bot(), chat, "…")
        };
        if is_inline {
            blank.extra = json!({ "via_bot": blank.from.to_json() });
        }
        world.telegram.with(|state| state.chat(chat).restore(&blank));
        Message { text, keyboard: vec![buttons.collect()], ..blank }
    }
}

/// So the bot may write to them.
fn has_written_before(world: &World, user: &User) {
    world.telegram.with(|state| state.chat(user.id()).barred = None);
}

/// Moves a stopped bot to a new database, which lasts until it is dropped.
fn copy_to_postgres(world: &World) -> Database {
    let target = Database::postgres().expect("BULLS_TEST_POSTGRES must hold a server's URL");
    let copied = world.command().args(["copy", world.db.url(), target.url()]).output().unwrap();
    assert!(copied.status.success(), "{copied:?}");
    world.set_flag("--database", target.url());
    target
}
