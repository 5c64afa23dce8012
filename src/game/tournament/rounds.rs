//! Beginning each round of a tournament, and counting its duels.

use std::time::Duration;

use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{
    Ending, NotAllowed, Pairing, Presence, Round, Tournament,
    pairing::{self, Candidate},
};
use crate::game::{
    Forfeit, GameId, Player, PlayerId, Time,
    duel::{DuelBoard, Pair, Reason, Side, Verdict, Void},
    refuse_if,
};

pub(super) const WIN: u32 = 2;
pub(super) const DRAW: u32 = 1;

/// How often a round looks for a duel that has vanished, as a damaged one does.
const CHECK_INTERVAL: Duration = Duration::from_mins(10);

/// How long those who didn't show up have to come back, if it would end without them.
const TIME_TO_COME_BACK: Duration = Duration::from_mins(2);

/// What one side takes from a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earned {
    pub points: u32,
    pub moves: usize,
    pub has_found: bool,
    /// They ran out of time before their first move.
    pub was_absent: bool,
}

impl Earned {
    /// For a duel that is lost through nobody's fault.
    const ANNULLED: Self = Self { points: DRAW, moves: 0, has_found: false, was_absent: false };

    fn of(duel: &DuelBoard, verdict: Verdict, side: Side) -> Self {
        let round = &duel.rounds[side];
        let (points, was_absent) = match verdict {
            Verdict::Won { winner, .. } if winner == side => (WIN, false),
            Verdict::Won { reason, .. } => {
                (0, reason == Reason::Forfeit(Forfeit::OutOfTime) && round.moves() == 0)
            }
            // The clock that rings first ends the duel, but both players may be away.
            Verdict::Void(Void::Cancelled(_, Forfeit::OutOfTime)) => {
                let is_awaited = !duel.ready[side] || duel.ready[side.other()];
                (if is_awaited { 0 } else { WIN }, is_awaited)
            }
            Verdict::Void(Void::Cancelled(loser, _) | Void::Removed(loser)) => {
                (if loser == side { 0 } else { WIN }, false)
            }
            Verdict::Drawn | Verdict::Void(Void::Unreachable | Void::Level(_) | Void::ByAdmin) => {
                (DRAW, false)
            }
        };
        Self { points, moves: round.moves(), has_found: round.is_found(), was_absent }
    }
}

impl Pairing {
    /// What its sides take into the table. None while the duel goes on.
    pub(super) fn score(&self) -> Option<Pair<Earned>> {
        let voided = |earned| Earned { points: DRAW, has_found: false, ..earned };
        self.earned.map(|earned| if self.is_void { Pair(earned.0.map(voided)) } else { earned })
    }
}

impl Tournament {
    /// Closes the sign-up, and pairs the first round at random.
    pub fn begin(&mut self, now: Time, rng: &mut impl Rng) -> Result<(), NotAllowed> {
        self.check_open()?;
        let players = self.entrants.len();
        refuse_if(!self.rounds.is_empty(), NotAllowed::Begun)?;
        refuse_if(players < *Self::PLAYERS.start(), NotAllowed::TooFew)?;
        // Enough to leave one player who has won every duel, and for three to have a bye each.
        let usual = (players.next_power_of_two().ilog2() as usize).max(3);
        let all_play_all = players.next_multiple_of(2) - 1;
        self.planned_rounds = Some(self.planned_rounds.unwrap_or(usual).min(all_play_all));
        self.entrants.shuffle(rng);
        self.pair(now, rng);
        Ok(())
    }

    /// Counts a duel that has ended, and withdraws whoever didn't show up. None if it isn't awaited.
    pub fn record(&mut self, game: GameId, duel: &DuelBoard, now: Time) -> Option<Pair<Earned>> {
        let verdict = duel.verdict?;
        let earned = Pair(Side::BOTH.map(|side| Earned::of(duel, verdict, side)));
        let pairing = self.unfinished().find(|pairing| pairing.game == game)?;
        pairing.earned = Some(earned);
        let score = pairing.score();
        for (entrant, earned) in pairing.entrants.0.into_iter().zip(earned.0) {
            let presence = &mut self.entrants[entrant].presence;
            if earned.was_absent && *presence == Presence::In {
                *presence = Presence::Withdrawn;
            }
        }
        if self.unfinished().next().is_none() {
            self.deadline = now;
        }
        score
    }

    /// What its deadline brings: a lapse, the next round or the end. `live` has the duels that
    /// still go on. Returns whether it has moved on.
    pub fn advance(&mut self, live: &[GameId], now: Time, rng: &mut impl Rng) -> bool {
        for pairing in self.unfinished().filter(|pairing| !live.contains(&pairing.game)) {
            pairing.earned = Some(Pair([Earned::ANNULLED; 2]));
        }
        if self.unfinished().next().is_some() {
            self.deadline = now + CHECK_INTERVAL;
            return false;
        }
        match self.round() {
            0 => self.end(Ending::Lapsed, now),
            _ if self.has_rounds_ahead() && self.pair(now, rng) => {}
            _ if self.has_rounds_ahead() && self.has_absentees() && !self.has_waited => {
                (self.has_waited, self.deadline) = (true, now + TIME_TO_COME_BACK);
                return false;
            }
            _ if self.has_rounds_ahead() => self.finish(Ending::OutOfPairings, now),
            _ => self.finish(Ending::Finished, now),
        }
        true
    }

    /// Whether someone was withdrawn for missing the latest round, and is still away.
    fn has_absentees(&self) -> bool {
        let pairings = self.rounds.last().into_iter().flat_map(|round| &round.pairings);
        let sides = pairings.filter_map(|it| Some(it.entrants.0.into_iter().zip(it.earned?.0)));
        sides.flatten().any(|(entrant, earned)| {
            earned.was_absent && self.entrants[entrant].presence == Presence::Withdrawn
        })
    }

    /// Begins the next round, unless that would take a repeat.
    fn pair(&mut self, now: Time, rng: &mut impl Rng) -> bool {
        let mut lines = self.table();
        lines.retain(|line| line.presence == Presence::In);
        let candidate = |line: &super::Line| {
            let opponents: Vec<_> = self.duels_of(line.entrant).map(|duel| duel.0).collect();
            let met = (0..lines.len()).filter(|&other| opponents.contains(&lines[other].entrant));
            Candidate {
                points: line.points,
                has_met: met.fold(0, |set, other| set | 1 << other),
                had_bye: self.rounds.iter().any(|round| round.bye == Some(line.entrant)),
            }
        };
        let candidates: Vec<_> = lines.iter().map(candidate).collect();
        let is_last = self.planned_rounds == Some(self.round() + 1);
        let pairs = pairing::pair(&candidates, is_last).unwrap_or_default();
        if pairs.is_empty() {
            return false;
        }
        let bye = pairing::bye(lines.len(), &pairs).map(|index| lines[index].entrant);
        let pairings = pairs.into_iter().map(|pair| Pairing {
            game: GameId::random(rng),
            entrants: Pair(pair.map(|index| lines[index].entrant)),
            earned: None,
            is_void: false,
        });
        self.rounds.push(Round { pairings: pairings.collect(), bye });
        (self.has_waited, self.deadline) = (false, now + CHECK_INTERVAL);
        true
    }

    fn finish(&mut self, ending: Ending, now: Time) {
        let pairings = self.rounds.iter().flat_map(|round| &round.pairings);
        let mut earned = pairings.filter_map(|pairing| pairing.earned).flat_map(|it| it.0);
        let was_played = earned.any(|it| it.moves > 0);
        self.end(if was_played { ending } else { Ending::Unplayed }, now);
    }

    fn unfinished(&mut self) -> impl Iterator<Item = &mut Pairing> {
        let round = self.rounds.last_mut().filter(|_| self.ending.is_none());
        round.into_iter().flat_map(|round| &mut round.pairings).filter(|it| it.earned.is_none())
    }

    /// The latest round's duels, each with its two sides.
    pub fn pairings(&self) -> impl Iterator<Item = (GameId, [Player; 2])> {
        let pairings = self.rounds.last().into_iter().flat_map(|round| &round.pairings);
        pairings.map(|pairing| (pairing.game, pairing.entrants.0.map(|index| self.player(index))))
    }

    /// Who sits the latest round out.
    pub fn bye(&self) -> Option<Player> {
        Some(self.player(self.rounds.last()?.bye?))
    }

    /// This player's duel, while it goes on.
    pub fn duel_of(&self, id: PlayerId) -> Option<GameId> {
        let round = self.rounds.last().filter(|_| self.ending.is_none())?;
        let (pairing, _) = round.duel_of(self.index_of(id)?)?;
        pairing.earned.is_none().then_some(pairing.game)
    }
}
