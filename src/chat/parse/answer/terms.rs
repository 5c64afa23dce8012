//! The vocabulary of answers.

use std::sync::LazyLock;

use self::{
    Animal::{A, B, Bull, Cow},
    Term::{Count, Letter, Many, No, Nothing, One},
};
use crate::chat::parse::{glossary::Glossary, text::Token, words};

/// What is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animal {
    Bull,
    Cow,
    /// The bulls of `1A2B`.
    A,
    /// Cows beside an `A`, and bulls beside cows.
    B,
}

/// What a token means in an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Count(u8),
    /// A zero that needs an animal: "no" alone is only talk.
    No,
    /// A zero that is a whole answer too.
    Nothing,
    /// A singular, which needs no count.
    One(Animal),
    /// Any other form of the animal's name.
    Many(Animal),
    Letter(Animal),
}

impl Term {
    pub fn count(self) -> Option<u8> {
        match self {
            Count(count) => Some(count),
            No | Nothing => Some(0),
            One(_) | Many(_) | Letter(_) => None,
        }
    }

    pub fn animal(self) -> Option<Animal> {
        match self {
            One(animal) | Many(animal) | Letter(animal) => Some(animal),
            Count(_) | No | Nothing => None,
        }
    }
}

/// `None` is a filler.
static TERMS: LazyLock<Glossary<Option<Term>>> =
    LazyLock::new(|| Glossary::new("answers", meaning).with_look_alikes());

fn meaning(key: &str) -> Option<Option<Term>> {
    Some(Some(match key {
        "bull" => One(Bull),
        "bulls" => Many(Bull),
        "bull-letter" => Letter(Bull),
        "cow" => One(Cow),
        "cows" => Many(Cow),
        "cow-letter" => Letter(Cow),
        "a-letter" => Letter(A),
        "b-letter" => Letter(B),
        "no" => No,
        "nothing" => Nothing,
        "filler" => return Some(None),
        _ => return None,
    }))
}

/// The terms that these tokens stand for, unless one of them has no place in an answer.
pub fn terms(tokens: &[Token]) -> Option<Vec<Term>> {
    if let Some(terms) = herd(tokens) {
        return Some(terms);
    }
    let (mut terms, mut rest) = (Vec::new(), tokens);
    while let [first, ..] = rest {
        let (term, used) = TERMS.find(rest).or_else(|| Some((Some(count(first)?), 1)))?;
        rest = &rest[used..];
        let Some(term) = term else { continue };
        match (terms.last_mut(), term) {
            // "A cow", «быков нет, а коров две»: a word, not the `A` of `1A2B`.
            (Some(last @ Letter(A)), One(_) | Many(_)) => *last = term,
            (Some(One(_) | Many(_)), Letter(A)) => {}
            _ => terms.push(term),
        }
    }
    // Russian doubles its negatives: «нет ни быков, ни коров», «ничего нет».
    match terms[..] {
        [No, No | Nothing, ..] => Some(terms.split_off(1)),
        [Nothing, No] => Some(vec![Nothing]),
        _ => Some(terms),
    }
}

/// What a token means by itself.
pub fn term(token: &Token) -> Option<Term> {
    count(token).or_else(|| TERMS.get(token).flatten())
}

/// Whether a token can count, or be counted, in an answer.
pub fn is_term(token: &Token) -> bool {
    term(token).is_some()
}

fn count(token: &Token) -> Option<Term> {
    match token {
        Token::Digits(run) if run.len() <= 2 => run.parse().ok().map(Count),
        _ => words::digit(token).map(Count),
    }
}

/// An answer drawn an animal at a time: 🐂🐄🐄.
fn herd(tokens: &[Token]) -> Option<Vec<Term>> {
    let drawn = |token| matches!(token, &Token::Symbol(_)).then(|| term(token))?;
    let herd: Vec<Term> = tokens.iter().map(drawn).collect::<Option<_>>()?;
    let count = |animal| u8::try_from(herd.iter().filter(|&&term| term == One(animal)).count());
    let (bulls, cows) = (count(Bull).ok()?, count(Cow).ok()?);
    (!herd.is_empty()).then(|| vec![Count(bulls), Many(Bull), Count(cows), Many(Cow)])
}
