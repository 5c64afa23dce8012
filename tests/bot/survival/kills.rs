//! SIGKILL at random moments, under a load of real games, in chats and in the Mini App.
//!
//! A lost move leaves its chat waiting for ever, or its page a row short. A move applied twice is
//! refused as a repeat. The players fail on either.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{audit, seed, size};
use crate::rig::{AppPlayers, Setup, World};
use crate::rig::{Crowd, Game};

fn survives_kills(world: &World, kills: usize) {
    let mut rng = StdRng::seed_from_u64(seed());
    let chats = size(40, 200);
    let in_app = AppPlayers::start(world, size(4, 20), seed());
    let mut crowd = Crowd::gather(
        &world.telegram,
        &[Game::Solo, Game::Duel, Game::Solo, Game::Duel, Game::Race],
        chats,
        seed(),
    );
    for _ in 0..kills {
        in_app.wait_for_a_move();
        crowd.play_moves(rng.random_range(1..4 * chats));
        world.kill();
        world.launch();
    }
    crowd.play_moves(chats);
    assert!(in_app.retries() > 0, "no kill has interrupted the app");
    crowd.finished.extend(in_app.finish());
    crowd.finish();
    audit(world, &crowd);
}

#[test]
fn no_move_is_lost_or_applied_twice_when_polling() {
    survives_kills(&Setup::new().app().child_process().start(), size(8, 100));
}

#[test]
fn no_move_is_lost_or_applied_twice_by_webhook() {
    survives_kills(&Setup::new().app().child_process().webhook().start(), size(4, 100));
}
