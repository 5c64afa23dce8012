//! What can be done to a game, and what comes of it. Every kind of game takes the same [`Move`].

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Answer, Code, GameId, Illegal, Moment, PlayerId, Row, Terms, Time, duel::Pair};

/// It has no `Debug`, since it may hold a secret.
#[derive(Clone)]
pub enum Move {
    Guess(Guess),
    Answer(KeepersAnswer),
    /// Takes back the latest answer, from the board of this step.
    TakeBack {
        step: usize,
    },
    SetSecret(Code),

    Accept,
    /// Changes the terms of one's own challenge.
    SetTerms(Terms),
    /// Takes the win from an opponent who is overdue.
    ClaimWin,
    Forfeit(Forfeit),
    /// The player asks to be forgotten: a race goes on without them, and anything else is given up.
    Erase,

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
    /// What became of the prompt with this number, for these players.
    Delivery {
        to: Vec<PlayerId>,
        prompt: u32,
        arrival: Arrival,
    },
    /// Names the player's other solo game that keeps this one off the global boards, if any does.
    Rival(Option<GameId>),
    /// Where the board `may_be_deleted`, a clock runs out only once the board has been shown again.
    CheckClock {
        may_be_deleted: bool,
    },
    /// It can't go on in its group or inline message.
    Interrupt(Interruption),
    /// Decides a duel whose player can't be reached, by the moves that each side had `expected` to
    /// need in all at this step, in hundredths.
    Adjudicate {
        step: usize,
        expected: Pair<u32>,
    },
    /// It is ended from outside.
    Stop,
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
                | Self::CheckClock { .. }
                | Self::Interrupt(_)
                | Self::Adjudicate { .. }
                | Self::Stop
        )
    }
}

/// What became of a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    At(Moment),
    /// The player's private chat takes no messages from the bot.
    Refused,
    /// It didn't arrive, and that is not the player's doing.
    Lost,
}

/// Why a game can't go on in its group or inline message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Interruption {
    /// The bot can no longer write there.
    ChatLost,
    /// Someone outside the game has removed or muted this player.
    Removed(PlayerId),
    /// An admin has called it off.
    CalledOff,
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
pub struct KeepersAnswer {
    pub answer: Answer,
    pub step: Option<usize>,
    pub dated: Option<Time>,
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
    /// The coach has looked at the latest move.
    Coached,
    /// The coach holds back a guess that can't be the secret, until it is made again.
    Warned,
    /// Round one is over.
    Swapped,
    /// One player has found their number, and the others play on.
    Found,
    /// A challenge hasn't reached its invitee.
    Undelivered,
    TermsSet,
    /// A duel with no clock has waited long for these players.
    Overdue([Option<PlayerId>; 2]),
    ClockSet,
    RivalNoted,
    /// A ranked solo game has been open for too long.
    LeftOpen,
    /// With no time `left`, their prompt never arrived and is sent again.
    Reminded {
        players: [Option<PlayerId>; 2],
        left: Option<Duration>,
    },
    /// It goes on in the private chats.
    WentPrivate(Interruption),
    /// A duelist can't be reached, so the position must decide.
    Stalled,
    /// A racer has given up or is gone, and the rest go on.
    Quit,
    Ended,
}

impl GameEvent {
    /// Whether the board is worth showing again.
    pub fn is_news(self) -> bool {
        use GameEvent::{ClockSet, LeftOpen, RivalNoted, SecretSet, Stalled};
        !matches!(self, SecretSet | ClockSet | RivalNoted | LeftOpen | Stalled)
    }

    pub fn is_guess(self) -> bool {
        matches!(self, Self::Missed | Self::Asked | Self::Swapped | Self::Found)
    }

    /// Whether it is a reason to notify this player, if the game waits for them.
    pub fn calls(self, player: PlayerId) -> bool {
        match self {
            Self::Reminded { players, .. } | Self::Overdue(players) => {
                players.contains(&Some(player))
            }
            Self::Joined | Self::Opened | Self::Swapped | Self::WentPrivate(_) => true,
            Self::Asked | Self::Answered => true,
            _ => false,
        }
    }
}

/// What a move has done, or why it is refused.
pub type Applied = Result<GameEvent, Illegal>;
