//! What a finished game leaves behind for each of its players.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{
    Climb, Code, GameId, Level, Player, RaceResult, Rated, RatingChange, Row, Score, SharedGame,
    Terms, Thought, Totals, Variant,
    duel::{Pair, Side, Verdict},
    ends_in_hit,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
    /// The game counts for nothing.
    Void,
}

impl Outcome {
    pub(super) fn won_if(won: bool) -> Self {
        if won { Self::Won } else { Self::Lost }
    }
}

/// One player's part in a finished game.
#[derive(Clone)]
pub struct GameResult {
    pub player: Player,
    pub outcome: Outcome,
    pub score: usize,
    /// Whether it counts on the leaderboards and on the player's card.
    pub ranked: bool,
    pub transcript: Transcript,
    pub ending: Ending,
}

impl GameResult {
    /// Whether it is of a game that ended before any move, and showed its player nothing to come
    /// back to.
    pub fn is_unplayed(&self) -> bool {
        self.score == 0
            && self.transcript.moves.is_empty()
            && matches!(self.transcript.kind, Kind::Solo | Kind::Lesson | Kind::Think)
    }

    /// Unranked, with its moves as its score.
    pub(super) fn new(player: &Player, outcome: Outcome, transcript: Transcript) -> Self {
        let (player, score, ending) = (player.clone(), transcript.moves.len(), Ending::default());
        Self { player, outcome, score, ranked: false, transcript, ending }
    }
}

/// All that a result tells besides its transcript. It names nobody. Whatever doesn't apply to a
/// game, or isn't known of it, has its default, and isn't stored.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ending {
    pub stop: Option<Stop>,
    /// Whether a solo game counts only on its group's boards.
    pub is_group_only: bool,
    /// The game whose secret was shared.
    pub friend: Option<SharedGame>,
    /// Days in a row, after a daily puzzle.
    pub streak: u32,
    /// The player's solo games of this length before this one.
    pub earlier: Option<Totals>,
    /// A solo game's is added once its skill has been worked out.
    pub climb: Option<Climb>,
    pub puzzle_rating: Option<RatingChange>,
    /// None in a race of release 1.0 or 1.1, whose players shared one secret and its rows.
    pub race: Option<RaceResult>,
    /// The race whose `🔁` started this one.
    pub follows: Option<GameId>,
    pub thought: Option<Thought>,
    /// A round's rows as they were answered, if they differ from the true ones.
    pub as_answered: Pair<Vec<Row>>,
    pub verdict: Option<Verdict>,
    /// Whose round ended with a right claim.
    pub claimed: Pair<bool>,
    /// What each side kept.
    pub secrets: Pair<Option<Code>>,
    pub rated: Rated,
    /// The first side's, in all the duels of the two so far.
    pub score: Option<Score>,
    /// The tournament, and what the duel brought each side in it.
    pub tournament: Option<(GameId, Pair<u32>)>,
}

impl Ending {
    /// How its player is told that the game has ended. A tournament's duel that a no-show has made void
    /// is still won there.
    pub fn shown_outcome(&self, kind: Kind, outcome: Outcome) -> Outcome {
        match self.tournament {
            Some((_, points)) if points[Side::First] != points[Side::Second] => {
                Outcome::won_if(points[kind.side()] > points[kind.side().other()])
            }
            _ => outcome,
        }
    }
}

/// What ended a game, if no move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stop {
    Lapsed,
    Stopped,
    CalledOff,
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
    pub(super) fn new(variant: Variant, moves: &[Row], kind: Kind) -> Self {
        let moves = moves.to_vec();
        Self { variant, given: Vec::new(), moves, kind, bots_moves: Vec::new(), missed: None }
    }

    pub(super) fn with_secret(self, secret: Code) -> Self {
        Self { missed: (!ends_in_hit(&self.moves)).then_some(secret), ..self }
    }

    /// None if the game never told it.
    pub fn secret(&self) -> Option<Code> {
        self.missed.or(self.moves.last().filter(|row| row.is_hit()).map(|row| row.guess))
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
    /// A puzzle that was dealt at its player's rating.
    RatedPuzzle {
        difficulty: i32,
    },
    /// A friend's secret, from a shared link.
    Shared,
    /// The rest of a round that the end of a duel or a race has cut off.
    Continued,
    Duel {
        terms: Terms,
        guessed_first: bool,
        bot: Option<Level>,
    },
}

impl Kind {
    /// The side of its player. Outside a duel there is only the first.
    pub fn side(self) -> Side {
        if let Self::Duel { guessed_first: false, .. } = self { Side::Second } else { Side::First }
    }
}
