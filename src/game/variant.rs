//! Variants: which codes may be the secret.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Code, Length};

/// The codes that a keeper chooses from. Any code of the right length may be guessed.
///
/// ```
/// use bulls_and_cows::game::Variant;
///
/// let mut magazine = Variant::STANDARD;
/// magazine.leading_zero = false;
/// assert_eq!(magazine.secrets().count(), 4536);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Variant {
    /// How many digits a code has.
    pub length: Length,
    /// Whether the secret may start with 0.
    pub leading_zero: bool,
}

impl Variant {
    /// Four digits, which may start with 0.
    pub const STANDARD: Self = Self::of(Length::STANDARD);

    /// The variant in which any code of this length may be the secret.
    pub const fn of(length: Length) -> Self {
        Self { length, leading_zero: true }
    }

    /// Whether `code` may be the secret.
    pub fn allows(self, code: Code) -> bool {
        code.length() == self.length && (self.leading_zero || code.digits()[0] != 0)
    }

    /// Every possible secret, in ascending order.
    pub fn secrets(self) -> impl Iterator<Item = Code> {
        Code::all(self.length).filter(move |code| self.allows(*code))
    }

    pub(crate) fn random_secret(self, rng: &mut impl Rng) -> Code {
        loop {
            let code = Code::random(self.length, rng);
            if self.allows(code) {
                return code;
            }
        }
    }
}
