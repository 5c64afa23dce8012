//! SIGKILL at random moments, under a load of real games.
//!
//! A lost move leaves its table waiting for ever, and a move applied twice is refused as a repeat.
//! The crowd fails on either.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{audit, crowd, seed, size};
use crate::rig::{Setup, World};

fn survives_kills(world: &World, kills: usize) {
    let mut rng = StdRng::seed_from_u64(seed());
    let chats = size(40, 200);
    let mut crowd = crowd(world, chats);
    for _ in 0..kills {
        crowd.play_moves(rng.random_range(1..4 * chats));
        world.kill();
        world.launch();
    }
    crowd.play_moves(chats);
    crowd.finish();
    audit(world, &crowd);
}

#[test]
fn no_move_is_lost_or_applied_twice_when_polling() {
    survives_kills(&Setup::new().child_process().start(), size(8, 100));
}

#[test]
fn no_move_is_lost_or_applied_twice_by_webhook() {
    survives_kills(&Setup::new().child_process().webhook().start(), size(4, 100));
}
