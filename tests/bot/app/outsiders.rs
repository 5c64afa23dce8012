//! Those who are removed, banned or forgotten while a page is open.

use super::{duel, players, token_on, world};
use crate::{
    rig::Setup,
    shortcuts::{places, solo},
};

#[test]
fn a_removed_member_can_neither_race_nor_take_a_challenge_until_they_are_back() {
    let world = world();
    let ([alice, bob, carol], group) = (players(&world, ["Alice", "Bob", "Carol"]), world.group());
    let race = token_on(&alice.says(&group, "/race@bot").message());
    let challenge = token_on(&alice.says(&group, "/duel@bot").message());
    carol.kicks(&group, &bob).is_silence();

    let (page, hit) = (bob.page(), format!("guess&code={}", world.race_secret(&bob)));
    for (token, made) in [(&race, &*hit), (&challenge, "accept")] {
        page.tries(&page.opens(token), made).is_refusal("You were removed");
    }
    bob.joins(&group).is_silence();
    page.moves(&page.opens(&race), &hit);
    world.settle().ignore();
    world.pass(crate::rig::minutes(10)).ignore();
    assert_eq!(places(&carol.says(&group, "/top@bot race").message()), ["1. Bob"]);
}

#[test]
fn a_member_who_is_back_is_on_the_boards_again_unless_an_admin_excluded_them() {
    let world = world();
    let ([alice, bob, carol], group) = (players(&world, ["Alice", "Bob", "Carol"]), world.group());
    group.promote(&carol);
    solo(&world, &alice, &group, 1);
    solo(&world, &bob, &group, 2);
    carol.replies(&alice.says(&group, "hello").posted(), "/exclude@bot").message();
    let listed = || places(&carol.says(&group, "/top@bot solo").message());
    for player in [&alice, &bob] {
        carol.kicks(&group, player).is_silence();
    }
    assert_eq!(listed(), [""; 0]);
    for player in [&alice, &bob] {
        player.joins(&group).is_silence();
    }
    assert_eq!(listed(), ["1. Bob"]);
}

#[test]
fn the_opponents_page_doesnt_name_a_player_who_is_forgotten_in_mid_duel() {
    let world = world();
    let [alice, zelda] = players(&world, ["Alice", "Zelda"]);
    let (host, guest) = (alice.page(), zelda.page());
    let [board, opened] = duel(&host, &guest, "auto");
    guest.moves(&opened, "guess&code=7208");
    let mut events = host.follows(board.token()).unwrap();
    world.settle().ignore();
    zelda.presses(&zelda.tells("/forget").message(), "✅").ignore();
    let result = host.waits_for(&mut events, |screen| screen.shows("You win"));
    assert!(!result.shows("Zelda"), "{result:?}");
    assert!(!host.opens(board.token()).is(200).shows("Zelda"));
}

#[test]
fn a_banned_players_open_page_gets_no_more_moves() {
    let world = Setup::new().app().stopped();
    let ([owner, alice, bob], group) = (world.users(["Owner", "Alice", "Bob"]), world.group());
    world.set_flag("--owners", &owner.id().to_string());
    world.start().is_silence();
    let race = alice.says(&group, "/race@bot").message();
    let page = bob.page();
    let mut events = page.follows(&token_on(&race)).unwrap();
    page.hears(&mut events).unwrap();

    owner.tells(format!("/ban {}", bob.id())).message().has("banned");
    alice.replies(&race, "7208").message();
    assert!(page.hears(&mut events).is_none());
    assert_eq!(page.follows(&token_on(&race)).err(), Some(403));
}
