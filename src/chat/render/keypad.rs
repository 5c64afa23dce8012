//! The keypad under a board.

use super::{Button, Content, Renderer, secret::draft_toast};
use crate::{
    chat::action::{Action, GameAction, Tap},
    game::{Code, GameId, Key, Length},
};

/// The ten digits, in two rows.
pub fn digits(button: impl Fn(String, Key) -> Button) -> [Vec<Button>; 2] {
    [[1, 2, 3, 4, 5], [6, 7, 8, 9, 0]]
        .map(|row| row.map(|digit| button(digit.to_string(), Key::Digit(digit))).into())
}

/// Adds the keypad to a board that takes guesses, or else the button that opens it.
pub fn add(
    render: Renderer,
    content: Content,
    (game, board): (GameId, u32),
    is_duel: bool,
) -> Content {
    let button = |label: &str, tap| {
        Button::new(label, Action::Game(game, GameAction::Keypad { board, tap }))
    };
    if !render.has_keypad {
        return content.beside_first_row(button("⌨️", Tap::Open));
    }
    let [upper, lower] = digits(|label, key| button(&label, Tap::Key(key)));
    // A wrong claim loses, so it isn't next to the key that plays.
    let claim = is_duel.then(|| button("🎯", Tap::Claim));
    let last =
        claim.into_iter().chain([button("⌫", Tap::Key(Key::Erase)), button("✅", Tap::Play)]);
    content.under_rows([upper, lower, last.collect()])
}

pub fn full(render: Renderer, draft: &[u8], length: Length) -> String {
    t!(render, "toast-draft-full", draft = draft_toast(draft, length))
}

pub fn claim_question(render: Renderer, code: Code) -> String {
    t!(render, "toast-claim", code = code.to_string())
}
