//! What a chat can choose, and the terms of a duel.

use std::{ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Length, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    English,
    Russian,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Russian];

    /// The language for someone whose own is `tag`, such as `ru-RU` or `ru_RU.UTF-8`.
    pub fn for_tag(tag: &str) -> Self {
        match tag.split(['-', '_', '.']).next() {
            Some(code) if code.eq_ignore_ascii_case("ru") => Self::Russian,
            _ => Self::English,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
        }
    }
}

/// How a duel is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub length: Length,
    /// Whether the keeper counts the bulls and cows, rather than the bot.
    pub manual: bool,
    /// The time for one action.
    pub clock: Duration,
}

impl Terms {
    pub const CLOCKS: RangeInclusive<Duration> =
        Duration::from_secs(30)..=Duration::from_hours(7 * 24);
}

/// A chat's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Unset until someone addresses the bot.
    pub language: Option<Language>,
    pub leading_zero: bool,
    pub terms: Terms,
}

impl Default for Settings {
    fn default() -> Self {
        let clock = Duration::from_mins(10);
        let terms = Terms { length: Length::STANDARD, manual: false, clock };
        Self { language: None, leading_zero: true, terms }
    }
}

/// One setting, with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    Language(Language),
    Length(Length),
    LeadingZero(bool),
    Manual(bool),
    Clock(Duration),
}

impl Settings {
    pub fn with(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Language(language) => self.language = Some(language),
            Setting::Length(length) => self.terms.length = length,
            Setting::LeadingZero(allowed) => self.leading_zero = allowed,
            Setting::Manual(manual) => self.terms.manual = manual,
            Setting::Clock(clock) => self.terms.clock = clock,
        }
        self
    }

    /// The variant for a secret of the bot's, at the chat's length unless another is asked for.
    pub fn variant(self, length: Option<Length>) -> Variant {
        Variant { length: length.unwrap_or(self.terms.length), leading_zero: self.leading_zero }
    }
}
