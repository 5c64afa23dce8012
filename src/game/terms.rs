//! The terms of a duel.

use std::{ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Illegal, Length};

/// How a duel is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub length: Length,
    /// Whether the keeper counts the bulls and cows, rather than the bot.
    pub manual: bool,
    /// The time for one action.
    pub clock: Duration,
    /// Whether both rounds run at once. Then the bot counts.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub together: bool,
    /// Whether a group's duel is played in the private chats.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub private: bool,
}

impl Terms {
    pub const CLOCKS: RangeInclusive<Duration> =
        Duration::from_secs(30)..=Duration::from_hours(7 * 24);

    pub fn checked(self) -> Result<Self, Illegal> {
        if self.manual && self.together { Err(Illegal::ManualTogether) } else { Ok(self) }
    }
}
