//! The unranked games for one: a lesson with the coach, a practice puzzle, and a friend's secret.

use super::Interruption;
use std::cmp::Ordering;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Code, GameEvent, GameId, GameResult, Guess, Hint, Illegal, Kind, Level, Move, Outcome, Player,
    Puzzle, Round, Row, Transcript, Variant, WithSecret,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Practice {
    pub player: Player,
    pub variant: Variant,
    pub round: Round,
    pub exercise: Exercise,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Exercise {
    Lesson(Lesson),
    Puzzle { level: Level, clues: Vec<Row> },
    Shared(SharedGame),
}

/// What the coach has said about the coming move.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Lesson {
    /// A guess that can't be the secret, and is played if it is made again.
    pub warned: Option<Code>,
    pub hint: Option<Hint>,
}

/// A friend's solo game, and what it took them. It doesn't name them, so they can be forgotten.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SharedGame {
    pub id: GameId,
    pub moves: usize,
    pub hints: usize,
}

impl SharedGame {
    /// How a round at the same secret did against it. A hint counts as a move, as in its score.
    pub fn outcome_of(self, round: &Round) -> Outcome {
        match round.moves().cmp(&(self.moves + self.hints)) {
            Ordering::Less if round.is_found() => Outcome::Won,
            Ordering::Equal if round.is_found() => Outcome::Drawn,
            _ => Outcome::Lost,
        }
    }
}

impl Practice {
    pub fn lesson(player: Player, variant: Variant, rng: &mut impl Rng) -> WithSecret<Self> {
        Self::start(
            player,
            variant,
            variant.random_secret(rng),
            Exercise::Lesson(Lesson::default()),
        )
    }

    pub fn puzzle(player: Player, level: Level, puzzle: &Puzzle) -> WithSecret<Self> {
        let exercise = Exercise::Puzzle { level, clues: puzzle.clues().to_vec() };
        Self::start(player, Variant::STANDARD, puzzle.secret, exercise)
    }

    /// `None` unless the transcript ends in a hit, which is what tells its secret.
    pub fn shared(player: Player, game: SharedGame, of: &Transcript) -> Option<WithSecret<Self>> {
        let hit = of.moves.last().filter(|row| row.is_hit())?;
        Some(Self::start(player, of.variant, hit.guess, Exercise::Shared(game)))
    }

    fn start(
        player: Player,
        variant: Variant,
        secret: Code,
        exercise: Exercise,
    ) -> WithSecret<Self> {
        WithSecret::new(secret, Self { player, variant, round: Round::default(), exercise })
    }

    pub fn is_same_kind(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.exercise) == std::mem::discriminant(&other.exercise)
    }

    pub fn clues(&self) -> &[Row] {
        if let Exercise::Puzzle { clues, .. } = &self.exercise { clues } else { &[] }
    }

    pub fn result(&self) -> GameResult {
        let kind = match self.exercise {
            Exercise::Lesson(_) => Kind::Lesson,
            Exercise::Puzzle { level, .. } => Kind::Puzzle { level },
            Exercise::Shared(_) => Kind::Shared,
        };
        GameResult {
            player: self.player.clone(),
            outcome: Outcome::won_if(self.round.is_found()),
            score: self.round.moves(),
            ranked: false,
            is_global: true,
            transcript: Transcript {
                given: self.clues().to_vec(),
                ..Transcript::new(self.variant, &self.round, kind)
            },
        }
    }
}

impl AsMut<Round> for Practice {
    fn as_mut(&mut self) -> &mut Round {
        &mut self.round
    }
}

impl WithSecret<Practice> {
    pub(super) fn apply(&mut self, made: Move) -> Result<GameEvent, Illegal> {
        match (made, &mut self.board.exercise) {
            (Move::Guess(guess), _) => self.guess(guess),
            (Move::Hint { rows, hint }, Exercise::Lesson(lesson))
                if rows == self.board.round.rows() =>
            {
                *lesson = Lesson { warned: None, hint: Some(hint) };
                Ok(GameEvent::Hinted)
            }
            (Move::Forfeit(_) | Move::Erase | Move::Interrupt(Interruption::CalledOff), _) => {
                Ok(self.end())
            }
            (other, _) => Err(other.refusal()),
        }
    }

    fn guess(&mut self, guess: Guess) -> Result<GameEvent, Illegal> {
        let code = guess.code;
        if let Some(&clue) = self.board.clues().iter().find(|clue| clue.guess == code) {
            return Err(Illegal::Given(clue));
        }
        let Practice { variant, round, exercise, .. } = &mut self.board;
        if let (Exercise::Lesson(lesson), false) = (exercise, guess.is_claim) {
            round.check(code, variant.length)?;
            let fits = variant.allows(code) && round.rows().iter().all(|row| row.fits(code));
            // The coach doesn't warn against its own hint.
            let is_meant =
                lesson.warned == Some(code) || lesson.hint.is_some_and(|hint| hint.guess == code);
            if !fits && !is_meant {
                lesson.warned = Some(code);
                return Ok(GameEvent::Warned);
            }
            *lesson = Lesson::default();
        }
        self.play(guess)
    }
}
