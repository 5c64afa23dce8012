//! The buttons of the history, reviews, practice games and the reminder.

use std::fmt;

use super::{FLAGS, Words};
use crate::game::{GameId, Level, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachCallback {
    Learn,
    /// With no level, at the player's rating.
    Puzzle(Option<Level>),
    /// Turns a history to a page. A duel stands for the opponent whose duels alone are listed.
    History {
        of: PlayerId,
        page: usize,
        duel: Option<GameId>,
    },
    /// Turns a review to a page.
    Review {
        game: GameId,
        is_second: bool,
        page: usize,
    },
    /// Opens a puzzle's solution, or turns it to a page.
    Solution {
        game: GameId,
        page: Option<usize>,
    },
    Remind(bool),
}

const LEVELS: Words<Level> =
    Words(&[(Level::Easy, "easy"), (Level::Normal, "medium"), (Level::Master, "hard")]);

impl fmt::Display for CoachCallback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Learn => write!(f, "learn"),
            Self::Puzzle(None) => write!(f, "puzzle"),
            Self::Puzzle(Some(level)) => write!(f, "puzzle:{}", LEVELS.spell(level)),
            Self::History { of, page, duel: None } => write!(f, "history:{}:{page}", of.0),
            Self::History { of, page, duel: Some(duel) } => {
                write!(f, "history:{}:{page}:{duel}", of.0)
            }
            Self::Review { game, is_second, page } => {
                write!(f, "review:{game}:{}:{page}", FLAGS.spell(is_second))
            }
            Self::Solution { game, page: None } => write!(f, "solution:{game}"),
            Self::Solution { game, page: Some(page) } => write!(f, "solution:{game}:{page}"),
            Self::Remind(is_wanted) => write!(f, "remind:{}", FLAGS.spell(is_wanted)),
        }
    }
}

impl CoachCallback {
    pub(super) fn decode(words: &[&str]) -> Option<Self> {
        let history = |of: &str, page: &str, duel| {
            Some(Self::History { of: PlayerId(of.parse().ok()?), page: page.parse().ok()?, duel })
        };
        Some(match *words {
            ["learn"] => Self::Learn,
            ["puzzle"] => Self::Puzzle(None),
            ["puzzle", level] => Self::Puzzle(Some(LEVELS.read(level)?)),
            ["history", of, page] => history(of, page, None)?,
            ["history", of, page, duel] => history(of, page, Some(duel.parse().ok()?))?,
            ["review", game, is_second, page] => Self::Review {
                game: game.parse().ok()?,
                is_second: FLAGS.read(is_second)?,
                page: page.parse().ok()?,
            },
            ["solution", game] => Self::Solution { game: game.parse().ok()?, page: None },
            ["solution", game, page] => {
                Self::Solution { game: game.parse().ok()?, page: Some(page.parse().ok()?) }
            }
            ["remind", is_wanted] => Self::Remind(FLAGS.read(is_wanted)?),
            _ => return None,
        })
    }
}
