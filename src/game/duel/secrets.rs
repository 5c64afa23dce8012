//! How duelists set their secrets.

use rand::{Rng, RngExt};

use super::{Duel, Duelist, Side, Turn};
use crate::game::{
    Applied, Code, GameEvent, Illegal, Level, Player, PlayerId, Terms, Time, refuse_if,
};

impl Duel {
    /// A duel in which the bot takes this side, and has set its secret.
    pub fn against_bot(
        player: Player,
        (level, side): (Level, Side),
        terms: Terms,
        rng: &mut impl Rng,
    ) -> Self {
        let mut duelists = [Duelist::Bot { level, seed: rng.random() }, Duelist::Human(player)];
        if side == Side::Second {
            duelists.reverse();
        }
        let mut duel = Self::new(duelists, terms);
        duel.secrets[side] = Some(Code::random(terms.length, rng));
        duel.board.ready[side] = true;
        duel
    }

    /// Sets a secret, or replaces it before the first move.
    pub(super) fn set_secret(&mut self, side: Side, secret: Code, now: Time) -> Applied {
        let terms = self.board.terms;
        refuse_if(self.board.has_begun(), Illegal::SecretsLocked)?;
        refuse_if(secret.length() != terms.length, Illegal::WrongLength(terms.length))?;
        let was_waiting = self.board.turn() == Turn::Secrets;
        self.secrets[side] = Some(secret);

        self.board.ready[side] = true;
        if was_waiting && self.board.turn() == Turn::Guess {
            self.opened = now;
            for side in Side::BOTH {
                self.restart_clock(side, terms.allowance());
            }
            return Ok(GameEvent::Opened);
        }
        Ok(GameEvent::SecretSet)
    }

    /// The secret that this player keeps, if they have set one.
    pub fn secret_of(&self, player: PlayerId) -> Option<Code> {
        self.secrets[self.board.side_of(player)?]
    }
}
