//! Guesses, claims and answers, and the silent referee.

use super::{Duel, Reason, Side, Verdict};
use crate::game::{
    Answer, Applied, Code, Forfeit, GameEvent, Guess, Illegal, KeepersAnswer, Round, Row, Time,
    refuse_if,
};

impl Duel {
    pub(super) fn guess(&mut self, side: Side, made: Guess, now: Time) -> Applied {
        let secret = self.check_guess(side, made, now)?;
        if let Some(verdict) = self.wrong_answer() {
            return Ok(self.end(verdict));
        }
        let (terms, row) = (self.board.terms, Row::truthful(secret, made.code));
        (self.guess_dated, self.board.corrections) = (made.dated, 0);
        self.board.corrected_from = None;
        let most = self.board.to_beat(side).unwrap_or(Round::MOST_MOVES);
        let is_last = self.board.rounds[side].moves() + 1 == most;
        if self.board.keeper_answers() && !(row.is_hit() || made.is_claim || is_last) {
            self.board.unanswered = Some(made.code);
            self.restart_clock(side.other(), terms.allowance());
            return Ok(GameEvent::Asked);
        }
        self.board.rounds[side].0.push(row);
        self.board.claimed[side] = made.is_claim && row.is_hit();

        let lost = |reason| Verdict::Won { winner: side.other(), reason };
        Ok(if made.is_claim && !row.is_hit() {
            self.end(lost(Reason::WrongClaim(made.code)))
        } else if let Some(verdict) = self.verdict_by_moves() {
            self.end(verdict)
        } else if self.board.rounds[side].is_exhausted() {
            self.end(lost(Reason::Forfeit(Forfeit::GaveUp)))
        } else if !row.is_hit() {
            self.restart_clock(side, terms.allowance());
            GameEvent::Missed
        } else if terms.together {
            GameEvent::Found
        } else {
            self.restart_clock(side.other(), terms.allowance().max(now.since(self.opened)));
            GameEvent::Swapped
        })
    }

    /// The result, as soon as the counts make it certain.
    fn verdict_by_moves(&self) -> Option<Verdict> {
        let rounds = &self.board.rounds;
        // A round that is still under way will take at least one more move.
        let least = |side: Side| rounds[side].moves() + usize::from(!rounds[side].is_found());
        let has_won = |&side: &Side| rounds[side].is_found() && least(side) < least(side.other());
        match Side::BOTH.into_iter().find(has_won) {
            Some(winner) => Some(Verdict::Won { winner, reason: Reason::FewerMoves }),
            None => rounds.0.iter().all(Round::is_found).then_some(Verdict::Drawn),
        }
    }

    /// The secret that the guess is aimed at, if it may be made.
    fn check_guess(&self, side: Side, made: Guess, now: Time) -> Result<Code, Illegal> {
        self.board.check_guesser(side)?;
        let secret = self.secrets[side.other()].ok_or(Illegal::SecretsNotSet)?;
        match self.board.rounds[side].check_code(made.code, self.board.terms.length) {
            // Claiming a code that has already missed is a wrong claim like any other.
            Err(Illegal::Repeated { .. }) if made.is_claim => {}
            checked => checked?,
        }
        self.check_answer_seen(side, Some(made.dated), now).map(|()| secret)
    }

    pub(super) fn bots_guess(&mut self, rows: &[Row], guess: Option<Code>, now: Time) -> Applied {
        let (side, ..) = self.board.bot_to_move().ok_or(Illegal::Outdated)?;
        refuse_if(self.board.rounds[side].rows() != rows, Illegal::Outdated)?;
        // When nothing fits, the keeper has slipped, and any guess will call the referee.
        let is_untried = |code: &Code| rows.iter().all(|row| row.guess != *code);
        let code = guess.or_else(|| Code::all(self.board.terms.length).find(is_untried));
        let code = code.ok_or(Illegal::Outdated)?;
        // Players' moves are dated by a clock that ours can't be compared with.
        self.guess(side, Guess { code, is_claim: false, dated: Time::default() }, now)
    }

    /// Answers the waiting guess, or corrects the standing answer. Its truth isn't looked at yet.
    pub(super) fn answer(&mut self, side: Side, reply: KeepersAnswer) -> Applied {
        let KeepersAnswer { answer, step, dated } = reply;
        self.board.check_keeper(side)?;
        refuse_if(step.is_some_and(|step| self.board.is_outdated(step)), Illegal::StaleAnswer)?;
        refuse_if(dated.is_some_and(|dated| dated < self.guess_dated), Illegal::StaleAnswer)?;
        refuse_if(answer.is_hit(self.board.terms.length), Illegal::HitIsAnnounced)?;
        let rows = &mut self.board.rounds[side.other()].0;
        let event = match (self.board.unanswered.take(), rows.last_mut()) {
            (Some(guess), _) => {
                rows.push(Row { guess, answer });
                GameEvent::Answered
            }
            (None, Some(standing)) if standing.answer != answer => {
                self.board.corrections += 1;
                self.board.corrected_from = Some(standing.answer);
                GameEvent::Corrected { was: std::mem::replace(&mut standing.answer, answer) }
            }
            (None, _) => return Err(Illegal::SameAnswer),
        };
        // Time spent on an answer that is then withdrawn doesn't count.
        self.restart_clock(side.other(), self.board.terms.allowance());
        Ok(event)
    }

    /// The silent referee's verdict on the standing answer, if that is wrong.
    pub(super) fn wrong_answer(&self) -> Option<Verdict> {
        let &Row { guess, answer: given } = self.board.round().rows().last()?;
        let truth = Answer::between(self.secrets[self.board.keeper()]?, guess);
        let reason = Reason::WrongAnswer { guess, given, truth };
        (given != truth).then_some(Verdict::Won { winner: self.board.guesser(), reason })
    }
}
