//! The games in which one player looks for the bot's secret.

use std::{cmp::Ordering, time::Duration};

use chrono::NaiveDate;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Answer, Applied, Arrival, Code, GameEvent, GameId, GameResult, Guess, Hint, Illegal,
    Interruption, Kind, Length, Level, Moment, Move, Outcome, Player, Puzzle, Round, Row, Stop,
    Time, Transcript, Variant, ends_in_hit,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solo {
    pub player: Player,
    pub variant: Variant,
    /// A puzzle's given rows.
    pub clues: Vec<Row>,
    pub round: Round,
    /// The hint for the coming move, once it has been asked for.
    pub hint: Option<Hint>,
    pub mode: Mode,
    #[serde(default)]
    pub delay: Delay,
}

/// A ranked game that is left open counts as given up until it is finished. Otherwise a player could
/// keep their skill by never finishing a bad game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delay {
    #[default]
    None,
    AllowedUntil(Time),
    TooLong,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Mode {
    /// The ordinary game, in which a hint costs a point. A `rival` is the player's other game that
    /// counts globally, and so keeps this one from counting: whoever could have many open at once
    /// would finish only the lucky ones.
    Scored {
        hints: usize,
        rival: Option<GameId>,
    },
    Daily(Daily),
    /// The coach has `warned` against a guess that can't be the secret. It is played if it is made
    /// again.
    Lesson {
        warned: Option<Code>,
    },
    Puzzle(Level),
    RatedPuzzle {
        difficulty: i32,
    },
    Shared(SharedGame),
    Continued,
}

/// The day and the timing of one player's daily puzzle.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Daily {
    pub day: NaiveDate,
    /// In game time.
    dealt: Time,
    /// When the player first got the board.
    pub delivered: Option<Moment>,
    /// From then to the latest guess.
    took: Duration,
}

/// A friend's solo game, and what it took them. It doesn't name them, so they can be forgotten.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SharedGame {
    pub id: GameId,
    pub moves: usize,
    pub hints: usize,
}

impl SharedGame {
    /// How these rows at the same secret did against it. A hint counts as a move, as in its score.
    pub fn outcome_of(self, rows: &[Row]) -> Outcome {
        match rows.len().cmp(&(self.moves + self.hints)) {
            Ordering::Less if ends_in_hit(rows) => Outcome::Won,
            Ordering::Equal if ends_in_hit(rows) => Outcome::Drawn,
            _ => Outcome::Lost,
        }
    }
}

impl Solo {
    const LEAST_SCORE_FOR_QUITTING: usize = 12;
    const PENALTY_FOR_QUITTING: usize = 4;
    const LONGEST_DELAY: Duration = Duration::from_hours(72);

    pub fn start(player: Player, variant: Variant, secret: Code, mode: Mode) -> SoloGame {
        let (clues, round) = Default::default();
        let board = Self { player, variant, clues, round, hint: None, mode, delay: Delay::None };
        SoloGame { secret, is_over: false, stop: None, board }
    }

    pub fn puzzle(player: Player, puzzle: Puzzle, mode: Mode) -> SoloGame {
        let mut game =
            Self::start(player, Variant::of(puzzle.secret.length()), puzzle.secret, mode);
        game.board.clues = puzzle.clues;
        game
    }

    /// Goes on with a round of a duel or a race. None if its secret was found, or isn't known.
    pub fn continued(player: Player, round: Transcript) -> Option<SoloGame> {
        let mut game = Self::start(player, round.variant, round.missed?, Mode::Continued);
        game.board.round = Round(round.moves);
        (!game.board.round.is_exhausted()).then_some(game)
    }

    pub fn daily(
        player: Player,
        puzzle: Puzzle,
        day: NaiveDate,
        now: Time,
        rng: &mut impl Rng,
    ) -> SoloGame {
        let daily = Daily { day, dealt: now, delivered: None, took: Duration::ZERO };
        Self::puzzle(player, puzzle.disguised(rng), Mode::Daily(daily))
    }

    pub fn kind(&self) -> Kind {
        match self.mode {
            Mode::Scored { .. } => Kind::Solo,
            Mode::Daily(Daily { day, took, .. }) => Kind::Daily { day, seconds: took.as_secs() },
            Mode::Lesson { .. } => Kind::Lesson,
            Mode::Puzzle(level) => Kind::Puzzle { level },
            Mode::RatedPuzzle { difficulty } => Kind::RatedPuzzle { difficulty },
            Mode::Shared(_) => Kind::Shared,
            Mode::Continued => Kind::Continued,
        }
    }

    /// A puzzle begun just before midnight can still be finished, and counts for its own day.
    pub fn deadline(&self) -> Option<Time> {
        match (self.mode, self.delay) {
            (Mode::Daily(daily), _) => Some(daily.dealt + Duration::from_hours(24)),
            (_, Delay::AllowedUntil(time)) => Some(time),
            _ => None,
        }
    }

    pub fn is_practice_puzzle(&self) -> bool {
        matches!(self.mode, Mode::Puzzle(_) | Mode::RatedPuzzle { .. })
    }

    pub fn takes_hints(&self) -> bool {
        matches!(self.mode, Mode::Scored { .. } | Mode::Lesson { .. })
    }

    pub fn rival(&self) -> Option<GameId> {
        if let Mode::Scored { rival, .. } = self.mode { rival } else { None }
    }

    /// The score if the game ended now. Only a scored game has one, from its first guess or hint.
    pub fn score(&self) -> Option<usize> {
        let Mode::Scored { hints, .. } = self.mode else { return None };
        let reached = self.round.moves() + hints;
        let for_quitting = Self::LEAST_SCORE_FOR_QUITTING.max(reached + Self::PENALTY_FOR_QUITTING);
        (reached > 0).then_some(if self.round.is_found() { reached } else { for_quitting })
    }
}

/// A solo game with its secret. The board is what anyone may see.
#[derive(Clone, Serialize, Deserialize)]
pub struct SoloGame {
    secret: Code,
    #[serde(skip)]
    pub(super) is_over: bool,
    /// It is set only as the game ends, and a game that is over isn't stored.
    #[serde(skip)]
    stop: Option<Stop>,
    pub board: Solo,
}

impl SoloGame {
    fn end(&mut self, stop: Option<Stop>) -> GameEvent {
        (self.is_over, self.stop) = (true, stop);
        GameEvent::Ended
    }

    pub(super) fn apply(&mut self, made: Move, now: Moment) -> Applied {
        let (has_begun, takes_hints) = (self.board.score().is_some(), self.board.takes_hints());
        let is_due = self.board.deadline().is_some_and(|deadline| deadline <= now.game);
        let event = match (made, &mut self.board.mode) {
            (Move::Guess(guess), _) => self.guess(guess, now),
            // A hint is paid for when it is shown, so one that comes after the next move is free.
            (Move::Hint { rows, hint }, mode) if takes_hints && rows == self.board.round.rows() => {
                match mode {
                    Mode::Scored { hints, .. } => *hints += usize::from(self.board.hint.is_none()),
                    _ => *mode = Mode::Lesson { warned: None },
                }
                self.board.hint.get_or_insert(hint);
                Ok(GameEvent::Hinted)
            }
            (Move::Rival(other), Mode::Scored { rival, .. }) if !has_begun => {
                *rival = other;
                Ok(GameEvent::RivalNoted)
            }
            (Move::Delivery { arrival: Arrival::At(at), .. }, Mode::Daily(daily))
                if daily.delivered.is_none() =>
            {
                daily.delivered = Some(at);
                Ok(GameEvent::ClockSet)
            }
            (Move::CheckClock { .. }, Mode::Scored { .. }) if is_due => {
                self.board.delay = Delay::TooLong;
                Ok(GameEvent::LeftOpen)
            }
            (Move::CheckClock { .. }, _) if is_due => Ok(self.end(Some(Stop::Lapsed))),
            (Move::Interrupt(cause), _) if has_begun => Ok(GameEvent::WentPrivate(cause)),
            (Move::Interrupt(Interruption::CalledOff), _) => Ok(self.end(Some(Stop::CalledOff))),
            (Move::Forfeit(_) | Move::Erase, _) => Ok(self.end(None)),
            (other, _) => Err(other.refusal()),
        }?;
        let is_ranked =
            self.board.score().is_some() && self.board.variant.length == Length::STANDARD;
        if is_ranked && self.board.delay == Delay::None {
            self.board.delay = Delay::AllowedUntil(now.game + Solo::LONGEST_DELAY);
        }
        Ok(event)
    }

    fn guess(&mut self, guess: Guess, now: Moment) -> Applied {
        let (Solo { variant, clues, round, hint, mode, .. }, code) = (&mut self.board, guess.code);
        if let Some(&clue) = clues.iter().find(|clue| clue.guess == code) {
            return Err(Illegal::Given(clue));
        }
        round.check(guess, variant.length)?;
        match mode {
            Mode::Lesson { warned } => {
                let fits = variant.allows(code) && round.rows().iter().all(|row| row.fits(code));
                // The coach doesn't warn against its own hint.
                let is_meant = *warned == Some(code) || hint.is_some_and(|hint| hint.guess == code);
                *warned = (!fits && !is_meant && !is_fair_test(*variant, round.rows(), code))
                    .then_some(code);
                if warned.is_some() {
                    return Ok(GameEvent::Warned);
                }
            }
            Mode::Daily(daily) => {
                let began = daily.delivered.unwrap_or(Moment { game: daily.dealt, wall: now.wall });
                // The sender's clock may be ahead of ours.
                let sent = guess.dated.min(now.wall);
                // Game time stands still in an outage, but the player thinks on.
                daily.took = now.game.since(began.game).max(sent.since(began.wall));
            }
            Mode::Scored { .. } | Mode::Shared(_) | Mode::Continued => {}
            Mode::Puzzle(_) | Mode::RatedPuzzle { .. } => {}
        }
        *hint = None;
        round.0.push(Row::truthful(self.secret, code));
        let is_over = round.is_found() || round.is_exhausted();
        Ok(if is_over { self.end(None) } else { GameEvent::Missed })
    }

    pub(super) fn result(&self) -> GameResult {
        let Solo { player, variant, clues, round, mode, .. } = &self.board;
        let outcome = match self.stop {
            Some(Stop::CalledOff) => Outcome::Void,
            _ => Outcome::won_if(round.is_found()),
        };
        let transcript = Transcript::new(*variant, round.rows(), self.board.kind());
        let mut result = GameResult::new(player, outcome, transcript.with_secret(self.secret));
        result.ending.stop = self.stop;
        result.transcript.given.clone_from(clues);
        match *mode {
            Mode::Scored { rival, .. } => {
                result.score = self.board.score().unwrap_or(0);
                result.ranked = result.score > 0 && variant.length == Length::STANDARD;
                result.ending.is_group_only = rival.is_some();
            }
            Mode::Daily(_) => result.ranked = round.is_found(),
            Mode::Shared(friend) => result.ending.friend = Some(friend),
            Mode::Lesson { .. } | Mode::Puzzle(_) | Mode::RatedPuzzle { .. } | Mode::Continued => {}
        }
        result
    }
}

/// Whether a guess that can't be the secret is still worth a move. Its answer must not be known, and
/// it must be one of the usual tests, or leave about as few secrets as a guess that fits.
fn is_fair_test(variant: Variant, rows: &[Row], guess: Code) -> bool {
    let secrets: Vec<_> =
        variant.secrets().filter(|&it| rows.iter().all(|row| row.fits(it))).collect();
    // The secrets that it leaves on average, times their number.
    let left_by = |guess| {
        let squares = Answer::split(guess, &secrets).map(|size| size.pow(2));
        squares.iter().sum::<usize>() + usize::from(secrets.contains(&guess))
    };
    let (digits, left) = (guess.digits(), left_by(guess));
    let untried: Vec<u8> =
        (0..10).filter(|it| rows.iter().all(|row| !row.guess.digits().contains(it))).collect();
    let tries_new = !untried.is_empty()
        && digits.iter().filter(|it| untried.contains(it)).count()
            == untried.len().min(digits.len());
    let changes_one = rows.last().is_some_and(|last| {
        usize::from(Answer::between(last.guess, guess).bulls()) + 1 == digits.len()
    });
    // A digit that is already ruled out is the slip that a lesson is most often for.
    let wastes_a_digit =
        digits.iter().any(|digit| secrets.iter().all(|it| !it.digits().contains(digit)));
    let allowed = left_by(secrets[0]) * if wastes_a_digit { 4 } else { 5 } / 4;
    secrets.len() > 2
        && left < secrets.len().pow(2)
        && (tries_new || changes_one || left <= allowed)
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::{Game, Name, PlayerId};

    fn guess(code: Code) -> Move {
        Move::Guess(Guess { code, is_claim: false, dated: Time(0) })
    }

    fn start(variant: Variant, seed: u64) -> (SoloGame, Code) {
        let player = Player::new(PlayerId(1), Name::new("Ann"));
        let secret = variant.random_secret(&mut StdRng::seed_from_u64(seed));
        (Solo::start(player, variant, secret, Mode::Scored { hints: 0, rival: None }), secret)
    }

    fn after_misses(misses: usize) -> (SoloGame, Code) {
        let (mut solo, secret) = start(Variant::STANDARD, 1);
        for code in Code::all(Length::STANDARD).filter(|code| *code != secret).take(misses) {
            solo.apply(guess(code), Moment::default()).unwrap();
        }
        (solo, secret)
    }

    #[test]
    fn quitting_never_pays() {
        for (misses, score) in [(0, None), (1, Some(12)), (8, Some(12)), (9, Some(13))] {
            assert_eq!(after_misses(misses).0.board.score(), score);
        }
    }

    #[test]
    fn a_move_pays_for_one_hint_at_most() {
        let (mut solo, secret) = after_misses(2);
        let hint = Hint { guess: secret, candidates: 1, exact: true };
        let hint = Move::Hint { rows: solo.board.round.rows().to_vec(), hint };
        solo.apply(hint.clone(), Moment::default()).unwrap();
        solo.apply(hint, Moment::default()).unwrap();
        solo.apply(guess(secret), Moment::default()).unwrap();
        assert_eq!(solo.board.score(), Some(4));
    }

    #[test]
    fn the_hundredth_miss_gives_up() {
        assert!(!after_misses(99).0.is_over);
        let (solo, secret) = after_misses(100);
        assert_eq!((solo.is_over, solo.result().transcript.missed), (true, Some(secret)));
        let ann = solo.board.player.clone();
        let late = Game::Solo(solo).apply(Some(&ann), guess(secret), Moment::default());
        assert_eq!(late, Err(Illegal::GameOver));
    }

    #[test]
    fn only_the_magazine_secret_never_starts_with_zero() {
        let zeros = |leading_zero| {
            let variant = Variant { leading_zero, ..Variant::STANDARD };
            (0..300).filter(|&seed| start(variant, seed).1.digits()[0] == 0).count()
        };
        assert_eq!(zeros(false), 0);
        assert!((15..50).contains(&zeros(true)));
    }
}
