//! Ways to play that spare a group, or need none.

mod inline;
mod keypad;
mod private;
mod slow;
mod together;
mod topic;

use std::fmt::Display;

use crate::{
    club::{ALICES_SECRET, BOBS_SECRET},
    rig::{Message, Outcome, User},
};

/// Taps digits, each of which is answered by a toast alone. Returns the last toast.
#[track_caller]
pub fn tap(user: &User, board: &Message, digits: impl Display) -> String {
    let (digits, mut toast) = (digits.to_string(), String::new());
    for digit in digits.chars() {
        toast = user.presses(board, &digit.to_string()).is_toast(digit).text;
    }
    toast
}

#[track_caller]
pub fn key_in(user: &User, board: &Message, code: impl Display) -> Outcome {
    tap(user, board, code);
    user.presses(board, "✅")
}

/// The board with its keypad open.
#[track_caller]
pub fn keypad(user: &User, board: &Message) -> Message {
    if board.find_button("⌨️").is_none() {
        return board.has_button("⌫");
    }
    edited(&user.presses(board, "⌨️"))
}

/// The only change that was made, which is an edit.
#[track_caller]
fn edited(outcome: &Outcome) -> Message {
    assert!(outcome.unread().is_empty(), "expected no new message");
    outcome.edit()
}

#[track_caller]
fn keeps_secrets(message: &Message) {
    let seen = format!("{} {:?}", message.html, message.keyboard);
    assert!(!seen.contains(ALICES_SECRET) && !seen.contains(BOBS_SECRET), "a secret in {seen}");
}
