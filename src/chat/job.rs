//! Slow work, done away from the engine: searches, pictures, and questions to Telegram.
//!
//! A job is stored with the request that wants it. Its result comes back as a request, and is
//! dropped if the game has moved on.

use serde::{Deserialize, Serialize};

use super::{callback::TournamentCallback, incoming::Caller};
use crate::{
    game::{ChatId, GameId, Player, PlayerId, Time},
    i18n::Language,
    store::{Serial, Setting},
    usecases::Calculation,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    pub id: Serial,
    /// The player whose action asked for it.
    pub player: Option<PlayerId>,
    pub caller: Option<Caller>,
    pub task: Task,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Task {
    Calculate(Calculation),
    /// Asks Telegram whether this player is an admin now.
    CheckAdmin {
        group: ChatId,
        player: PlayerId,
        action: AdminAction,
    },
    /// Takes the bot out of a group.
    Leave(ChatId),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum AdminAction {
    /// `/settings` with its options as words.
    SetAll(Vec<Setting>),
    Set(Setting),
    Greet(Language),
    StopRace(GameId),
    AskToStopRace(GameId),
    BeginTournament(GameId),
    CancelTournament(GameId),
    /// What only an admin may do, once the tournament has begun.
    Referee(GameId, TournamentCallback),
    Exclude(Player, bool),
    Void(GameId),
    AskToCloseSeason,
    /// Answers the question that was asked at this time.
    CloseSeason {
        asked: Time,
        is_confirmed: bool,
    },
}

impl Job {
    pub fn is_scoring(&self) -> bool {
        matches!(self.task, Task::Calculate(Calculation::Skill { .. }))
    }

    pub(super) fn concerns(&self, player: PlayerId) -> bool {
        self.player == Some(player)
            || matches!(&self.task, Task::Calculate(Calculation::Puzzle(order)) if order.player.id == player)
            || matches!(&self.task, Task::Calculate(Calculation::Card { of, .. }) if of.id == player)
            || matches!(self.task, Task::Calculate(Calculation::Skill { of, .. }) if of == player)
            || matches!(&self.task, Task::CheckAdmin { action: AdminAction::Exclude(of, _), .. } if of.id == player)
    }
}
