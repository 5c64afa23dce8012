//! Rounds, byes, late entries and absent players.

use super::{Night, SECRET};
use crate::{
    rig::{ApiError, Fault, World, minutes},
    shortcuts::{line, link_from, places},
};

#[test]
fn three_players_have_a_bye_each_and_the_winner_a_title() {
    let world = World::new();
    let night = Night::begun(&world, 3, "");
    let mut byes = Vec::new();
    for round in 1..=3 {
        let ([pair], bye) = (&night.pairs()[..], night.bye()) else { panic!("one pair") };
        night.last_to(bye).has("You have a bye");
        night.last_to(pair[0]).has(format!("round {round}")).has("both at once").has_button("🎲");
        assert!(night.line_of(pair[0]).ends_with('⏳'));
        byes.push(bye.id());
        night.play_round();
    }
    // The bye's stand-in was level with Alice, lost to her, and drew each later round.
    let bye_of =
        |player: usize| byes.iter().position(|&id| id == night.players[player].id()).unwrap();
    let (alices, carols) = (2 * bye_of(0) + (2 - bye_of(0)), 2 - bye_of(2));
    byes.sort();
    assert_eq!(byes, Vec::from_iter(night.players.iter().map(|player| player.id())));
    let (alice, group) = (&night.players[0], &night.group);
    let podium = night.last_to(group).has("🏆 Alice — 6 points").has("🥈 Bob").has("🥉 Carol");
    assert!(!podium.silent && podium.reply_to == Some(night.table().id));
    assert_eq!(night.line_of(alice), format!("6 ({} · 1.00)", 6 + alices));
    assert_eq!(night.line_of(&night.players[2]), format!("2 ({} · —)", 10 + carols));
    assert!(night.table().has("finished").keyboard.is_empty());

    let result = night.said_to(alice).into_iter().find(|it| it.text.contains("🏆")).unwrap();
    result
        .has("Tournament points for this duel:\n")
        .has("Alice: 2 points")
        .has("1500 →")
        .lacks_button("🔁");
    assert_eq!(places(&alice.says(group, "/top duel").message())[0], "1. Alice");
    alice.tells("/stats").message().has("Tournaments won: 1");
    night.players[1].tells("/stats").message().lacks("Tournaments");
}

#[test]
fn whoever_does_not_show_up_loses_is_withdrawn_and_may_come_back() {
    let world = World::new();
    let night = Night::begun(&world, 8, "4 rounds");
    let [played, [present, absent], asleep, [moved, idle]] = night.pairs()[..] else {
        panic!("four pairs");
    };
    night.open(played);
    night.finish(played);
    night.hears(present.tells(SECRET));
    night.open([moved, idle]);
    night.hears(moved.tells("9876"));
    night.hears(world.pass(minutes(1)));
    night.hears(moved.tells("9875"));
    night.table().has("round 1 of 4");

    night.hears(world.pass(minutes(1)));
    night.table().has("round 2 of 4");
    let told =
        night.said_to(present).into_iter().find(|it| it.text.contains("Time is up")).unwrap();
    told.has(format!("{}: 2 points", present.person.name)).lacks("doesn't count");
    for gone in [absent, asleep[0], asleep[1], idle] {
        assert!(night.line_of(gone).starts_with("0 ") && night.line_of(gone).ends_with('🚪'));
        night.pairings().lacks(&gone.person.name);
    }
    night.hears(absent.presses(&night.last_to(absent).has("withdrawn"), "Come back"));
    night.hears(idle.presses(&night.table(), "✅")).toast().has("next round");
    night.play_round();
    night.pairings().has("round 3").has(&absent.person.name).has(&idle.person.name);
    night.pairings().lacks(&asleep[0].person.name);
    // The history agrees with the result.
    present.tells("/history").message().has("won · 0 moves").lacks("void");
    absent.tells("/history").message().has("lost · 0 moves").lacks("void");
    asleep[0].tells("/history").message().has("void");
}

#[test]
fn a_player_who_has_blocked_the_bot_unheard_holds_nobody_up() {
    let world = World::new();
    let night = Night::signed_up(&world, world.group(), 4, "1 round");
    for player in &night.players {
        let blocked = ApiError::forbidden("bot was blocked by the user");
        world.fail(Fault::error(blocked).in_chat(player.id()).always());
    }
    night.begin();
    night.hears(world.pass(minutes(2)));
    night.last_to(&night.group).has("Nobody made a move").lacks("🏆");
}

#[test]
fn newcomers_join_until_half_the_rounds_have_begun_and_a_withdrawal_keeps_its_duel() {
    let world = World::new();
    let mut night = Night::begun(&world, 6, "4 rounds");
    let [late, too_late] = world.users(["Grace", "Heidi"]);
    late.tells("/start").message();
    night.hears(late.presses(&night.table().has("still join"), "✅"));
    night.players.push(late);
    let frank = &night.players[5];
    night.hears(frank.presses(&night.table(), "🚪")).toast().has("come back");
    night.play_round();
    night.pairings().has("round 2").has("Grace").lacks("Frank");
    too_late.presses(&night.table().lacks("still join"), "✅").is_toast("too late");
    night.hears(frank.presses(&night.table(), "✅"));
    night.play_round();
    night.pairings().has("round 3").has("Frank");
}

#[test]
fn it_ends_early_when_those_left_have_all_met() {
    let world = World::new();
    let night = Night::begun(&world, 4, "");
    let [stays, goes] = night.pairs()[..] else { panic!("two pairs") };
    goes.into_iter().for_each(|player| drop(night.hears(player.presses(&night.table(), "🚪"))));
    night.play_round();
    let podium = night.last_to(&night.group).has("no new pairings");
    // Nothing separates the two winners.
    for winner in [stays[0], goes[0]] {
        assert!(line(&podium, &winner.person.name).starts_with('🏆'));
    }
}

#[test]
fn a_players_other_games_neither_hold_up_a_round_nor_end_its_duel() {
    let world = World::new();
    let night = Night::signed_up(&world, world.group(), 4, "1 round");
    let (alice, bob, friend) = (&night.players[0], &night.players[1], world.user("Olga"));
    bob.tells("/duel bot easy").message();
    let link = link_from(alice, "");
    night.begin();
    friend.opens(&link).ignore();
    assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 4);
    alice.says(&night.group, "/board").is_refusal("private");
    for player in &night.players {
        night.hears(player.replies(&night.last_to(player), SECRET));
    }
    for pair in night.pairs() {
        night.hears(pair[1].replies(&night.last_to(pair[1]), "9876"));
        night.hears(pair[0].replies(&night.last_to(pair[0]), SECRET));
    }
    night.last_to(&night.group).has("🏆 Alice");
}

#[test]
fn it_waits_once_for_the_absent_if_it_would_end_without_them() {
    for comes_back in [true, false] {
        let world = World::new();
        let night = Night::begun(&world, 3, "");
        let [absent, _] = night.pairs()[0];
        night.hears(world.pass(minutes(3)));
        night.table().has("round 1 of 3");
        if comes_back {
            night.hears(absent.presses(&night.last_to(absent), "Come back"));
        }
        night.hears(world.pass(minutes(1)));
        night.table().has(if comes_back { "round 2 of 3" } else { "not held" });
    }
}
