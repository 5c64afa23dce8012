//! The one list of languages, with their texts and the words that players type.

pub mod texts;
pub mod words;

use serde::{Deserialize, Serialize};

/// Declares [`Language`], and builds each language's folder in `locales/` into the binary.
macro_rules! languages {
    ($($name:ident = $code:literal,)+) => {
        /// Stored by its name, and written in buttons by its code.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Language {
            $($name,)+
        }

        impl Language {
            pub const ALL: [Self; [$($code),+].len()] = [$(Self::$name),+];

            pub fn code(self) -> &'static str {
                match self {
                    $(Self::$name => $code,)+
                }
            }

            fn fluent_files(self) -> &'static [&'static str] {
                match self {
                    $(Self::$name => &[locale_file!($code, "bot.ftl"), locale_file!($code, "app.ftl")],)+
                }
            }

            fn words_file(self) -> &'static str {
                match self {
                    $(Self::$name => locale_file!($code, "words.txt"),)+
                }
            }
        }
    };
}

macro_rules! locale_file {
    ($code:literal, $file:literal) => {
        include_str!(concat!("../../locales/", $code, "/", $file))
    };
}

languages! {
    English = "en",
    Russian = "ru",
    Ukrainian = "uk",
    Spanish = "es",
}

impl Language {
    /// For speakers of any other language, and for a message that a translation lacks.
    pub const FALLBACK: Self = Self::English;

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// Whether its speakers often give the cows before the bulls, as in *picas y fijas*.
    pub fn names_cows_first(self) -> bool {
        self == Self::Spanish
    }

    /// The language for someone whose own is `tag`, such as `ru-RU` or `ru_RU.UTF-8`.
    pub fn for_tag(tag: &str) -> Self {
        tag.split(['-', '_', '.']).next().and_then(Self::from_code).unwrap_or(Self::FALLBACK)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_finds_its_language_or_else_english() {
        for language in Language::ALL {
            let code = language.code();
            for tag in [code.into(), format!("{code}-XX"), code.to_uppercase() + "_XX.UTF-8"] {
                assert_eq!(Language::for_tag(&tag), language, "{tag}");
            }
        }
        assert_eq!(["", "C", "rue", "xx-ru"].map(Language::for_tag), [Language::English; 4]);
    }
}
