//! Reading a length of time: `1h30m`, `1.5h`, "half an hour", «двадцать минут».

use std::{sync::LazyLock, time::Duration};

use crate::chat::parse::{
    glossary::Glossary,
    text::Token,
    words::{NUMBERS, UNITS},
};

/// In seconds.
static TIMES: LazyLock<Glossary<u32>> =
    LazyLock::new(|| Glossary::new("times", |key| key.parse().ok()));

static AMOUNTS: LazyLock<Glossary<f64>> =
    LazyLock::new(|| Glossary::new("amounts", |key| key.parse().ok()));

/// Whether the joint adds a half.
static JOINTS: LazyLock<Glossary<bool>> = LazyLock::new(|| {
    Glossary::new("joints", |key| match key {
        "and" => Some(false),
        "and-a-half" => Some(true),
        _ => None,
    })
});

/// The time that `tokens` start with, in ever smaller units, and how many of them it takes.
pub fn find(tokens: &[Token]) -> Option<(Duration, usize)> {
    let (mut total, mut rest, mut last_unit) = (0.0, tokens, u32::MAX);
    let mut next = tokens;
    while let Some((count, unit, after)) = part(next).filter(|part| part.1 < last_unit) {
        let (count, after) = with_half(count, after);
        total += count * f64::from(unit);
        (rest, next, last_unit) = (after, after_and(after), unit);
    }
    let time = Duration::try_from_secs_f64(total.round()).unwrap_or(Duration::MAX);
    (rest.len() < tokens.len()).then_some((time, tokens.len() - rest.len()))
}

/// How many of which unit, and the tokens after them.
fn part(tokens: &[Token]) -> Option<(f64, u32, &[Token])> {
    let counted = amount(tokens).and_then(|(count, rest)| {
        let (count, rest) = with_half(count, rest);
        take(&UNITS, rest).map(|(unit, rest)| (count, unit, rest))
    });
    counted.or_else(|| take(&TIMES, tokens).map(|(unit, rest)| (1.0, unit, rest)))
}

fn amount(tokens: &[Token]) -> Option<(f64, &[Token])> {
    let digit = |tokens| take(&NUMBERS, tokens).map(|(digit, rest)| (f64::from(digit), rest));
    match tokens {
        [Token::Digits(whole), Token::Symbol('.'), Token::Digits(part), rest @ ..] => {
            Some((format!("{whole}.{part}").parse().ok()?, rest))
        }
        [Token::Digits(whole), rest @ ..] => Some((whole.parse().ok()?, rest)),
        _ => match take(&AMOUNTS, tokens) {
            Some((tens @ 20.0.., rest)) if let Some((ones, rest)) = digit(after_and(rest)) => {
                Some((tens + ones, rest))
            }
            amount => amount.or_else(|| digit(tokens)),
        },
    }
}

fn with_half(count: f64, tokens: &[Token]) -> (f64, &[Token]) {
    match take(&JOINTS, tokens) {
        Some((true, rest)) => (count + 0.5, rest),
        _ => (count, tokens),
    }
}

fn after_and(tokens: &[Token]) -> &[Token] {
    match take(&JOINTS, tokens) {
        Some((false, rest)) => rest,
        _ => tokens,
    }
}

fn take<'a, T: Clone>(glossary: &Glossary<T>, tokens: &'a [Token]) -> Option<(T, &'a [Token])> {
    glossary.find(tokens).map(|(meaning, used)| (meaning, &tokens[used..]))
}
