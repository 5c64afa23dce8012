//! What a player enters things with: the keypad, the notes and a keeper's answers.

use maud::{Markup, html};

use super::rows;
use crate::{
    game::{Answer, Length},
    solver::Notes,
    wording::Renderer,
};

/// `action` is what the main button does with the draft; `extra` is another button beside it.
pub fn keypad(render: Renderer, action: &str, label: &str, extra: Markup) -> Markup {
    html! {
        #keypad .stack {
            .keys {
                @for digit in [1, 2, 3, 4, 5, 6, 7, 8, 9, 0] {
                    button.tile data-key=(digit) data-digit=(digit) { (digit) }
                }
            }
            .actions {
                button.button data-erase aria-label=(text!(render, "app-erase")) { "⌫" }
                (extra)
                button #send .button.primary data-move={ "do=" (action) } data-needs-code { (label) }
            }
        }
    }
}

/// The keypad for guesses, and the notes behind a tab.
pub fn with_notes(render: Renderer, length: Length, extra: Markup) -> Markup {
    html! {
        #panes .actions {
            .tabs {
                button data-pane="keypad" { (text!(render, "app-keypad")) }
                button data-pane="notes" { (text!(render, "app-notes")) }
            }
            @let undo = text!(render, "app-undo");
            button.button data-undo aria-label=(undo) title=(undo) { "↩️" }
        }
        (keypad(render, "guess", &text!(render, "app-guess"), extra))
        #notes .stack hidden {
            .places {
                span {}
                @for digit in 0..10 { button.tile data-digit=(digit) data-note=(digit) { (digit) } }
                @for place in 0..length.get() {
                    @let name = text!(render, "app-place", number = place + 1);
                    span.number aria-hidden="true" { (place + 1) }
                    @for digit in 0..10 {
                        button.tile data-place=(place) data-note=(digit) aria-label={ (name) ": " (digit) } {}
                    }
                }
            }
            p.muted.status { (text!(render, "app-notes-how")) }
        }
    }
}

pub fn answers(render: Renderer, answers: &[Answer]) -> Markup {
    html! {
        .answers {
            @for (at, &answer) in answers.iter().enumerate() {
                @let is_first = at == 0 || answers[at - 1].bulls() != answer.bulls();
                button.button.first[is_first] data-move={ "do=answer&bulls=" (answer.bulls()) "&cows=" (answer.cows()) } {
                    (rows::answer(render, answer))
                }
            }
        }
    }
}

/// The coach's findings, written as a player's notes are.
pub fn marks(notes: &Notes) -> String {
    let mark = |is_in: bool, is_out: bool| match (is_in, is_out) {
        (true, _) => 'o',
        (_, true) => 'x',
        _ => '.',
    };
    let digits = (0..10).map(|digit| mark(notes.present.has(digit), notes.absent.has(digit)));
    let cells = notes.placed().iter().zip(notes.allowed()).flat_map(|(&placed, allowed)| {
        (0..10).map(move |digit| mark(placed == Some(digit), !allowed.has(digit)))
    });
    digits.chain(cells).collect()
}
