//! Values as the words of a button's data or of a link. One table gives both directions.

use std::time::Duration;

use crate::{
    game::{ChatId, Code, Contest, GameId, Length, Level, PlayerId, Span, Terms, Time},
    i18n::Language,
    usecases::page::Pass,
};

pub trait Spelled: Sized {
    fn write(self, words: &mut Vec<String>);

    /// Takes its own words from the front.
    fn read(words: &mut &[&str]) -> Option<Self>;

    fn spell(self, separator: &str) -> String {
        let mut words = Vec::new();
        self.write(&mut words);
        words.join(separator)
    }

    fn from_spelling(text: &str, separator: &str) -> Option<Self> {
        let mut words = &Vec::from_iter(text.split(separator))[..];
        Self::read(&mut words).filter(|_| words.is_empty())
    }
}

/// A line has some fixed words, then the fields in their order, and the value that they spell. The first
/// line that fits is taken.
macro_rules! spelled {
    ($type:ty: $($($word:literal)* $($field:ident)* => [$($value:tt)+],)+) => {
        impl $crate::wording::Spelled for $type {
            fn write(self, words: &mut Vec<String>) {
                match self {
                    $($($value)+ => {
                        $(words.push($word.into());)*
                        $($crate::wording::Spelled::write($field, words);)*
                    })+
                }
            }

            fn read(words: &mut &[&str]) -> Option<Self> {
                let lines: &[fn(&mut &[&str]) -> Option<Self>] = &[$(|rest| {
                    $(*rest = rest.strip_prefix(&[$word])?;)*
                    $(let $field = $crate::wording::Spelled::read(rest)?;)*
                    Some($($value)+)
                }),+];
                let all = *words;
                lines.iter().find_map(|line| {
                    *words = all;
                    line(words)
                })
            }
        }
    };
}

/// For values of one word: how each is written, and how it is read.
macro_rules! one_word {
    ($($type:ty: |$value:ident| $write:expr, |$word:ident| $read:expr;)+) => {$(
        impl Spelled for $type {
            fn write(self, words: &mut Vec<String>) {
                let $value = self;
                words.push($write.to_string());
            }

            fn read(words: &mut &[&str]) -> Option<Self> {
                let $word = *words.split_off_first()?;
                $read
            }
        }
    )+};
}

one_word! {
    // A digit, or a count of bulls or cows.
    u8: |it| it, |word| word.parse().ok().filter(|&digit| digit < 10);
    u16: |it| it, |word| word.parse().ok();
    u32: |it| it, |word| word.parse().ok();
    i32: |it| it, |word| word.parse().ok().filter(|&it| it > 0);
    usize: |it| it, |word| word.parse().ok();
    // A seal.
    u64: |it| format!("{it:x}"), |word| u64::from_str_radix(word, 16).ok();
    Code: |it| it, |word| word.parse().ok();
    GameId: |it| it, |word| word.parse().ok();
    PlayerId: |it| it.0, |word| word.parse().ok().map(Self);
    ChatId: |it| it.0, |word| word.parse().ok().map(Self);
    Time: |it| it.0, |word| word.parse().ok().map(Self);
    Length: |it| it.get(), |word| word.parse::<usize>().ok()?.try_into().ok();
    Language: |it| it.code(), |word| Self::from_code(word);
    // A clock.
    Duration: |it| it.as_secs(), |word| Terms::clock_of(word.parse().ok()?)?;
}

/// A last field that may be left out.
impl<T: Spelled> Spelled for Option<T> {
    fn write(self, words: &mut Vec<String>) {
        self.into_iter().for_each(|value| value.write(words));
    }

    fn read(words: &mut &[&str]) -> Option<Self> {
        if words.is_empty() { Some(None) } else { T::read(words).map(Some) }
    }
}

spelled! { bool: "no" => [false], "yes" => [true], }
spelled! { Pass: game seal => [Self { game, seal }], }
spelled! { Level: "easy" => [Self::Easy], "normal" => [Self::Normal], "master" => [Self::Master], }
spelled! { Contest:
    "duel" => [Self::Duel], "solo" => [Self::Solo], "daily" => [Self::Daily], "race" => [Self::Race],
}
spelled! { Span:
    "day" => [Self::Day], "week" => [Self::Week], "month" => [Self::Month], "all" => [Self::All],
    number => [Self::Season(number)],
}

/// Whether they are private is the chat's setting, and isn't spelled.
impl Spelled for Terms {
    fn write(self, words: &mut Vec<String>) {
        self.length.write(words);
        self.manual.write(words);
        words.push(Self::seconds(self.clock).to_string());
        words.extend(self.together.then(|| "together".into()));
    }

    fn read(words: &mut &[&str]) -> Option<Self> {
        let (length, manual) = (Spelled::read(words)?, Spelled::read(words)?);
        let clock = Self::clock_of(words.split_off_first()?.parse().ok()?)?;
        let together = *words == ["together"];
        *words = &words[usize::from(together)..];
        Some(Self { length, manual, clock, together, private: false })
    }
}
