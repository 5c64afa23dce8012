//! `/top race`

use super::top;
use crate::{
    club::Club,
    rig::{Group, User, World},
};

fn race(world: &World, group: &Group, winner: &User, rival: Option<&User>, digits: usize) {
    let board = winner.says(group, format!("/race@bot {digits} 30s")).message();
    if let Some(rival) = rival {
        crate::race::finds(world, rival, &board, 2);
    }
    crate::race::finds(world, winner, &board, 1);
    world.pass(crate::rig::seconds(30)).message().has("🏆");
}

#[test]
fn a_group_counts_four_digit_wins_and_the_global_board_only_a_few_contested_ones() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    for _ in 0..4 {
        race(&world, group, alice, Some(carol), 4);
    }
    race(&world, group, bob, None, 4);
    race(&world, group, carol, Some(bob), 3);
    assert_eq!(top(carol, group, "race"), ["1. Alice", "2. Bob"]);
    assert_eq!(top(carol, group, "race global"), ["1. Alice"]);
    let board = carol.says(group, "/top@bot races this week").message().has("4 wins").has("1 win");
    carol.presses(&board, "Global").edit().has("3 wins");
}
