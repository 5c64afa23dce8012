//! The part of a duel that everyone may see.

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use crate::game::{Answer, Code, Forfeit, Illegal, Level, Player, PlayerId, Round, Terms, Time};

/// A duelist, by the round in which they guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair<T>(pub [T; 2]);

impl<T> std::ops::Index<Side> for Pair<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> std::ops::IndexMut<Side> for Pair<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duelist {
    Human(Player),
    /// The seed varies its guesses from game to game.
    Bot {
        level: Level,
        seed: u64,
    },
}

impl Duelist {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Human(player) => Some(player),
            Self::Bot { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Won {
        winner: Side,
        reason: Reason,
    },
    Drawn,
    /// Nobody wins, and nothing is counted.
    Void(Void),
}

/// What decided a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    FewerMoves,
    WrongClaim(Code),
    WrongAnswer {
        guess: Code,
        given: Answer,
        truth: Answer,
    },
    Forfeit(Forfeit),
    /// A duelist couldn't be reached, and the loser was a whole move behind. These are the moves
    /// that each side would need in all, in hundredths.
    Behind(Pair<u32>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Void {
    /// A forfeit before the first move.
    Cancelled(Side, Forfeit),
    /// Someone else removed this duelist from the group before the first move.
    Removed(Side),
    /// Its chat was lost, or a duelist couldn't be reached, before the first move.
    Unreachable,
    /// A duelist couldn't be reached, and neither was a whole move behind.
    Level(Pair<u32>),

    /// An admin of its group called it off before the first move.
    ByAdmin,
}

/// What a duel is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Secrets,
    Guess,
    Answer(Code),
    Over(Verdict),
}

/// A duel without its secrets: all that a view is built from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelBoard {
    pub terms: Terms,
    pub duelists: Pair<Duelist>,
    /// Who has set a secret.
    pub ready: Pair<bool>,
    /// Each side's own guesses.
    pub rounds: Pair<Round>,
    /// Whose round ended with a right claim.
    pub claimed: Pair<bool>,
    /// Only the clock of a side that the duel waits for means anything.
    pub clocks: Pair<Clock>,
    /// How often the standing answer has been replaced.
    #[serde(default)]
    pub(super) corrections: u8,
    /// What the standing answer was before its latest correction.
    #[serde(default)]
    pub corrected_from: Option<Answer>,
    pub(super) unanswered: Option<Code>,
    pub verdict: Option<Verdict>,
}

impl DuelBoard {
    /// Each restarts the guesser's clock, so more would let a keeper hold a duel open.
    const MOST_CORRECTIONS: u8 = 3;

    pub fn turn(&self) -> Turn {
        match (self.verdict, self.unanswered) {
            (Some(verdict), _) => Turn::Over(verdict),
            (None, Some(guess)) => Turn::Answer(guess),
            (None, None) if self.ready.0 == [true; 2] => Turn::Guess,
            (None, None) => Turn::Secrets,
        }
    }

    /// In the forum's order of play, where one side guesses at a time.
    pub fn guesser(&self) -> Side {
        if self.rounds[Side::First].is_found() { Side::Second } else { Side::First }
    }

    pub fn keeper(&self) -> Side {
        self.guesser().other()
    }

    /// The round under way.
    pub fn round(&self) -> &Round {
        &self.rounds[self.guesser()]
    }

    /// The moves of both rounds so far. It names the latest guess, for an answer to refer to.
    pub fn step(&self) -> usize {
        let answered: usize = self.rounds.0.iter().map(Round::moves).sum();
        answered + usize::from(self.unanswered.is_some())
    }

    /// Whether a message from this step is about a guess other than the latest. The one that
    /// opened the round is about none.
    pub(super) fn is_outdated(&self, step: usize) -> bool {
        let opening = match self.guesser() {
            Side::First => 0,
            Side::Second => self.rounds[Side::First].moves(),
        };
        step != self.step() && step != opening
    }

    pub fn has_begun(&self) -> bool {
        self.step() > 0
    }

    /// Whether the duel is waiting for this side.
    pub fn awaits(&self, side: Side) -> bool {
        match self.turn() {
            Turn::Secrets => !self.ready[side],
            Turn::Guess if self.terms.together => !self.rounds[side].is_found(),
            Turn::Guess => side == self.guesser(),
            Turn::Answer(_) => side == self.keeper(),
            Turn::Over(_) => false,
        }
    }

    pub fn awaited(&self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(|&side| self.awaits(side))
    }

    /// The number of the latest prompt. It rises whenever a clock is set anew.
    pub fn prompt(&self) -> u32 {
        self.clocks.0.iter().map(Clock::prompt).max().unwrap_or_default()
    }

    pub fn next_alarm(&self) -> Option<Time> {
        self.awaited().filter_map(|side| self.clocks[side].next_alarm()).min()
    }

    /// Whether a duel with no clock has waited long enough for this side.
    pub fn is_overdue(&self, side: Side) -> bool {
        self.awaits(side) && self.clocks[side].is_overdue()
    }

    pub fn may_claim_win(&self, side: Side) -> bool {
        self.has_begun() && self.is_overdue(side.other()) && !self.is_overdue(side)
    }

    /// The moves in which the other side found its number, if it has.
    pub fn to_beat(&self, side: Side) -> Option<usize> {
        let other = &self.rounds[side.other()];
        other.is_found().then(|| other.moves())
    }

    /// Refuses a side that may not guess now.
    pub fn check_guesser(&self, side: Side) -> Result<(), Illegal> {
        match self.turn() {
            Turn::Over(_) => Err(Illegal::GameOver),
            Turn::Secrets => Err(Illegal::SecretsNotSet),
            _ if self.terms.together && self.awaits(side) => Ok(()),
            _ if self.terms.together || side != self.guesser() => Err(Illegal::NotYourTurn),
            Turn::Answer(_) => Err(Illegal::AnswerAwaited),
            Turn::Guess => Ok(()),
        }
    }

    /// Refuses a side that may not answer now.
    pub fn check_keeper(&self, side: Side) -> Result<(), Illegal> {
        match self.turn() {
            Turn::Over(_) => Err(Illegal::GameOver),
            _ if !self.terms.manual => Err(Illegal::BotAnswers),
            _ if side != self.keeper() => Err(Illegal::NotTheKeeper),
            Turn::Answer(_) => Ok(()),
            _ if self.may_correct(side) => Ok(()),
            _ if self.has_standing_answer() => Err(Illegal::NoMoreCorrections),
            _ => Err(Illegal::NothingToAnswer),
        }
    }

    /// Whether this side has given an answer that it may still replace.
    pub fn may_correct(&self, side: Side) -> bool {
        self.has_standing_answer()
            && side == self.keeper()
            && self.corrections < Self::MOST_CORRECTIONS
    }

    /// Whether a person's answer waits to be judged by the guesser's next move.
    pub(super) fn has_standing_answer(&self) -> bool {
        self.turn() == Turn::Guess && self.keeper_answers() && self.round().moves() > 0
    }

    /// Whether this round's answers come from a person.
    pub fn keeper_answers(&self) -> bool {
        self.terms.manual && self.duelists[self.keeper()].player().is_some()
    }

    pub fn side_of(&self, id: PlayerId) -> Option<Side> {
        let is_theirs = |&side: &Side| self.duelists[side].player().is_some_and(|it| it.id == id);
        Side::BOTH.into_iter().find(is_theirs)
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.duelists.0.iter().filter_map(Duelist::player)
    }

    /// The bot's side, level and seed, if it is to move. When both guess at once, it keeps in step.
    pub fn bot_to_move(&self) -> Option<(Side, Level, u64)> {
        let side = self.awaited().find(|&side| self.duelists[side].player().is_none())?;
        let Duelist::Bot { level, seed } = self.duelists[side] else { return None };
        let is_behind = self.rounds[side].moves() < self.rounds[side.other()].moves();
        let is_due = !self.terms.together || is_behind || self.to_beat(side).is_some();
        (self.turn() == Turn::Guess && is_due).then_some((side, level, seed))
    }
}
