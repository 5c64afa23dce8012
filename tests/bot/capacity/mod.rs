//! Many players at once, and none who can crowd the others out. Speed is for `benches/load`.

mod bounds;
mod connections;
mod groups;
mod jobs;
mod sending;

use crate::rig::{Outcome, User, World};

fn players(world: &World, count: usize) -> Vec<User<'_>> {
    (0..count).map(|number| world.user(&format!("Player{number}"))).collect()
}

#[track_caller]
fn all_tell(world: &World, players: &[User], text: &str) -> Outcome {
    world.at_once(|| players.iter().for_each(|player| drop(player.tells(text))))
}
