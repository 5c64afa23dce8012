//! `/cancel`, as a reply to someone else's game.

use super::club;
use crate::{
    club::{Club, assert_void},
    rig::World,
    shortcuts::misses,
};

#[test]
fn an_admin_voids_a_duel_before_its_first_move_and_nobody_else_can() {
    let world = World::new();
    let (club, dave) = (club(&world), world.user("Dave"));
    let Club { alice, bob, carol, group } = &club;
    let board = club.opened("7d");
    dave.replies(&board, "/cancel").is_refusal("admins");
    bob.replies(&board, "/cancel").is_refusal("playing");
    group.promote(alice);
    alice.replies(&board, "/cancel").is_refusal("playing");
    assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 1);

    assert_void(&carol.replies(&board, "/cancel").ignore().to(group).has("admin"));
    carol.replies(&board, "/cancel").is_refusal("over");
    assert_eq!(club.alices_record(), None);
    assert_eq!(world.db.number("SELECT COUNT(*) FROM results"), 0);
}

#[test]
fn a_challenge_or_any_other_game_is_voided_with_no_result() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &club(&world);
    for command in ["/duel", "/new", "/race", "/think", "/learn"] {
        let mut board = alice.says(group, command.to_owned() + "@bot").message();
        if let ([secret], false) = (&world.secrets(group)[..], command == "/new") {
            board = alice.replies(&board, misses(*secret).next().unwrap()).message();
        }
        if command == "/race" {
            crate::race::finds(&world, alice, &board, 1);
        }
        bob.replies(&board, "/cancel").is_refusal("Only the group's admins can call off someone");
        carol.replies(&board, "/cancel").message().has("admin");
        assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 0, "{command}");
    }
    assert_eq!(world.db.number("SELECT COUNT(*) FROM results"), 0);
}

#[test]
fn an_anonymous_admin_might_be_playing() {
    let world = World::new();
    let club = club(&world);
    club.begun("");
    club.alice.says_anonymously(&club.group, "/cancel@bot").is_refusal("as yourself");
}
