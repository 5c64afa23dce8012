//! `/race`: everyone looks for a secret of their own, and fewest moves wins.

mod ending;
mod playing;
mod sending;
mod strays;

use bulls_and_cows::game::Code;

use crate::{
    quiet::key_in,
    rig::{Message, Outcome, User, World, seconds},
    shortcuts::misses,
};

/// A code that this user hasn't guessed yet, and that isn't their secret.
pub fn miss(world: &World, user: &User, number: usize) -> Code {
    misses(world.race_secret(user)).nth(number).unwrap()
}

/// Finds the user's secret on the keypad in so many moves. Returns the outcome of the last.
#[track_caller]
pub fn finds(world: &World, user: &User, board: &Message, moves: usize) -> Outcome {
    for number in 1..moves {
        key_in(user, board, miss(world, user, number));
    }
    key_in(user, board, world.race_secret(user))
}

/// The result, once two or more players have all finished.
#[track_caller]
pub fn result(world: &World) -> Message {
    world.pass(seconds(20)).message()
}
