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

/// The terms that someone has asked for. The rest are the usual ones.
#[derive(Clone, Copy, Default)]
pub struct WantedTerms {
    pub length: Option<Length>,
    pub manual: Option<bool>,
    pub clock: Option<Duration>,
    pub together: Option<bool>,
    pub private: Option<bool>,
}

impl WantedTerms {
    pub fn over(self, usual: Terms) -> Result<Terms, Illegal> {
        let together = self.together.unwrap_or(usual.together);
        let terms = Terms {
            length: self.length.unwrap_or(usual.length),
            manual: self.manual.unwrap_or(usual.manual && !together),
            clock: self.clock.unwrap_or(usual.clock),
            together,
            private: self.private.unwrap_or(usual.private),
        };
        terms.checked()
    }
}

impl From<Terms> for WantedTerms {
    fn from(Terms { length, manual, clock, together, private }: Terms) -> Self {
        Self {
            length: Some(length),
            manual: Some(manual),
            clock: Some(clock),
            together: Some(together),
            private: Some(private),
        }
    }
}
