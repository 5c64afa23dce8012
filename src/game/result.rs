//! What a finished game leaves behind for each of its players.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Code, Level, Player, Round, Row, Terms, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
}

impl Outcome {
    pub(super) fn won_if(won: bool) -> Self {
        if won { Self::Won } else { Self::Lost }
    }
}

/// One player's part in a finished game.
#[derive(Clone, Debug)]
pub struct GameResult {
    pub player: Player,
    pub outcome: Outcome,
    pub score: usize,
    /// Whether it counts on the leaderboards and on the player's card.
    pub ranked: bool,
    /// If not, a ranked game counts only on its group's boards.
    pub is_global: bool,
    pub transcript: Transcript,
}

impl GameResult {
    pub(super) fn with_secret(mut self, secret: Option<Code>) -> Self {
        let is_found = self.transcript.moves.last().is_some_and(|row| row.is_hit());
        self.transcript.missed = secret.filter(|_| !is_found);
        self
    }
}

/// Enough to review a game and to play it again. It names nobody, so that forgetting one player
/// leaves the others' results alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub variant: Variant,
    /// Rows that were known before the first move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub given: Vec<Row>,
    /// The moves, with their true answers.
    pub moves: Vec<Row>,
    pub kind: Kind,
    /// The other round of a duel with the bot, which has no result of its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bots_moves: Vec<Row>,
    /// The secret, if no move found it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missed: Option<Code>,
}

impl Transcript {
    pub(super) fn new(variant: Variant, round: &Round, kind: Kind) -> Self {
        Self {
            variant,
            given: Vec::new(),
            moves: round.rows().to_vec(),
            kind,
            bots_moves: Vec::new(),
            missed: None,
        }
    }

    /// Replaces a human keeper's answers with the true ones.
    pub(super) fn tell_the_truth(&mut self, secret: Code) {
        for row in &mut self.moves {
            *row = Row::truthful(secret, row.guess);
        }
        if let Some(hit) = self.moves.iter().position(|row| row.is_hit()) {
            self.moves.truncate(hit + 1);
        }
    }
}

/// The kind of game that was played, and what is particular to that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Solo,
    Race,
    Think,
    Daily {
        day: NaiveDate,
        seconds: u64,
    },
    Lesson,
    Puzzle {
        level: Level,
    },
    /// A friend's secret, from a shared link.
    Shared,
    Duel {
        terms: Terms,
        guessed_first: bool,
        bot: Option<Level>,
    },
}
