//! Finding codes and answers among other words.

mod answers;
mod codes;
mod pieces;
#[cfg(test)]
mod tests;

use super::{
    AnswerProblem, answer,
    text::{self, Token, Tokenized},
    words::{REMARKS, Role, UNITS},
};
use crate::game::{Answer, Code, Length};

/// The moves that a text holds, each once and in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remark {
    pub codes: Vec<Code>,
    /// A single `Ok` is sure enough to be played. What only may be an answer is `Unreadable`.
    pub answers: Vec<Result<Answer, AnswerProblem>>,
}

/// The codes and answers of this length in `text`, among other words or beside each other.
pub fn remark(text: &str, length: Length) -> Remark {
    let whole = answer(text, length);
    if whole != Err(AnswerProblem::Unreadable) {
        return Remark { codes: Vec::new(), answers: vec![whole] };
    }
    let text = Tokenized::new(text);
    let (places, codes): (Vec<_>, Vec<_>) = codes::find(&text, length).into_iter().unzip();
    Remark { codes: distinct(codes), answers: answers::find(&text, &places, length) }
}

fn distinct<T: PartialEq>(all: impl IntoIterator<Item = T>) -> Vec<T> {
    all.into_iter().fold(Vec::new(), |mut distinct, item| {
        if !distinct.contains(&item) {
            distinct.push(item);
        }
        distinct
    })
}

/// Whether the token at `place` says what the number before it measures: `2 min`, `1234$`.
fn is_measure(text: &Tokenized, place: usize) -> bool {
    let gap = text.gap(place);
    match text.tokens.get(place).filter(|_| gap.trim_matches(' ').is_empty()) {
        Some(Token::Symbol(symbol)) => text::marks_a_quantity(*symbol),
        Some(_) if matches!(REMARKS.find(&text.tokens[place..]), Some((Role::Measure, 2..))) => {
            true
        }
        // A letter that stands apart is more often a preposition.
        Some(token @ Token::Word(word)) if gap.is_empty() || word.chars().count() > 1 => {
            UNITS.get(token).is_some() || REMARKS.get(token) == Some(Role::Measure)
        }
        _ => false,
    }
}
