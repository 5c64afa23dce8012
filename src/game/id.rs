//! Identifiers.

use std::{fmt, num::ParseIntError, str::FromStr};

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A Telegram user.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct PlayerId(pub i64);

impl PlayerId {
    /// A private chat has the id of its user.
    pub fn private_chat(self) -> ChatId {
        ChatId(self.0)
    }
}

/// A Telegram chat.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Default,
)]
pub struct ChatId(pub i64);

impl ChatId {
    /// Far below any id that Telegram gives a chat.
    const INLINE: i64 = -(1 << 62);

    /// An inline message counts as a group of its own, which holds that one message.
    pub fn of_inline_message(id: &str) -> Self {
        let hash =
            Sha256::digest(id)[..7].iter().fold(0, |hash, &byte| hash << 8 | i64::from(byte));
        Self(Self::INLINE - hash)
    }

    pub fn is_inline(self) -> bool {
        self.0 <= Self::INLINE
    }

    /// None unless it is a supergroup, whose id is its number in links under a prefix of -100.
    pub fn supergroup_number(self) -> Option<i64> {
        (!self.is_inline()).then(|| -self.0 - 1_000_000_000_000).filter(|&number| number > 0)
    }

    pub fn is_group(self) -> bool {
        self.0 < 0
    }
}

/// A game. Ids are random, because knowing one is what lets a friend in by a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub i64);

impl GameId {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random_range(1..=i64::MAX))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(|id| Self(id.cast_signed()))
    }
}
