//! The forum duel: two rounds with the roles swapped, and fewer moves wins.
//!
//! One state machine serves both ways of answering: when the bot counts, a guess is answered in
//! the same step in which it is made.

mod board;
mod clock;
mod secrets;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

pub use self::board::{DuelBoard, Duelist, Pair, Reason, Side, Turn, Verdict, Void};
use self::clock::{Alarm, Clock};
use super::{
    Answer, Code, Forfeit, GameEvent, GameResult, Guess, Illegal, Kind, Length, Move, Outcome,
    PlayerId, Reply, Round, Row, Terms, Time, Transcript, Variant,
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

    pub fn is_over(&self) -> bool {
        self.board.verdict.is_some()
    }

    pub(super) fn apply(
        &mut self,
        by: Option<PlayerId>,
        made: Move,
        now: Time,
    ) -> Result<GameEvent, Illegal> {
        match (by.and_then(|player| self.board.side_of(player)), made) {
            (Some(side), Move::Guess(guess)) => self.guess(side, guess, now),
            (Some(side), Move::Answer(reply)) => self.answer(side, reply),
            (Some(side), Move::SetSecret(secret)) => self.set_secret(side, secret, now),
            (Some(side), Move::Key(key)) => self.press(side, key, now),
            (Some(side), Move::Forfeit(how)) => Ok(self.forfeit(side, how)),
            (Some(side), Move::Erase) => Ok(self.forfeit(side, Forfeit::GaveUp)),
            (Some(side), Move::Removed) => Ok(self.end(Verdict::Void(Void::Removed(side)))),
            (_, Move::BotGuess { rows, guess }) => self.bots_guess(&rows, guess, now),
            (_, Move::Delivered { prompt, at }) => self.start_clock(prompt, at.game),
            (_, Move::CheckClock) => self.check_clock(now).ok_or(Illegal::Outdated),
            (_, Move::Unreachable) => Ok(self.end(Verdict::Void(Void::Unreachable))),
            (_, other) => Err(other.refusal()),
        }
    }

    fn bots_guess(
        &mut self,
        rows: &[Row],
        guess: Option<Code>,
        now: Time,
    ) -> Result<GameEvent, Illegal> {
        if self.board.bot_to_move().is_none() || self.board.round().rows() != rows {
            return Err(Illegal::Outdated);
        }
        // When nothing fits, the keeper has slipped, and any guess will call the referee.
        let is_untried = |code: &Code| rows.iter().all(|row| row.guess != *code);
        let code = guess.or_else(|| Code::all(self.board.terms.length).find(is_untried));
        // Players' moves are dated by a clock that ours can't be compared with.
        let guess =
            Guess { code: code.ok_or(Illegal::Outdated)?, is_claim: false, dated: Time::default() };
        self.guess(self.board.guesser(), guess, now)
    }

    fn guess(&mut self, side: Side, made: Guess, now: Time) -> Result<GameEvent, Illegal> {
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
            return Ok(GameEvent::Asked);
        }
        self.board.rounds[side].0.push(row);
        self.board.claimed[side] = made.is_claim && row.is_hit();

        let lost = |reason| Verdict::Won { winner: side.other(), reason };
        Ok(match (row.is_hit(), side) {
            (true, Side::First) => {
                self.board.clock.reset(self.board.terms.clock.max(now.since(self.opened)));
                GameEvent::Swapped
            }
            (true, Side::Second) => self.end(match self.board.round().moves().cmp(&to_beat) {
                Ordering::Less => Verdict::Won { winner: side, reason: Reason::FewerMoves },
                _ => Verdict::Drawn,
            }),
            (false, _) if made.is_claim => self.end(lost(Reason::WrongClaim(made.code))),
            (false, Side::First) if is_last => self.end(lost(Reason::Forfeit(Forfeit::GaveUp))),
            (false, Side::Second) if is_last => self.end(lost(Reason::FewerMoves)),
            (false, _) => GameEvent::Missed,
        })
    }

    /// The secret that the move is aimed at, if it may be made.
    fn check_move(&self, side: Side, made: Guess) -> Result<Code, Illegal> {
        self.board.check_guesser(side)?;
        let secret = self.secrets[side.other()].ok_or(Illegal::SecretsNotSet)?;
        match self.board.round().check(made.code, self.board.terms.length) {
            // Claiming a code that has already missed is a wrong claim like any other.
            Err(Illegal::Repeated { .. }) if made.is_claim => Ok(secret),
            checked => checked.map(|()| secret),
        }
    }

    /// Answers the waiting guess, or corrects the standing answer. Its truth isn't looked at yet.
    fn answer(&mut self, side: Side, reply: Reply) -> Result<GameEvent, Illegal> {
        self.check_reply(side, reply)?;
        let Reply { answer, .. } = reply;
        let rows = &mut self.board.rounds[side.other()].0;
        if let Some(guess) = self.board.unanswered.take() {
            rows.push(Row { guess, answer });
            self.board.clock.reset(self.board.terms.clock);
            return Ok(GameEvent::Answered);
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
        Ok(GameEvent::Corrected { was })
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

    fn forfeit(&mut self, side: Side, how: Forfeit) -> GameEvent {
        let verdict = match self.wrong_answer() {
            Some(verdict) if side == self.board.guesser() => verdict,
            _ if !self.board.has_begun() => Verdict::Void(Void::Cancelled(side, how)),
            _ => Verdict::Won { winner: side.other(), reason: Reason::Forfeit(how) },
        };
        self.end(verdict)
    }

    fn start_clock(&mut self, prompt: u32, now: Time) -> Result<GameEvent, Illegal> {
        let is_started = self.board.bot_to_move().is_none() && self.board.clock.start(prompt, now);
        is_started.then_some(GameEvent::ClockStarted).ok_or(Illegal::Outdated)
    }

    /// Reminds or forfeits whoever is keeping the duel waiting, if it is time to.
    fn check_clock(&mut self, now: Time) -> Option<GameEvent> {
        let late = Side::BOTH.into_iter().find(|&side| self.board.awaits(side))?;
        match self.board.clock.ring(now)? {
            Alarm::Reminder { left } => Some(GameEvent::Reminded { left }),
            Alarm::OutOfTime => Some(self.forfeit(late, Forfeit::OutOfTime)),
        }
    }

    fn end(&mut self, verdict: Verdict) -> GameEvent {
        // A guess is a move whether or not the keeper got round to it.
        let (guesser, secret) = (self.board.guesser(), self.secrets[self.board.keeper()]);
        if let Some((guess, secret)) = self.board.unanswered.take().zip(secret) {
            self.board.rounds[guesser].0.push(Row::truthful(secret, guess));
        }
        self.board.verdict = Some(verdict);
        GameEvent::Ended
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
