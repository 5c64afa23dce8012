//! The parts that every kind of board shares.

use super::{
    Button, Content, Renderer,
    renderer::{lines, when},
};
use crate::{
    chat::action::{Action, GameAction},
    game::{Answer, Code, GameEvent, GameId, Length, Player, PlayerId, Round, Row, Time, Variant},
};

/// More would push the newest rows off a phone's screen.
const MOST_ROWS: usize = 25;

/// Where and when a board is read.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub now: Time,
    /// What has just happened.
    pub event: Option<GameEvent>,
    /// Whose private chat this is.
    pub reader: Option<PlayerId>,
    /// Whether this is the chat of a duelist who must act. At a distance, the other only watches.
    pub is_awaited: bool,
    /// The length of the new game that was asked for, when this one is shown in its place.
    pub wanted: Option<Length>,
    /// The number of the board on its surface.
    pub board: u32,
    /// Whether someone here may guess now.
    pub takes_guesses: bool,
    pub shows_answers: bool,
    /// Someone here who has been asked whether they give up.
    pub quitting: Option<&'a Player>,
}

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

/// A puzzle's given rows.
pub fn clues(clues: &[Row]) -> String {
    lines(clues.iter().map(|clue| format!("<code>{}  {}</code>", clue.guess, answer(clue.answer))))
}

pub fn question(guess: Code) -> String {
    format!("<b>❓ {guess}</b>")
}

pub fn rows(render: Renderer, round: &Round) -> String {
    annotated_rows(render, round, |_| String::new())
}

/// The rows of a round, each followed by the note for its index.
pub fn annotated_rows(render: Renderer, round: &Round, note: impl Fn(usize) -> String) -> String {
    let folded = round.moves().saturating_sub(MOST_ROWS);
    let fold = when(folded > 0, || t!(render, "board-folded", moves = render.moves(folded)));
    let shown = round.rows().iter().enumerate().skip(folded);
    lines([fold].into_iter().chain(shown.map(|(index, &r)| row(index + 1, r) + &note(index))))
}

pub fn variant_note(render: Renderer, variant: Variant) -> String {
    when(!variant.leading_zero, || t!(render, "board-no-zero"))
}

pub fn secret_was(render: Renderer, round: &Round, secret: Code) -> String {
    lines([
        when(round.is_exhausted(), || t!(render, "board-exhausted")),
        t!(render, "board-secret", secret = code(secret)),
    ])
}

/// In a group every board says how to move, or a bare number would never arrive. In private the
/// first one is enough.
pub fn how_to_guess(render: Renderer, length: Length, round: &Round) -> String {
    if render.has_keypad {
        t!(render, "board-keypad", length = length.get())
    } else if render.in_group {
        t!(render, "board-reply", length = length.get())
    } else {
        when(round.moves() == 0, || t!(render, "board-send", length = length.get()))
    }
}

pub fn how_to_answer(render: Renderer) -> String {
    if render.has_keypad {
        t!(render, "board-tap-answer")
    } else if render.in_group {
        t!(render, "board-reply-answer")
    } else {
        t!(render, "board-send-answer")
    }
}

/// Adds a button for each answer, a row for each count of bulls.
pub fn with_answers(content: Content, game: GameId, step: usize, answers: &[Answer]) -> Content {
    answers.chunk_by(|a, b| a.bulls() == b.bulls()).fold(content, |content, answers| {
        content.row(answers.iter().map(|&given| {
            let action = GameAction::Answer { step, bulls: given.bulls(), cows: given.cows() };
            Button::new(answer(given), Action::Game(game, action))
        }))
    })
}

pub fn give_up(render: Renderer, game: GameId) -> Button {
    Button::new(t!(render, "button-give-up"), Action::Game(game, GameAction::GiveUp(None)))
        .marked("🏳️")
}

/// Giving up, for a game that nobody loses by it.
pub fn stop(render: Renderer, game: GameId) -> Button {
    Button(t!(render, "button-stop"), give_up(render, game).1).marked("🏳️")
}

pub fn again(render: Renderer, game: GameId) -> Button {
    Button::new(t!(render, "button-again"), Action::Again(game)).marked("🔁")
}

pub fn review(render: Renderer, game: GameId) -> Button {
    Button::new(t!(render, "button-review"), Action::Review(game))
}

/// Adds the buttons of a result.
pub fn with_next_steps(
    content: Content,
    render: Renderer,
    game: GameId,
    has_moves: bool,
) -> Content {
    content.row([again(render, game)].into_iter().chain(has_moves.then(|| review(render, game))))
}
