//! The parts that every kind of board shares.

use super::{Button, Content};
use crate::{
    chat::callback::{Callback, GameCallback},
    game::{Answer, Code, GameEvent, GameId, Length, Player, Row},
    wording::{Renderer, lines, marks, when},
};

/// More would push the newest rows off a phone's screen.
const MOST_ROWS: usize = 25;

/// What a board shows besides its game's view.
#[derive(Clone, Copy, Default)]
pub struct BoardState<'a> {
    /// What has just happened.
    pub event: Option<GameEvent>,
    /// The number of the board on its surface.
    pub number: u32,
    pub has_keypad: bool,
    pub shows_answers: bool,
    /// Someone here who has been asked whether they give up.
    pub quitting: Option<&'a Player>,
}

pub fn question(guess: Code) -> String {
    format!("<b>❓ {guess}</b>")
}

/// The latest rows.
pub fn rows(render: Renderer, rows: &[Row]) -> String {
    let folded = rows.len().saturating_sub(MOST_ROWS);
    let fold = when(folded > 0, || t!(render, "board-folded", moves = render.moves(folded)));
    let shown = (1..).zip(rows).skip(folded).map(|(number, &row)| marks::row(number, row));
    lines([fold].into_iter().chain(shown))
}

/// In a group every board says how to move, or a bare number would never arrive. In private the
/// first one is enough.
pub fn how_to_guess(render: Renderer, state: BoardState, length: Length, moves: usize) -> String {
    let length = length.get();
    match (state.has_keypad, render.in_group) {
        (true, _) => t!(render, "board-keypad", length),
        (false, true) => t!(render, "board-reply", length),
        (false, false) => when(moves == 0, || t!(render, "board-send", length)),
    }
}

pub fn how_to_answer(render: Renderer, state: BoardState) -> String {
    match (state.has_keypad, render.in_group) {
        (true, _) => t!(render, "board-tap-answer"),
        (false, true) => t!(render, "board-reply-answer"),
        (false, false) => t!(render, "board-send-answer"),
    }
}

pub fn answer_button(game: GameId, step: usize, answer: Answer) -> Button {
    let action = GameCallback::Answer { step, bulls: answer.bulls(), cows: answer.cows() };
    Button::new(marks::answer(answer), Callback::Game(game, action))
}

/// Adds a button for each answer, a row for each count of bulls.
pub fn with_answers(content: Content, game: GameId, step: usize, answers: &[Answer]) -> Content {
    let rows = answers.chunk_by(|a, b| a.bulls() == b.bulls());
    content.rows(rows.map(|row| row.iter().map(move |&it| answer_button(game, step, it))))
}
