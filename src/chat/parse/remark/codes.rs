//! The codes in a longer text. They are only offered, so all count that aren't evidently
//! something else.

use std::ops::Range;

use super::is_measure;
use crate::{
    chat::parse::{
        code,
        text::{self, Token, Tokenized},
        words::{self, REMARKS, Role},
    },
    game::{Code, Length},
};

/// Each code, with the places of its tokens.
pub fn find(text: &Tokenized, length: Length) -> Vec<(Range<usize>, Code)> {
    let numbers: Vec<usize> =
        (0..text.tokens.len()).filter(|&place| words::is_number(&text.tokens[place])).collect();
    let mut codes = Vec::new();
    for run in numbers.chunk_by(|a, b| a + 1 == *b) {
        if is_phone_or_date(text, run, length) {
            continue;
        }
        let mut rest = run;
        while !rest.is_empty() {
            let places = rest[0]..rest[0] + evenly_spaced(text, rest, length);
            rest = &rest[places.len()..];
            let code = code(text.slice(places.clone()), length).ok();
            let code = code.filter(|&code| !is_something_else(text, &places, code));
            codes.extend(code.map(|code| (places, code)));
        }
    }
    codes
}

fn width(text: &Tokenized, place: usize) -> usize {
    if let Token::Digits(run) = &text.tokens[place] { run.len() } else { 1 }
}

/// How many of these numbers belong together: `5 6 3 4` in `5 6 3 4: 0 1`. A whole code stands alone.
fn evenly_spaced(text: &Tokenized, run: &[usize], length: Length) -> usize {
    let is_part = |place: usize| width(text, place) < length.get();
    let goes_on = |&&next: &&usize| is_part(next) && text.gap(next) == text.gap(run[1]);
    1 + if is_part(run[0]) { run[1..].iter().take_while(goes_on).count() } else { 0 }
}

/// `+7 912 3456`, `555-1234`, `13.05.2019`.
fn is_phone_or_date(text: &Tokenized, run: &[usize], length: Length) -> bool {
    let widths: Vec<usize> = run.iter().map(|&place| width(text, place)).collect();
    widths.iter().sum::<usize>() > length.get() + 2
        && (text.gap(run[0]).ends_with('+')
            || widths.iter().any(|&width| width > 2 && width != length.get())
            || widths.windows(2).any(|pair| pair == [2, 2]))
}

/// A price, a time, a year, or a part of an address.
fn is_something_else(text: &Tokenized, places: &Range<usize>, code: Code) -> bool {
    let before = places.start.checked_sub(1).map(|place| &text.tokens[place]);
    let has_sign = matches!(before, Some(&Token::Symbol(sign)) if text::marks_a_quantity(sign));
    let has_cents = text.gap(places.end) == "."
        && places.end < text.tokens.len()
        && width(text, places.end) == 2;
    let word = text.plain[..text.spans[places.start].start].rsplit(char::is_whitespace).next();
    let is_address = word.is_some_and(|word| word.contains('@') || word.contains("://"));
    let number = code.digits().iter().fold(0, |number, &digit| number * 10 + u32::from(digit));
    let is_time_or_year = (number < 2400 && number % 100 < 60) || (1900..2100).contains(&number);
    let is_introduced = (places.start.saturating_sub(2)..places.start).any(|start| {
        match REMARKS.find(&text.tokens[start..places.start]) {
            Some((role, used)) if start + used == places.start => {
                role == Role::Label || (role == Role::When && is_time_or_year)
            }
            _ => false,
        }
    });
    has_sign || has_cents || is_address || is_introduced || is_measure(text, places.end)
}
