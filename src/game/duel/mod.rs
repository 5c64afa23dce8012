//! The forum duel: two rounds with the roles swapped, and fewer moves wins.
//!
//! One state machine serves both ways of answering, and both orders of play: when the bot counts, a
//! guess is answered in the step in which it is made, and the rounds may then run at once.

mod board;
mod clock;
mod guessing;
mod interruption;
mod secrets;
#[cfg(test)]
mod tests;
mod timing;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::clock::Clock;
use super::{
    Applied, Code, Ending, Forfeit, GameEvent, GameResult, Illegal, Kind, Length, Moment, Move,
    Outcome, Player, Row, Terms, Time, Transcript, Variant,
};

pub use self::board::{DuelBoard, Duelist, Pair, Reason, Side, Turn, Verdict, Void};

/// A duel, secrets and all. It has no `Debug`, so that it can't reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    board: DuelBoard,
    /// What each side keeps.
    secrets: Pair<Option<Code>>,

    opened: Time,
    /// Telegram's date on the latest guess.
    guess_dated: Time,
    /// When the latest prompt arrived.
    #[serde(default)]
    prompt_seen: Option<Moment>,
    /// Who was sent to their private chat in mid-game, and has yet to be reached there.
    #[serde(default)]
    displaced: Pair<bool>,
}

impl Duel {
    /// The first duelist guesses first. No clock runs until both have set a secret, but they must do that within a day.
    pub fn new(duelists: [Duelist; 2], terms: Terms) -> Self {
        let time = terms.allowance().max(Duration::from_hours(24));
        Self::with_time_for_secrets(duelists, terms, time)
    }

    pub fn with_time_for_secrets(duelists: [Duelist; 2], terms: Terms, time: Duration) -> Self {
        let board = DuelBoard {
            terms,
            duelists: Pair(duelists),
            ready: Pair::default(),
            rounds: Pair::default(),
            claimed: Pair::default(),
            clocks: Pair([(); 2].map(|()| Clock::new(0, time))),
            corrections: 0,
            corrected_from: None,
            unanswered: None,
            verdict: None,
        };
        Self {
            board,
            secrets: Pair::default(),

            opened: Time::default(),
            guess_dated: Time::default(),
            prompt_seen: None,
            displaced: Pair::default(),
        }
    }

    pub fn board(&self) -> &DuelBoard {
        &self.board
    }

    pub(super) fn apply(&mut self, by: Option<&Player>, made: Move, now: Time) -> Applied {
        let side = by.and_then(|player| self.board.side_of(player.id));
        let event = match (side, made) {
            (Some(side), Move::Guess(guess)) => self.guess(side, guess, now),
            (Some(side), Move::Answer(reply)) => self.answer(side, reply),
            (Some(side), Move::SetSecret(secret)) => self.set_secret(side, secret, now),

            (Some(side), Move::Forfeit(Forfeit::GaveUp)) => self
                .check_answer_seen(side, None, now)
                .map(|()| self.forfeit(side, Forfeit::GaveUp)),
            (Some(side), Move::Forfeit(how)) => Ok(self.forfeit(side, how)),
            (Some(side), Move::Erase) => Ok(self.forfeit(side, Forfeit::GaveUp)),
            (_, Move::BotGuess { rows, guess }) => self.bots_guess(&rows, guess, now),
            (_, Move::Delivery { to, prompt, arrival }) => self.delivery(&to, prompt, arrival, now),
            (_, Move::CheckClock { may_be_deleted }) => {
                self.check_clocks(may_be_deleted, now).ok_or(Illegal::Outdated)
            }
            (_, Move::Interrupt(cause)) => self.interrupt(cause),
            (_, Move::Adjudicate { step, expected }) => self.adjudicate(step, expected, now),
            (Some(side), Move::ClaimWin) if self.board.may_claim_win(side) => {
                Ok(self.forfeit(side.other(), Forfeit::OutOfTime))
            }
            (Some(side), Move::ClaimWin) if self.board.may_claim_win(side.other()) => {
                Err(Illegal::NotAPlayer)
            }
            (_, other) => Err(other.refusal()),
        }?;
        if let Some((side, player)) = side.zip(by) {
            self.displaced[side] = false;
            // An inline invitation has room for only the start of its host's name.
            self.board.duelists[side] = Duelist::Human(player.clone());
        }
        Ok(event)
    }

    fn forfeit(&mut self, side: Side, how: Forfeit) -> GameEvent {
        let verdict = match self.wrong_answer() {
            Some(verdict) if side == self.board.guesser() => verdict,
            _ if !self.board.has_begun() => Verdict::Void(Void::Cancelled(side, how)),
            _ => Verdict::Won { winner: side.other(), reason: Reason::Forfeit(how) },
        };
        self.end(verdict)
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

    /// A result for each person, once the duel is over.
    pub fn results(&self) -> Vec<GameResult> {
        Side::BOTH.into_iter().filter_map(|side| self.result(side)).collect()
    }

    fn result(&self, side: Side) -> Option<GameResult> {
        let DuelBoard { terms, duelists, rounds, verdict, claimed, .. } = &self.board;
        let outcome = match (*verdict)? {
            Verdict::Won { winner, .. } => Outcome::won_if(winner == side),
            Verdict::Drawn => Outcome::Drawn,
            Verdict::Void(_) => Outcome::Void,
        };
        let bot = match duelists[side.other()] {
            Duelist::Bot { level, .. } => Some(level),
            Duelist::Human(_) => None,
        };
        let kind = Kind::Duel { terms: *terms, guessed_first: side == Side::First, bot };
        let truth = self.position();
        let mut transcript = Transcript::new(Variant::of(terms.length), &truth[side], kind);
        let mut ending = Ending { verdict: *verdict, ..Ending::default() };
        if bot.is_some() {
            transcript.bots_moves.clone_from(&truth[side.other()]);
        }
        for side in Side::BOTH.into_iter().filter(|&side| truth[side] != rounds[side].rows()) {
            ending.as_answered[side] = rounds[side].rows().to_vec();
        }
        if let Some(secret) = self.secrets[side.other()].filter(|_| self.board.has_begun()) {
            (ending.claimed, ending.secrets) = (*claimed, self.secrets);
            transcript = transcript.with_secret(secret);
        }
        let ranked = outcome != Outcome::Void && bot.is_none() && terms.length == Length::STANDARD;
        let player = duelists[side].player()?;
        Some(GameResult { ranked, ending, ..GameResult::new(player, outcome, transcript) })
    }
}
