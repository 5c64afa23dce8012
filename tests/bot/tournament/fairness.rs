//! Who gets the title, and what only an admin who isn't playing may do.

use super::{Night, SECRET};
use crate::{
    rig::{Message, User, World},
    shortcuts::line,
};

const REFEREES_ONLY: &str = "only an admin who isn't playing";

fn admin<'w>(world: &'w World, night: &Night) -> User<'w> {
    let olga = world.user("Olga");
    night.group.promote(&olga);
    olga
}

/// A player's page in the admins' list.
#[track_caller]
fn page_of(night: &Night, admin: &User, player: &User) -> Message {
    let list = admin.presses(&night.table(), "🛠").message();
    let entry = line(&list, &player.person.name);
    admin.presses(&list, entry.split_once('.').unwrap().0).edit().has(&player.person.name)
}

#[track_caller]
fn assert_titles(night: &Night, winners: &[&User]) {
    let podium = night.last_to(&night.group).has("finished");
    for player in &night.players {
        let has_won = winners.iter().any(|winner| winner.id() == player.id());
        assert_eq!(
            podium.text.contains(&format!("🏆 {}", player.person.name)),
            has_won,
            "{podium}"
        );
        let card = player.tells("/stats").message();
        assert_eq!(card.text.contains("Tournaments won: 1"), has_won, "{card}");
    }
}

#[test]
fn a_bye_without_a_move_wins_nothing() {
    let world = World::new();
    let night = Night::begun(&world, 3, "1 round");
    let pair = night.pairs()[0];
    night.open(pair);
    pair.into_iter().for_each(|player| drop(night.hears(player.tells(SECRET))));
    assert_titles(&night, &pair);
    night.last_to(&night.group).lacks(&night.bye().person.name);
    night.table().has(format!("3. {} — 2 (0 · —) 💤", night.bye().person.name)).has("made no move");
}

#[test]
fn an_opponent_who_withdraws_is_counted_as_drawing_the_rounds_they_miss() {
    let world = World::new();
    let night = Night::begun(&world, 6, "3 rounds");
    let [[first, gone], [second, also_gone], _] = night.pairs()[..] else { panic!("three pairs") };
    for player in [gone, also_gone] {
        night.hears(player.presses(&night.table(), "🚪"));
    }
    night.play_round();
    // Round 2 has only begun, so no opponent has a point of their own from it yet.
    for winner in [first, second] {
        let rival =
            night.pairs().into_iter().find(|pair| pair.iter().any(|it| it.id() == winner.id()));
        let rival = rival.unwrap().into_iter().find(|it| it.id() != winner.id()).unwrap();
        let rivals_points: u32 = night.line_of(rival)[..1].parse().unwrap();
        assert_eq!(night.line_of(winner), format!("2 ({} · 1.00) ⏳", rivals_points + 1));
    }
}

#[test]
fn an_excluded_player_gets_no_trophy_and_the_next_does() {
    let world = World::new();
    let night = Night::begun(&world, 4, "3 rounds");
    let (olga, alice) = (admin(&world, &night), &night.players[0]);
    night.play_round();
    night.play_round();
    olga.replies(&alice.says(&night.group, "hi").posted(), "/exclude").message().has("Alice");
    night.play_round();
    assert_titles(&night, &[&night.players[1]]);
    night.last_to(&night.group).lacks("Alice").has("🥈 Carol");
    night.table().has("4. Alice — 6 (6 · 1.00) 🚫");
}

#[test]
fn once_it_has_begun_only_an_admin_who_is_not_playing_cancels_it() {
    let world = World::new();
    let night = Night::begun(&world, 6, "");
    let (olga, group) = (admin(&world, &night), &night.group);
    let [starter, playing, withdrawn, forgotten, ..] = &night.players[..] else { panic!("six") };
    [playing, withdrawn, forgotten].into_iter().for_each(|player| group.promote(player));
    night.hears(withdrawn.presses(&night.table(), "🚪"));
    night.hears(forgotten.presses(&forgotten.tells("/forget").message(), "✅"));
    for user in [starter, playing, withdrawn, forgotten, &world.user("Member")] {
        user.replies(&night.table(), "/cancel").is_refusal(REFEREES_ONLY);
        user.presses(&night.table(), "🛠").is_toast(REFEREES_ONLY);
    }
    night.hears(olga.replies(&night.table(), "/cancel")).to(group).has("cancelled");
}

#[test]
fn a_starter_who_is_not_playing_cannot_cancel_it_either() {
    let world = World::new();
    let night = Night::signed_up(&world, world.group(), 4, "");
    let alice = &night.players[0];
    night.hears(alice.presses(&night.table(), "🚪"));
    night.begin();
    alice.replies(&night.table(), "/cancel").is_refusal(REFEREES_ONLY);
}

#[test]
fn a_voided_duel_is_a_draw_in_the_table_and_is_still_played_out_and_rated() {
    let world = World::new();
    let night = Night::begun(&world, 4, "2 rounds");
    let olga = admin(&world, &night);
    let [ended, under_way] = night.pairs()[..] else { panic!("two pairs") };
    night.open(ended);
    night.finish(ended);
    night.open(under_way);

    let page = page_of(&night, &olga, ended[1]).has("0:2");
    night.group.promote(ended[1]);
    for user in [ended[0], ended[1], &world.user("Member")] {
        user.presses(&page, "Void round 1").is_toast(REFEREES_ONLY);
    }
    night.hears(olga.presses(&page, "Void round 1")).to(&night.group).has("has voided");
    olga.presses(&page, "Void round 1").is_toast("already");
    for player in ended {
        night.last_to(player).has("has voided");
        assert_eq!(night.line_of(player), "1 (1 · —)");
    }
    let page = page_of(&night, &olga, ended[0]).has("1:1 · void").lacks_button("Void");
    olga.presses(&page, "◀️").edit().has_button("4");

    night.hears(olga.presses(&page_of(&night, &olga, under_way[0]).has("⏳"), "Void round 1"));
    night.table().has("round 1 of 2");
    world.restart().is_silence();
    night.finish(under_way);
    let name = &under_way[0].person.name;
    let result =
        night.said_to(under_way[0]).into_iter().rfind(|it| it.text.contains("🏆")).unwrap();
    result.has(format!("🏆 {name}")).has(format!("{name}: 1 point")).has("1500 →");
    night.table().has("round 2 of 2");
    assert!(night.players.iter().all(|player| night.line_of(player).starts_with("1 ")));
    olga.tells("/top duel").message().has(name).has(&ended[0].person.name);
}

#[test]
fn a_dropped_player_finishes_their_duel_and_has_no_way_back() {
    let world = World::new();
    let night = Night::begun(&world, 6, "2 rounds");
    let (olga, alice, group) = (admin(&world, &night), &night.players[0], &night.group);
    let page = page_of(&night, &olga, alice);
    night.players[1].presses(&page, "Drop").is_toast(REFEREES_ONLY);
    night.hears(olga.presses(&page, "Drop")).to(group).has("has dropped Alice");
    night.last_to(alice).has("has dropped Alice");
    olga.presses(&page, "Drop").is_toast("already");
    for action in ["entrant:6", "drop:6", "void:0:0", "void:0:2", "void:6:1"] {
        let data = page.button("Drop").data.clone().unwrap();
        let data = format!("{}{action}", data.split_once("drop").unwrap().0);
        olga.presses_data(&page, &data).is_toast("already");
    }

    let table = night.table();
    night.play_round();
    night.pairings().has("round 2").lacks("Alice");
    assert!(night.line_of(alice).starts_with("2 ") && night.line_of(alice).ends_with('🚫'));
    night.hears(alice.leaves(group));
    night.hears(alice.joins(group));
    alice.presses(&table, "✅").is_toast("can't enter");
    night.play_round();
    night.last_to(group).has("🏆").lacks("Alice");
    olga.presses(&page, "Void").is_toast("is over");
}

#[test]
fn a_forgotten_player_cannot_enter_again_as_a_newcomer() {
    let world = World::new();
    let night = Night::signed_up(&world, world.group(), 6, "5 rounds");
    let frank = &night.players[5];
    let forget = || night.hears(frank.presses(&frank.tells("/forget").message(), "✅"));
    // Before the first round there is nothing to escape from.
    forget();
    frank.tells("/start").message();
    night.hears(frank.presses(&night.table(), "✅")).toast().has("You are in");

    night.begin();
    forget();
    world.restart().is_silence();
    frank.presses(&night.table().has("still join"), "✅").is_toast("can't enter");
    frank.tells("/start").message();
    frank.presses(&night.table(), "✅").is_toast("can't enter");
    let grace = world.user("Grace");
    grace.tells("/start").message();
    night.hears(grace.presses(&night.table(), "✅")).toast().has("next round");
}
