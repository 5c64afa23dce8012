//! What a group's admins and the bot's owners can do, and that nobody else can.

mod exclusions;
mod owners;
mod private_bot;
mod races;
mod seasons;
mod voiding;

use crate::{
    club::Club,
    rig::{Group, User, World},
    shortcuts::places,
};

/// Carol is the group's admin.
fn club(world: &World) -> Club<'_> {
    let club = Club::new(world);
    club.group.promote(&club.carol);
    club
}

#[track_caller]
fn top(asker: &User, group: &Group, options: &str) -> Vec<String> {
    places(&asker.says(group, format!("/top@bot {options}")).message())
}
