//! A challenge: a duel that waits for its second player.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Applied, Arrival, GameEvent, Illegal, Interruption, Move, Name, Player, Score, Terms, Time,
    duel::{Duel, Duelist},
    refuse_if,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Challenge {
    pub challenger: Player,
    pub invitee: Invitee,
    pub terms: Terms,
    pub lapses: Time,
    pub is_rematch: bool,
    /// The challenger's, before a rematch.
    #[serde(default)]
    pub score: Score,
    challenger_guesses_first: bool,
    /// Whether Telegram has refused to take it to its invitee.
    #[serde(default)]
    pub is_undelivered: bool,
    pub closed: Option<Closed>,
}

/// How a challenge came to nothing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Closed {
    Withdrawn,
    Declined,
    Lapsed,
    CalledOff,
}

/// Who may accept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Invitee {
    /// Anyone in the group.
    Anyone,
    Player(Player),
    /// Telegram doesn't say who has a username, so it is compared when someone accepts.
    Username(String),
    /// Whoever opens the link first.
    Link,
    /// The next player to look for an opponent on the same terms.
    Queue,
}

impl Challenge {
    pub fn new(challenger: Player, invitee: Invitee, terms: Terms, now: Time) -> Self {
        let mut challenge = Self {
            challenger,
            invitee,
            terms,
            lapses: now,
            is_rematch: false,
            score: Score::default(),
            challenger_guesses_first: false,
            is_undelivered: false,
            closed: None,
        };
        challenge.lapses = now + challenge.wait();
        challenge
    }

    /// Makes it a rematch, in which the other player guesses first.
    pub fn following(self, challenger_guessed_first: bool) -> Self {
        Self { is_rematch: true, challenger_guesses_first: !challenger_guessed_first, ..self }
    }

    /// How long it stays open.
    pub fn wait(&self) -> Duration {
        Duration::from_hours(24).max(self.terms.allowance())
    }

    /// The queue pairs players by their terms as they come.
    pub fn takes_new_terms(&self) -> bool {
        self.invitee != Invitee::Queue
    }

    /// Whether it is for this person in particular.
    pub fn names(&self, person: &Player) -> bool {
        match &self.invitee {
            Invitee::Player(invitee) => invitee.id == person.id,
            Invitee::Username(name) => {
                person.username.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(name))
            }
            Invitee::Anyone | Invitee::Link | Invitee::Queue => false,
        }
    }

    /// Refuses someone who may not accept.
    pub fn check_taker(&self, taker: &Player) -> Result<(), Illegal> {
        refuse_if(taker.id == self.challenger.id, Illegal::OwnChallenge)?;
        let is_personal = matches!(self.invitee, Invitee::Player(_) | Invitee::Username(_));
        refuse_if(is_personal && !self.names(taker), Illegal::NotInvited)
    }

    /// The duel that it becomes.
    pub(super) fn accept(&self, taker: &Player) -> Result<Duel, Illegal> {
        self.check_taker(taker)?;
        let players = [taker, &self.challenger];
        let mut duelists = players.map(|player| Duelist::Human(player.clone()));
        if self.challenger_guesses_first {
            duelists.reverse();
        }
        Ok(Duel::new(duelists, self.terms))
    }

    pub(super) fn apply(&mut self, by: Option<&Player>, made: Move, now: Time) -> Applied {
        if let (Move::Delivery { to, arrival: Arrival::Refused, .. }, Invitee::Player(invitee)) =
            (&made, &self.invitee)
            && to.contains(&invitee.id)
            && !self.is_undelivered
        {
            self.is_undelivered = true;
            return Ok(GameEvent::Undelivered);
        }
        if let (Some(by), Move::SetTerms(terms)) = (by, &made) {
            refuse_if(by.id != self.challenger.id || !self.takes_new_terms(), Illegal::NotAPlayer)?;
            self.terms = Terms { private: self.terms.private, ..terms.checked()? };
            return Ok(GameEvent::TermsSet);
        }
        self.closed = Some(match (by, made) {
            (Some(by), Move::Forfeit(_) | Move::Erase) if by.id == self.challenger.id => {
                self.challenger = by.clone();
                Closed::Withdrawn
            }
            (Some(by), Move::Forfeit(_) | Move::Erase) => {
                refuse_if(!self.names(by), Illegal::NotAPlayer)?;
                // Someone who is forgotten comes with no name, and their username goes too.
                if by.name == Name::default() {
                    self.invitee = Invitee::Player(by.clone());
                }
                Closed::Declined
            }
            (_, Move::CheckClock { .. }) if self.lapses <= now => Closed::Lapsed,
            (_, Move::Interrupt(Interruption::CalledOff)) => Closed::CalledOff,
            (_, Move::Interrupt(_)) => Closed::Withdrawn,
            (_, Move::Guess(_) | Move::Answer(_)) => return Err(Illegal::SecretsNotSet),
            (_, other) => return Err(other.refusal()),
        });
        Ok(GameEvent::Ended)
    }
}
