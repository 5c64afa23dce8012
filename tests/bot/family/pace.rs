//! A duel waits for its players, unless they have asked for a clock.

use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club},
    rig::{Setup, World, hours, minutes},
    shortcuts::{link_from, with_inline_mode},
};

#[test]
fn a_groups_duel_is_played_with_hours_between_its_moves() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    let challenge = alice.says(group, "/duel").message().has("no clock").has("Open for 1 day");
    world.fast_forward(hours(5)).is_silence();
    bob.presses(&challenge, "✅").message();
    world.fast_forward(hours(5)).is_silence();
    let board =
        bob.replies(&club.set_secrets(), "7208").message().lacks("You have").lacks("/claim");
    let overdue = world.fast_forward(hours(5));
    overdue.to(group).has("Bob is taking a while");
    overdue.to(bob).has("your turn");
    let board = bob.replies(&board, ALICES_SECRET).message().lacks_button("Take the win");
    world.fast_forward(hours(40)).ignore();
    alice.replies(&board, BOBS_SECRET).message().has("🏆 Alice");
}

#[test]
fn after_ten_minutes_only_the_waiting_player_may_take_the_win() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    club.begun("").lacks_button("Take the win");
    world.pass(minutes(9)).is_silence();
    let overdue = world.pass(minutes(2)).ignore().to(group);
    bob.presses(&overdue, "Take the win").is_toast("for someone else");
    carol.presses(&overdue, "Take the win").is_toast("for someone else");

    bob.replies(&overdue, "5634").message();
    alice.presses(&overdue, "Take the win").is_toast("no longer works");
    let overdue = world.pass(minutes(11)).ignore().to(group);
    alice.presses(&overdue, "Take the win").message().has("🏆 Alice").has("Bob ran out of time");
}

#[test]
fn after_three_days_the_absent_player_loses() {
    let world = World::new();
    let club @ Club { group, .. } = &Club::new(&world);
    club.begun("");
    world.fast_forward(hours(47)).ignore().to(group).has_button("Take the win");
    world.fast_forward(hours(24)).ignore().to(group).has("Reminder");
    world.fast_forward(hours(2)).message().has("🏆 Alice");
}

#[test]
fn a_chat_can_have_a_clock_and_be_rid_of_it() {
    let world = World::new();
    let club @ Club { alice, group, .. } = &Club::new(&world);
    group.promote(alice);
    alice.says(group, "/settings 10m").message();
    club.begun("").has("You have 10 minutes");
    world.pass(minutes(11)).ignore().has("🏆 Alice");
    alice.says(group, "/duel без часов").message().has("no clock");
    alice.says(group, "/settings no clock").message().has("Duels: no clock");
}

#[test]
fn a_link_is_taken_hours_later_and_its_sender_plays_on_meanwhile() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    let link = link_from(&alice, "");
    world.fast_forward(hours(3)).is_silence();
    assert!(!bob.opens(&link).ignore().to(&alice).has("Bob").silent);
    bob.tells(BOBS_SECRET).ignore();
    let meanwhile = bob.tells("/duel bot").message().has_button("🎲");
    bob.replies(&meanwhile, "/giveup").ignore();
    world.fast_forward(hours(8)).is_silence();
    alice.tells(ALICES_SECRET).ignore().to(&bob).has("your turn");
    bob.tells("7208").ignore();
    let overdue = world.fast_forward(hours(2));
    overdue.to(&bob).lacks_button("Take the win");
    overdue.to(&alice).has_button("Take the win");
    bob.tells(ALICES_SECRET).ignore();
    world.fast_forward(hours(2)).ignore();
    alice.tells(BOBS_SECRET).ignore().to(&bob).has("🏆 Alice");
}

#[test]
fn an_inline_duel_waits_and_offers_no_early_win() {
    let world = with_inline_mode();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group().without_bot());
    let secrets = bob.presses(&alice.offers(&group, "", "Duel").has("no clock"), "✅").edit();
    alice.presses(&secrets, "🎲");
    let board = bob.presses(&secrets, "🎲").edit();

    crate::quiet::tap(&bob, &board, "0123");
    bob.presses(&board, "✅");
    for edit in &world.fast_forward(hours(30)).edits {
        edit.lacks("🏆").lacks_button("Take the win");
    }
    assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 1);
}

#[test]
fn in_the_app_terms_are_changed_the_win_is_taken_and_the_loser_guesses_on() {
    let world = Setup::new().app().start();
    let [alice, bob] = world.users(["Alice", "Bob"]).map(|user| {
        user.tells("/start").message();
        user
    });
    let (host, guest) = (alice.page(), bob.page());
    let challenge = host.moves(&host.starts("friend&length=5"), "terms&length=4&mode=auto&clock=0");
    let token = challenge.token();
    guest.tries(&guest.opens(token), "terms&length=6").is(403);
    let joined = guest.moves(&guest.opens(token), "accept");
    host.moves(&host.opens(token), "secret&code=1574");
    let board = guest.moves(&guest.moves(&joined, "secret&code=5391"), "guess&code=7208");
    assert!(!board.shows("timer") && !board.shows("Claim"));
    host.tries(&host.opens(token), "win").is(409);
    world.settle().ignore();
    world.fast_forward(hours(4)).ignore();
    assert!(host.moves(&host.opens(token), "win").shows("You win"));
    world.settle().ignore();

    assert!(guest.opens(token).shows("tabindex=\"0\">1574</span>"));
    let rest = guest.post(&format!("/api/game/{token}/move"), "do=goon").is(200);
    assert!(guest.moves(&rest, "guess&code=1574").shows("Found in 2 moves"));
}

#[test]
fn the_sender_changes_the_terms_by_buttons_and_a_new_challenge_replaces_the_old() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    let challenge = alice.says(group, "/duel").message();
    bob.presses(&challenge, "the bot counts").is_toast("for someone else");
    let challenge = alice.presses(&challenge, "the bot counts").edit().has("manual answers");
    let challenge = alice.presses(&challenge, "🔢").edit().has("5 digits");
    let challenge = alice.presses(&challenge, "⏱").edit().has("2 minutes a move");

    let replaced = alice.says(group, "/duel в ручную");
    replaced.has("withdrawn");
    let new = replaced.with_button("✅").has("4 digits").has("manual answers");
    bob.presses(&challenge, "✅").is_toast("no longer works");
    let lapsed = world.fast_forward(hours(25)).message();
    bob.presses(&new, "✅").is_toast("no longer works");
    alice.presses(&lapsed, "Challenge again").message().has("manual answers").has_button("✅");
}

#[test]
fn a_guesser_who_is_cut_off_is_not_shown_the_secret_and_can_go_on() {
    let world = World::new();
    let club @ Club { alice, bob, carol, .. } = &Club::new(&world);
    let board = bob.replies(&club.opened(""), ALICES_SECRET).message();
    let result = alice.replies(&board, "9345").message().has("🏆 Bob");
    let spoilers = result.entities.iter().filter(|entity| entity.kind == "spoiler");
    let hidden: Vec<_> = spoilers.map(|entity| &result.text[entity.bytes.clone()]).collect();
    assert_eq!((hidden, result.text.matches(BOBS_SECRET).count()), (vec![BOBS_SECRET], 1));

    carol.presses(&result, "Go on guessing").is_refusal("someone else's game");
    let rest = alice.presses(&result, "Go on guessing").message().lacks(BOBS_SECRET);
    assert_eq!(rest.rows(), result.rows());
    alice.tells(BOBS_SECRET).message().has("Found in 2 moves");
    assert_eq!(club.alices_record(), Some([0, 0, 1]));
    alice.presses(&result, "Go on guessing").is_refusal("already");
}

#[test]
fn yes_gets_the_button_and_a_name_gets_advice() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    alice.says(group, "/duel Николай").is_refusal("reply to their message");
    let challenge = alice.says(group, "/duel").message();
    alice.replies(&challenge, "да").is_silence();
    carol.replies(&challenge, "принимаю").message().has_button("✅");
    let offer = bob.replies(&challenge, "Да!").message();
    bob.presses(&offer, "✅").message().has_button("🎲");
}

#[test]
fn before_the_first_move_only_the_player_who_is_awaited_is_asked_again() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    crate::shortcuts::open_duel_by_link([&alice, &bob], "").ignore();
    assert_eq!(world.pass(minutes(11)).message().lacks_button("Take the win").chat, bob.id());
}
