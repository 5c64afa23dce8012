//! `/top`

mod browsing;
mod crowded;
mod periods;
mod ranking;
mod skill;

use crate::{
    rig::{Message, Place, User},
    shortcuts::{line, numbers},
};

#[track_caller]
fn top(user: &User, place: &impl Place, options: &str) -> Message {
    user.says(place, format!("/top@bot {options}")).message()
}

/// The numbers that follow a player's name.
#[track_caller]
fn figures(board: &Message, name: &str) -> Vec<f64> {
    numbers(line(board, name).split_once(name).unwrap().1)
}
