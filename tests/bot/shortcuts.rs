//! Whole games in one call, for the tests that are about what comes of them.

use bulls_and_cows::game::{Answer, Code, Length};
use bulls_and_cows::{
    game::{Row, Variant},
    solver::Solver,
};

use crate::{
    club::{ALICES_SECRET, BOBS_SECRET},
    rig::{Group, Message, Outcome, Place, Setup, User, World, codes_in},
};

/// What the challenger and the challenged keep in a duel begun here.
pub const SECRETS: [&str; 2] = [ALICES_SECRET, BOBS_SECRET];

/// Codes that aren't the secret.
pub fn misses(secret: Code) -> impl Iterator<Item = Code> {
    Code::all(secret.length()).filter(move |&code| code != secret)
}

/// Finds the chat's one secret in exactly this many moves, and returns the result.
#[track_caller]
pub fn find_in(world: &World, user: &User, place: &impl Place, moves: usize) -> Message {
    let secret = world.secret(place);
    // A miss may happen to be one of a puzzle's clues, which costs no move.
    let guess = |miss| user.says(place, format!("/guess@bot {miss}")).message();
    let boards = misses(secret).take(moves + 5).map(guess).filter(|reply| !reply.is_refusal());
    assert_eq!(boards.take(moves - 1).count(), moves - 1);
    user.says(place, format!("/guess@bot {secret}")).message()
}

#[track_caller]
pub fn solo(world: &World, user: &User, place: &impl Place, moves: usize) -> Message {
    user.says(place, "/new@bot").message();
    find_in(world, user, place, moves).has("🎉")
}

/// A solo game of best guesses in which this many are hints, so that its skill is 5.21 more than
/// that. Returns the outcome of its last move.
#[track_caller]
pub fn scores(world: &World, user: &User, place: &impl Place, hints: usize) -> Outcome {
    loop {
        user.says(place, "/new@bot").message();
        let (secret, mut rows) = (world.secret(place), Vec::new());
        let mut solver = Solver::new();
        while let Some(advice) = solver.advise(Variant::STANDARD, &rows) {
            rows.push(Row::truthful(secret, advice.guess));
        }
        if rows.len() < hints.max(3) {
            user.says(place, "/giveup@bot").message();
            continue;
        }
        for (number, row) in rows.iter().enumerate() {
            if number < hints {
                user.says(place, "/hint@bot").message();
            }
            let outcome = user.says(place, format!("/guess@bot {}", row.guess));
            outcome.message();
            if row.is_hit() {
                return outcome;
            }
        }
    }
}

#[track_caller]
pub fn puzzle(world: &World, user: &User, guesses: usize) -> Message {
    user.tells("/daily").message();
    find_in(world, user, user, guesses).has("🎉")
}

/// Takes a duel in a group as far as its first board, on which the second player guesses.
#[track_caller]
pub fn open_duel(group: &Group, [first, second]: [&User; 2], options: &str) -> Message {
    let challenge = first.says(group, format!("/duel@bot {options}")).message();
    second.presses(&challenge, "✅").message();
    first.tells(format!("/secret {}", SECRETS[0])).message();
    second.tells(format!("/secret {}", SECRETS[1])).ignore().to(group)
}

/// A duel in which the challenged needs one move, and the challenger then names this code.
#[track_caller]
fn duel(group: &Group, players: [&User; 2], last_guess: &str) -> Message {
    let board = open_duel(group, players, "");
    let board = players[1].replies(&board, SECRETS[0]).message();
    players[0].replies(&board, last_guess).message()
}

#[track_caller]
pub fn beats(group: &Group, winner: &User, loser: &User) -> Message {
    duel(group, [loser, winner], "0123").has(format!("🏆 {}", winner.person.name))
}

#[track_caller]
pub fn draw(group: &Group, players: [&User; 2]) -> Message {
    duel(group, players, SECRETS[1]).has("🤝")
}

/// Takes a duel by link as far as its first boards, on which the second player guesses.
#[track_caller]
pub fn open_duel_by_link([first, second]: [&User; 2], options: &str) -> Outcome {
    second.opens(&link_from(first, options)).ignore();
    first.tells(SECRETS[0]).message();
    second.tells(SECRETS[1])
}

#[track_caller]
pub fn link_from(user: &User, options: &str) -> String {
    let menu = user.tells(format!("/duel {options}")).message();
    let offer = user.presses(&menu, &menu.keyboard[0][0].label).message();
    let link = offer.text.split_whitespace().find(|word| word.starts_with("https://"));
    link.expect("the first choice should be a link").into()
}

/// The code that follows a mark such as `❓` or `💡`.
pub fn code_after(mark: &str, message: &Message) -> Option<Code> {
    codes_in(message.text.split_once(mark)?.1).first().copied()
}

/// An answer as a board and its buttons spell it.
pub fn spelled(answer: Answer) -> String {
    format!("{}🐂 {}🐄", answer.bulls(), answer.cows())
}

/// A possible answer that is neither the true one nor a hit.
pub fn wrong_answer(secret: Code, guess: Code) -> Answer {
    let truth = Answer::between(secret, guess);
    Answer::all(Length::STANDARD).find(|&answer| answer != truth).unwrap()
}

/// The first line that has this text.
#[track_caller]
pub fn line<'m>(message: &'m Message, text: &str) -> &'m str {
    let Some(line) = message.text.lines().find(|line| line.contains(text)) else {
        panic!("expected {text:?} in {message}");
    };
    line
}

/// Every number in a text, without its sign.
pub fn numbers(text: &str) -> Vec<f64> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '.');
    words.filter_map(|word| word.trim_matches('.').parse().ok()).collect()
}

/// A leaderboard's lines, cut down to `1. Alice`.
pub fn places(message: &Message) -> Vec<String> {
    let place = |line: &str| {
        let (place, rest) = line.split_once(". ")?;
        Some(format!("{}. {}", place.parse::<u32>().ok()?, rest.split_whitespace().next()?))
    };
    message.text.lines().filter_map(place).collect()
}

pub fn with_inline_mode() -> World {
    let world = Setup::new().stopped();
    world.telegram.with(|state| state.inline_mode = true);
    world.start().is_silence();
    world
}
