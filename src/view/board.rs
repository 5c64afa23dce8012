//! The parts that every kind of board shares.

use super::{
    Button, Post, Voice,
    voice::{lines, when},
};
use crate::{
    action::{Action, GameAction},
    game::{Answer, Code, GameId, Length, Round, Row, Variant},
};

/// More would push the newest rows off a phone's screen.
const MOST_ROWS: usize = 25;

pub fn counts(bulls: u8, cows: u8) -> String {
    format!("{bulls}🐂 {cows}🐄")
}

pub fn answer(answer: Answer) -> String {
    counts(answer.bulls(), answer.cows())
}

pub fn code(code: Code) -> String {
    format!("<code>{code}</code>")
}

pub fn row(number: usize, row: Row) -> String {
    format!("<code>{number}. {}  {}</code>", row.guess, answer(row.answer))
}

pub fn question(guess: Code) -> String {
    format!("<b>❓ {guess}</b>")
}

pub fn rows(voice: Voice, round: &Round) -> String {
    annotated_rows(voice, round, |_| String::new())
}

/// The rows of a round, each followed by the note for its index.
pub fn annotated_rows(voice: Voice, round: &Round, note: impl Fn(usize) -> String) -> String {
    let folded = round.moves().saturating_sub(MOST_ROWS);
    let fold = when(folded > 0, || t!(voice, "board-folded", moves = voice.moves(folded)));
    let shown = round.rows().iter().enumerate().skip(folded);
    lines([fold].into_iter().chain(shown.map(|(index, &r)| row(index + 1, r) + &note(index))))
}

pub fn variant_note(voice: Voice, variant: Variant) -> String {
    when(!variant.leading_zero, || t!(voice, "board-no-zero"))
}

pub fn secret_was(voice: Voice, round: &Round, secret: Code) -> String {
    lines([
        when(round.is_exhausted(), || t!(voice, "board-exhausted")),
        t!(voice, "board-secret", secret = code(secret)),
    ])
}

/// In a group every board says how to move, or a bare number would never arrive. In private the
/// first one is enough.
pub fn how_to_guess(voice: Voice, length: Length, round: &Round) -> String {
    if voice.in_group {
        t!(voice, "board-reply", length = length.get())
    } else {
        when(round.moves() == 0, || t!(voice, "board-send", length = length.get()))
    }
}

pub fn how_to_answer(voice: Voice) -> String {
    if voice.in_group { t!(voice, "board-reply-answer") } else { t!(voice, "board-send-answer") }
}

/// Adds a button for each answer, a row for each count of bulls.
pub fn with_answers(post: Post, game: GameId, step: usize, answers: &[Answer]) -> Post {
    answers.chunk_by(|a, b| a.bulls() == b.bulls()).fold(post, |post, answers| {
        post.row(answers.iter().map(|&given| {
            let action = GameAction::Answer { step, bulls: given.bulls(), cows: given.cows() };
            Button::new(answer(given), Action::Game(game, action))
        }))
    })
}

pub fn give_up(voice: Voice, game: GameId) -> Button {
    Button::new(t!(voice, "button-give-up"), Action::Game(game, GameAction::GiveUp(None)))
        .marked("🏳️")
}

/// Giving up, for a game that nobody loses by it.
pub fn stop(voice: Voice, game: GameId) -> Button {
    Button(t!(voice, "button-stop"), give_up(voice, game).1).marked("🏳️")
}

pub fn again(voice: Voice, game: GameId) -> Button {
    Button::new(t!(voice, "button-again"), Action::Again(game)).marked("🔁")
}

pub fn review(voice: Voice, game: GameId) -> Button {
    Button::new(t!(voice, "button-review"), Action::Review(game))
}

/// Adds the buttons of a result.
pub fn with_next_steps(post: Post, voice: Voice, game: GameId, has_moves: bool) -> Post {
    post.row([again(voice, game)].into_iter().chain(has_moves.then(|| review(voice, game))))
}
