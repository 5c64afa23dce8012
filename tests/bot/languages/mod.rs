//! Ukrainian and Spanish: whole games in each, and which language a chat gets.

mod choosing;
mod spanish;
mod ukrainian;

use crate::{club::Club, rig::World};

/// The usual cast, with Telegram set to this language.
fn club<'w>(world: &'w World, language: &str) -> Club<'w> {
    let [alice, bob, carol] =
        ["Alice", "Bob", "Carol"].map(|name| world.user_with(name, None, Some(language)));
    Club { alice, bob, carol, group: world.group() }
}
