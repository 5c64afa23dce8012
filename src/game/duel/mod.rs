//! The forum duel: two rounds with the roles swapped, and fewer moves wins.
//!
//! One state machine serves both ways of answering: when the bot counts, a guess is answered in
//! the same step in which it is made.

mod board;
mod clock;
mod secrets;
#[cfg(test)]
mod tests;

use std::{cmp::Ordering, time::Duration};

use serde::{Deserialize, Serialize};

use self::clock::{Alarm, Clock};
pub use self::{
    board::{DuelBoard, Duelist, Forfeit, Pair, Reason, Side, Turn, Verdict, Void},
    secrets::{Key, Pressed},
};
use super::{
    Answer, Code, GameResult, Illegal, Kind, Length, Outcome, Round, Row, Terms, Time, Transcript,
    Variant,
};

/// A duel, secrets and all. It has no `Debug`, so that it can't reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    board: DuelBoard,
    /// What each side keeps.
    secrets: Pair<Option<Code>>,
    drafts: Pair<Vec<u8>>,
    opened: Time,
    /// Telegram's date on the latest guess.
    guess_dated: Time,
    /// Whether the standing answer has been corrected before.
    corrected: bool,
}

/// What an action did to a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The duel has its two players, and wants their secrets.
    Joined,
    SecretSet,
    /// Both secrets are set.
    Opened,
    /// A guess was answered at once, and missed.
    Missed,
    /// A guess waits for the keeper.
    Asked,
    Answered,
    Corrected {
        was: Answer,
    },
    /// Round one is over.
    Swapped,
    Reminded {
        left: Duration,
    },
    Ended,
}

impl Event {
    /// Whether the turn has passed to someone, or they need reminding that it has.
    pub fn calls_someone(self) -> bool {
        !matches!(self, Self::SecretSet | Self::Missed | Self::Corrected { .. } | Self::Ended)
    }
}

/// A guesser's move.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub code: Code,
    pub is_claim: bool,
    pub dated: Time,
}

/// A keeper's answer, and what is known of the guess that it is meant for.
#[derive(Clone, Copy, Debug)]
pub struct Reply {
    pub answer: Answer,
    pub step: Option<usize>,
    pub dated: Option<Time>,
}

impl Duel {
    /// The first duelist guesses first.
    pub fn new(duelists: [Duelist; 2], terms: Terms) -> Self {
        let board = DuelBoard {
            terms,
            duelists: Pair(duelists),
            ready: Pair::default(),
            rounds: Pair::default(),
            claimed: Pair::default(),
            clock: Clock::new(terms.clock),
            unanswered: None,
            verdict: None,
        };
        Self {
            board,
            secrets: Pair::default(),
            drafts: Pair::default(),
            opened: Time::default(),
            guess_dated: Time::default(),
            corrected: false,
        }
    }

    pub fn board(&self) -> &DuelBoard {
        &self.board
    }

    /// The verdict and both secrets, once the duel is over.
    pub fn revealed(&self) -> Option<(Verdict, Pair<Option<Code>>)> {
        Some((self.board.verdict?, self.secrets))
    }

    pub fn guess(&mut self, side: Side, made: Move, now: Time) -> Result<Event, Illegal> {
        let secret = self.check_move(side, made)?;
        if let Some(verdict) = self.wrong_answer() {
            return Ok(self.end(verdict));
        }
        self.guess_dated = made.dated;
        self.corrected = false;
        self.board.clock.reset(self.board.terms.clock);

        let row = Row::truthful(secret, made.code);
        let to_beat = self.board.rounds[Side::First].moves();
        let is_last = match side {
            Side::First => self.board.round().moves() + 1 == Round::MOST_MOVES,
            Side::Second => self.board.round().moves() + 1 == to_beat,
        };
        if self.board.keeper_answers() && !(row.is_hit() || made.is_claim || is_last) {
            self.board.unanswered = Some(made.code);
            return Ok(Event::Asked);
        }
        self.board.rounds[side].0.push(row);
        self.board.claimed[side] = made.is_claim && row.is_hit();

        let lost = |reason| Verdict::Won { winner: side.other(), reason };
        Ok(match (row.is_hit(), side) {
            (true, Side::First) => {
                self.board.clock.reset(self.board.terms.clock.max(now.since(self.opened)));
                Event::Swapped
            }
            (true, Side::Second) => self.end(match self.board.round().moves().cmp(&to_beat) {
                Ordering::Less => Verdict::Won { winner: side, reason: Reason::FewerMoves },
                _ => Verdict::Drawn,
            }),
            (false, _) if made.is_claim => self.end(lost(Reason::WrongClaim(made.code))),
            (false, Side::First) if is_last => self.end(lost(Reason::Forfeit(Forfeit::GaveUp))),
            (false, Side::Second) if is_last => self.end(lost(Reason::FewerMoves)),
            (false, _) => Event::Missed,
        })
    }

    /// The secret that the move is aimed at, if it may be made.
    fn check_move(&self, side: Side, made: Move) -> Result<Code, Illegal> {
        self.board.check_guesser(side)?;
        let secret = self.secrets[side.other()].ok_or(Illegal::SecretsNotSet)?;
        match self.board.round().check(made.code, self.board.terms.length) {
            // Claiming a code that has already missed is a wrong claim like any other.
            Err(Illegal::Repeated { .. }) if made.is_claim => Ok(secret),
            checked => checked.map(|()| secret),
        }
    }

    /// Answers the waiting guess, or corrects the standing answer. Its truth isn't looked at yet.
    pub fn answer(&mut self, side: Side, reply: Reply) -> Result<Event, Illegal> {
        self.check_reply(side, reply)?;
        let Reply { answer, .. } = reply;
        let rows = &mut self.board.rounds[side.other()].0;
        if let Some(guess) = self.board.unanswered.take() {
            rows.push(Row { guess, answer });
            self.board.clock.reset(self.board.terms.clock);
            return Ok(Event::Answered);
        }
        let standing = rows.last_mut().ok_or(Illegal::NothingToAnswer)?;
        if standing.answer == answer {
            return Err(Illegal::SameAnswer);
        }
        let was = std::mem::replace(&mut standing.answer, answer);
        // Only once, or a keeper could hold the duel open for ever.
        if !std::mem::replace(&mut self.corrected, true) {
            self.board.clock.reset(self.board.terms.clock);
        }
        Ok(Event::Corrected { was })
    }

    fn check_reply(&self, side: Side, reply: Reply) -> Result<(), Illegal> {
        self.board.check_keeper(side)?;
        if reply.step.is_some_and(|step| self.board.is_outdated(step))
            || reply.dated.is_some_and(|dated| dated < self.guess_dated)
        {
            return Err(Illegal::StaleAnswer);
        }
        if reply.answer.is_hit(self.board.terms.length) {
            return Err(Illegal::HitIsAnnounced);
        }
        Ok(())
    }

    /// The silent referee's verdict on the standing answer, if that is wrong.
    fn wrong_answer(&self) -> Option<Verdict> {
        let &Row { guess, answer: given } = self.board.round().rows().last()?;
        let truth = Answer::between(self.secrets[self.board.keeper()]?, guess);
        let reason = Reason::WrongAnswer { guess, given, truth };
        (given != truth).then_some(Verdict::Won { winner: self.board.guesser(), reason })
    }

    pub fn forfeit(&mut self, side: Side, how: Forfeit) -> Result<Event, Illegal> {
        self.check_live()?;
        let verdict = match self.wrong_answer() {
            Some(verdict) if side == self.board.guesser() => verdict,
            _ if !self.board.has_begun() => Verdict::Void(Void::Cancelled(side, how)),
            _ => Verdict::Won { winner: side.other(), reason: Reason::Forfeit(how) },
        };
        Ok(self.end(verdict))
    }

    pub fn void(&mut self, why: Void) -> Result<Event, Illegal> {
        self.check_live()?;
        Ok(self.end(Verdict::Void(why)))
    }

    /// Starts the clock, if it was waiting for this prompt.
    pub fn prompt_delivered(&mut self, prompt: u32, now: Time) {
        if self.board.bot_to_move().is_none() {
            self.board.clock.start(prompt, now);
        }
    }

    /// Reminds or forfeits whoever is keeping the duel waiting, if it is time to.
    pub fn check_clock(&mut self, now: Time) -> Option<Event> {
        let late = Side::BOTH.into_iter().find(|&side| self.board.awaits(side))?;
        match self.board.clock.ring(now)? {
            Alarm::Reminder { left } => Some(Event::Reminded { left }),
            Alarm::OutOfTime => self.forfeit(late, Forfeit::OutOfTime).ok(),
        }
    }

    fn check_live(&self) -> Result<(), Illegal> {
        if self.board.verdict.is_some() { Err(Illegal::GameOver) } else { Ok(()) }
    }

    fn end(&mut self, verdict: Verdict) -> Event {
        // A guess is a move whether or not the keeper got round to it.
        let (guesser, secret) = (self.board.guesser(), self.secrets[self.board.keeper()]);
        if let Some((guess, secret)) = self.board.unanswered.take().zip(secret) {
            self.board.rounds[guesser].0.push(Row::truthful(secret, guess));
        }
        self.board.verdict = Some(verdict);
        Event::Ended
    }

    /// A result for each person, unless the duel is unfinished or void.
    pub fn results(&self) -> Vec<GameResult> {
        Side::BOTH.into_iter().filter_map(|side| self.result(side)).collect()
    }

    fn result(&self, side: Side) -> Option<GameResult> {
        let DuelBoard { terms, duelists, rounds, verdict, .. } = &self.board;
        let outcome = match (*verdict)? {
            Verdict::Won { winner, .. } => Outcome::won_if(winner == side),
            Verdict::Drawn => Outcome::Drawn,
            Verdict::Void(_) => return None,
        };
        let bot = match duelists[side.other()] {
            Duelist::Bot { level, .. } => Some(level),
            Duelist::Human(_) => None,
        };
        let kind = Kind::Duel { terms: *terms, guessed_first: side == Side::First, bot };
        let mut transcript = Transcript::new(Variant::of(terms.length), &rounds[side], kind);
        transcript.tell_the_truth(self.secrets[side.other()]?);
        Some(GameResult {
            player: duelists[side].player()?.clone(),
            outcome,
            score: rounds[side].moves(),
            ranked: bot.is_none() && terms.length == Length::STANDARD,
            transcript,
        })
    }
}
