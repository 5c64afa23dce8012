//! Cutting a text into codes, stretches that read as answers, and other words.

use std::ops::Range;

use super::is_measure;
use crate::{
    chat::parse::{
        AnswerProblem,
        answer::{Clarity, answer, clarity, is_term},
        text::{self, Token, Tokenized},
        words::{self, POLITENESS, REMARKS, Role},
    },
    game::{Answer, Length},
};

/// In tokens: "not one bull but only two cows" has seven.
const LONGEST_ANSWER: usize = 10;

pub struct Piece {
    pub kind: Kind,
    /// Which stretch between two punctuation marks it starts in, and ends in.
    pub clauses: (usize, usize),
    pub places: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Answer(Result<Answer, AnswerProblem>, Clarity),
    /// A code or an emoji.
    Neutral,
    /// A word that changes nothing.
    Aside,
    /// "No", which takes back what came before it.
    Correction,
    /// A number or an animal that is part of no answer.
    Stray,
    Unknown,
}

/// The pieces of the first `count` tokens. `codes` are the places of the text's codes.
pub fn cut(text: &Tokenized, count: usize, codes: &[Range<usize>], length: Length) -> Vec<Piece> {
    let cutter = Cutter { text, codes, length };
    let clause = |place| (1..=place).filter(|&place| cutter.ends_clause(place)).count();
    let (mut pieces, mut start) = (Vec::new(), 0);
    while start < count {
        let (kind, used) = cutter.piece(start);
        let places = start..start + used;
        pieces.push(Piece { kind, clauses: (clause(start), clause(places.end - 1)), places });
        start += used;
    }
    pieces
}

struct Cutter<'a> {
    text: &'a Tokenized,
    codes: &'a [Range<usize>],
    length: Length,
}

impl Cutter<'_> {
    /// The longest piece that starts here, and how many tokens it takes.
    fn piece(&self, start: usize) -> (Kind, usize) {
        if let Some(code) = self.codes.iter().find(|code| code.start == start) {
            return (Kind::Neutral, code.len());
        }
        let rest = &self.text.tokens[start..];
        let word = match REMARKS.find(rest) {
            Some((Role::Aside, used)) => Some((Kind::Aside, used)),
            Some((Role::Correction, used)) => Some((Kind::Correction, used)),
            // The dot in `p.m.` ends no clause.
            Some((Role::Measure, used @ 2..)) => Some((Kind::Unknown, used)),
            _ => POLITENESS.find(rest).map(|((), used)| (Kind::Aside, used)),
        };
        let answer = (1..=rest.len().min(LONGEST_ANSWER))
            .rev()
            .find_map(|used| Some((self.answer(start..start + used)?, used)));
        let other = match rest[0] {
            ref token if matches!(token, Token::Digits(_)) || is_term(token) => Kind::Stray,
            Token::Symbol(symbol) if !text::marks_a_quantity(symbol) => Kind::Neutral,
            _ => Kind::Unknown,
        };
        word.into_iter().chain(answer).max_by_key(|&(_, used)| used).unwrap_or((other, 1))
    }

    fn answer(&self, mut places: Range<usize>) -> Option<Kind> {
        let Range { start, end } = places;
        let Self { text, length, .. } = *self;
        // The `p` of `2 p.m.` counts no picas.
        let is_measured = (words::is_number(&text.tokens[end - 1]) && is_measure(text, end))
            || matches!(REMARKS.find(&text.tokens[end - 1..]), Some((Role::Measure, 2..)));
        let is_whole = [start, end - 1].iter().all(|&edge| is_term(&text.tokens[edge]))
            && !places.any(|place| self.is_code(place))
            && ![start, end].iter().any(|&cut| self.splits_numbers(cut));
        if is_measured || !is_whole {
            return None;
        }
        // A sign is the answer's own if it touches the answer and nothing else.
        let (before, after) = (text.gap(start), text.gap(end));
        let lead = sign(before.chars().next_back()).filter(|_| before.len() > 1 || start == 0);
        let tail =
            sign(after.chars().next()).filter(|_| after.len() > 1 || end == text.spans.len());
        let with = |lead: Option<&str>, tail: Option<&str>| {
            [lead.unwrap_or(""), text.slice(start..end), tail.unwrap_or("")].concat()
        };
        let own = with(lead, tail);
        let read = answer(&own, length);
        if read == Err(AnswerProblem::Unreadable) {
            return None;
        }
        // In `7208 - 1 + 0` the dash may be punctuation or a minus.
        let near = [before.trim_end().chars().next_back(), after.trim_start().chars().next()];
        let other = answer(&with(sign(near[0]), sign(near[1])), length);
        let read =
            if other.is_ok() && other != read { Err(AnswerProblem::Unreadable) } else { read };
        Some(Kind::Answer(read, clarity(&own)))
    }

    fn is_code(&self, place: usize) -> bool {
        self.codes.iter().any(|code| code.contains(&place))
    }

    /// Whether the gap before `place` has a number on each side, and neither is a code.
    fn is_between_numbers(&self, place: usize) -> bool {
        let is_number = |place| {
            self.text.tokens.get(place).is_some_and(words::is_number) && !self.is_code(place)
        };
        place > 0 && is_number(place - 1) && is_number(place)
    }

    fn splits_numbers(&self, place: usize) -> bool {
        self.is_between_numbers(place) && !self.ends_clause(place)
    }

    /// Whether a clause ends before `place`. Not at a colon, which ties a label to its value.
    fn ends_clause(&self, place: usize) -> bool {
        let gap = self.text.gap(place);
        let has_stop = gap.contains([',', '.', ';', '!', '?', '(', ')', '\n']);
        if self.is_between_numbers(place) {
            has_stop && gap.contains(char::is_whitespace)
        } else {
            has_stop || gap.contains(" - ")
        }
    }
}

fn sign(c: Option<char>) -> Option<&'static str> {
    ["+", "-"].into_iter().find(|sign| c.is_some_and(|c| sign.starts_with(c)))
}
