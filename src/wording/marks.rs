//! Codes, answers and rows, which read the same in every language.

use super::lines;
use crate::game::{Answer, Code, Row};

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
