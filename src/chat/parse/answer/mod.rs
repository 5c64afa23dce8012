//! Reading an answer.

mod signs;
mod terms;
#[cfg(test)]
mod tests;

pub use self::terms::is_term;
use self::terms::{Animal, Term, terms};
use super::{
    text::{self, Token, Tokenized},
    words::{self, REMARKS, Role},
};
use crate::game::{Answer, ImpossibleAnswer, Length};

/// Why a text is not an answer for this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerProblem {
    /// It is clear, but no guess can earn it.
    #[error(transparent)]
    Impossible(#[from] ImpossibleAnswer),
    /// `B` stands for bulls in `2B1C` and for cows in `1A2B`.
    #[error("{0}B could be bulls or cows")]
    LoneB(u8),
    /// One number, with nothing to say what it counts.
    #[error("{0} could be bulls or cows")]
    LoneNumber(u8),
    /// It has no reading, or several.
    #[error("expected bulls and then cows, such as 1b2c")]
    Unreadable,
}

/// The answer that `text` gives to a guess of this length. What it doesn't name is zero.
pub fn answer(text: &str, length: Length) -> Result<Answer, AnswerProblem> {
    let text = tokenized(text);
    let (bulls, cows) = match (signs::counts(&text), words::digits(&text.tokens).as_deref()) {
        (Some(signed), _) => signed?,
        (_, Some(&[0])) => (0, 0),
        (_, Some(&[count])) => return Err(AnswerProblem::LoneNumber(count)),
        (_, Some(&[bulls, cows])) => (bulls, cows),
        _ => counts(&terms(&text.tokens).ok_or(AnswerProblem::Unreadable)?)?,
    };
    Ok(Answer::new(bulls, cows, length)?)
}

/// Whether `text` is an attempt at an answer in words, letters or emoji.
pub fn resembles_answer(text: &str) -> bool {
    let tokens = tokenized(text).tokens;
    // What is left of "no, 1 2".
    if matches!(words::digits(&tokens).as_deref(), Some([_] | [_, _])) {
        return true;
    }
    terms(&tokens).is_some_and(|terms| {
        let counts_something = terms.iter().any(|term| matches!(term, Term::Count(_)))
            && terms.iter().any(|term| term.animal().is_some());
        !is_preposition(&terms)
            && (counts_something || counts(&terms) != Err(AnswerProblem::Unreadable))
    })
}

/// Whether `text` is an attempt at an answer with `+` and `-`.
pub fn has_signs(text: &str) -> bool {
    signs::counts(&Tokenized::new(text)).is_some()
}

/// How unlikely an answer's form is to be anything else.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clarity {
    /// `0b 1c`, `+0 -1`, `0 1`.
    Full,
    /// `2 cows`.
    OneAnimal,
    /// `0-1`, `01`, `+1`, "a bull and a cow".
    Loose,
    /// `10`, `2`, "cow", "nothing".
    Vague,
}

/// The clarity of a text that reads as an answer.
pub fn clarity(text: &str) -> Clarity {
    let text = tokenized(text);
    let signs = text.plain.matches(['+', '-']).count();
    let terms: Vec<_> = text.tokens.iter().filter_map(terms::term).collect();
    let animals = terms.iter().filter_map(|term| term.animal()).count();
    let counts_some = terms.iter().any(|term| matches!(term, Term::Count(1..)));
    let has_count = terms.iter().any(|term| term.count().is_some());
    match (animals, text.tokens.as_slice()) {
        (2.., _) if has_count => Clarity::Full,
        (1, _) if counts_some => Clarity::OneAnimal,
        (0, [Token::Digits(_), Token::Digits(_)]) if signs == 2 || text.gap(1) == " " => {
            Clarity::Full
        }
        (0, [Token::Digits(run)]) if signs == 1 || run.starts_with('0') => Clarity::Loose,
        (2.., _) => Clarity::Loose,
        (0, _) if terms.len() == 2 => Clarity::Loose,
        _ => Clarity::Vague,
    }
}

/// Whether a text that reads as an answer may as well be a remark: "oh, nothing", `1 0?`.
pub fn may_be_talk(text: &str) -> bool {
    text.contains('?') || (!text.contains(char::is_numeric) && clarity(text) == Clarity::Vague)
}

/// Whether an answer speaks of bulls or of cows alone, and so may be half of one.
pub fn names_one_animal(text: &str) -> bool {
    let tokens = tokenized(text).tokens;
    let terms = tokens.iter().filter_map(terms::term);
    // A lone `a` is more often the article.
    let mut animals = terms.filter_map(Term::animal).filter(|&animal| animal != Animal::A);
    let is_1a2b = |animal| animal == Animal::B && text.contains(['a', 'A']);
    animals.next().is_some_and(|first| !is_1a2b(first) && animals.all(|other| other == first))
}

fn tokenized(text: &str) -> Tokenized {
    // A `6` passes for `б` only inside the word: in `162к` nothing tells it from a count.
    let text = Tokenized::new(&text::plain(text).replace("6ы", "бы").replace("6ик", "бик"));
    // Only its comma tells the correction "no, a cow" from "no cow".
    match text.tokens.first().and_then(|first| REMARKS.get(first)) {
        Some(Role::Correction) if text.gap(1).starts_with(',') => {
            Tokenized::new(&text.plain[text.spans[0].end..])
        }
        _ => text,
    }
}

/// The bulls and cows that these terms count.
fn counts(terms: &[Term]) -> Result<(u8, u8), AnswerProblem> {
    use Term::{Count, Letter, Many, No, Nothing};
    match *terms {
        [Nothing] | [Count(0)] | [Count(0), Letter(Animal::B)] => Ok((0, 0)),
        [Count(count), Letter(Animal::B)] => Err(AnswerProblem::LoneB(count)),
        // "No bulls or cows", «быков и коров нет».
        [No, Many(a), Many(b)] | [Many(a), Many(b), No] if a != b => Ok((0, 0)),
        _ if is_preposition(terms) => Err(AnswerProblem::Unreadable),
        _ => only_reading(terms).ok_or(AnswerProblem::Unreadable),
    }
}

/// «в 2», «к 3» and «с 4» tell the time.
fn is_preposition(terms: &[Term]) -> bool {
    matches!(terms, [Term::Letter(_), Term::Count(_)])
}

/// A count may stand on either side of its animal, so "bull 2 cow" reads two ways. Try every way
/// to cut the terms in two, and accept only what they all agree on.
fn only_reading(terms: &[Term]) -> Option<(u8, u8)> {
    let mut readings = (1..=terms.len()).filter_map(|cut| match terms.split_at(cut) {
        (only, []) => alone(phrase(only)?),
        (first, second) => {
            let (first, second) = (phrase(first)?, phrase(second)?);
            pair(first, second).or(pair(second, first))
        }
    });
    let reading = readings.next()?;
    readings.all(|other| other == reading).then_some(reading)
}

/// An animal with its count: "2 cows", "cows: 2", or just "cow".
fn phrase(terms: &[Term]) -> Option<(Animal, u8)> {
    match *terms {
        [Term::One(animal)] => Some((animal, 1)),
        [Term::No | Term::Nothing, Term::Letter(_)] => None,
        [a, b] => b.animal().zip(a.count()).or(a.animal().zip(b.count())),
        _ => None,
    }
}

fn alone(phrase: (Animal, u8)) -> Option<(u8, u8)> {
    match phrase {
        (Animal::Bull | Animal::A, bulls) => Some((bulls, 0)),
        (Animal::Cow, cows) => Some((0, cows)),
        (Animal::B, _) => None,
    }
}

fn pair((first, bulls): (Animal, u8), (second, cows): (Animal, u8)) -> Option<(u8, u8)> {
    use Animal::{A, B, Bull, Cow};
    matches!((first, second), (Bull | B, Cow) | (A, B)).then_some((bulls, cows))
}
