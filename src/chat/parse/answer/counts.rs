//! Every way to read an answer's terms as bulls and cows.

use super::{
    AnswerProblem, Form, signs,
    terms::{
        Animal::{self, A, B, Bull, Cow, Fama, T},
        Term::{self, Count, Letter, Many, No, Nothing, One, Stop},
        Terms,
    },
};
use crate::chat::parse::{
    remark::distinct,
    text::{Token, Tokenized},
    words,
};

pub struct Counts {
    /// Bulls and cows, the likeliest first.
    pub readings: Vec<(u8, u8)>,
    /// Why even a single reading is only a guess.
    pub problem: Option<AnswerProblem>,
    pub form: Form,
}

impl Counts {
    fn new(form: Form, readings: impl IntoIterator<Item = (u8, u8)>) -> Self {
        Self { readings: distinct(readings), problem: None, form }
    }

    fn but(self, problem: AnswerProblem) -> Self {
        Self { problem: Some(problem), ..self }
    }
}

pub fn of(text: &Tokenized, terms: &Terms, cows_may_lead: bool) -> Counts {
    let counts = (numbers(text, terms, cows_may_lead))
        .or_else(|| herd(text, terms))
        .or_else(|| named(&terms.all))
        .unwrap_or_else(|| tally(terms, cows_may_lead).but(AnswerProblem::Unreadable));
    // "Holy cow", "back in 10".
    let is_stray = !terms.is_understood && terms.count() < 2 && text.tokens.len() > 1;
    if is_stray { Counts { form: Form::Talk, ..counts } } else { counts }
}

/// One or two digits with no animal: bare, or with signs.
fn numbers(text: &Tokenized, terms: &Terms, cows_may_lead: bool) -> Option<Counts> {
    // A misspelt animal is a term too, though it has no place among the known ones.
    let places = terms.places.clone().filter(|places| places.len() == terms.count())?;
    let bare = match words::digits(&text.tokens[places.clone()])?[..] {
        [0] => Counts::new(Form::OneWord, [(0, 0)]),
        [count] => Counts::new(Form::OneWord, [(count, 0), (0, count)]),
        [first, second] => two_numbers(first, second, cows_may_lead),
        _ => return None,
    };
    let signed = |before, after| {
        signs::counts(&Tokenized::new(&[before, text.slice(places.clone()), after].concat()))
    };
    // Beside another word, a sign is the answer's own only if it touches the answer alone.
    let (before, after) = (text.gap(places.start), text.gap(places.end));
    let leads = places.start == 0 || (before.len() > 1 && before.ends_with(['+', '-']));
    let trails =
        places.end == text.tokens.len() || (after.len() > 1 && after.starts_with(['+', '-']));
    let own = match signed(if leads { before } else { "" }, if trails { after } else { "" }) {
        None => bare,
        Some(Err(problem)) => bare.but(problem),
        Some(Ok((Some(bulls), Some(cows)))) => Counts::new(Form::BothAnimals, [(bulls, cows)]),
        Some(Ok((Some(bulls), None))) => alone(Form::OneWord, Bull, bulls),
        Some(Ok((None, cows))) => alone(Form::OneWord, Cow, cows?),
    };
    // In `7208 - 1 + 0` the dash may be punctuation or a minus.
    let other = signed(before, after).and_then(Result::ok);
    let other = other.map(|(bulls, cows)| (bulls.unwrap_or(0), cows.unwrap_or(0)));
    Some(Counts { readings: distinct(own.readings.into_iter().chain(other)), ..own })
}

fn two_numbers(first: u8, second: u8, cows_may_lead: bool) -> Counts {
    let cows_first = cows_may_lead.then_some((second, first));
    Counts::new(Form::Numbers, cows_first.into_iter().chain([(first, second)]))
}

/// An answer drawn an animal at a time: 🐂🐄🐄.
fn herd(text: &Tokenized, terms: &Terms) -> Option<Counts> {
    let tokens = &text.tokens[terms.places.clone()?];
    let is_drawn = tokens.len() > 1 && tokens.iter().all(|it| matches!(it, Token::Symbol(_)));
    is_drawn.then(|| tally(terms, false))
}

/// One or two animals, each with its count.
fn named(terms: &[Term]) -> Option<Counts> {
    match *terms {
        [Nothing] | [Nothing, No] => return Some(Counts::new(Form::OneWord, [(0, 0)])),
        // Russian doubles its negatives: «нет ни быков, ни коров».
        [No, No | Nothing, ..] if terms.get(2) != Some(&No) => return named(&terms[1..]),
        // «в 2», «к 3» and «с 4» tell the time.
        [Letter(_), Count(_)] => return None,
        _ => {}
    }
    if let Some((animal, count)) = phrase(terms) {
        let form = if terms.len() == 1 { Form::OneWord } else { Form::OneAnimal };
        return Some(alone(form, animal, count));
    }
    // A count may stand on either side of its animal, so try every way to cut the terms in two.
    let cut = |place| {
        let (first, second) = terms.split_at(place);
        // "Bull 2 2 cows" and «bien 1 vaca» would give a singular a count that is another's.
        let is_forced = matches!(
            (first, second),
            ([One(_), _], [Count(_) | No | Nothing, _]) | ([_, Count(_) | No | Nothing], [One(_)])
        );
        let (first, second) =
            (phrase(first)?, phrase(second.strip_prefix(&[Stop]).unwrap_or(second))?);
        Some((pair(first, second).or(pair(second, first))?, is_forced))
    };
    let cuts: Vec<_> = (1..terms.len()).filter_map(cut).collect();
    let is_read = cuts.iter().any(|&(_, is_forced)| !is_forced);
    is_read.then(|| Counts::new(Form::BothAnimals, cuts.iter().map(|&(reading, _)| reading)))
}

/// An animal with its count: "2 cows", "cows: 2", or just "cow".
fn phrase(terms: &[Term]) -> Option<(Animal, u8)> {
    match *terms {
        [One(animal)] => Some((animal, 1)),
        [No | Nothing, Letter(_)] => None,
        [a, b] => b.animal().zip(a.count()).or(a.animal().zip(b.count())),
        _ => None,
    }
}

fn alone(form: Form, animal: Animal, count: u8) -> Counts {
    match (animal, count) {
        (Cow, 0) => Counts::new(form, (0..3).map(|bulls| (bulls, 0))).but(AnswerProblem::Half),
        (_, 0) => Counts::new(form, (0..3).map(|cows| (0, cows))).but(AnswerProblem::Half),
        (Bull | Fama | A, _) => Counts::new(form, [(count, 0)]),
        (Cow, _) => Counts::new(form, [(0, count)]),
        (B | T, _) => Counts::new(form, [(count, 0), (0, count)]),
    }
}

fn pair((first, bulls): (Animal, u8), (second, cows): (Animal, u8)) -> Option<(u8, u8)> {
    matches!((first, second), (Bull | Fama | B | T, Cow) | (A, B) | (Fama, T))
        .then_some((bulls, cows))
}

/// The best guess at terms in no known order. It adds up each animal's counts, and gives a count
/// that is left over to the animal that isn't named.
fn tally(terms: &Terms, cows_may_lead: bool) -> Counts {
    let (mut bulls, mut cows, mut spare) = (None::<u8>, None::<u8>, Vec::new());
    let mut before = Stop;
    for &term in &terms.all {
        let (count, animal) = match (std::mem::replace(&mut before, term).count(), term) {
            (Some(count), One(animal) | Many(animal) | Letter(animal)) => {
                spare.pop();
                (count, animal)
            }
            (None, One(animal)) => (1, animal),
            _ => {
                spare.extend(term.count());
                continue;
            }
        };
        let sum = if animal == Cow { &mut cows } else { &mut bulls };
        *sum = Some(sum.unwrap_or(0).saturating_add(count));
    }
    let spare = spare.pop().unwrap_or(0);
    match (bulls, cows, &terms.numbers()[..]) {
        (Some(bulls), Some(cows), _) => Counts::new(Form::BothAnimals, [(bulls, cows)]),
        (Some(bulls), None, _) => Counts::new(Form::OneAnimal, [(bulls, spare)]),
        (None, Some(cows), _) => Counts::new(Form::OneAnimal, [(spare, cows)]),
        (None, None, &[.., first @ ..10, second @ ..10]) => {
            two_numbers(first, second, cows_may_lead)
        }
        (None, None, _) => Counts::new(Form::Talk, []),
    }
}
