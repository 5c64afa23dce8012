//! What deliveries and deadlines do to a duel.

use std::time::Duration;

use super::{
    Duel, Side, Turn, Verdict, Void,
    clock::{Alarm, Clock},
};
use crate::game::{Applied, Arrival, Forfeit, GameEvent, Illegal, PlayerId, Time, refuse_if};

/// Telegram's clock may be behind ours, so its dates hand a guess back only for this long.
const LONGEST_CROSSING: Duration = Duration::from_secs(10);

impl Duel {
    /// Gives a side a new clock, which waits for the next prompt.
    pub(super) fn restart_clock(&mut self, side: Side, allowance: Duration) {
        let is_strict = self.board.terms.clock.is_some() || self.board.turn() == Turn::Secrets;
        let new = if is_strict { Clock::new } else { Clock::lenient };
        self.board.clocks[side] = new(self.board.prompt() + 1, allowance);
    }

    /// Starts the clocks that were waiting for this prompt or, if it never arrived, plans a retry.
    /// After the first move a player answers for their own private chat, so its refusal starts
    /// their clock too.
    pub(super) fn delivery(
        &mut self,
        to: &[PlayerId],
        prompt: u32,
        arrival: Arrival,
        now: Time,
    ) -> Applied {
        let sides = to.iter().filter_map(|&player| self.board.side_of(player));
        let waiting: Vec<_> = sides
            .filter(|&side| self.board.awaits(side) && self.board.clocks[side].waits_for(prompt))
            .collect();
        for &side in &waiting {
            let is_own_doing = self.board.has_begun() && !self.displaced[side];
            let clock = &mut self.board.clocks[side];
            self.prompt_seen = None;
            match arrival {
                // The board is still there, so the time that ran out was theirs.
                Arrival::At(_) if clock.allowance().is_zero() => {
                    return Ok(self.forfeit(side, Forfeit::OutOfTime));
                }
                Arrival::At(at) => {
                    clock.start(at.game);
                    (self.prompt_seen, self.displaced[side]) = (Some(at), false);
                }
                Arrival::Refused if is_own_doing => clock.start(now),
                Arrival::Refused | Arrival::Lost => clock.plan_retry(now),
            }
        }
        if waiting.is_empty() { Err(Illegal::Outdated) } else { Ok(GameEvent::ClockSet) }
    }

    /// Refuses what a guesser sent before the standing answer had reached them.
    pub(super) fn check_answer_seen(
        &self,
        side: Side,
        dated: Option<Time>,
        now: Time,
    ) -> Result<(), Illegal> {
        let is_earlier = self.prompt_seen.zip(dated).is_some_and(|(seen, dated)| {
            // Telegram's dates are whole seconds.
            seen.wall.since(dated) >= Duration::from_secs(1)
                && now.since(seen.game) < LONGEST_CROSSING
        });
        let is_judged = self.board.has_standing_answer() && side == self.board.guesser();
        let is_human = self.board.duelists[side].player().is_some();
        let is_unseen = is_earlier || !self.board.clocks[side].is_running();
        refuse_if(is_judged && is_human && is_unseen, Illegal::CrossedAnswer)
    }

    /// Reminds or forfeits whoever is keeping the duel waiting, if it is time to.
    pub(super) fn check_clocks(&mut self, may_be_deleted: bool, now: Time) -> Option<GameEvent> {
        let mut awaited: Vec<_> = self.board.awaited().collect();
        awaited.sort_by_key(|&side| self.board.clocks[side].next_alarm());
        let (mut reminded, mut resent, mut least_left) = ([None; 2], [None; 2], Duration::MAX);
        let mut overdue = [None; 2];
        let (has_begun, has_bot) = (self.board.has_begun(), self.board.players().count() < 2);
        for side in awaited {
            let player = self.board.duelists[side].player().map(|player| player.id);
            match self.board.clocks[side].ring(now) {
                Some(Alarm::OutOfTime) if may_be_deleted => {
                    self.restart_clock(side, Duration::ZERO);
                    resent[side as usize] = player;
                }
                Some(Alarm::OutOfTime) => return Some(self.forfeit(side, Forfeit::OutOfTime)),
                Some(Alarm::Unreachable) if has_begun => return Some(GameEvent::Stalled),
                Some(Alarm::Unreachable) => {
                    return Some(self.end(Verdict::Void(Void::Unreachable)));
                }
                Some(Alarm::Reminder { left }) => {
                    (reminded[side as usize], least_left) = (player, least_left.min(left))
                }
                Some(Alarm::Overdue) if has_begun || has_bot => overdue[side as usize] = player,
                // Before the first move there is no win to take, so the player is only asked again.
                Some(Alarm::Overdue | Alarm::Resend) => resent[side as usize] = player,
                None => {}
            }
        }
        let players = [0, 1].map(|side| reminded[side].or(resent[side]));
        if overdue != [None; 2] && !has_bot {
            return Some(GameEvent::Overdue([0, 1].map(|side| overdue[side].or(players[side]))));
        }
        let left = (reminded != [None; 2]).then_some(least_left);
        // The bot waits without a word.
        let waits_on = (overdue != [None; 2]).then_some(GameEvent::ClockSet);
        (players != [None; 2]).then_some(GameEvent::Reminded { players, left }).or(waits_on)
    }
}
