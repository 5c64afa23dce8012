//! What players really write. Alice keeps 1574, and Bob's 7208 is `0🐂 1🐄`.

use crate::{
    club::{ALICES_SECRET, Club},
    rig::{Message, Outcome, World, minutes, seconds},
    shortcuts::open_duel_by_link,
};

#[test]
fn an_answer_is_taken_with_signs_among_words_or_beside_its_guess() {
    let world = World::new();
    for text in [
        "-1 +0",
        "1− 0+",
        "oops, 0 1",
        "ой, ошибся, 0б 1к",
        "7208: 0б 1к",
        "7208 0B1C",
        "7208 0 1",
        "/answer ok, 0 1",
    ] {
        let club @ Club { alice, .. } = &Club::new(&world);
        let board = alice.replies(&club.begun("manual"), text).message().has("1. 7208  0🐂 1🐄");
        let board = alice.replies(&board, "1-2").message().has("1. 7208  1🐂 2🐄");
        alice.replies(&board, text).message().has("1. 7208  0🐂 1🐄").has("Correction");
    }
}

#[test]
fn two_answers_or_one_to_another_guess_get_a_question() {
    let world = World::new();
    let club @ Club { alice, group, .. } = &Club::new(&world);
    let asked = club.begun("manual");
    alice
        .replies(&asked, "not 1 0 but 0 1")
        .is_refusal("I didn't understand all of that")
        .has_button("👉 0🐂 1🐄");
    alice.replies(&asked, "7280: 0б 1к").is_refusal("7280").has("7208");
    alice.replies(&asked, "hmm, 7208").is_refusal("Tap your answer");
    alice.replies(&asked, "wait 2 min").is_refusal("Tap your answer").lacks_button("👉");
    alice.says(group, "/board").message().has("❓ 7208");
}

#[test]
fn signs_work_when_the_bot_guesses() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/think").message();
    alice.tells("2- 1+").message().has("1🐂 2🐄");
}

#[test]
fn an_edit_corrects_the_standing_answer_and_nothing_else() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let asked = club.begun("manual");
    let posted = |outcome: Outcome| outcome.ignore().posted();
    let first = posted(alice.replies(&asked, "2 0"));
    let second = posted(alice.replies(&asked, "1 0"));
    alice.edits(&first, "0 2").is_refusal("edit");
    alice.edits(&second, "1 1").message().has("1. 7208  1🐂 1🐄");
    let board = alice.edits(&second, "0 1").message().has("1. 7208  0🐂 1🐄");
    alice.edits(&second, "0 2").is_refusal("three times");

    bob.replies(&board, "5634").message().has("❓ 5634").lacks("🏆");
    alice.edits(&second, "1 1").is_refusal("edit");
    alice.replies(&board, "/board").message().has("❓ 5634");
}

#[test]
fn a_code_among_words_is_offered_with_one_tap() {
    let world = World::new();
    let club @ Club { alice, bob, carol, .. } = &Club::new(&world);
    let board = alice.presses(&club.begun("manual"), "0🐂 1🐄").message();
    let stale = bob.replies(&board, "мой ход 9345").message().has_button("✅ 9345");
    let offer = bob.replies(&board, "how about 5634?").message().has_button("🎯");
    carol.replies(&board, "how about 5634?").is_silence();

    alice.presses(&offer, "✅").is_toast("This button is for someone else");

    let asked = bob.presses(&offer, "✅").message();
    let board = alice.presses(&asked, "1🐂 1🐄").message().has("2. 5634");
    bob.presses(&stale, "🎯").is_toast("This button no longer works");
    let offer = bob.replies(&board, format!("Знаю! {ALICES_SECRET}")).message();
    bob.presses(&offer, "🎯").message().has("claims it, and is right");

    let counted = Club::new(&world);
    counted
        .alice
        .replies(&counted.begun(""), "how about 5634?")
        .is_refusal("It's not your turn to guess");
    carol.tells("/new").message();
    let offer = carol.tells(format!("maybe {}", world.secret(carol))).message().lacks_button("🎯");
    carol.presses(&offer, "✅").has("🎉");
}

#[test]
fn a_wish_in_words_gets_its_question_or_its_button() {
    let world = World::new();
    let Club { alice, carol, group, .. } = &Club::new(&world);
    let board = alice.says(group, "/new").message();
    for text in ["сдаюсь", "give up", "0?", "0)))"] {
        alice.replies(&board, text).message().has("give up your solo game?");
    }
    for text in ["подсказка", "hint", "give up"] {
        carol.replies(&board, text).is_silence();
    }
    alice.replies(&board, "подсказка").message().lacks("💡");
    alice.presses(&alice.replies(&board, "hint").message(), "Hint").has("💡");
    alice.replies(&board, "0").message().has("The secret was");
}

#[test]
fn a_forward_is_never_a_move_or_a_command() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    open_duel_by_link([&alice, &bob], "").ignore();
    for text in ["/giveup", "/claim 9036", "4821"] {
        bob.forwards(&bob, text).is_refusal("forwarded");
    }
    assert_eq!(bob.tells("/board").message().rows(), []);
}

#[test]
fn a_hint_is_for_the_game_on_the_screen() {
    let world = World::new();
    let alice = world.user("Alice");
    let solo = alice.tells("/new").message();
    for other in ["/daily", "/duel bot"] {
        alice.tells(other).message();
        alice.tells("/hint").is_refusal("Hints are for solo games and lessons");
        alice.tells("/giveup").message();
        alice.tells("/hint").message().lacks("💡").has_button("Hint");
    }
    alice.replies(&solo, "/hint").message().has("💡").has("Hints used: 1");
}

#[test]
fn a_reply_to_the_wrong_board_points_to_the_players_own() {
    let world = World::new();
    let club @ Club { bob, carol, .. } = &Club::new(&world);
    club.begun("");
    let theirs = Club { alice: carol.clone(), bob: world.user("Dave"), ..club.clone() }.begun("");
    for text in ["5634", "how about 5634"] {
        bob.replies(&theirs, text).is_refusal("/board").lacks("/new");
    }
}

#[test]
fn no_argument_is_dropped_and_talk_is_answered_as_talk() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    for command in [
        "/daily",
        "/board",
        "/hint",
        "/giveup",
        "/help",
        "/stats",
        "/forget",
        "/settings",
        "/review",
    ] {
        alice.tells(format!("{command} tangerine")).is_refusal("tangerine");
    }
    alice.tells("/top duel manual").is_refusal("manual");
    alice.tells("/duel на сутки").message().has("1 day a move");
    open_duel_by_link([&alice, &bob], "").ignore();
    for user in [&alice, &bob] {
        user.tells("good luck!").is_refusal("pass messages on");
    }
}

#[test]
fn settings_take_words_even_from_an_anonymous_admin() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    group.promote(alice);
    let menu = bob.says(group, "/settings").message();
    bob.presses(&menu, "5 digits").is_toast("anonymous admin");
    bob.says(group, "/settings 5").is_refusal("Only the group's admins can change settings");
    bob.says_as_channel(group, "/settings 5")
        .is_refusal("Only the group's admins can change settings");
    bob.says_anonymously(group, "/settings 5 manual 2m").message().has("Length: 5").has("2 min");
    assert!(
        alice.says(group, "/settings русский без нуля").message().has("с нуля: нет").is_russian()
    );
}

#[test]
fn a_group_is_greeted_once_whatever_its_id() {
    let world = World::new();
    let (alice, group) = (world.user("Alice"), world.basic_group().without_bot());
    alice.adds_bot(&group).message();
    alice.announces_membership(&group.migrate()).is_silence();
    alice.announces_migration(&group).is_silence();
    world.pass(minutes(1)).is_silence();

    // A large group doesn't announce who joins.
    alice.announces_membership(&world.group()).is_silence();
    world.pass(seconds(10)).message().has_button("Language");
}

#[test]
fn a_solo_game_follows_its_player_out_of_a_closed_topic() {
    let world = World::new();
    let (alice, forum) = (world.user("Alice"), world.forum());
    let [closed, open] = [(); 2].map(|()| forum.open_topic());
    alice.says(&closed, "/new").message();
    closed.close_topic();
    let board: Message = alice.says(&open, "/new").message().has("under way");
    assert_eq!(board.topic, open.topic);
    assert_eq!(alice.says(&forum, format!("/g {}", world.secret(&forum))).has("🎉").topic, None);
}

#[test]
fn small_talk_corrects_no_answer() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let board = alice.replies(&club.begun("manual"), "0 1").message();
    for text in ["а, ничего", "no, nothing", "bull!", "1 0?"] {
        alice.replies(&board, text).is_refusal("stands");
    }
    bob.replies(&board, "5634").message().has("❓ 5634");
}

#[test]
fn a_mistyped_move_among_words_is_named() {
    let world = World::new();
    let club @ Club { alice, bob, carol, .. } = &Club::new(&world);
    let asked = club.begun("manual");
    alice
        .replies(&asked, "move 1: 0 1")
        .is_refusal("I didn't understand all of that")
        .has_button("👉 0🐂 1🐄");
    let board = alice.replies(&asked, "0 1").message();
    bob.replies(&board, "how about 5534?").is_refusal("5");
    bob.replies(&board, "мой ход 56345").is_refusal("Too many digits: 5, and I need 4");
    carol.replies(&board, "how about 5534?").is_silence();
}

#[test]
fn the_second_half_of_an_answer_does_not_take_the_first_back() {
    let world = World::new();
    for [first, second] in [["1 bull", "and 1 cow"], ["1 pica", "y 1 fija"], ["1б", "1к"]] {
        let club @ Club { alice, bob, .. } = &Club::new(&world);
        let asked = bob.replies(&club.opened("manual"), "5634").message();
        let board = alice.replies(&asked, first).message();
        alice.replies(&board, second).is_refusal("stands").has_button("👉 1🐂 1🐄");
        let board = alice.replies(&board, "1 1").has("5634  1🐂 1🐄");
        bob.replies(&board, "7208").message().lacks("🏆");
    }
}
