//! From the words of a text to the terms of an answer.

use std::{ops::Range, sync::LazyLock};

use self::{
    Animal::{A, B, Bull, Cow, Fama, T},
    Term::{Count, Letter, Many, No, Nothing, One, Stop},
};
use crate::chat::parse::{
    glossary::Glossary,
    text::{Token, Tokenized},
    words::{NUMBERS, POLITENESS, REMARKS, Role},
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
    /// The bulls of `1F2T`.
    Fama,
    /// Toques, which are cows, beside famas; and toros beside cows.
    T,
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
    /// A comma or an "and". It never stands between an animal and its count.
    Stop,
}

impl Term {
    pub fn count(self) -> Option<u8> {
        match self {
            Count(count) => Some(count),
            No | Nothing => Some(0),
            One(_) | Many(_) | Letter(_) | Stop => None,
        }
    }

    pub fn animal(self) -> Option<Animal> {
        match self {
            One(animal) | Many(animal) | Letter(animal) => Some(animal),
            Count(_) | No | Nothing | Stop => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Term(Term),
    /// It changes nothing, wherever it stands.
    Filler,
    /// It changes nothing before or after the answer. Inside, it may take the first half back.
    Aside,
    /// A code, which may stand where an aside may.
    Code,
    Unknown,
}

static WORDS: LazyLock<Glossary<Word>> =
    LazyLock::new(|| Glossary::new("answers", meaning).with_look_alikes());

fn meaning(key: &str) -> Option<Word> {
    Some(Word::Term(match key {
        "bull" => One(Bull),
        "bulls" => Many(Bull),
        "bull-letter" => Letter(Bull),
        "cow" => One(Cow),
        "cows" => Many(Cow),
        "cow-letter" => Letter(Cow),
        "a-letter" => Letter(A),
        "b-letter" => Letter(B),
        "fama" => One(Fama),
        "famas" => Many(Fama),
        "f-letter" => Letter(Fama),
        "t-letter" => Letter(T),
        "no" => No,
        "nothing" => Nothing,
        "joint" => Stop,
        "filler" => return Some(Word::Filler),
        _ => return None,
    }))
}

/// The terms of a text.
#[derive(Default)]
pub struct Terms {
    /// A `Stop` is never first, last or doubled.
    pub all: Vec<Term>,
    /// The tokens from the first known term to the last.
    pub places: Option<Range<usize>>,
    pub has_asides: bool,
    /// If not, `all` holds guesses at the misspelt words and leaves out the other unknown ones.
    pub is_understood: bool,
}

impl Terms {
    /// `codes` are the places of the text's codes.
    pub fn read(text: &Tokenized, codes: &[Range<usize>]) -> Self {
        let mut terms = Self { is_understood: true, ..Self::default() };
        let has_b = text.tokens.iter().any(|it| WORDS.get(it) == Some(Word::Term(Letter(B))));
        let (mut place, mut is_closed) = (0, false);
        while place < text.tokens.len() {
            if has_stop(text.gap(place)) {
                terms.push(Stop);
            }
            let (word, used) = match codes.iter().find(|code| code.start == place) {
                Some(code) => (Word::Code, code.len()),
                None => word(text, place, terms.all.is_empty(), has_b),
            };
            match word {
                Word::Term(Stop) => {
                    // "1 bull and" is unfinished.
                    terms.is_understood &= place + used < text.tokens.len();
                    terms.push(Stop);
                }
                Word::Term(term) => {
                    terms.is_understood &= !is_closed;
                    terms.places.get_or_insert(place..place).end = place + used;
                    terms.push(term);
                }
                Word::Filler => {}
                Word::Aside | Word::Code => {
                    terms.has_asides |= word == Word::Aside;
                    is_closed = !terms.all.is_empty();
                }
                Word::Unknown => {
                    terms.is_understood = false;
                    let follows_count = matches!(terms.all.last(), Some(Count(_)));
                    terms.all.extend(guess(&text.tokens[place], follows_count));
                }
            }
            place += used;
        }
        terms.all.pop_if(|last| *last == Stop);
        terms
    }

    fn push(&mut self, term: Term) {
        if term != Stop || self.all.last().is_some_and(|&last| last != Stop) {
            self.all.push(term);
        }
    }

    /// How many there are, without the stops.
    pub fn count(&self) -> usize {
        self.all.iter().filter(|&&term| term != Stop).count()
    }

    pub fn numbers(&self) -> Vec<u8> {
        self.all.iter().filter_map(|&it| if let Count(n) = it { Some(n) } else { None }).collect()
    }
}

/// Not a colon, which ties an animal to its count.
fn has_stop(gap: &str) -> bool {
    gap.contains([',', '.', ';', '!', '&', '(', ')', '\n'])
}

/// The longest known word at `place`, and how many tokens it takes.
fn word(text: &Tokenized, place: usize, is_opening: bool, has_b: bool) -> (Word, usize) {
    let rest = &text.tokens[place..];
    let aside = match REMARKS.find(rest) {
        // Only its comma tells "no, a cow" from "no cow".
        Some((Role::Opener, used)) if is_opening && has_stop(text.gap(place + used)) => {
            return (Word::Aside, used);
        }
        Some((Role::Aside, used)) => Some((Word::Aside, used)),
        // The `p` of `2 p.m.` counts no picas.
        Some((Role::Measure, used @ 2..)) => Some((Word::Unknown, used)),
        _ => POLITENESS.find(rest).map(|((), used)| (Word::Aside, used)),
    };
    let follows_digit = place > 0 && text.gap(place).is_empty();
    let count = |count| (Word::Term(Count(count)), 1);
    let term = match (WORDS.find(rest), &rest[0]) {
        // "A cow", «быков нет, а коров две»: a word, not the `A` of `1A2B`.
        (Some((Word::Term(Letter(A)), used)), _) if !has_b && !follows_digit => {
            Some((Word::Term(Stop), used))
        }
        (Some(found), _) => Some(found),
        (None, Token::Digits(run)) if run.len() <= 2 => run.parse().ok().map(count),
        (None, token) => NUMBERS.get(token).map(count),
    };
    aside.into_iter().chain(term).max_by_key(|&(_, used)| used).unwrap_or((Word::Unknown, 1))
}

/// What an unknown word may stand for: a letter for each animal, as in `ББК`, or a misspelt term.
fn guess(token: &Token, follows_count: bool) -> Vec<Term> {
    let Token::Word(word) = token else { return Vec::new() };
    let animal = |letter: char| match WORDS.get(&Token::Word(letter.into())) {
        Some(Word::Term(Letter(animal))) if animal != A => Some(One(animal)),
        _ => None,
    };
    // Most short words are one letter away from some other, as "how" is from "cow".
    let may_be_misspelt = follows_count || word.chars().count() > 3;
    let respelt = || match WORDS.nearest(word) {
        Some(Word::Term(term)) if term != Stop => Some(term),
        _ => NUMBERS.nearest(word).map(Count),
    };
    let herd: Option<Vec<_>> = word.chars().map(animal).collect();
    herd.unwrap_or_else(|| may_be_misspelt.then(respelt).flatten().into_iter().collect())
}
