//! Finding codes among other words. They are only offered, so all count that aren't evidently
//! something else.

use std::ops::Range;

use super::{
    code,
    text::{self, Token, Tokenized},
    words::{self, REMARKS, Role, UNITS},
};
use crate::game::{Code, Length};

/// The codes of this length in `text`, each once and in order.
pub fn codes_among_words(text: &str, length: Length) -> Vec<Code> {
    distinct(find(&Tokenized::new(text), length).into_iter().map(|(_, code)| code))
}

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

pub fn distinct<T: PartialEq>(all: impl IntoIterator<Item = T>) -> Vec<T> {
    all.into_iter().fold(Vec::new(), |mut distinct, item| {
        if !distinct.contains(&item) {
            distinct.push(item);
        }
        distinct
    })
}

/// Whether the token at `place` says what the number before it measures: `2 min`, `1234$`.
fn is_measure(text: &Tokenized, place: usize) -> bool {
    let (gap, rest) = (text.gap(place), &text.tokens[place..]);
    match rest.first().filter(|_| gap.trim_matches(' ').is_empty()) {
        Some(Token::Symbol(symbol)) => text::marks_a_quantity(*symbol),
        Some(_) if matches!(REMARKS.find(rest), Some((Role::Measure, 2..))) => true,
        // A letter that stands apart is more often a preposition.
        Some(token @ Token::Word(word)) if gap.is_empty() || word.chars().count() > 1 => {
            UNITS.get(token).is_some() || REMARKS.get(token) == Some(Role::Measure)
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(expected: &str, lines: &[&str]) {
        for text in lines.iter().flat_map(|line| line.split('|')) {
            let codes = codes_among_words(text, Length::STANDARD);
            let found = Vec::from_iter(codes.iter().map(Code::to_string)).join(" ");
            assert_eq!(found, expected, "{text:?}");
        }
    }

    #[test]
    fn a_code_among_words_is_found() {
        check(
            "5634",
            &[
                "how about 5634?|how about 5 6 3 4|мой ход 5634|Знаю! 5634|5634 then|try 56 34|ход5634",
                "look at 5634|давай пять шесть три четыре|5634, yes, 5634|5634 is my 1 guess|5634 с тебя",
            ],
        );
        check("5634", &["¿será 5634?|pruebo cinco seis tres cuatro|може, п’ять шість три чотири"]);
        check("5634 1574", &["5634 or 1574|5634 1574|5634,1574"]);
        check("", &["how about 5635|how about 563|how about 56341|try 5 6 3 4 1"]);
    }

    #[test]
    fn a_time_a_price_a_year_or_a_phone_is_no_code() {
        check(
            "",
            &[
                "see you at 1230|в 1230|до 12 30|1230pm|it is 12:30|$1234|1234 ₽|1234 руб|only 1234.50",
                "since 1987|2019 год|on 13.05.2019|call me 1234|555-1234|+7 912 345-67-89|#1234",
                "@bob1234|https://example.com/1234|1234%|a las 1230|1234 pesos|о 1230|1234 грн",
            ],
        );
    }
}
