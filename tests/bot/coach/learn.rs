//! `/learn`

use bulls_and_cows::game::{Code, Length};

use crate::{
    rig::{Message, User, World, fitting_code},
    shortcuts::{code_after, line, open_duel, places, solo},
};

/// A lesson's first board, and a way to spell codes as if its secret were 0123.
fn lesson(world: &World, user: &User) -> (Message, impl Fn(&str) -> Code + use<>) {
    let board = user.tells("/learn").message();
    let mut names = world.secret(user).digits().to_vec();
    names.extend(Vec::from_iter((0..10).filter(|digit| !names.contains(digit))));
    let code = move |text: &str| {
        Code::new(&Vec::from_iter(text.bytes().map(|byte| names[usize::from(byte - b'0')])))
            .unwrap()
    };
    (board, code)
}

#[test]
fn each_move_brings_the_new_facts_with_their_rows() {
    let world = World::new();
    let alice = world.user("Alice");
    let (_, code) = lesson(&world, &alice);
    alice.tells(code("4056")).message().has("🔎").has("row 1 has no bulls").has("1440 numbers");
    let board = alice.tells(code("2317")).message();
    let board = board
        .find_button("anyway")
        .map_or(board.clone(), |_| alice.presses(&board, "anyway").message());
    let mut out = code("8901").digits()[..2].to_vec();
    out.sort_unstable();
    board.has(format!(
        "🔎 {} and {} are out: rows 1 and 2 hold all 4 of the secret's digits.",
        out[0], out[1]
    ));
    board.has(format!("Out: {} {}", out[0], out[1])).lacks("row 1 has no bulls");
}

#[test]
fn a_guess_that_contradicts_a_row_is_played_only_when_it_is_meant() {
    let world = World::new();
    let alice = world.user("Alice");
    let (_, code) = lesson(&world, &alice);
    alice.tells(code("4567")).message().has("row 1 has no bulls and no cows");
    let warning = alice.tells(code("0124")).message();
    warning.has(format!(
        "row 1 has no right digits, but this guess uses its digit {}",
        code("456").digits()[0]
    ));
    assert_eq!(warning.rows().len(), 1);

    // Another such guess gets its own warning, which a restart doesn't lose.
    assert_eq!(alice.tells(code("0125")).message().has("can't be the secret").rows().len(), 1);
    world.restart().is_silence();
    assert_eq!(alice.tells(code("0125")).message().has("🔎").rows().len(), 2);
    alice.presses(&warning, "anyway").is_toast("This button no longer works");

    let warning = alice.tells(code("0126")).message();
    assert_eq!(alice.presses(&warning, "anyway").message().rows().len(), 3);
    alice.presses(&warning, "anyway").is_toast("This button no longer works");
    alice.tells(code("0126")).is_refusal("was move 3");
}

#[test]
fn hints_are_free_and_nothing_is_ranked() {
    let world = World::new();
    let alice = world.user("Alice");
    let (mut board, _) = lesson(&world, &alice);
    // A best guess may be one that can't be the secret, and gets no warning.
    for moves in 1..=7 {
        let hint =
            if moves % 2 == 0 { alice.tells("/hint") } else { alice.presses(&board, "hint") };
        board = alice.tells(code_after("💡", &hint.message()).unwrap()).message();
        assert_eq!(board.rows().len(), moves);
        if board.text.contains('🎉') {
            break;
        }
    }
    board.has("🎉").lacks("Score");
    assert_eq!(places(&alice.tells("/top solo").message()), [""; 0]);
    alice.tells("/stats").message().has("Solo: no games").lacks("Moves lost");
    alice.tells("/history").message().has("Lesson");
    alice.presses(&board, "🔁").message().has("Lesson");
}

#[test]
fn a_live_ranked_game_gets_no_free_coaching() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let boards = [
        bob.tells("/new").message(),
        bob.tells("/daily").message(),
        open_duel(&group, [&alice, &bob], ""),
    ];
    bob.tells("/learn").message();
    for board in &boards {
        let data = board.button("🏳️").data.clone().unwrap();
        let game = data.split(':').nth(1).unwrap();
        for forged in [
            format!("review:{game}"),
            format!("coach:review:{game}:no:1"),
            format!("coach:solution:{game}"),
        ] {
            bob.presses_data(board, &forged).is_toast("This button no longer works");
        }
        bob.opens(&format!("https://t.me/{}?start=same_{game}", crate::rig::BOT_NAME))
            .is_refusal("This link has lapsed, or isn't valid");
        // Whatever these get, the second can't be the secret, and is played all the same.
        for guess in ["6789", "9876"] {
            bob.replies(board, guess).message().lacks("🔎").lacks("can't be").lacks("still fit");
        }
    }
    bob.replies(&boards[0], "/hint").message().has("Hints used: 1");
    bob.replies(&boards[1], "/hint").is_refusal("Hints are for solo games and lessons");
}

#[test]
fn the_welcome_offers_a_lesson_to_a_newcomer() {
    let world = World::new();
    let alice = world.user("Alice");
    let welcome = alice.tells("/start").message().has("New to the game?");
    welcome.has_button("🎓");
    solo(&world, &alice, &alice, 1);
    let welcome = alice.tells("/start").message().lacks("New to the game?");
    alice.presses(&welcome, "Learn").message().has("Lesson");
}

#[test]
fn a_lesson_has_three_or_four_digits_and_can_be_given_up() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/learn 5").is_refusal("3 or 4");
    let board = alice.tells("/learn 3").message().has("3 different digits");
    alice.tells("/learn").message().has("under way");
    let secret = world.secret(&alice);
    let question = alice.presses(&board, "🏳️").message().has("Lesson");
    alice.presses(&question, "✅").message().has(secret);
}

#[test]
fn whole_lessons_are_told_in_either_language() {
    let world = World::new();
    for (name, language) in [("Alice", "en"), ("Алиса", "ru")] {
        let user = world.user_with(name, None, Some(language));
        for _ in 0..5 {
            let mut board = user.tells("/learn").message();
            while !board.text.contains('🎉') {
                let rows = board.rows();
                board = user
                    .tells(fitting_code(&rows, Length::STANDARD))
                    .message()
                    .lacks("🤔")
                    .lacks("{");
                assert_eq!(board.rows().len(), rows.len() + 1);
                assert_eq!(board.is_russian(), language == "ru");
            }
            assert!(line(&board, "🎉").contains(&board.rows().len().to_string()));
        }
    }
}

#[test]
fn the_keypad_gets_the_same_warning_and_the_same_facts() {
    let world = World::new();
    let alice = world.user("Alice");
    let (board, code) = lesson(&world, &alice);
    let play = |board: &Message, guess: Code| {
        for digit in guess.digits() {
            alice.presses(board, &digit.to_string()).is_toast(digit);
        }
        alice.presses(board, "✅").edit()
    };
    let board = play(&alice.presses(&board, "⌨️").edit(), code("4567")).has("🔎");
    let warning = play(&board, code("0124")).has("can't be the secret");
    // A second tap on ✅ must not play it unread.
    alice.presses(&warning, "✅").is_toast("Tap all the digits of your guess first");
    assert_eq!(alice.presses(&warning, "anyway").edit().has("🔎").rows().len(), 2);
}
