//! Why a request from a chat stops early.

use super::parse::{AnswerProblem, CodeProblem, OptionProblem};
use crate::{
    game::{Illegal, Length},
    store::StoreError,
    usecases::{self, Refusal},
};

#[derive(Clone, Debug, PartialEq)]
pub enum ChatRefusal {
    UseCase(Refusal),
    Code(CodeProblem, Length),
    Answer(AnswerProblem),
    Option(OptionProblem),
    NoGame,
    /// The digit is in the keypad's draft already.
    DigitTaken(u8),
    NotYourButton,
    NotUnderstood,
    UnknownCommand,
    Anonymous,
    SecretInGroup,
    SecretIsPrivate,
    NoSecretWanted,
    NoSecretYet,
    OpponentIsBot,
    NameInPrivate,
    DuelByName(String),
    NoChallenge,
    NothingToCancel,
    /// A bare `/cancel` in a group that has a tournament.
    CancelByTable,
    NotTheOrganiser,
    ReplyToTable,
    AdminsOnly,
    AdminsUnknown,
    BotCard,
    CardByName,
    Talk,
    Edited,
    Forwarded,
    AnothersGame,
    EarlierGame,

    BackedUp,
    OldBoard,
    DraftUnfinished,
    PlayedInPrivate,
    OnlyInGroups,
    OnlyInForums,
    OtherTopic,
    HistoryByName,
    PlayedElsewhere,
    SeasonByMember,
    VoidByMember,
    VoidByAnonymous,
    GroupsOnly,
    GlobalSeason,
    SeasonNotAsked,
    WhomToExclude,
    WhomToBan,
    /// A reply points at one player, and an id at another.
    TwoTargets,
}

pub enum Error {
    Refused(ChatRefusal),
    Store(StoreError),
}

pub type Result<T = ()> = std::result::Result<T, Error>;

impl From<Refusal> for ChatRefusal {
    fn from(refusal: Refusal) -> Self {
        Self::UseCase(refusal)
    }
}

impl From<Illegal> for ChatRefusal {
    fn from(illegal: Illegal) -> Self {
        Self::UseCase(Refusal::Rules(illegal))
    }
}

impl From<AnswerProblem> for ChatRefusal {
    fn from(problem: AnswerProblem) -> Self {
        Self::Answer(problem)
    }
}

impl From<OptionProblem> for ChatRefusal {
    fn from(problem: OptionProblem) -> Self {
        Self::Option(problem)
    }
}

impl<T: Into<ChatRefusal>> From<T> for Error {
    fn from(refusal: T) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<usecases::Error> for Error {
    fn from(error: usecases::Error) -> Self {
        match error {
            usecases::Error::Refused(refusal) => refusal.into(),
            usecases::Error::Store(error) => error.into(),
        }
    }
}
