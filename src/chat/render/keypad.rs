//! The keypad under a board.

use super::{Button, Content, secret::draft_toast};
use crate::{
    chat::callback::Key,
    game::{Code, Length},
    wording::Renderer,
};

/// Adds the ten digits, in two rows.
pub fn with_digits(content: Content, button: impl Fn(String, Key) -> Button) -> Content {
    let key = |digit: u8| button(digit.to_string(), Key::Digit(digit));
    content.row([1, 2, 3, 4, 5].map(key)).row([6, 7, 8, 9, 0].map(key))
}

pub fn full(render: Renderer, draft: &[u8], length: Length) -> String {
    t!(render, "toast-draft-full", draft = draft_toast(draft, length))
}

pub fn claim_question(render: Renderer, code: Code) -> String {
    t!(render, "toast-claim", code = code.to_string())
}
