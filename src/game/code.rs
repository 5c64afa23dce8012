//! Codes: what secrets and guesses are made of.

use std::{fmt, str::FromStr};

use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

/// How many digits a code has: 3 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Length(u8);

impl Length {
    /// Four digits, as in the classic game.
    pub const STANDARD: Self = Self(4);
    pub(crate) const THREE: Self = Self(3);

    /// Every playable length, shortest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (3..=6).map(Self)
    }

    /// The number of digits.
    pub const fn get(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<usize> for Length {
    type Error = InvalidCode;

    fn try_from(digits: usize) -> Result<Self, InvalidCode> {
        let length = Self::all().find(|length| length.get() == digits);
        length.ok_or(InvalidCode::Length(digits))
    }
}

impl From<Length> for usize {
    fn from(length: Length) -> Self {
        length.get()
    }
}

/// Why some digits are not a [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidCode {
    /// There are this many digits, which is too few or too many.
    #[error("a code has 3 to 6 digits, not {0}")]
    Length(usize),
    /// This digit is there twice.
    #[error("the digit {0} repeats")]
    Repeats(u8),
    /// Something is not one of 0 to 9.
    #[error("a code holds only the digits 0 to 9")]
    NotADigit,
}

/// Three to six different digits. A `Code` that exists is valid.
///
/// ```
/// use bulls_and_cows::game::{Code, InvalidCode};
///
/// assert_eq!("0123".parse::<Code>()?.digits(), [0, 1, 2, 3]);
/// assert_eq!("1231".parse::<Code>(), Err(InvalidCode::Repeats(1)));
/// # Ok::<(), InvalidCode>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code {
    length: Length,
    digits: [u8; 6],
}

impl Code {
    /// The code with these digits.
    pub fn new(digits: &[u8]) -> Result<Self, InvalidCode> {
        let length = Length::try_from(digits.len())?;
        let mut code = Self { length, digits: [0; 6] };
        for (place, &digit) in digits.iter().enumerate() {
            if digit > 9 {
                return Err(InvalidCode::NotADigit);
            }
            if digits[..place].contains(&digit) {
                return Err(InvalidCode::Repeats(digit));
            }
            code.digits[place] = digit;
        }
        Ok(code)
    }

    /// Every code of this length, in ascending order.
    pub fn all(length: Length) -> impl Iterator<Item = Self> {
        let count: usize = (0..length.get()).map(|place| 10 - place).product();
        (0..count).map(move |mut rank| {
            let mut unused = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
            let mut block = count;
            for place in 0..length.get() {
                block /= 10 - place;
                unused[place..=place + rank / block].rotate_right(1);
                rank %= block;
            }
            Self::from_front(length, unused)
        })
    }

    pub(crate) fn random(length: Length, rng: &mut impl Rng) -> Self {
        let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        digits.shuffle(rng);
        Self::from_front(length, digits)
    }

    fn from_front(length: Length, permutation: [u8; 10]) -> Self {
        let mut digits = [0; 6];
        digits[..length.get()].copy_from_slice(&permutation[..length.get()]);
        Self { length, digits }
    }

    /// The digits, left to right.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.length.get()]
    }

    /// How many digits it has.
    pub fn length(self) -> Length {
        self.length
    }
}

impl FromStr for Code {
    type Err = InvalidCode;

    fn from_str(text: &str) -> Result<Self, InvalidCode> {
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(InvalidCode::NotADigit);
        }
        Self::new(&text.bytes().map(|byte| byte - b'0').collect::<Vec<_>>())
    }
}

impl TryFrom<String> for Code {
    type Error = InvalidCode;

    fn try_from(text: String) -> Result<Self, InvalidCode> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.digits().iter().map(|digit| char::from(b'0' + digit)).collect()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from(*self))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_codes_are_valid_distinct_and_ascending() {
        for (length, count) in Length::all().zip([720, 5040, 30_240, 151_200]) {
            let codes: Vec<_> = Code::all(length).collect();
            assert_eq!(codes.len(), count);
            assert!(codes.is_sorted_by(|a, b| a < b));
            assert!(codes.iter().all(|code| code.to_string().parse() == Ok(*code)));
        }
    }

    #[test]
    fn an_invalid_code_names_its_fault() {
        assert_eq!("12".parse::<Code>(), Err(InvalidCode::Length(2)));
        assert_eq!("0123456".parse::<Code>(), Err(InvalidCode::Length(7)));
        assert_eq!("1274 ".parse::<Code>(), Err(InvalidCode::NotADigit));
        assert_eq!("7127".parse::<Code>(), Err(InvalidCode::Repeats(7)));
        assert_eq!(Code::new(&[1, 2, 10]), Err(InvalidCode::NotADigit));
    }
}
