//! The buttons of the history, reviews, practice games and the reminder.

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

spelled! { CoachCallback:
    "learn" => [Self::Learn],
    "puzzle" "easy" => [Self::Puzzle(Some(Level::Easy))],
    "puzzle" "medium" => [Self::Puzzle(Some(Level::Normal))],
    "puzzle" "hard" => [Self::Puzzle(Some(Level::Master))],
    "puzzle" => [Self::Puzzle(None)],
    "history" of page duel => [Self::History { of, page, duel }],
    "review" game is_second page => [Self::Review { game, is_second, page }],
    "solution" game page => [Self::Solution { game, page }],
    "remind" is_wanted => [Self::Remind(is_wanted)],
}
