//! The terms of a duel, and the bot's level in one.

use std::{ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Illegal, Length};

/// How a duel is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub length: Length,
    /// Whether the keeper counts the bulls and cows, rather than the bot.
    pub manual: bool,
    /// The time for one action, if someone has asked for a clock.
    pub clock: Option<Duration>,
    /// Whether both rounds run at once. Then the bot counts.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub together: bool,
    /// Whether a group's duel is played in the private chats.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub private: bool,
}

impl Default for Terms {
    fn default() -> Self {
        let length = Length::STANDARD;
        Self { length, manual: false, clock: None, together: false, private: false }
    }
}

impl Terms {
    pub const CLOCKS: RangeInclusive<Duration> =
        Duration::from_secs(30)..=Duration::from_hours(7 * 24);

    /// The time for one action. With no clock, the opponent may claim the win after it.
    pub fn allowance(self) -> Duration {
        self.clock.unwrap_or(Duration::from_mins(10))
    }

    /// A clock as buttons and forms spell it: in seconds, with 0 for none.
    pub fn seconds(clock: Option<Duration>) -> u64 {
        clock.unwrap_or_default().as_secs()
    }

    /// None if it is out of range.
    pub fn clock_of(seconds: u64) -> Option<Option<Duration>> {
        let clock = (seconds > 0).then(|| Duration::from_secs(seconds));
        clock.is_none_or(|clock| Self::CLOCKS.contains(&clock)).then_some(clock)
    }

    /// These terms with the next length, with the next way of playing, and with the next clock.
    pub fn alternatives(self) -> [Self; 3] {
        let length =
            Length::all().cycle().skip_while(|&it| it != self.length).nth(1).unwrap_or(self.length);
        let clocks = [2, 10, 60].map(Duration::from_mins);
        let clock = clocks.into_iter().find(|&clock| Some(clock) > self.clock);
        [
            Self { length, ..self },
            Self { manual: !self.manual && !self.together, together: self.manual, ..self },
            Self { clock, ..self },
        ]
    }

    pub fn checked(self) -> Result<Self, Illegal> {
        if self.manual && self.together { Err(Illegal::ManualTogether) } else { Ok(self) }
    }
}

/// The terms that someone has asked for. The rest are the usual ones.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct WantedTerms {
    pub length: Option<Length>,
    pub manual: Option<bool>,
    pub clock: Option<Option<Duration>>,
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
        let [manual, together, private] = [manual, together, private].map(Some);
        Self { length: Some(length), manual, clock: Some(clock), together, private }
    }
}

/// The bot's strength as a guesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Forgetful: about seven moves a game.
    Easy,
    /// Any code that fits the answers.
    Normal,
    /// Perfect play.
    Master,
}
