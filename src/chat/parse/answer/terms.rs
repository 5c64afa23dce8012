//! The vocabulary of answers.

use self::{
    Animal::{A, B, Bull, Cow},
    Term::{Count, Letter, Many, No, Nothing, One},
};
use crate::chat::parse::{
    text::Token,
    words::{self, Glossary},
};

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

const TERMS: &Glossary<Term> = &[
    (No, "no not neither nor without нет нету ни без"),
    (Nothing, "none nothing nil miss ничего мимо пусто промах"),
    (One(Bull), "bull бык быком бычок"),
    (Many(Bull), "bulls быка быку быки быков быками бычка бычков"),
    (One(Cow), "cow корова корову коровой коровка"),
    (Many(Cow), "cows коровы корове коров коровами коровки коровок кор"),
    (Letter(A), "a"),
    (Letter(B), "b"),
    (Letter(Cow), "c k"),
];

/// The words that turn a following "one" into none: «ни одного».
const NOT: &Glossary<()> = &[((), "not ни")];

const FILLERS: &Glossary<()> = &[
    ((), "and but or plus with only just you have got"),
    ((), "и но зато плюс только всего по есть у тебя вас"),
];

/// The terms that these tokens stand for, unless one of them has no place in an answer.
pub fn terms(tokens: &[Token]) -> Option<Vec<Term>> {
    if let Some(terms) = herd(tokens) {
        return Some(terms);
    }
    let mut terms = Vec::new();
    let mut tokens = tokens.iter().filter(|token| !is_among(FILLERS, token)).peekable();
    while let Some(token) = tokens.next() {
        let not_one =
            is_among(NOT, token) && tokens.next_if(|next| term(next) == Some(Count(1))).is_some();
        let term = if not_one { Nothing } else { term(token)? };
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

fn term(token: &Token) -> Option<Term> {
    match token {
        Token::Digits(run) if run.len() <= 2 => run.parse().ok().map(Count),
        Token::Digits(_) => None,
        // Unlike its look-alikes `b` and `в`, this letter can only be a bull.
        Token::Word(word) if word == "б" => Some(Letter(Bull)),
        Token::Word(word) => words::digit(word).map(Count).or(words::look_up(TERMS, word)),
        Token::Symbol('🐂' | '🐃') => Some(One(Bull)),
        Token::Symbol('🐄' | '🐮') => Some(One(Cow)),
        Token::Symbol(_) => None,
    }
}

fn is_among(glossary: &Glossary<()>, token: &Token) -> bool {
    matches!(token, Token::Word(word) if words::look_up(glossary, word).is_some())
}

/// An answer drawn an animal at a time: 🐂🐄🐄.
fn herd(tokens: &[Token]) -> Option<Vec<Term>> {
    let drawn = |token| matches!(token, &Token::Symbol(_)).then(|| term(token))?;
    let herd: Vec<Term> = tokens.iter().map(drawn).collect::<Option<_>>()?;
    let count = |animal| u8::try_from(herd.iter().filter(|&&term| term == One(animal)).count());
    let (bulls, cows) = (count(Bull).ok()?, count(Cow).ok()?);
    (!herd.is_empty()).then(|| vec![Count(bulls), Many(Bull), Count(cows), Many(Cow)])
}
