//! Why a request from a chat stops early.

use derive_more::From;

use super::parse::{AnswerProblem, CodeProblem, OptionProblem};
use crate::{
    game::{Illegal, Length},
    store::StoreError,
    usecases::{self, Refusal},
    wording::Renderer,
};

/// A refusal that is no more than its message.
macro_rules! no {
    ($id:literal) => {
        $crate::chat::ChatRefusal::Text(|render| t!(render, $id))
    };
}

#[derive(Clone, From)]
pub enum ChatRefusal {
    Text(fn(Renderer) -> String),
    #[from(Refusal, Illegal)]
    UseCase(Refusal),
    Code(CodeProblem, Length),
    #[from]
    Answer(AnswerProblem),
    #[from]
    Option(OptionProblem),
    NoGame,
    /// The digit is in the keypad's draft already.
    DigitTaken(u8),
    NotYourButton,
    NotUnderstood,
    UnknownCommand,
    DuelByName(String),
    Talk,
}

#[derive(From)]
pub enum Error {
    #[from(ChatRefusal, Refusal, Illegal, AnswerProblem, OptionProblem)]
    Refused(ChatRefusal),
    #[from]
    Store(StoreError),
}

pub type Result<T = ()> = std::result::Result<T, Error>;

impl From<usecases::Error> for Error {
    fn from(error: usecases::Error) -> Self {
        match error {
            usecases::Error::Refused(refusal) => refusal.into(),
            usecases::Error::Store(error) => error.into(),
        }
    }
}
