//! Slow work, which is done away from the engine.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Code, GameId, Hint, Length, Level, Player, Record, Row, Transcript, Variant},
    i18n::Language,
    solver::Review,
};

#[derive(Clone, Serialize, Deserialize)]
pub enum Calculation {
    Hint {
        game: GameId,
        variant: Variant,
        rows: Vec<Row>,
    },
    /// The bot's next guess. There is no secret here for it to peek at.
    Guess {
        game: GameId,
        level: Level,
        length: Length,
        rows: Vec<Row>,
        seed: u64,
    },
    Review(Transcript),
    Card {
        of: Player,
        record: Record,
        language: Language,
    },
}

pub enum Output {
    Hint(Hint),
    Guess(Option<Code>),
    Review(Review),
    Picture(Vec<u8>),
    IsAdmin(bool),
    Failed,
}

impl Calculation {
    /// Whether a game waits for it.
    pub fn is_urgent(&self) -> bool {
        matches!(self, Self::Hint { .. } | Self::Guess { .. })
    }
}
