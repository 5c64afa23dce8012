//! What an admin who isn't playing may do to a tournament that has begun.

use super::{Ending, NotAllowed, Presence, Tournament};
use crate::game::{Player, PlayerId, Time, duel::Side, refuse_if};

/// One duel, as one of its players had it.
pub struct Encounter {
    pub round: usize,
    pub opponent: Player,
    /// Their own points and the opponent's. None while it goes on.
    pub points: Option<[u32; 2]>,
    pub is_void: bool,
}

impl Tournament {
    /// Refuses anyone who has ever been in its table, since neither withdrawing nor being forgotten
    /// takes a stake away. `token` is as for [`Self::forget`].
    pub fn check_referee(&self, id: PlayerId, token: i64) -> Result<(), NotAllowed> {
        self.check_open()?;
        let has_played = self.presence(id).is_some() || self.forgotten.contains(&token);
        if has_played && self.round() > 0 { Err(NotAllowed::NotReferee) } else { Ok(()) }
    }

    /// Its duels under way are played out, so that nobody escapes a lost one.
    pub fn cancel(&mut self, now: Time) -> Result<(), NotAllowed> {
        self.check_open()?;
        self.end(Ending::Cancelled, now);
        Ok(())
    }

    /// Everyone in its table, by the index that stands for them from the first round on.
    pub fn entrants(&self) -> Vec<Player> {
        (0..self.entrants.len()).map(|entrant| self.player(entrant)).collect()
    }

    pub fn encounters(&self, entrant: usize) -> impl Iterator<Item = Encounter> {
        (1..).zip(&self.rounds).filter_map(move |(number, round)| {
            let (pairing, side) = round.duel_of(entrant)?;
            Some(Encounter {
                round: number,
                opponent: self.player(pairing.entrants[side.other()]),
                points: pairing.score().map(|it| [side, side.other()].map(|side| it[side].points)),
                is_void: pairing.is_void,
            })
        })
    }

    /// Scores an entrant's duel of this round as a draw, whatever its result is or will be. One
    /// under way is played out, and the round waits for it. Returns its players.
    pub fn void(&mut self, entrant: usize, round: usize) -> Result<[Player; 2], NotAllowed> {
        self.check_open()?;
        let round = round.checked_sub(1).and_then(|index| self.rounds.get_mut(index));
        let mut pairings = round.into_iter().flat_map(|round| &mut round.pairings);
        let pairing = pairings.find(|it| it.entrants.0.contains(&entrant) && !it.is_void);
        let pairing = pairing.ok_or(NotAllowed::AlreadyDone)?;
        pairing.is_void = true;
        let entrants = pairing.entrants;
        Ok(Side::BOTH.map(|side| self.player(entrants[side])))
    }

    /// Whether an entrant has a way back into the rounds, or is in them.
    pub fn may_drop(&self, entrant: usize) -> bool {
        let entrant = self.entrants.get(entrant).filter(|_| self.round() > 0);
        entrant.is_some_and(|it| it.player.is_some() && it.presence != Presence::Dropped)
    }

    /// Takes an entrant out for good. Their duel under way is played out, and counts.
    pub fn drop_entrant(&mut self, entrant: usize) -> Result<Player, NotAllowed> {
        self.check_open()?;
        refuse_if(!self.may_drop(entrant), NotAllowed::AlreadyDone)?;
        self.entrants[entrant].presence = Presence::Dropped;
        Ok(self.player(entrant))
    }
}
