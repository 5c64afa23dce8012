//! Guesses and their answers, as rows of tiles.

use std::collections::BTreeMap;

use maud::{Markup, html};

use crate::{
    game::{Answer, Code, Length, Row},
    wording::Renderer,
};

#[derive(Default)]
pub struct Rows<'a> {
    /// A puzzle's given rows.
    pub clues: &'a [Row],
    pub moves: &'a [Row],
    /// A guess that waits for its answer.
    pub unanswered: Option<Code>,
    /// Whether the digits show the viewer's notes, and can be tapped.
    pub takes_notes: bool,
    /// The length of the empty row that the keypad fills.
    pub draft: Option<Length>,
    pub is_compact: bool,
}

impl Rows<'_> {
    pub fn draw(&self, render: Renderer) -> Markup {
        let next = self.moves.len() + 1;
        // A long game has few different answers, and wording one is most of a row's cost.
        let mut answers = BTreeMap::new();
        let mut played = |rows: &[Row]| {
            html! {
                @for (number, row) in (1..).zip(rows) {
                    li.row.played {
                        span.number { (number) }
                        (tiles(row.guess, self.takes_notes))
                        span.answer {
                            (answers.entry(row.answer).or_insert_with(|| answer(render, row.answer)))
                        }
                    }
                }
            }
        };
        html! {
            @if !self.clues.is_empty() {
                ol #clues .rows.compact[self.is_compact] aria-label=(text!(render, "app-clues")) {
                    (played(self.clues))
                }
            }
            ol.rows.compact[self.is_compact] aria-label=(text!(render, "app-rows")) {
                (played(self.moves))
                @if let Some(guess) = self.unanswered {
                    li.row {
                        span.number { (next) } (tiles(guess, self.takes_notes)) span.answer { "?" }
                    }
                } @else if let Some(length) = self.draft {
                    li #draft .row aria-live="polite" {
                        span.unseen { (text!(render, "app-draft")) }
                        span.number aria-hidden="true" { @if self.takes_notes { (next) } }
                        @for place in 0..length.get() {
                            button.tile.slot data-slot=(place) title=(text!(render, "app-place", number = place + 1)) {}
                        }
                        span.answer {}
                    }
                }
            }
        }
    }
}

pub fn tiles(code: Code, takes_notes: bool) -> Markup {
    html! {
        @for digit in code.digits() {
            // The notes' own pane has each digit once, for those who move by Tab.
            @if takes_notes {
                button.tile data-digit=(digit) data-note=(digit) tabindex="-1" { (digit) }
            } @else {
                span.tile { (digit) }
            }
        }
    }
}

pub fn answer(render: Renderer, answer: Answer) -> Markup {
    let (bulls, cows) = (answer.bulls(), answer.cows());
    html! {
        span role="img" aria-label=(spoken(render, answer)) {
            span.zero[bulls == 0] { (bulls) "🐂" } " " span.zero[cows == 0] { (cows) "🐄" }
        }
    }
}

/// An answer in words, for a screen reader.
pub fn spoken(render: Renderer, answer: Answer) -> String {
    text!(render, "app-answer", bulls = answer.bulls(), cows = answer.cows())
}
