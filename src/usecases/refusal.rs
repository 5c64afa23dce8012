//! Why a use case stops early.

use crate::{
    game::{Illegal, PlayerId, tournament::NotAllowed},
    store::StoreError,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Rules(Illegal),
    NotAnAdmin,
    PrivateBot,
    Banned,
    TooFast,
    /// The player has as much slow work waiting as they may.
    StillWorking,
    /// Not the player's fault.
    Sorry,
    Tournament(NotAllowed),
    TournamentInPrivate,
    /// A player may have only so many live games.
    TooManyGames(i64),
    AlreadyDuelling,

    OpponentBusy,
    OpponentGone,
    AgainInGroup,
    BusyInPrivate,

    RematchOffered,
    LinkUsed,
    LinkInvalid,
    HintOutsideSolo,
    NothingToReview,
    NoMovesToReview,
    /// The history has only this many.
    NoSuchGame(usize),
    LessonLength,
    OwnSecret,
    SecretPlayed,
    UnderWay,
    RaceInPrivate,
    /// With the id of whoever asked, which an operator needs in order to become one.
    OwnersOnly(PlayerId),
    OwnerBanned,
    AlreadyBanned,
    NotBanned,
    AlreadyExcluded,
    NotExcluded,
    /// An admin plays in the game that they would call off.
    OwnGame,
    AlreadyCalledOff,
    RemovedFromGroup,
    EmptySeason,
    /// The group has closed only this many.
    NoSuchSeason(u16),
}

pub enum Error {
    Refused(Refusal),
    Store(StoreError),
}

pub type Result<T = ()> = std::result::Result<T, Error>;

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Illegal> for Error {
    fn from(illegal: Illegal) -> Self {
        Self::Refused(Refusal::Rules(illegal))
    }
}

impl From<NotAllowed> for Error {
    fn from(why: NotAllowed) -> Self {
        Self::Refused(Refusal::Tournament(why))
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
