//! The installation's secret key, made at first start.
//!
//! It keeps the daily puzzle from being worked out from the source, seals links, and lets a daily
//! quota or a ban outlive `/forget` without holding anyone's id. The texts that are hashed here
//! never change: that would break the links already posted, reset the day's quotas and lift the bans.

use chrono::NaiveDate;
use hmac::{Hmac, KeyInit, Mac};
use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha12Rng};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use crate::game::{ChatId, GameId, PlayerId};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct InstallationKey([u8; 32]);

impl InstallationKey {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random())
    }

    fn digest(&self, text: &str) -> [u8; 32] {
        let mac = Hmac::<Sha256>::new_from_slice(&self.0).expect("HMAC takes a key of any length");
        mac.chain_update(text).finalize().into_bytes().into()
    }

    fn token(&self, text: &str) -> u64 {
        self.digest(text)[..8].iter().fold(0, |token, &byte| token << 8 | u64::from(byte))
    }

    pub fn puzzle_rng(&self, day: NaiveDate) -> impl Rng + use<> {
        ChaCha12Rng::from_seed(self.digest(&format!("puzzle {day}")))
    }

    pub fn attempt_token(&self, day: NaiveDate, player: PlayerId) -> u64 {
        self.token(&format!("attempt {day} {}", player.0))
    }

    pub fn pair_token(&self, day: NaiveDate, [a, b]: [PlayerId; 2]) -> u64 {
        self.token(&format!("pair {day} {} {}", a.min(b).0, a.max(b).0))
    }

    pub fn race_token(&self, day: NaiveDate, winner: PlayerId) -> u64 {
        self.token(&format!("race {day} {}", winner.0))
    }

    pub fn racer_token(&self, race: GameId, player: PlayerId) -> u64 {
        self.token(&format!("racer {race} {}", player.0))
    }

    /// Stands for a player among the bans and exclusions.
    pub fn player_token(&self, player: PlayerId) -> i64 {
        self.token(&format!("player {}", player.0)).cast_signed()
    }

    pub fn invitation_seal(&self, invitation: &str) -> u64 {
        self.token(&format!("invitation {invitation}"))
    }

    /// The id of a player's one go at a shared game's secret.
    pub fn shared_game(&self, source: GameId, player: PlayerId) -> GameId {
        GameId((self.token(&format!("shared {source} {}", player.0)) >> 1).cast_signed())
    }

    pub fn report_token(&self, day: NaiveDate, sharer: PlayerId) -> u64 {
        self.token(&format!("report {day} {}", sharer.0))
    }

    /// Lets whoever holds it open a game in the Mini App.
    pub fn game_seal(&self, game: GameId) -> u64 {
        self.token(&format!("game {game}"))
    }

    pub fn group_seal(&self, group: ChatId) -> u64 {
        self.token(&format!("group {}", group.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seals_and_tokens_stay_as_released() {
        let (key, day) = (InstallationKey([7; 32]), "2026-12-25".parse().unwrap());
        assert_eq!(key.group_seal(ChatId(-100)), 0xc2047fdf32350c91);
        assert_eq!(key.attempt_token(day, PlayerId(5)), 0xf37137b79d21c197);
        assert_eq!(key.pair_token(day, [PlayerId(6), PlayerId(5)]), 0x3e431cf5e6b6ab0f);
        assert_eq!(key.player_token(PlayerId(5)).cast_unsigned(), 0x34e33d337129680e);
    }
}
