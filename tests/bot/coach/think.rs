//! `/think`: the player keeps a number, and the bot finds it.

use bulls_and_cows::{
    game::{Answer, Code, Row, Variant},
    solver::candidates,
};

use crate::{
    rig::{Message, User, World},
    shortcuts::{code_after, line, misses, spelled},
};

#[track_caller]
fn question(board: &Message) -> Code {
    code_after("❓", board).expect("the bot should be asking")
}

/// Answers truthfully until the bot stops asking.
fn answer_all(user: &User, mut board: Message, secret: Code) -> Message {
    while let Some(guess) = code_after("❓", &board) {
        let answer = Answer::between(secret, guess);
        board = user.replies(&board, format!("{} {}", answer.bulls(), answer.cows())).message();
    }
    board
}

/// Denies every digit, which soon leaves no number.
fn stump(user: &User) -> Message {
    let mut board = user.tells("/think").message();
    while board.text.contains('❓') {
        board = user.tells("0").message();
    }
    board
}

#[test]
fn the_bot_finds_a_number_within_seven_moves() {
    let world = World::new();
    let (alice, group) = (world.user("Alice"), world.group());
    for secret in ["1574", "0123", "9876", "019"] {
        let secret: Code = secret.parse().unwrap();
        let board = alice.says(&group, format!("/think@bot {}", secret.digits().len())).message();
        let rows = answer_all(&alice, board, secret).has("🎉").has_button("🔁").rows();
        assert!(rows.len() <= 7 && rows.iter().all(|row| row.fits(secret)), "{rows:?}");
        assert_eq!(rows.last().unwrap().guess, secret);
    }
    alice.says(&group, "/top@bot solo").message().lacks("1. Alice");
}

#[test]
fn an_answer_is_given_by_button_text_or_command() {
    let world = World::new();
    let alice = world.user("Alice");
    let board = alice.tells("/think").message();
    let answered = [
        |alice: &User, board: &Message| alice.presses(board, "1🐂 2🐄").message(),
        |alice: &User, _: &Message| alice.tells("один бык, две коровы").message(),
        |alice: &User, _: &Message| alice.tells("/answer 1 2").message(),
    ];
    let row = format!("1. {}  1🐂 2🐄", question(&board));
    answered.into_iter().fold(board, |board, answer| {
        let next = answer(&alice, &board).has(&row).has("❓");
        alice.presses(&next, "Take back").message()
    });
}

#[test]
fn taking_an_answer_back_asks_the_same_guess_again() {
    let world = World::new();
    let alice = world.user("Alice");
    let first = alice.tells("/think").message().lacks_button("Take back");
    let second = alice.presses(&first, "0🐂 1🐄").message();
    let again = alice.presses(&second, "Take back").message();
    assert_eq!((question(&again), again.rows()), (question(&first), vec![]));

    for (old, button) in [(&first, "0🐂 2🐄"), (&second, "0🐂 2🐄"), (&second, "Take back")]
    {
        alice.presses(old, button).is_toast("That is for an earlier guess");
    }
    alice.replies(&second, "0 2").is_refusal("That is for an earlier guess");
    alice.presses(&again, "4🐂 0🐄").message().has("🎉").has(question(&first));
}

#[test]
fn what_is_no_answer_is_refused_and_changes_nothing() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let board = alice.says(&group, "/think@bot").message();
    for (text, why) in [
        ("3 1", "impossible"),
        ("5 0", "impossible"),
        ("2B", "which is bulls"),
        ("1234", "Tap your answer"),
        ("/claim@bot 1234", "Claims are for duels"),
        ("/hint@bot", "Hints are for solo games"),
    ] {
        alice.replies(&board, text).is_refusal(why);
    }
    bob.replies(&board, "1 1").is_refusal("That is someone else's game");
    bob.presses(&board, "1🐂 1🐄").is_toast("This button is for someone else");
    let same = alice.says(&group, "/think@bot").message();
    assert_eq!((question(&same), same.rows()), (question(&board), vec![]));
}

#[test]
fn when_no_number_fits_each_wrong_answer_is_pointed_out() {
    let world = World::new();
    let alice = world.user("Alice");
    let rows = stump(&alice).lacks("🎉").rows();
    assert_eq!(candidates(Variant::STANDARD, &rows), []);
    alice.tells("1123").is_refusal("The digit 1 repeats");

    let is_fair = |code: &Code| rows[0].fits(*code) && rows.iter().all(|row| row.guess != *code);
    let secret = misses(rows[0].guess).find(is_fair).unwrap();
    let verdict = alice.tells(secret).message().has(secret).has_button("🔁").lacks("🎉");
    for Row { guess, answer } in rows {
        let truth = Answer::between(secret, guess);
        let mentions: Vec<_> =
            verdict.text.lines().filter(|line| line.contains(&guess.to_string())).collect();
        // Once on the board, and once more if it was wrong.
        assert_eq!(mentions.len(), if truth == answer { 1 } else { 2 }, "{verdict}");
        assert!(mentions.last().unwrap().contains(&spelled(truth)), "{verdict}");
    }
}

#[test]
fn a_stumped_bot_plays_on_once_the_answer_is_taken_back() {
    let world = World::new();
    let alice = world.user("Alice");
    let stumped = stump(&alice);
    let board = alice.presses(&stumped, "Take back").message();
    assert_eq!(question(&board), stumped.rows().last().unwrap().guess);
    let secret = candidates(Variant::STANDARD, &board.rows())[0];
    answer_all(&alice, board, secret).has("🎉").has(secret);
}

#[test]
fn a_hit_that_belies_an_earlier_answer_ends_the_game_and_can_be_reviewed() {
    let world = World::new();
    let alice = world.user("Alice");
    let first = alice.tells("/think").message();
    // After this answer, the best guess is one that can't be the secret.
    let second = alice.presses(&first, "3🐂 0🐄").message();
    assert!(!second.rows()[0].fits(question(&second)));
    let result = alice.presses(&second, "4🐂 0🐄").message().has("🎉");

    let review = alice.presses(&result, "Review").message();
    let truth = Answer::between(question(&second), question(&first));
    assert!(line(&review, &question(&first).to_string()).contains(&spelled(truth)));
}

#[test]
fn giving_up_ends_the_game_and_another_can_follow() {
    let world = World::new();
    let alice = world.user("Alice");
    let board = alice.tells("/think 5").message();
    let result = alice.tells("/giveup").message().lacks("🎉");
    alice.presses(&board, "0🐂 1🐄").is_toast("This button no longer works");
    assert_eq!(question(&alice.presses(&result, "🔁").message()).digits().len(), 5);
}
