//! Joining a tournament, and leaving it.

use super::{Entrant, NotAllowed, Presence, Tournament};
use crate::game::{Player, PlayerId, refuse_if};

impl Tournament {
    pub(super) fn index_of(&self, id: PlayerId) -> Option<usize> {
        let is_theirs = |entrant: &Entrant| entrant.player.as_ref().is_some_and(|it| it.id == id);
        self.entrants.iter().position(is_theirs)
    }

    /// None for someone who has no line in its table.
    pub fn presence(&self, id: PlayerId) -> Option<Presence> {
        self.index_of(id).map(|index| self.entrants[index].presence)
    }

    /// Whether a round is yet to be paired.
    pub fn has_rounds_ahead(&self) -> bool {
        self.ending.is_none() && self.planned_rounds.is_none_or(|planned| self.round() < planned)
    }

    /// Whether fewer than half the rounds have begun.
    pub fn takes_newcomers(&self) -> bool {
        self.ending.is_none()
            && self.planned_rounds.is_none_or(|planned| 2 * self.round() < planned)
    }

    fn check_entry(&self, id: PlayerId, token: i64) -> Result<(), NotAllowed> {
        self.check_open()?;
        match self.presence(id) {
            Some(Presence::In) => Err(NotAllowed::AlreadyIn),
            Some(Presence::Dropped) => Err(NotAllowed::Barred),
            None if self.forgotten.contains(&token) => Err(NotAllowed::Barred),
            Some(_) if self.has_rounds_ahead() => Ok(()),
            None if self.entrants.len() == *Self::PLAYERS.end() => Err(NotAllowed::Full),
            None if self.takes_newcomers() => Ok(()),
            Some(_) | None => Err(NotAllowed::TooLate),
        }
    }

    /// Lets a member of the group join from their private chat.
    pub fn invite(&mut self, id: PlayerId, token: i64) -> Result<(), NotAllowed> {
        self.check_entry(id, token)?;
        self.invited.retain(|&invited| invited != id);
        self.invited.insert(0, id);
        self.invited.truncate(*Self::PLAYERS.end());
        Ok(())
    }

    /// Adds a newcomer, or brings back someone who has withdrawn.
    pub fn join(&mut self, player: Player, token: i64, in_group: bool) -> Result<(), NotAllowed> {
        let id = player.id;
        self.check_entry(id, token)?;
        let is_member =
            self.invited.contains(&id) || self.presence(id) == Some(Presence::Withdrawn);
        refuse_if(!in_group && !is_member, NotAllowed::JoinInGroup)?;
        self.invited.retain(|&invited| invited != id);
        let entrant = Entrant { player: Some(player), presence: Presence::In, is_excluded: false };
        match self.index_of(id) {
            Some(index) => self.entrants[index] = entrant,
            None => self.entrants.push(entrant),
        }
        Ok(())
    }

    /// They keep their points and any duel under way, and are paired no more.
    pub fn withdraw(&mut self, id: PlayerId) -> Result<(), NotAllowed> {
        self.check_open()?;
        refuse_if(self.presence(id) != Some(Presence::In), NotAllowed::NotIn)?;
        self.set_presence(id, Presence::Withdrawn);
        Ok(())
    }

    /// They are no longer in the group.
    pub fn remove(&mut self, id: PlayerId) {
        self.invited.retain(|&invited| invited != id);
        self.set_presence(id, Presence::Gone);
    }

    /// Their line stays, with no name, since the others' tie-breaks rest on it. `token` is a keyed
    /// hash of their id, by which they are known if they try to enter again.
    pub fn forget(&mut self, id: PlayerId, token: i64) {
        self.remove(id);
        self.starter.take_if(|starter| *starter == id);
        if let Some(index) = self.index_of(id) {
            self.entrants[index].player = None;
            self.forgotten.extend(self.ending.is_none().then_some(token));
        }
    }

    /// Notes whether they are kept off the group's boards, and so off the podium.
    pub fn set_excluded(&mut self, id: PlayerId, is_excluded: bool) {
        if let Some(index) = self.index_of(id) {
            self.entrants[index].is_excluded = is_excluded;
        }
    }

    fn set_presence(&mut self, id: PlayerId, presence: Presence) {
        match self.index_of(id) {
            Some(index) if self.rounds.is_empty() => drop(self.entrants.remove(index)),
            Some(index) if self.entrants[index].presence != Presence::Dropped => {
                self.entrants[index].presence = presence;
            }
            _ => {}
        }
    }
}
