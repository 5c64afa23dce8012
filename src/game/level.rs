//! How well the bot guesses in a duel.

use serde::{Deserialize, Serialize};

/// The bot's strength as a guesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Forgetful: about seven moves a game.
    Easy,
    /// Any code that fits the answers.
    Normal,
    /// Perfect play.
    Master,
}
