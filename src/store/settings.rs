//! What a chat can choose.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    game::{Length, Terms, Variant},
    i18n::Language,
};

/// A chat's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Unset until someone addresses the bot.
    pub language: Option<Language>,
    pub leading_zero: bool,
    /// Its `private` holds for solo games too.
    pub terms: Terms,
    /// The one topic of a forum in which the bot plays. General is 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub topic: Option<i32>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { language: None, leading_zero: true, terms: Terms::default(), topic: None }
    }
}

/// One setting, with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    Language(Language),
    Length(Length),
    LeadingZero(bool),
    Manual(bool),
    Clock(Option<Duration>),
    Private(bool),
    Topic(Option<i32>),
}

impl Settings {
    pub fn with(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Language(language) => self.language = Some(language),
            Setting::Length(length) => self.terms.length = length,
            Setting::LeadingZero(allowed) => self.leading_zero = allowed,
            Setting::Manual(manual) => self.terms.manual = manual,
            Setting::Private(private) => self.terms.private = private,
            Setting::Topic(topic) => self.topic = topic,
            Setting::Clock(clock) => self.terms.clock = clock,
        }
        self
    }

    /// The variant for a secret of the bot's, at the chat's length unless another is asked for.
    pub fn variant(self, length: Option<Length>) -> Variant {
        Variant { length: length.unwrap_or(self.terms.length), leading_zero: self.leading_zero }
    }
}
