//! What can be done to a game, and what comes of it. Every kind of game takes the same [`Move`].

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Answer, Code, GameId, Illegal, Length, Moment, PlayerId, Row, Time};

/// It has no `Debug`, since it may hold a secret.
#[derive(Clone)]
pub enum Move {
    Guess(Guess),
    Answer(Reply),
    /// Takes back the latest answer, from the board of this step.
    TakeBack {
        step: usize,
    },
    SetSecret(Code),
    Key(Key),
    Accept,
    Forfeit(Forfeit),
    /// The player asks to be forgotten: a race goes on without them, and anything else is given up.
    Erase,
    /// Someone else has removed the player from the group.
    Removed,

    // The rest are the system's, and are made by no player.
    /// The hint that was worked out for these rows.
    Hint {
        rows: Vec<Row>,
        hint: Hint,
    },
    /// The bot's guess after these rows; none if no code fits them.
    BotGuess {
        rows: Vec<Row>,
        guess: Option<Code>,
    },
    /// The prompt with this number has `arrived` for these players, or else never will.
    Delivery {
        to: Vec<PlayerId>,
        prompt: u32,
        arrived: Option<Moment>,
    },
    /// Names the player's other solo game that keeps this one off the global boards, if any does.
    Rival(Option<GameId>),
    CheckClock,
    /// The game can no longer be shown to its players.
    Unreachable,
    /// It is ended from outside, and counts for nothing.
    Stop,
    /// An admin of its group calls it off, and it leaves no result.
    Void,
}

impl Move {
    /// Why a game that has no such move refuses it.
    pub(super) fn refusal(&self) -> Illegal {
        match self {
            Self::Answer(_) => Illegal::NothingToAnswer,
            Self::Accept => Illegal::ChallengeTaken,
            _ => Illegal::Outdated,
        }
    }

    pub(super) fn needs_player(&self) -> bool {
        !matches!(
            self,
            Self::Hint { .. }
                | Self::BotGuess { .. }
                | Self::Delivery { .. }
                | Self::Rival(_)
                | Self::CheckClock
                | Self::Unreachable
                | Self::Stop
                | Self::Void
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub code: Code,
    pub is_claim: bool,
    /// When it was sent, by the sender's clock.
    pub dated: Time,
}

/// A keeper's answer, and what is known of the guess that it is meant for.
#[derive(Clone, Copy, Debug)]
pub struct Reply {
    pub answer: Answer,
    pub step: Option<usize>,
    pub dated: Option<Time>,
}

/// A key of the keypad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Digit(u8),
    Erase,
}

impl Key {
    /// A digit too many is ignored.
    pub fn apply(self, draft: &mut Vec<u8>, length: Length) -> Result<(), Illegal> {
        match self {
            Self::Digit(digit) if draft.contains(&digit) => return Err(Illegal::DigitTaken(digit)),
            Self::Digit(digit) => draft.extend((draft.len() < length.get()).then_some(digit)),
            Self::Erase => drop(draft.pop()),
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Forfeit {
    GaveUp,
    Left,
    OutOfTime,
    /// The duelist removed the opponent, or shut the bot out.
    Obstructed,
    /// An owner has banned the player from the bot.
    Banned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub guess: Code,
    pub candidates: usize,
    pub exact: bool,
}

/// What a move did to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    Started,
    /// A duel has its two players, and wants their secrets.
    Joined,
    Drafted,
    SecretSet,
    /// Both secrets are set.
    Opened,
    /// A guess was answered at once, and missed.
    Missed,
    /// A guess waits for the keeper.
    Asked,
    Answered,
    Corrected {
        was: Answer,
    },
    TakenBack,
    Hinted,
    /// The coach holds back a guess that can't be the secret, until it is made again.
    Warned,
    /// Round one is over.
    Swapped,
    /// With both guessing at once, one has found the number and the other plays on.
    Found,
    ClockSet,
    RivalNoted,
    /// With no time `left`, their prompt never arrived and is sent again.
    Reminded {
        players: [Option<PlayerId>; 2],
        left: Option<Duration>,
    },
    PlayerErased,
    Ended,
}

impl GameEvent {
    /// Whether the board is worth showing again.
    pub fn is_news(self) -> bool {
        !matches!(
            self,
            Self::Drafted
                | Self::SecretSet
                | Self::ClockSet
                | Self::RivalNoted
                | Self::PlayerErased
        )
    }

    pub fn is_guess(self) -> bool {
        matches!(self, Self::Missed | Self::Asked | Self::Swapped | Self::Found)
    }

    /// Whether it is a reason to notify this player, if the game waits for them.
    pub fn calls(self, player: PlayerId) -> bool {
        match self {
            Self::Reminded { players, .. } => players.contains(&Some(player)),
            Self::Joined | Self::Opened | Self::Asked | Self::Answered | Self::Swapped => true,
            _ => false,
        }
    }
}
