//! The languages, and their texts.

pub mod texts;

use serde::{Deserialize, Serialize};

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
