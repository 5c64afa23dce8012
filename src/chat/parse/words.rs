//! The words that several readers share.

use std::sync::LazyLock;

use super::{glossary::Glossary, text::Token};

/// The digits that words name.
pub static NUMBERS: LazyLock<Glossary<u8>> = LazyLock::new(|| {
    Glossary::new("numbers", |key| key.parse().ok().filter(|&digit| digit < 10)).with_look_alikes()
});

/// In seconds. Look-alikes stay apart here, or `1н`, a week, would be `1h`.
pub static UNITS: LazyLock<Glossary<u32>> =
    LazyLock::new(|| Glossary::new("units", |key| key.parse().ok()));

pub static POLITENESS: LazyLock<Glossary<()>> =
    LazyLock::new(|| Glossary::new("politeness", |key| (key == "polite").then_some(())));

pub static REMARKS: LazyLock<Glossary<Role>> = LazyLock::new(|| {
    Glossary::new("remarks", |key| match key {
        "opener" => Some(Role::Opener),
        "aside" => Some(Role::Aside),
        "when" => Some(Role::When),
        "label" => Some(Role::Label),
        "measure" => Some(Role::Measure),
        _ => None,
    })
});

/// What a word does to the answer or code near it. `locales/en/words.txt` explains each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Opener,
    Aside,
    When,
    Label,
    Measure,
}

/// Whether a token is a number, in figures or in words.
pub fn is_number(token: &Token) -> bool {
    matches!(token, Token::Digits(_)) || NUMBERS.get(token).is_some()
}

/// The digits of a text that holds nothing else, whether in figures or in words.
pub fn digits(tokens: &[Token]) -> Option<Vec<u8>> {
    let mut digits = Vec::new();
    for token in tokens {
        match token {
            Token::Digits(run) => digits.extend(run.bytes().map(|byte| byte - b'0')),
            _ => digits.push(NUMBERS.get(token)?),
        }
    }
    Some(digits)
}
