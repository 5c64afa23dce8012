//! A Swiss tournament: who is in it, who meets whom, and how they stand.

mod entry;
mod pairing;
mod referee;
mod rounds;
mod table;
#[cfg(test)]
mod tests;

use std::{ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    GameId, Length, Player, PlayerId, Terms, Time,
    duel::{Pair, Side},
};

pub use self::{
    referee::Encounter,
    rounds::Earned,
    table::{Line, Unplaced},
};

#[derive(Clone, Serialize, Deserialize, Default)]
pub struct Tournament {
    /// None once they are forgotten.
    starter: Option<PlayerId>,
    clock: Duration,
    /// None until it begins, if its starter left that to the number of players.
    planned_rounds: Option<usize>,
    /// Rounds refer to them by index, so nobody is removed once it has begun.
    entrants: Vec<Entrant>,
    /// Who has asked to join, and has yet to open the private chat.
    invited: Vec<PlayerId>,
    /// Keyed hashes of the entrants who were forgotten after it began, until it ends.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    forgotten: Vec<i64>,
    rounds: Vec<Round>,
    /// Whether the next round has been put off, so that absent players may come back.
    #[serde(default)]
    has_waited: bool,
    ending: Option<Ending>,
    /// When it next needs attention without anyone acting.
    deadline: Time,
}

#[derive(Clone, Serialize, Deserialize)]
struct Entrant {
    /// None once they are forgotten.
    player: Option<Player>,
    presence: Presence,
    /// Whether they were kept off the group's boards when its last round ended.
    #[serde(default)]
    is_excluded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    In,
    Withdrawn,
    /// They have left the group, so only a press there brings them back.
    Gone,
    /// By an admin, with no way back.
    Dropped,
}

#[derive(Clone, Serialize, Deserialize)]
struct Round {
    pairings: Vec<Pairing>,
    bye: Option<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Pairing {
    game: GameId,
    entrants: Pair<usize>,
    /// None while the duel goes on.
    earned: Option<Pair<Earned>>,
    /// An admin has ruled that it scores as a draw.
    #[serde(default)]
    is_void: bool,
}

impl Round {
    fn duel_of(&self, entrant: usize) -> Option<(&Pairing, Side)> {
        self.pairings.iter().find_map(|pairing| {
            Some((pairing, Side::BOTH.into_iter().find(|&it| pairing.entrants[it] == entrant)?))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Finished,
    /// Those who are left can't be paired without a repeat.
    OutOfPairings,
    /// No duel got as far as a move.
    Unplayed,
    Lapsed,
    Cancelled,
}

/// Why a tournament refuses something. It is as it was before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotAllowed {
    Over,
    Begun,
    TooFew,
    Full,
    TooLate,
    AlreadyIn,
    NotIn,
    /// Only a press in the group shows that someone is a member.
    JoinInGroup,
    /// They were dropped from it, or forgotten.
    Barred,
    /// It has begun, and they are no admin or play in it.
    NotReferee,
    /// That duel is void, that player is dropped, or there is no such one.
    AlreadyDone,
}

impl Tournament {
    pub const PLAYERS: RangeInclusive<usize> = 3..=64;
    pub const ROUNDS: RangeInclusive<usize> = 1..=10;
    pub const USUAL_CLOCK: Duration = Duration::from_mins(2);
    pub const SIGN_UP: Duration = Duration::from_hours(24);
    /// How long its table is kept after the end.
    const KEPT: Duration = Duration::from_hours(7 * 24);

    pub fn new(starter: PlayerId, rounds: Option<usize>, clock: Duration, now: Time) -> Self {
        let (starter, deadline) = (Some(starter), now + Self::SIGN_UP);
        Self { starter, clock, planned_rounds: rounds, deadline, ..Self::default() }
    }

    pub fn terms(&self) -> Terms {
        let clock = Some(self.clock);
        Terms { length: Length::STANDARD, manual: false, clock, together: true, private: true }
    }

    pub fn was_started_by(&self, player: PlayerId) -> bool {
        self.starter == Some(player)
    }

    pub fn planned_rounds(&self) -> Option<usize> {
        self.planned_rounds
    }

    /// The number of the latest round to have begun; 0 during the sign-up.
    pub fn round(&self) -> usize {
        self.rounds.len()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn has_podium(&self) -> bool {
        matches!(self.ending, Some(Ending::Finished | Ending::OutOfPairings))
    }

    pub fn deadline(&self) -> Time {
        self.deadline
    }

    /// Everyone whose id it holds.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        let entrants = self.entrants.iter().filter_map(|entrant| Some(entrant.player.as_ref()?.id));
        entrants.chain(self.invited.iter().copied()).chain(self.starter)
    }

    fn end(&mut self, ending: Ending, now: Time) {
        (self.ending, self.deadline) = (Some(ending), now + Self::KEPT);
        self.invited.clear();
        self.forgotten.clear();
    }

    fn check_open(&self) -> Result<(), NotAllowed> {
        if self.ending.is_some() { Err(NotAllowed::Over) } else { Ok(()) }
    }

    fn player(&self, entrant: usize) -> Player {
        self.entrants[entrant].player.clone().unwrap_or_else(Player::nobody)
    }
}
