//! Reading a code.

use super::{text, words};
use crate::game::{Code, InvalidCode, Length};

/// Why a text is not a code for this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeProblem {
    /// This digit is there twice.
    #[error("the digit {0} repeats")]
    Repeats(u8),
    /// It is too short.
    #[error("too few digits: {found} instead of {}", length.get())]
    TooFew {
        found: usize,
        length: Length,
        /// Whether a leading 0 would make it a code.
        zero_dropped: bool,
    },
    /// It is too long.
    #[error("too many digits: {found} instead of {}", length.get())]
    TooMany { found: usize, length: Length },
    /// It holds no digits, or something besides them.
    #[error("a code holds only digits")]
    NotDigits,
}

/// The code of this length that `text` spells, in figures or in words.
pub fn code(text: &str, length: Length) -> Result<Code, CodeProblem> {
    let digits = words::digits(&text::tokens(text)).ok_or(CodeProblem::NotDigits)?;
    let found = digits.len();
    if found == 0 || is_fraction_or_time(text) {
        return Err(CodeProblem::NotDigits);
    }
    if found > length.get() {
        return Err(CodeProblem::TooMany { found, length });
    }
    if found < length.get() {
        let padded = Code::new(&[&[0], digits.as_slice()].concat());
        let zero_dropped = padded.is_ok_and(|code| code.length() == length);
        return Err(CodeProblem::TooFew { found, length, zero_dropped });
    }
    Code::new(&digits).map_err(|invalid| match invalid {
        InvalidCode::Repeats(digit) => CodeProblem::Repeats(digit),
        InvalidCode::Length(_) | InvalidCode::NotADigit => CodeProblem::NotDigits,
    })
}

/// The code that `text` would spell if its letters were the digits that they look like.
pub fn look_alike_code(text: &str, length: Length) -> Option<Code> {
    let digit = |c| match c {
        'o' | 'о' => '0',
        'l' | 'i' | 'і' => '1',
        'з' => '3',
        other => other,
    };
    code(&text::plain(text).chars().map(digit).collect::<String>(), length).ok()
}

/// `12.34` and `12:34` are said in passing, and must not cost a move. `1.2.3.4` can only be a code.
fn is_fraction_or_time(text: &str) -> bool {
    let text = text::plain(text);
    let halves = text.trim_matches(text::is_separator).split_once(['.', ':']);
    let is_number = |half: &str| half.bytes().all(|byte| byte.is_ascii_digit());
    halves.is_some_and(|(a, b)| is_number(a) && is_number(b) && a.len() + b.len() > 2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::parse::{Shape, shape};

    #[test]
    fn every_form_of_a_code() {
        let separated = ["0 1 2 3", "0-1-2-3", "0,1,2,3", "01 23", "0.1.2.3", "0/1/2/3", "01–23"];
        let wrapped = ["0123?", "0123.", "«0123»", "\"0123\"!", "(0123)", "`0123`", "0123…"];
        let scripts = ["０１２３", "٠١٢٣", "۰۱۲۳", "०१२३", "0️⃣1️⃣2️⃣3️⃣", "𝟎𝟏𝟐𝟑", "0١2३"];
        let blanks = [" 0123\n", "01\u{a0}23", "\u{200f}01\u{200b}23\u{feff}", "\u{2800}0123"];
        let spelled = [
            "ноль один два три",
            "Zero, one, two, three!",
            "0 раз 2 три",
            "нуль один два три",
            "cero uno dos tres",
        ];
        for form in [&["0123"][..], &separated, &wrapped, &scripts, &blanks, &spelled].concat() {
            assert_eq!(code(form, Length::STANDARD), Ok("0123".parse().unwrap()), "{form:?}");
            assert_eq!(shape(form), Shape::Code, "{form:?}");
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let length = Length::STANDARD;
        let too_few = |found, zero_dropped| CodeProblem::TooFew { found, length, zero_dropped };
        for (text, problem) in [
            ("1231", CodeProblem::Repeats(1)),
            ("0 7 7 0", CodeProblem::Repeats(7)),
            ("123", too_few(3, true)),
            ("120", too_few(3, false)),
            ("122", too_few(3, false)),
            ("12", too_few(2, false)),
            ("1.2", too_few(2, false)),
            ("12345", CodeProblem::TooMany { found: 5, length }),
            ("1234 5678", CodeProblem::TooMany { found: 8, length }),
            (&"1".repeat(4096), CodeProblem::TooMany { found: 4096, length }),
        ] {
            assert_eq!(code(text, length), Err(problem), "{text:?}");
        }
    }

    #[test]
    fn digits_among_other_things_are_no_code() {
        for text in ["", "?", "12o4", "12.34", "12:34!", "$1234", "1234%", "at 1230", "123🔟"] {
            assert_eq!(code(text, Length::STANDARD), Err(CodeProblem::NotDigits), "{text:?}");
        }
    }
}
