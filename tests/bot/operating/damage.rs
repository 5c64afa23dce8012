//! A stored game that no longer decodes, and a row that the database won't take.

use crate::rig::hours;
use crate::rig::{Place, World};

#[test]
fn a_damaged_game_gets_an_apology_and_blocks_nobody() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    alice.tells("/new").message();
    bob.tells("/new").message();
    world.db.rows(&format!("UPDATE games SET state = 'torn' WHERE chat_id = {}", alice.id()));

    let secret = world.secret(&bob);
    let replies = world.at_once(|| drop((bob.tells(secret), alice.tells("1234"))));
    replies.to(&alice).has("Sorry");
    replies.to(&bob).has("🎉");

    alice.tells("/new").message();
    alice.tells(world.secret(&alice)).has("🎉");
    assert_eq!(world.db.rows("SELECT state FROM games"), [["torn"]], "it is kept for the operator");
}

#[test]
fn a_damaged_game_holds_up_no_other_deadline() {
    let world = World::new();
    let (alice, groups) = (world.user("Alice"), [world.group(), world.group()]);
    for group in &groups {
        alice.says(group, "/duel@bot").message();
    }
    world.db.rows(&format!("UPDATE games SET state = 'torn' WHERE chat_id = {}", groups[0].id()));
    world.fast_forward(hours(25)).ignore();
    assert_eq!(world.db.rows("SELECT state, deadline FROM games"), [["torn", "NULL"]]);
}

#[test]
fn a_write_that_is_refused_fails_only_the_move_that_made_it() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    world.db.rows("DROP TABLE players");
    world.db.rows(&format!(
        "CREATE TABLE players
         (id BIGINT PRIMARY KEY CHECK (id <> {}), name TEXT, hidden BIGINT, record TEXT)",
        alice.id()
    ));
    // In one batch, whichever of them comes first.
    for players in [[&alice, &bob], [&bob, &alice]] {
        alice.tells("/new").message();
        bob.tells("/new").message();
        let replies = world.at_once(|| drop(players.map(|user| user.tells(world.secret(user)))));
        replies.to(&alice).has("Sorry");
        replies.to(&bob).has("🎉");
    }
    assert_eq!(world.db.rows("SELECT DISTINCT player_id FROM results"), [[bob.id().to_string()]]);
}
