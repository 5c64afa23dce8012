//! `/duel bot`

use std::cmp::Ordering;

use bulls_and_cows::{
    game::{Answer, Code, Length, Row, Variant},
    solver::Solver,
};

use crate::{
    rig::{Message, User, World, fitting_code},
    shortcuts::{code_after, places, spelled, wrong_answer},
};

const SECRET: &str = "1574";

fn secret() -> Code {
    SECRET.parse().unwrap()
}

/// Returns the first board that waits for the player.
fn begin(user: &User, options: &str) -> Message {
    user.tells(format!("/duel bot {options}")).message().has_button("🎲");
    user.tells(SECRET).messages().pop().unwrap()
}

/// A manual duel's first question. Once in 5,040 duels the bot has no need to ask.
fn first_question(user: &User) -> (Message, Code) {
    loop {
        let board = begin(user, "manual");
        match code_after("❓", &board) {
            Some(guess) => return (board, guess),
            None => drop(user.tells("/giveup").message()),
        }
    }
}

/// Plays round two out, and checks the verdict against the two counts.
fn finish(user: &User, bots_round: &[Row]) -> Message {
    assert_eq!(bots_round.last().unwrap().guess, secret());
    assert!(bots_round.iter().all(|row| row.fits(secret())));
    let mut rows = Vec::new();
    let result = loop {
        let board = user.tells(fitting_code(&rows, Length::STANDARD)).message();
        rows = board.rows();
        if board.find_button("🔁").is_some() {
            break board;
        }
    };
    let moves = rows.len() + usize::from(!rows.last().unwrap().is_hit());
    match moves.cmp(&bots_round.len()) {
        Ordering::Less => result.has("🏆 Alice"),
        Ordering::Equal => result.has("🤝"),
        Ordering::Greater => result.has("🏆").lacks("🏆 Alice"),
    }
}

#[test]
fn a_duel_at_any_level_is_played_out_and_not_rated() {
    let world = World::new();
    let alice = world.user("Alice");
    for (level, name) in [("easy", "Easy"), ("normal", "Normal"), ("master", "Master")] {
        let bots_round = begin(&alice, level).has(name).rows();
        finish(&alice, &bots_round).has(SECRET).lacks("1500");
    }
    assert!(places(&alice.tells("/top duel").message()).is_empty());
}

#[test]
fn the_normal_bot_names_only_codes_that_fit_the_answers() {
    let rows = begin(&World::new().user("Alice"), "normal").rows();
    assert!(rows.last().unwrap().is_hit());
    for (index, row) in rows.iter().enumerate() {
        assert!(rows[..index].iter().all(|earlier| earlier.fits(row.guess)), "{rows:?}");
    }
}

#[test]
fn the_default_is_the_master_who_loses_nothing_to_best_play() {
    let rows = begin(&World::new().user("Alice"), "").has("Master").rows();
    let review = Solver::new().review(Variant::STANDARD, &[], &rows).unwrap();
    assert!(rows.len() <= 7 && review.lost < 1e-9, "{rows:?}");
}

#[test]
fn with_manual_answers_the_bot_asks_and_the_player_answers() {
    let world = World::new();
    let alice = world.user("Alice");
    let (mut board, _) = first_question(&alice);
    alice.tells("3 1").is_refusal("3🐂 1🐄 is impossible with 4 digits");
    alice.tells("/guess 0123").is_refusal("It's not your turn to guess");
    while let Some(guess) = code_after("❓", &board) {
        let outcome = alice.presses(&board, &spelled(Answer::between(secret(), guess)));
        outcome.toast().has(SECRET).has(guess);
        board = outcome.message();
    }
    finish(&alice, &board.rows());
}

#[test]
fn a_wrong_answer_to_the_bot_loses() {
    let world = World::new();
    let alice = world.user("Alice");
    let (board, guess) = first_question(&alice);
    let (given, truth) = (wrong_answer(secret(), guess), Answer::between(secret(), guess));
    let result = alice.presses(&board, &spelled(given)).message();
    result.has("🏆").lacks("🏆 Alice").has(spelled(given)).has(spelled(truth));
}

#[test]
fn a_rematch_starts_at_once_and_swaps_who_guesses_first() {
    let world = World::new();
    let alice = world.user("Alice");
    begin(&alice, "easy");
    let result = alice.tells("/giveup").message().has("🏆").lacks("🏆 Alice");
    let keypad = alice.presses(&result, "🔁").message().has("Easy");
    assert_eq!(alice.presses(&keypad, "🎲").message().rows(), []);
    assert_eq!(alice.tells("0123").messages()[0].rows()[0].guess.to_string(), "0123");
}

#[test]
fn a_secret_is_called_replaceable_only_when_there_is_time_for_that() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/duel bot").message();
    alice.tells(SECRET).ignore().has("Your secret is").lacks("replace");
    let result = alice.tells("/giveup").message();
    let review = alice.presses(&result, "Review").message().has("Master bot");
    assert_eq!(review.lacks_button("other round").rows().last().unwrap().guess.to_string(), SECRET);
    alice.presses(&result, "🔁").message();
    alice.tells(SECRET).ignore().has("/secret replaces it");
    alice.tells("/secret 5391").message().has("Your secret is 5391");
}

#[test]
fn the_bot_is_challenged_from_the_menu_or_in_a_group() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let menu = alice.tells("/duel").message();
    alice.presses(&menu, "Normal").message().has("Normal").has_button("🎲");

    let keypad = alice.says(&group, "/duel@bot бот").message();
    bob.presses(&keypad, "🎲").is_toast("This button is for someone else");
    let outcome = alice.presses(&keypad, "🎲");
    assert_eq!(outcome.to(&group).rows().last().unwrap().guess, outcome.toast().code());
}

#[test]
fn the_bot_plays_one_duel_at_a_time() {
    let world = World::new();
    let alice = world.user("Alice");

    begin(&alice, "");
    alice.tells("/duel bot").is_refusal("You already have a duel here");
}

#[test]
fn every_level_finds_a_secret_of_every_length() {
    let world = World::new();
    let alice = world.user("Alice");
    for (level, secret) in ["easy", "normal", "master"]
        .into_iter()
        .flat_map(|level| ["571", "57140", "571409"].map(|it| (level, it)))
    {
        alice.tells(format!("/duel bot {level} {}", secret.len())).message();
        let shown = alice.tells(secret).messages();
        assert!(shown.iter().any(|it| it.text.contains("finds it in")), "{level} {secret}");
        alice.tells("/giveup").message().has("🏆");
    }
}
