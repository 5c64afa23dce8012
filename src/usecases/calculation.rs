//! Slow work, which is done away from the engine.

use serde::{Deserialize, Serialize};

use super::{Refusal, Result, Transaction, play, puzzle, skill};
use crate::{
    game::{
        ChatId, Code, GameId, Hint, Length, Level, Mode, Move, Player, PlayerId, Puzzle, Record,
        Row, Transcript, Variant, duel::Pair,
    },
    i18n::Language,
    solver::{Findings, Review},
    store::{PastGame, Surface},
};

#[derive(Clone, Serialize, Deserialize)]
pub enum Calculation {
    Hint {
        game: GameId,
        variant: Variant,
        rows: Vec<Row>,
    },
    /// What a lesson's latest move has made certain.
    Findings {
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
    /// The moves that each side of a stalled duel would need in all, with best play from here.
    Position {
        game: GameId,
        step: usize,
        length: Length,
        rows: Pair<Vec<Row>>,
    },
    /// For someone who waits for it, and so never stored.
    Review(Transcript),
    ReviewPage {
        page: Page,
        /// Whether it takes the place of another page.
        is_turned: bool,
        transcript: Transcript,
    },
    Puzzle(PuzzleOrder),
    /// The reviews that a player's standings lack, on a group's solo boards or on the global ones.
    Skill {
        of: PlayerId,
        group: Option<ChatId>,
        games: Vec<PastGame>,
    },
    Card {
        of: Player,
        record: Record,
        language: Language,
        /// Oldest first.
        #[serde(default)]
        games: Vec<PastGame>,
    },
}

/// A part of a game's review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub game: GameId,
    /// Whether it is about the second side of a duel.
    pub is_second: bool,
    /// The summary is 0, and the details follow.
    pub number: usize,
}

/// A practice puzzle that has been asked for. Finding one of its grade is a job.
#[derive(Clone, Serialize, Deserialize)]
pub struct PuzzleOrder {
    pub player: Player,
    pub surface: Surface,
    /// With none, it is rated, and of about this difficulty.
    pub level: Option<Level>,
    #[serde(default)]
    pub difficulty: i32,
    pub seed: u64,
}

#[derive(Clone)]
pub enum Output {
    Hint(Hint),
    Findings(Findings),
    Guess(Option<Code>),
    /// In hundredths of a move.
    Position(Pair<u32>),
    Review(Review),
    Puzzle(Puzzle, Mode),
    /// The moves lost in each of the games.
    Lost(Vec<f64>),
    /// The picture, and the moves lost in each of the games.
    Card(Vec<u8>, Vec<f64>),
    IsAdmin(bool),
    /// The bot is out of the group.
    Left,
    Failed,
}

impl Calculation {
    /// Whether a game waits for it.
    pub fn is_urgent(&self) -> bool {
        use Calculation::{Findings, Guess, Hint, Position, Puzzle};
        matches!(self, Hint { .. } | Findings { .. } | Guess { .. } | Position { .. } | Puzzle(_))
    }
}

/// Makes the move, or deals the puzzle, that a calculation was for.
pub async fn finish(tx: &mut Transaction, calculation: Calculation, output: Output) -> Result {
    let (game, made) = match (calculation, output) {
        (Calculation::Guess { game, rows, .. }, Output::Guess(guess)) => {
            (game, Move::BotGuess { rows, guess })
        }
        (Calculation::Guess { game, rows, .. }, _) => (game, Move::BotGuess { rows, guess: None }),
        (Calculation::Hint { game, rows, .. }, Output::Hint(hint)) => {
            (game, Move::Hint { rows, hint })
        }
        (Calculation::Position { game, step, .. }, Output::Position(expected)) => {
            (game, Move::Adjudicate { step, expected })
        }
        (Calculation::Findings { game, rows, .. }, Output::Findings(found)) => {
            return play::coach(tx, game, rows.len(), found).await;
        }
        (Calculation::Puzzle(order), Output::Puzzle(dealt, mode)) => {
            return puzzle::deal(tx, order, dealt, mode).await;
        }
        (Calculation::Skill { of, group, games }, Output::Lost(lost)) => {
            return skill::keep(tx, (of, group), &games, &lost).await;
        }
        _ => return Err(Refusal::Sorry.into()),
    };
    play::by_system(tx, game, made).await
}
