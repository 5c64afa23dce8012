//! What one player can make the bot keep.

use crate::{
    rig::{Setup, World},
    shortcuts::{misses, with_inline_mode},
};

const KEPT: &str = "SELECT (SELECT COUNT(*) FROM results) + COUNT(*) FROM games";

#[test]
fn a_hundred_live_games_are_the_most() {
    let world = with_inline_mode();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group().without_bot());
    alice.tells("/new").message();
    let offer = alice.queries("duel").results.remove(0).1;
    let accept = || bob.presses(&alice.sends_result(&group, &offer), "✅");
    (1..100).for_each(|_| assert_eq!(accept().ignore().edits.len(), 1));
    accept().is_toast("100 games under way at most");
    alice.tells("/learn").is_refusal("100 games under way at most").has("/games");
    bob.tells("/new").message();
    bob.tells("/learn").is_refusal("100 games under way at most");
    bob.tells("/giveup").message();
    bob.tells("/learn").message().has("Lesson");
}

#[test]
fn a_game_with_no_move_leaves_nothing_and_can_still_be_played_again() {
    let world = World::new();
    let alice = world.user("Alice");
    for (start, title) in
        [("/new 5", "5 different digits"), ("/learn", "Lesson"), ("/think", "the bot guesses")]
    {
        alice.tells(start).message();
        let ended = alice.tells("/giveup").message();
        assert_eq!(world.db.number(KEPT), 0, "{start}");
        alice.presses(&ended, "🔁").message().has(title);
        alice.tells("/giveup").message();
    }
}

#[test]
fn an_inline_message_has_a_row_only_while_it_has_a_game() {
    let world = with_inline_mode();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group().without_bot());
    let rows = || world.db.number("SELECT COUNT(*) FROM chats WHERE id < 0");
    let invitation = alice.offers(&group, "", "Duel");
    bob.presses(&invitation, "✅").ignore().edit();
    assert_eq!(rows(), 1);
    let ended = world.pass(crate::rig::hours(25)).ignore().edits.last().cloned().unwrap();
    ended.has_button("New game");
    assert_eq!([rows(), world.db.number(KEPT)], [0, 0]);
    bob.presses(&invitation, "✅").is_toast("taken");
}

#[test]
fn a_lessons_findings_are_worked_out_once_a_move() {
    let world = Setup::new().app().start();
    let alice = world.user("Alice");
    let page = alice.page();
    let board = page.starts("learn");
    let miss = misses(world.secret(&alice)).next().unwrap();
    page.moves(&board, &format!("guess&code={miss}"));
    world.settle().ignore();
    // The coach's words come from the stored findings, so a changed count shows.
    let state = world.db.rows("SELECT state FROM games").concat().concat();
    let mut state: serde_json::Value = serde_json::from_str(&state).unwrap();
    assert_eq!(state["findings"][0], 1);
    state["findings"][1]["candidates"] = 4242.into();
    world.db.rows(&format!("UPDATE games SET state = '{state}'"));
    assert!(page.opens(board.token()).shows("4242"));
}
