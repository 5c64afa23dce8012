//! How duelists set their secrets.

use rand::{Rng, RngExt};

use super::{Duel, Duelist, Pair, Side, Turn};
use crate::game::{Code, GameEvent, Illegal, Key, Level, Player, Terms, Time};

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
    pub(super) fn set_secret(
        &mut self,
        side: Side,
        secret: Code,
        now: Time,
    ) -> Result<GameEvent, Illegal> {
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
            Side::BOTH
                .into_iter()
                .for_each(|side| self.restart_clock(side, self.board.terms.clock));
            return Ok(GameEvent::Opened);
        }
        Ok(GameEvent::SecretSet)
    }

    pub(super) fn press(&mut self, side: Side, key: Key, now: Time) -> Result<GameEvent, Illegal> {
        self.check_secrets_open()?;
        let draft = &mut self.drafts[side];
        key.apply(draft, self.board.terms.length)?;
        match Code::new(draft) {
            Ok(secret) if secret.length() == self.board.terms.length => {
                self.set_secret(side, secret, now)
            }
            _ => Ok(GameEvent::Drafted),
        }
    }

    fn check_secrets_open(&self) -> Result<(), Illegal> {
        if self.board.has_begun() { Err(Illegal::SecretsLocked) } else { Ok(()) }
    }

    /// A duelist sees their own secret, and everyone sees both once the duel is over.
    pub(in crate::game) fn secrets_seen_by(&self, viewer: Option<Side>) -> Pair<Option<Code>> {
        Pair(
            Side::BOTH
                .map(|side| self.secrets[side].filter(|_| self.is_over() || viewer == Some(side))),
        )
    }

    pub(in crate::game) fn draft_of(&self, side: Side) -> &[u8] {
        &self.drafts[side]
    }
}
