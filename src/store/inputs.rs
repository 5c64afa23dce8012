//! What a player has begun to enter in a game, in a chat or in the Mini App.

use serde::{Deserialize, Serialize};

use crate::game::PlayerId;

/// It is stored beside the game, and goes when the game ends.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerInput {
    pub player: PlayerId,
    /// The digits tapped on a chat's keypad, towards a guess and towards a secret.
    pub guess: Vec<u8>,
    pub secret: Vec<u8>,
    /// Whether they have tapped `🎯` once, and have been shown what it would claim.
    pub is_claiming: bool,
    /// Whether they have been asked if they really give up.
    pub is_quitting: bool,
    /// Whether their latest guess in a race was typed in its group.
    pub is_typing: bool,
    /// A move from a page that showed an older version of the game than this is stale.
    pub oldest_version: u64,
    /// That of their page's latest move, by which its retry is known.
    pub key: String,
    /// The version at which their page last asked for a hint.
    pub hint_version: Option<u64>,
    /// Only the page reads them.
    pub notes: String,
}
