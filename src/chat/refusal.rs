//! Why a request from a chat stops early.

use super::parse::{AnswerProblem, CodeProblem, OptionProblem};
use crate::{
    game::{Illegal, Length},
    store::StoreError,
    usecases,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    UseCase(usecases::Refusal),
    Code(CodeProblem, Length),
    Answer(AnswerProblem),
    Option(OptionProblem),
    NoGame,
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
    TodayIsDaily,
    BackedUp,
    StillWorking,
    OldBoard,
    DraftUnfinished,
    PlayedInPrivate,
    OnlyInGroups,
    OnlyInForums,
    OtherTopic,
    HistoryByName,
    PlayedElsewhere,
    TooFast,
    NotAnAdmin,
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
    PrivateBot,
    Banned,
    /// Not the player's fault.
    Sorry,
}

pub enum Error {
    Refused(Refusal),
    Store(StoreError),
}

pub type Result<T = ()> = std::result::Result<T, Error>;

impl From<usecases::Refusal> for Refusal {
    fn from(refusal: usecases::Refusal) -> Self {
        Self::UseCase(refusal)
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::UseCase(usecases::Refusal::Rules(illegal))
    }
}

impl From<AnswerProblem> for Refusal {
    fn from(problem: AnswerProblem) -> Self {
        Self::Answer(problem)
    }
}

impl From<OptionProblem> for Refusal {
    fn from(problem: OptionProblem) -> Self {
        Self::Option(problem)
    }
}

impl<T: Into<Refusal>> From<T> for Error {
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
