//! What a live game keeps for each player who has opened it in the Mini App.

use serde::{Deserialize, Serialize};

use crate::game::{GameEvent, PlayerId};

#[derive(Clone, Serialize, Deserialize)]
pub struct AppState {
    pub player: PlayerId,
    /// A move made on a board older than this version is stale.
    pub oldest_version: u64,
    /// That of their latest move, by which its retry is known.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub key: String,
    /// The version at which they last asked for a hint.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint_version: Option<u64>,
    /// Only the page reads them.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
}

impl AppState {
    pub(super) fn new(player: PlayerId, oldest_version: u64) -> Self {
        Self {
            player,
            oldest_version,
            key: String::new(),
            hint_version: None,
            notes: String::new(),
        }
    }

    /// A board is outdated by its player's own move, and by one that changes what they are asked.
    /// A rival's guess or a clock's start must not spoil a move that crosses it.
    pub(super) fn note(&mut self, by: Option<PlayerId>, event: GameEvent, version: u64) {
        use GameEvent::{Asked, Corrected, Joined, Swapped};
        if by == Some(self.player) || matches!(event, Joined | Asked | Corrected { .. } | Swapped) {
            self.oldest_version = version;
        }
    }
}
