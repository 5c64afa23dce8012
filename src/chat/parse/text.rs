//! From the characters that arrived to the digits and words that their writer saw.

use std::ops::Range;

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{Dash, DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup},
};
use unicode_normalization::UnicodeNormalization;

const LONGEST_MESSAGE: usize = 4096;

/// A piece of text that means something. Spaces and punctuation only part one from the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// A run of the digits 0 to 9.
    Digits(String),
    /// A run of lower-case letters.
    Word(String),
    /// Anything else, such as an emoji or `%`.
    Symbol(char),
}

/// The tokens of `text`, in order.
pub fn tokens(text: &str) -> Vec<Token> {
    Tokenized::new(text).tokens
}

/// A text's tokens, for readers that also need the punctuation between them.
pub struct Tokenized {
    pub plain: String,
    pub tokens: Vec<Token>,
    /// Where each token is in `plain`.
    pub spans: Vec<Range<usize>>,
}

impl Tokenized {
    pub fn new(text: &str) -> Self {
        let plain = plain(text);
        let characters: Vec<char> = plain.chars().collect();
        let same_run = |a: &char, b: &char| {
            (a.is_ascii_digit() && b.is_ascii_digit()) || (a.is_alphabetic() && b.is_alphabetic())
        };
        let (mut tokens, mut spans, mut end) = (Vec::new(), Vec::new(), 0);
        for run in characters.chunk_by(same_run) {
            let span = end..end + run.iter().map(|c| c.len_utf8()).sum::<usize>();
            end = span.end;
            tokens.push(match run[0] {
                '0'..='9' => Token::Digits(run.iter().collect()),
                _ if is_smiley(&plain, &span) => continue,
                first if first.is_alphabetic() => Token::Word(run.iter().collect()),
                first if is_separator(first) => continue,
                first => Token::Symbol(first),
            });
            spans.push(span);
        }
        Self { plain, tokens, spans }
    }

    /// The separators before the token at `place`, or after the last token.
    pub fn gap(&self, place: usize) -> &str {
        let start = place.checked_sub(1).map_or(0, |before| self.spans[before].end);
        &self.plain[start..self.spans.get(place).map_or(self.plain.len(), |span| span.start)]
    }

    /// The text from the first of these tokens to the last.
    pub fn slice(&self, places: Range<usize>) -> &str {
        &self.plain[self.spans[places.start].start..self.spans[places.end - 1].end]
    }
}

/// Whether the letter in `span` ends `:P` or `;-v`, and so counts no picas or vacas.
fn is_smiley(plain: &str, span: &Range<usize>) -> bool {
    matches!(&plain[span.clone()], "p" | "v")
        && plain[..span.start].trim_end_matches('-').ends_with([':', ';'])
        && !plain[span.end..].contains(|c: char| c.is_ascii_digit())
}

/// [`visible`] text in lower case, with ASCII digits and signs, `е` for `ё`, no accents on Latin
/// letters, and no apostrophes inside words.
pub fn plain(text: &str) -> String {
    let simplest = |c| match c {
        'ё' => 'е',
        '➕' => '+',
        _ if c == '➖' || CodePointSetData::new::<Dash>().contains(c) => '-',
        _ => ascii_digit(c).or_else(|| ascii_letter(c)).unwrap_or(c),
    };
    let mut plain = String::new();
    for c in visible(text).chars().flat_map(char::to_lowercase).map(simplest) {
        if !("'’ʼ‘`".contains(c) && plain.ends_with(char::is_alphabetic)) {
            plain.push(c);
        }
    }
    plain
}

/// `text` without invisible marks, stress accents and keycaps, and in ordinary width.
pub fn visible(text: &str) -> String {
    let is_mark = |c| GeneralCategoryGroup::Mark.contains(category(c));
    // One ligature can unfold into 18 letters, so the work is bounded here and not by Telegram.
    let unfolded = text.chars().filter(|&c| !is_invisible(c)).nfkc().take(LONGEST_MESSAGE);
    // Marks go last, so that a letter sent in two parts, like `й`, is put together first.
    unfolded.filter(|&c| !is_mark(c)).collect()
}

/// Whether `c` leaves no ink.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// Whether `c` only parts or surrounds what is meant.
pub fn is_separator(c: char) -> bool {
    match c {
        // Unicode calls these punctuation, but they make a number something else.
        '%' | '#' | '@' => false,
        '+' | '−' | '=' | '|' | '⁄' | '~' | '`' | '<' | '>' => true,
        _ => c.is_whitespace() || GeneralCategoryGroup::Punctuation.contains(category(c)),
    }
}

/// Whether `c` makes the number beside it a price, a share or a name.
pub fn marks_a_quantity(c: char) -> bool {
    "%#@°".contains(c) || category(c) == GeneralCategory::CurrencySymbol
}

fn is_invisible(c: char) -> bool {
    const BRAILLE_BLANK: char = '\u{2800}';
    c == BRAILLE_BLANK
        || (c.is_control() && !c.is_whitespace())
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// Unicode keeps each script's digits together, from 0 to 9, so a digit's place is its value.
fn ascii_digit(c: char) -> Option<char> {
    let is_digit = |c: &char| category(*c) == GeneralCategory::DecimalNumber;
    let place = ('0'..=c).rev().take_while(is_digit).count().checked_sub(1)?;
    ('0'..='9').nth(place % 10)
}

/// `a` for `á`, and `n` for `ñ`.
fn ascii_letter(c: char) -> Option<char> {
    c.nfd().next().filter(char::is_ascii_alphabetic)
}

fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_digits_of_every_script_count_from_zero_to_nine() {
        let ranges = CodePointMapData::<GeneralCategory>::new()
            .iter_ranges_for_value(GeneralCategory::DecimalNumber);
        let digits: String = ranges.flatten().filter_map(char::from_u32).collect();
        let scripts = digits.chars().count() / 10;
        assert!(scripts > 60);
        assert_eq!(plain(&digits), "0123456789".repeat(scripts));
    }

    #[test]
    fn letters_keep_only_the_marks_that_make_them_other_letters() {
        assert_eq!(plain("ЛЕ\u{308}ГКИИ\u{306} коро\u{301}ва"), "легкий корова");
        assert_eq!(plain("That’s п'ять пʼять п`ять"), "thats пять пять пять");
        assert_eq!(plain("NINGU\u{301}N año, її"), "ningun ano, її");
    }
}
