//! What becomes of a duel that loses its chat, or can't reach a player.
//!
//! Once it has had its first move, nobody can make it void at will: it goes on in private, and if
//! it can't, the position decides.

use super::{Duel, Pair, Reason, Side, Verdict, Void};
use crate::game::{Applied, GameEvent, Illegal, Interruption, Row, Time, refuse_if};

/// In hundredths of a move.
const DECISIVE_LEAD: u32 = 100;

impl Duel {
    pub(super) fn interrupt(&mut self, cause: Interruption) -> Applied {
        if !self.board.has_begun() {
            let void = match cause {
                Interruption::ChatLost => Void::Unreachable,
                Interruption::CalledOff => Void::ByAdmin,
                Interruption::Removed(player) => {
                    Void::Removed(self.board.side_of(player).ok_or(Illegal::NotAPlayer)?)
                }
            };
            return Ok(self.end(Verdict::Void(void)));
        }
        self.displaced = Pair([true; 2]);
        for side in Side::BOTH {
            let allowance = self.board.clocks[side].allowance().max(self.board.terms.allowance());
            self.restart_clock(side, allowance);
        }
        Ok(GameEvent::WentPrivate(cause))
    }

    /// Each side's guesses with their true answers, the one that waits for an answer included.
    pub fn position(&self) -> Pair<Vec<Row>> {
        Pair(Side::BOTH.map(|side| {
            let waiting = self.board.unanswered.filter(|_| side == self.board.guesser());
            let guesses = self.board.rounds[side].rows().iter().map(|row| row.guess).chain(waiting);
            let secret = self.secrets[side.other()];
            guesses.filter_map(|guess| Some(Row::truthful(secret?, guess))).collect()
        }))
    }

    pub(super) fn adjudicate(&mut self, step: usize, expected: Pair<u32>, now: Time) -> Applied {
        let is_stalled =
            self.board.awaited().any(|side| self.board.clocks[side].is_out_of_patience(now));
        refuse_if(step != self.board.step() || !is_stalled, Illegal::Outdated)?;
        let is_ahead = |side: &Side| expected[*side] + DECISIVE_LEAD <= expected[side.other()];
        let by_position = match Side::BOTH.into_iter().find(is_ahead) {
            Some(winner) => Verdict::Won { winner, reason: Reason::Behind(expected) },
            None => Verdict::Void(Void::Level(expected)),
        };
        Ok(self.end(self.wrong_answer().unwrap_or(by_position)))
    }
}
