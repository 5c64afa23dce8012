//! Each way of typing a thing gives the same result as the clean one.

use crate::{
    club::Club,
    rig::{BINARY, BOT_NAME, World, isolated},
};

#[test]
fn every_form_of_a_code_or_a_command_is_the_same_guess() {
    let world = World::new();
    let club @ Club { bob, .. } = &Club::new(&world);
    let board = bob.replies(&club.opened(""), "0123").message().has("1. 0123");
    // A form that is read as 0123 is refused as a repeat of it.
    let repeat = bob.replies(&board, "0123").is_refusal("0123");

    for form in [
        "0 1 2 3",
        "0-1-2-3",
        "0,1,2,3",
        "01 23",
        "0123?",
        "0123.",
        "«0123»",
        "０１２３",
        "٠١٢٣",
        "0️⃣1️⃣2️⃣3️⃣",
        " 0\u{a0}1\u{200b}23\u{200e} ",
        "/guess 0123",
        "/G 0123",
        "/GUESS   0 1 2 3",
        "/guess\n0123",
        "/guess0123",
        &format!("/Guess@{} 0123", BOT_NAME.to_uppercase()),
    ] {
        assert_eq!(bob.replies(&board, form).message().text, repeat.text, "{form:?}");
    }
}

#[test]
fn every_form_of_an_answer_is_the_same_answer() {
    let one_and_two = "1 2|12|1:2|1/2|1-2|1б2к|1Б 2К|2к1б|1 бык 2 коровы|один бык, две коровы|\
        две коровы и один бык|1b2c|1 bull and 2 cows|1A2B|1🐂 2🐄|1б2k|1b2с|1А2В|+1 -2|2- 1+|−2+1";
    let world = World::new();
    for (row, forms) in [
        ("1. 7208  1🐂 2🐄", one_and_two),
        ("1. 7208  0🐂 1🐄", "одна корова|корова|1к|one cow|0 1|-1 +0|-1"),
        ("1. 7208  0🐂 0🐄", "0|00|ничего|мимо|none|ноль быков и ноль коров|+0 -0"),
    ] {
        for form in forms.split('|') {
            let club = Club::new(&world);
            club.alice.replies(&club.begun("manual"), form).message().has(row);
        }
    }
}

#[test]
fn signs_work_wherever_an_answer_does() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/think").message();
    alice.tells("2- 1+").message().has("1🐂 2🐄");

    let solve =
        |row| isolated(BINARY, &std::env::temp_dir()).args(["solve", row]).output().unwrap();
    let signed = solve("0123=-1 +0");
    assert!(signed.status.success());
    assert_eq!(signed.stdout, solve("0123=0b1c").stdout);
}

#[test]
fn a_clock_can_be_said_in_words() {
    let world = World::new();
    let alice = world.user("Alice");
    let challenge = |clock| alice.says(&world.group(), format!("/duel {clock}")).message().text;
    for (words, clock) in [("на сутки", "1d"), ("half an hour a move", "30m"), ("1.5h", "90m")]
    {
        assert_eq!(challenge(words), challenge(clock));
    }
}

#[test]
fn a_refused_guess_names_its_cause_in_either_language() {
    let world = World::new();
    for language in ["en", "ru"] {
        let alice = world.user_with("Alice", None, Some(language));
        alice.tells("1234").is_refusal("/new");
        alice.tells("/new").message();
        for (text, facts) in [("1727", "7"), ("123", "340"), ("12", "24"), ("123456", "64")] {
            let refusal = alice.tells(text).is_refusal(&facts[..1]);
            assert!(facts.chars().all(|fact| refusal.text.contains(fact)), "{refusal}");
            assert_eq!(refusal.is_russian(), language == "ru");
        }
    }
}

#[test]
fn with_no_game_every_move_is_told_just_that() {
    let world = World::new();
    let alice = world.user("Alice");
    let no_game = alice.tells("1234").is_refusal("You have no game under way here");
    for text in ["0", "1 2", "/guess", "/claim 1234", "/answer 1 2", "/giveup", "/board"] {
        assert_eq!(alice.tells(text).message().text, no_game.text, "{text}");
    }
}

#[test]
fn an_impossible_or_ambiguous_answer_is_never_guessed_at() {
    let world = World::new();
    let club @ Club { alice, group, .. } = &Club::new(&world);
    let asked = club.begun("manual");
    alice.replies(&asked, "3б1к").is_refusal("3🐂 1🐄");
    alice
        .replies(&asked, "2B")
        .is_refusal("I can't tell which is bulls and which is")
        .has_button("👉 2🐂 0🐄")
        .has_button("👉 0🐂 2🐄");
    alice
        .replies(&asked, "2")
        .is_refusal("I can't tell which is bulls and which is")
        .has_button("👉 2🐂 0🐄")
        .has_button("👉 0🐂 2🐄");
    alice.replies(&asked, "1 +2").is_refusal("I can't tell which is bulls and which is");
    alice.says(group, "/answer soon").is_refusal("I didn't understand all of that");
    alice.says(group, "/board").message().has("❓ 7208");
}

#[test]
fn a_bot_is_asked_for_by_the_name_that_it_goes_by() {
    let world = World::new();
    for name in
        ["Бот-новичок", "Бот-любитель", "Бот-мастер", "Easy bot", "Normal bot", "Master bot"]
    {
        let language = if name.is_ascii() { "en" } else { "ru" };
        let alice = world.user_with("Alice", None, Some(language));
        alice.tells(format!("/duel {name}")).with_button("🎲").has(name);
    }
}

#[test]
fn an_unknown_option_is_quoted_briefly_and_links_to_nothing() {
    let world = World::new();
    let (alice, group) = (world.user("Alice"), world.group());
    for word in ["example.com/x", "@someone", "/giveup"] {
        let refusal = alice
            .says(&group, format!("/top {word}"))
            .is_refusal("I don't know the option")
            .lacks(word);
        assert!(refusal.text.replace('\u{2060}', "").contains(word), "{refusal}");
    }
    for length in [33, 4050] {
        alice
            .says(&group, format!("/duel @{}", "a".repeat(length)))
            .is_refusal("I don't know the option “@");
    }
    alice.says(&group, format!("/duel @{}", "a".repeat(32))).message().has_button("✅");
}
