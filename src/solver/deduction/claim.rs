//! What can be said about a secret, and a pencil-and-paper record of what has been.

use std::ops::Sub;

use derive_more::{BitAnd, BitOr};
use serde::{Deserialize, Serialize};

use crate::game::{Code, Length};

/// A statement about one digit of the secret. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Claim {
    /// The secret doesn't have this digit.
    Out(u8),
    /// The secret has this digit.
    In(u8),
    /// This digit is in this place.
    At(u8, usize),
    /// This digit is not in this place.
    NotAt(u8, usize),
}

impl Claim {
    /// Whether it is true of `secret`.
    pub fn holds(self, secret: Code) -> bool {
        match self {
            Self::In(digit) => secret.digits().contains(&digit),
            Self::At(digit, place) => secret.digits().get(place) == Some(&digit),
            Self::Out(_) | Self::NotAt(..) => !self.opposite().holds(secret),
        }
    }

    /// The digit that it is about.
    pub fn digit(self) -> u8 {
        let (Self::Out(digit) | Self::In(digit) | Self::At(digit, _) | Self::NotAt(digit, _)) =
            self;
        digit
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Out(digit) => Self::In(digit),
            Self::In(digit) => Self::Out(digit),
            Self::At(digit, place) => Self::NotAt(digit, place),
            Self::NotAt(digit, place) => Self::At(digit, place),
        }
    }

    /// Every claim about a code of this length, those that say the most first.
    pub(crate) fn all(length: Length) -> impl Iterator<Item = Self> {
        let cells = move || (0..10).flat_map(move |d| (0..length.get()).map(move |p| (d, p)));
        let digits = (0..10).map(Self::Out).chain((0..10).map(Self::In));
        digits
            .chain(cells().map(|(d, p)| Self::At(d, p)))
            .chain(cells().map(|(d, p)| Self::NotAt(d, p)))
    }
}

/// A set of digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, BitAnd, BitOr)]
pub struct Digits(u16);

impl Digits {
    pub const ALL: Self = Self((1 << 10) - 1);
    pub const NONE: Self = Self(0);

    pub fn one(digit: u8) -> Self {
        Self(1 << digit)
    }

    pub fn of(code: Code) -> Self {
        code.digits().iter().copied().collect()
    }

    pub fn has(self, digit: u8) -> bool {
        self.0 & 1 << digit != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// In ascending order.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..10).filter(move |&digit| self.has(digit))
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | Self::one(digit))
    }
}

impl Sub for Digits {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Some claims, with what goes without saying: a digit that is out is in no place, and one that
/// is in a place is in no other and has it to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    pub length: Length,
    pub present: Digits,
    pub absent: Digits,
    placed: [Option<u8>; 6],
    allowed: [Digits; 6],
}

impl Notes {
    pub fn new(length: Length) -> Self {
        let (present, absent) = (Digits::NONE, Digits::NONE);
        Self { length, present, absent, placed: [None; 6], allowed: [Digits::ALL; 6] }
    }

    /// For each place, its digit if that is known.
    pub fn placed(&self) -> &[Option<u8>] {
        &self.placed[..self.length.get()]
    }

    /// For each place, the digits that may still be there.
    pub fn allowed(&self) -> &[Digits] {
        &self.allowed[..self.length.get()]
    }

    /// The digits that are not known to be in or out.
    pub fn open(&self) -> Digits {
        Digits::ALL - self.present - self.absent
    }

    /// The secret, once every place is known.
    pub fn code(&self) -> Option<Code> {
        Code::new(&self.placed().iter().copied().collect::<Option<Vec<_>>>()?).ok()
    }

    pub fn has(&self, claim: Claim) -> bool {
        match claim {
            Claim::Out(digit) => self.absent.has(digit),
            Claim::In(digit) => self.present.has(digit),
            Claim::At(digit, place) => self.placed[place] == Some(digit),
            Claim::NotAt(digit, place) => !self.allowed[place].has(digit),
        }
    }

    pub fn with(mut self, claims: impl IntoIterator<Item = Claim>) -> Self {
        for claim in claims {
            let digit = Digits::one(claim.digit());
            match claim {
                Claim::In(_) => self.present = self.present | digit,
                Claim::NotAt(_, place) => self.allowed[place] = self.allowed[place] - digit,
                Claim::Out(_) => {
                    self.absent = self.absent | digit;
                    self.allowed = self.allowed.map(|allowed| allowed - digit);
                }
                Claim::At(which, place) => {
                    self.present = self.present | digit;
                    self.allowed = self.allowed.map(|allowed| allowed - digit);
                    (self.allowed[place], self.placed[place]) = (digit, Some(which));
                }
            }
        }
        self
    }
}
