//! What the bot must live through.
//!
//! These tests are short by default. `BULLS_TEST_SOAK=1` runs them at full size, and
//! `BULLS_TEST_SEED` changes the players' moves, the moments of the kills and the mangling.

#[cfg(target_os = "linux")]
mod full_disk;
mod kills;
mod mangled;
mod network;
mod refusals;

use std::env;

use crate::rig::{Crowd, Game, World};

fn size(short: usize, full: usize) -> usize {
    if env::var("BULLS_TEST_SOAK").is_ok_and(|value| value == "1") { full } else { short }
}

fn seed() -> u64 {
    env::var("BULLS_TEST_SEED").map_or(1, |seed| seed.parse().expect("BULLS_TEST_SEED"))
}

/// Solo games and duels, in as many chats of each.
fn crowd(world: &World, chats: usize) -> Crowd<'_> {
    Crowd::gather(&world.telegram, &[Game::Solo, Game::Duel], chats, seed())
}

/// Checks, once the crowd is done, that the database holds just what its players saw happen.
#[track_caller]
fn audit(world: &World, crowd: &Crowd) {
    world.settle().ignore();
    assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 0, "a game is left over");

    let seen = crowd.finished.iter().map(|game| {
        [&game.player as &dyn ToString, &game.kind, &game.outcome, &game.score]
            .map(ToString::to_string)
            .to_vec()
    });
    let stored = "SELECT player_id, kind, outcome, CASE kind WHEN 'solo' THEN score ELSE 0 END
                  FROM results";
    assert_same(seen.collect(), world.db.rows(stored));

    // The global rating leaves out a pair's later duels, so duels are recounted by group.
    for (contest, scope, chats, which) in [
        ("solo", "0", "chat_id <> 0", "scope = 0"),
        ("duel", "chat_id", "chat_id < 0", "scope <> 0"),
    ] {
        let recount = format!(
            "SELECT player_id, MAX({scope}), COUNT(*),
                    COUNT(CASE outcome WHEN 'won' THEN 1 END),
                    COUNT(CASE outcome WHEN 'drawn' THEN 1 END),
                    CAST(SUM(CASE kind WHEN 'solo' THEN score ELSE 0 END) AS BIGINT)
             FROM results WHERE kind = '{contest}' AND ranked = 1 AND {chats} GROUP BY player_id"
        );
        let standings = format!(
            "SELECT player_id, scope, games, wins, draws,
                    CASE contest WHEN 'solo' THEN score ELSE 0 END
             FROM standings WHERE contest = '{contest}' AND period = 0 AND {which}"
        );
        assert_same(world.db.rows(&recount), world.db.rows(&standings));
    }
}

#[track_caller]
fn assert_same(mut expected: Vec<Vec<String>>, mut stored: Vec<Vec<String>>) {
    expected.sort();
    stored.sort();
    assert!(!expected.is_empty(), "no game was played");
    assert_eq!(expected.iter().zip(&stored).find(|(a, b)| a != b), None, "expected, stored");
    assert_eq!(expected.len(), stored.len());
}
