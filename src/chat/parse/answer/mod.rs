//! Reading an answer. A wrong one loses a duel, so a text is an answer only if every word of it is
//! understood and it has one reading. Any other text yields only guesses at what was meant.

mod counts;
#[cfg(test)]
mod properties;
mod signs;
mod terms;
#[cfg(test)]
mod tests;

use self::{counts::Counts, terms::Terms};
use super::{
    remark,
    text::{self, Tokenized},
};
use crate::game::{Answer, Code, ImpossibleAnswer, Length};

/// Why a text is not played as an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerProblem {
    /// It is clear, but no guess can earn it.
    #[error(transparent)]
    Impossible(#[from] ImpossibleAnswer),
    /// It names a code that isn't the guess in question.
    #[error("{0} is not the guess to answer")]
    AnotherGuess(Code),
    /// `2`, `2B`, "bull 2 cow".
    #[error("it doesn't say which count is bulls and which is cows")]
    Ambiguous,
    /// "No bulls" says nothing of cows.
    #[error("it gives only one of the two counts")]
    Half,
    /// It is clear, but may not be meant as an answer: `1 0?`, "wait 10".
    #[error("it may not be meant as an answer")]
    MayBeTalk,
    /// It has an unknown word, or its words don't make an answer.
    #[error("expected bulls and then cows, such as 1b2c")]
    Unreadable,
}

/// What a text is read as an answer to.
#[derive(Clone, Copy)]
pub struct Question {
    pub length: Length,
    /// The answer may repeat it.
    pub guess: Option<Code>,
    /// Whether the writer may be used to naming the cows first.
    pub cows_may_lead: bool,
}

/// What a text says as an answer.
pub struct Reading {
    pub answer: Result<Answer, AnswerProblem>,
    /// What it may mean, the likeliest first.
    pub likely: Vec<Answer>,
    pub form: Form,
}

/// How plainly a text is an attempt at an answer, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Talk,
    /// "Nothing", "cow", `0`, `+1`.
    OneWord,
    /// `1 2`, `12`.
    Numbers,
    /// `2 cows`.
    OneAnimal,
    /// `1b 2c`, `+1 -2`.
    BothAnimals,
}

/// The answer that `text` gives to a guess of this length, with bare numbers read bulls first.
pub fn answer(text: &str, length: Length) -> Result<Answer, AnswerProblem> {
    reading(text, Question { length, guess: None, cows_may_lead: false }).answer
}

/// Reads `text` as an answer. An animal that it doesn't name counts zero.
pub fn reading(text: &str, Question { length, guess, cows_may_lead }: Question) -> Reading {
    let text = tokenized(text);
    let (places, codes): (Vec<_>, Vec<_>) = remark::find(&text, length).into_iter().unzip();
    let terms = Terms::read(&text, &places);
    let Counts { readings, problem, form } = counts::of(&text, &terms, cows_may_lead);
    let answers: Vec<_> = readings.iter().map(|&(b, c)| Answer::new(b, c, length)).collect();
    let likely: Vec<_> = answers.iter().flatten().copied().collect();

    let may_be_talk = text.plain.contains('?') || (terms.has_asides && terms.count() == 1);
    let answer = match (codes.into_iter().find(|&code| Some(code) != guess), problem) {
        (Some(code), _) if form != Form::Talk => Err(AnswerProblem::AnotherGuess(code)),
        _ if !terms.is_understood => Err(AnswerProblem::Unreadable),
        (_, Some(problem)) => Err(problem),
        _ => match answers[..] {
            [Ok(_)] if may_be_talk => Err(AnswerProblem::MayBeTalk),
            [only] => only.map_err(Into::into),
            _ => Err(AnswerProblem::Ambiguous),
        },
    };
    let is_talk = !terms.is_understood && likely.is_empty();
    Reading { answer, likely, form: if is_talk { Form::Talk } else { form } }
}

/// Whether `text` may be an attempt at an answer in some game, misspelt or among other words.
pub fn may_hold_answer(text: &str) -> bool {
    let text = tokenized(text);
    counts::of(&text, &Terms::read(&text, &[]), false).form != Form::Talk
}

/// Whether `text` is an attempt at an answer, and holds nothing else.
pub fn is_only_answer(text: &str) -> bool {
    let terms = Terms::read(&tokenized(text), &[]);
    terms.is_understood && !terms.has_asides && terms.numbers().len() <= 2 && may_hold_answer(text)
}

/// Whether `text` is an attempt at an answer with `+` and `-`.
pub fn has_signs(text: &str) -> bool {
    signs::counts(&Tokenized::new(text)).is_some()
}

fn tokenized(text: &str) -> Tokenized {
    // A `6` passes for `б` only inside the word: in `162к` nothing tells it from a count.
    Tokenized::new(&text::plain(text).replace("6ы", "бы").replace("6ик", "бик"))
}
