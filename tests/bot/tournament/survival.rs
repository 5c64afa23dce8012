//! What a tournament outlasts.

use std::collections::HashSet;

use super::Night;
use crate::rig::{Setup, World, hours, minutes};

#[test]
fn eight_play_through_a_kill_and_the_group_gets_one_message_a_round_and_two_more() {
    let world = Setup::new().child_process().start();
    let night = Night::begun(&world, 8, "");
    let mut met = HashSet::new();
    for round in 1..=3 {
        night.table().has(format!("round {round} of 3"));
        for (index, pair) in night.pairs().into_iter().enumerate() {
            assert!(met.insert(pair.map(|player| player.id())));
            let points = pair.map(|player| night.line_of(player).chars().next());
            assert!(round == 3 || points[0] == points[1], "like scores meet");
            night.open(pair);
            if (round, index) == (2, 1) {
                world.kill();
                night.hears(world.start());
            }
            night.finish(pair);
        }
    }
    night.last_to(&night.group).has("🏆 Alice — 6 points");
    assert_eq!((met.len(), night.said_to(&night.group).len()), (12, 3 + 2));
    let points = |player| night.line_of(player)[..1].parse::<u32>().unwrap();
    assert_eq!(night.players.iter().map(points).sum::<u32>(), 12 * 2);
}

#[test]
fn downtime_costs_neither_the_sign_up_nor_a_duel() {
    let world = World::new();
    let night = Night::signed_up(&world, world.group(), 4, "1");
    for step in [Night::begin, Night::play_round] {
        world.stop();
        world.skip(hours(30));
        world.start().is_silence();
        step(&night);
    }
    night.last_to(&night.group).has("🏆 Alice");
}

#[test]
fn it_follows_its_group_to_a_new_id() {
    let world = World::new();
    let night = Night::signed_up(&world, world.basic_group(), 4, "2");
    night.begin();
    let (alice, new) = (&night.players[0], night.group.migrate());
    night.hears(alice.announces_migration(&night.group)).message().has("round 1 of 2");
    night.play_round();
    night.play_round();
    assert_eq!(night.table().has("finished").id, night.said_to(&new)[0].id);
    assert_eq!(night.said_to(&new).len(), 3);
    alice.says(&new, "/top duel").message().has("Alice").has("2–0–0");
}

#[test]
fn a_deleted_table_is_sent_again_once() {
    let world = World::new();
    let night = Night::begun(&world, 6, "1");
    world.delete(&night.table());
    night.play_round();
    assert_eq!(night.table().has("finished").id, night.said_to(&night.group)[2].id);
    assert_eq!(night.said_to(&night.group).len(), 4);
}

#[test]
fn it_plays_on_while_the_bot_is_out_of_its_group() {
    let world = World::new();
    let night = Night::begun(&world, 4, "1");
    night.players[0].kicks_bot(&night.group).is_silence();
    night.play_round();
    night.players[0].tells("/stats").message().has("Tournaments won: 1");
}

#[test]
fn whoever_leaves_or_is_forgotten_loses_their_duel_and_is_paired_no_more() {
    let world = World::new();
    let night = Night::begun(&world, 8, "");
    let (pairs, alice, group) = (night.pairs(), &night.players[0], &night.group);
    let others: Vec<_> = pairs.iter().filter(|pair| pair[0].id() != alice.id()).collect();
    let ([_, leaver], [_, kicked]) = (*others[0], *others[1]);
    let join = night.table().button("✅").data.clone().unwrap();
    night.hears(leaver.leaves(group));
    night.hears(alice.kicks(group, kicked));
    kicked.presses_data(&night.last_to(kicked), &join).is_toast("in its group");
    night.hears(alice.presses(&alice.tells("/forget").message(), "✅"));
    night.table().lacks("Alice").has("Player — 0");
    world.stop();
    let dump = world.db.dump();
    assert!(!dump.contains("Alice") && !dump.contains(&alice.id().to_string()), "{dump}");
    world.start().is_silence();

    night.open(*others[2]);
    night.finish(*others[2]);
    let next = night.pairings().has("round 2").lacks("Player");
    next.lacks(&leaver.person.name).lacks(&kicked.person.name);
    for winner in others.iter().map(|pair| pair[0]) {
        assert!(night.line_of(winner).starts_with("2 "));
    }
}

#[test]
fn a_damaged_duel_counts_as_a_draw() {
    let world = World::new();
    let night = Night::begun(&world, 3, "clock 1 day");
    let [first, _] = night.pairs()[0];
    // A running bot might write the game back, with a report of its board's delivery.
    world.stop();
    world.db.rows("UPDATE games SET state = 'damaged'");
    world.start().is_silence();
    first.tells("1234").message().has("went wrong");
    night.hears(world.pass(minutes(11)));
    night.table().has("round 2 of 3");
    assert!(["1 ", "3 "].iter().any(|points| night.line_of(first).starts_with(points)));
}

#[test]
fn a_player_whom_an_owner_bans_loses_their_duel_and_is_paired_no_more() {
    let world = Setup::new().stopped();
    let owner = world.user("Olga");
    world.set_flag("--owners", &owner.id().to_string());
    world.start().is_silence();
    let night = Night::begun(&world, 4, "");
    let [[opponent, cheat], others] = night.pairs()[..] else { panic!("two pairs") };
    night.hears(owner.tells(format!("/ban {}", cheat.id())));
    assert!(night.line_of(opponent).starts_with("2 "));
    night.table().lacks(&cheat.person.name);
    night.open(others);
    night.finish(others);
    night.pairings().has("round 2").lacks(&cheat.person.name).lacks("Player");
}

#[test]
fn a_leader_who_is_thrown_out_wins_nothing_and_one_who_is_muted_plays_on() {
    let world = World::new();
    let night = Night::begun(&world, 4, "1 round");
    let ([first, second], admin) =
        (<[_; 2]>::try_from(night.pairs()).ok().unwrap(), world.user("Ada"));
    night.open(first);
    night.finish(first);
    night.hears(admin.kicks(&night.group, first[0]));
    night.hears(admin.mutes(&night.group, second[0]));
    night.open(second);
    night.finish(second);
    let podium = night.last_to(&night.group).lacks(&first[0].person.name);
    podium.has(format!("🏆 {}", second[0].person.name));
    night.table().has(format!("4. {} — 2", first[0].person.name));
    first[0].tells("/stats").message().lacks("Tournaments");
}
