//! Why a use case stops early.

use derive_more::From;

use crate::{
    game::{Illegal, PlayerId, tournament::NotAllowed},
    store::StoreError,
};

#[derive(Clone, Copy, Debug, PartialEq, From)]
pub enum Refusal {
    #[from]
    Rules(Illegal),
    NotAnAdmin,
    PrivateBot,
    Banned,
    TooFast,
    /// The player has as much slow work waiting as they may.
    StillWorking,
    /// Not the player's fault.
    Sorry,
    #[from]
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

#[derive(From)]
pub enum Error {
    #[from(Refusal, Illegal, NotAllowed)]
    Refused(Refusal),
    #[from]
    Store(StoreError),
}

pub type Result<T = ()> = std::result::Result<T, Error>;
