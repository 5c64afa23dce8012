//! Players and their names.

use icu_properties::{
    CodePointSetData,
    props::{BidiControl, DefaultIgnorableCodePoint},
};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::PlayerId;

/// Someone who plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// Known only while they act. It serves to take a challenge that names it.
    #[serde(skip)]
    pub username: Option<String>,
}

impl Player {
    pub fn new(id: PlayerId, name: Name) -> Self {
        Self { id, name, username: None }
    }

    /// Stands for someone who is forgotten: no name, and an id that is nobody's.
    pub fn nobody() -> Self {
        Self::new(PlayerId(0), Name::default())
    }
}

/// The name of a player or a group, cut down to one short line. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(String);

impl Name {
    const MOST_LETTERS: usize = 20;
    /// Enough for an emoji family, and too few for a tower of accents.
    const MOST_CHARS_IN_A_LETTER: usize = 7;
    const MOST_CHARS: usize = 40;
    /// These mean something in a game's messages, so a name may not wear them.
    const MARKS: &str = "🐂🐄🎉🏆🤝🎯💡❓⚠";
    const BRAILLE_BLANK: char = '\u{2800}';

    pub fn new(text: &str) -> Self {
        let kept: String = text
            .chars()
            .map(|c| if c.is_control() || c == Self::BRAILLE_BLANK { ' ' } else { c })
            .filter(|&c| !CodePointSetData::new::<BidiControl>().contains(c))
            .filter(|&c| !Self::MARKS.contains(c))
            .collect();
        let invisible = |c| CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c);
        let words = kept.split_whitespace().filter(|word| !word.chars().all(invisible));
        let line = words.collect::<Vec<_>>().join(" ");

        let mut name = String::new();
        for (count, letter) in line.graphemes(true).enumerate() {
            if count == Self::MOST_LETTERS || name.chars().count() >= Self::MOST_CHARS {
                name.push('…');
                break;
            }
            name.extend(letter.chars().take(Self::MOST_CHARS_IN_A_LETTER));
        }
        Self(name)
    }

    /// Its start, in at most 14 of the UTF-16 units by which Telegram measures a message.
    pub fn shortened(&self) -> Self {
        let mut units = 0;
        let fits = |letter: &&str| {
            units += letter.encode_utf16().count();
            units <= 14
        };
        let start: String = self.0.graphemes(true).take_while(fits).collect();
        Self(if start == self.0 { start } else { start + "…" })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_visible_line() {
        for (given, kept) in [
            ("Ann <3 & _co_", "Ann <3 & _co_"),
            (" two\nlines\0 ", "two lines"),
            ("\u{202e}live\u{200f}", "live"),
            ("\u{3164} \u{200b}\u{2800}", ""),
            ("🏆 Bob 4🐂", "Bob 4"),
            ("👨‍👩‍👧 Lee", "👨‍👩‍👧 Lee"),
            (&"я".repeat(128), &format!("{}…", "я".repeat(20))),
            (&format!("a{}", "\u{301}".repeat(100)), &format!("a{}", "\u{301}".repeat(6))),
        ] {
            assert_eq!(Name::new(given).as_str(), kept);
        }
    }
}
