//! The moves lost per game, on a player's card.

use bulls_and_cows::{game::Variant, solver::Solver};

use crate::{
    rig::{Message, World},
    shortcuts::{find_in, line, numbers, solo},
};

fn lost(result: &Message) -> f64 {
    Solver::new().review(Variant::STANDARD, &[], &result.rows()).unwrap().lost
}

#[test]
fn the_card_shows_the_moves_lost_lately_and_before() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/stats").message().lacks("Moves lost");
    let early = lost(&solo(&world, &alice, &alice, 3));
    assert!(early > 0.0);
    for _ in 0..10 {
        solo(&world, &alice, &alice, 1);
    }
    // A hinted game doesn't show a player's skill.
    for command in ["/new", "/hint"] {
        alice.tells(command).message();
    }
    find_in(&world, &alice, &alice, 4);
    let reviewed = || world.db.number("SELECT COUNT(*) FROM results WHERE lost IS NOT NULL");
    // As for duels, which no board has reviewed.
    world.db.rows("UPDATE results SET lost = NULL");

    let card = alice.tells("/stats").message();
    let [lately, games, before] = numbers(line(&card, "Moves lost"))[..] else { panic!("{card}") };
    assert!((lately, games) == (0.0, 10.0) && (before - early).abs() < 0.006, "{card}");
    assert_eq!(reviewed(), 11);
    let again = alice.tells("/stats").message();
    assert!((again.text, again.photo) == (card.text, card.photo));
}
