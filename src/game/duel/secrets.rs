//! How duelists set their secrets.

use super::{Duel, Event, Side, Turn};
use crate::game::{Code, Illegal, Time};

/// A key of the keypad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Digit(u8),
    Erase,
}

/// What a key did.
pub enum Pressed {
    Draft(Vec<u8>),
    Secret(Code, Event),
}

impl Duel {
    /// Sets a secret, or replaces it before the first move.
    pub fn set_secret(&mut self, side: Side, secret: Code, now: Time) -> Result<Event, Illegal> {
        self.check_secrets_open()?;
        if secret.length() != self.board.terms.length {
            return Err(Illegal::WrongLength(self.board.terms.length));
        }
        let was_waiting = self.board.turn() == Turn::Secrets;
        self.secrets[side] = Some(secret);
        self.drafts[side].clear();
        self.board.ready[side] = true;
        if was_waiting && self.board.turn() == Turn::Guess {
            self.opened = now;
            self.board.clock.reset(self.board.terms.clock);
            return Ok(Event::Opened);
        }
        Ok(Event::SecretSet)
    }

    pub fn press(&mut self, side: Side, key: Key, now: Time) -> Result<Pressed, Illegal> {
        self.check_secrets_open()?;
        let draft = &mut self.drafts[side];
        match key {
            Key::Digit(digit) if draft.contains(&digit) => return Err(Illegal::DigitTaken(digit)),
            Key::Digit(digit) => draft.push(digit),
            Key::Erase => draft.truncate(draft.len().saturating_sub(1)),
        }
        match Code::new(draft) {
            Ok(secret) if secret.length() == self.board.terms.length => {
                Ok(Pressed::Secret(secret, self.set_secret(side, secret, now)?))
            }
            _ => Ok(Pressed::Draft(draft.clone())),
        }
    }

    fn check_secrets_open(&self) -> Result<(), Illegal> {
        self.check_live()?;
        if self.board.has_begun() { Err(Illegal::SecretsLocked) } else { Ok(()) }
    }

    /// The secret that this side keeps, for its own eyes.
    pub fn secret_of(&self, side: Side) -> Option<Code> {
        self.secrets[side]
    }
}
