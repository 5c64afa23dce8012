//! Answers: the bulls and cows that a guess earns.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Code, Length};

/// A count of bulls and cows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Answer(u8, u8);

/// Bulls and cows that no guess of that length can earn, such as three bulls and a cow out of four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no guess of {} digits can earn {bulls}b{cows}c", length.get())]
#[non_exhaustive]
pub struct ImpossibleAnswer {
    /// The bulls that were named.
    pub bulls: u8,
    /// The cows that were named.
    pub cows: u8,
    /// The length of the game's codes.
    pub length: Length,
}

impl Answer {
    /// The answer with these counts, if a guess of this length can earn it.
    pub fn new(bulls: u8, cows: u8, length: Length) -> Result<Self, ImpossibleAnswer> {
        let digits = length.get();
        let shared = usize::from(bulls) + usize::from(cows);
        // Two long codes can't avoid each other, since there are only ten digits.
        let fewest = (2 * digits).saturating_sub(10);
        let cow_has_no_place = usize::from(bulls) == digits - 1 && cows == 1;
        if (fewest..=digits).contains(&shared) && !cow_has_no_place {
            Ok(Self(bulls, cows))
        } else {
            Err(ImpossibleAnswer { bulls, cows, length })
        }
    }

    /// The true answer to `guess` when the secret is `secret`. It means nothing if their lengths
    /// differ.
    ///
    /// ```
    /// use bulls_and_cows::game::Answer;
    ///
    /// let answer = Answer::between("5391".parse()?, "9345".parse()?);
    /// assert_eq!((answer.bulls(), answer.cows()), (1, 2));
    /// # Ok::<(), bulls_and_cows::game::InvalidCode>(())
    /// ```
    pub fn between(secret: Code, guess: Code) -> Self {
        let set = |code: Code| code.digits().iter().fold(0u16, |set, digit| set | 1 << digit);
        let shared = (set(secret) & set(guess)).count_ones() as u8;
        let places = secret.digits().iter().zip(guess.digits());
        let bulls = places.filter(|(kept, guessed)| kept == guessed).count() as u8;
        Self(bulls, shared - bulls)
    }

    /// How many of these secrets give each answer to `guess`, a hit aside.
    pub(crate) fn split(guess: Code, secrets: &[Code]) -> [usize; 49] {
        let mut parts = [0; 49];
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            let Self(bulls, cows) = Self::between(secret, guess);
            parts[usize::from(7 * bulls + cows)] += 1;
        }
        parts
    }

    /// Every possible answer for this length, by bulls and then cows.
    pub fn all(length: Length) -> impl Iterator<Item = Self> {
        (0..=6).flat_map(move |bulls| (0..=6).flat_map(move |cows| Self::new(bulls, cows, length)))
    }

    /// Guessed digits in their right place.
    pub fn bulls(self) -> u8 {
        self.0
    }

    /// Guessed digits that are in the secret, but elsewhere.
    pub fn cows(self) -> u8 {
        self.1
    }

    /// Whether every digit is a bull.
    pub fn is_hit(self, length: Length) -> bool {
        usize::from(self.bulls()) == length.get()
    }
}

impl<'de> Deserialize<'de> for Answer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (bulls, cows) = Deserialize::deserialize(deserializer)?;
        let answer = Length::all().find_map(|length| Self::new(bulls, cows, length).ok());
        answer.ok_or_else(|| de::Error::custom(format_args!("no guess can earn {bulls}b{cows}c")))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}b{}c", self.bulls(), self.cows())
    }
}

/// One line of a board: a guess and the answer that it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Row {
    /// The code that was named.
    pub guess: Code,
    /// What the keeper said to it.
    pub answer: Answer,
}

impl Row {
    /// The row that a truthful keeper of `secret` makes of `guess`, which is of the same length.
    pub fn truthful(secret: Code, guess: Code) -> Self {
        Self { guess, answer: Answer::between(secret, guess) }
    }

    /// Whether this row is true of `secret`. It never is of a code of another length.
    pub fn fits(self, secret: Code) -> bool {
        secret.length() == self.guess.length() && Answer::between(secret, self.guess) == self.answer
    }

    /// Whether the guess was the secret.
    pub fn is_hit(self) -> bool {
        self.answer.is_hit(self.guess.length())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::{SeedableRng, rngs::StdRng};

    use super::*;

    #[test]
    fn the_worked_examples() {
        for (secret, guess, answer) in [
            ("1574", "7208", "0b1c"),
            ("1574", "5634", "1b1c"),
            ("5391", "9345", "1b2c"),
            ("4710", "7148", "0b3c"),
        ] {
            let given = Answer::between(secret.parse().unwrap(), guess.parse().unwrap());
            assert_eq!(given.to_string(), answer);
        }
    }

    #[test]
    fn the_possible_answers_are_those_that_occur() {
        for length in Length::all() {
            let secret = Code::all(length).next().unwrap();
            let seen: BTreeSet<_> = Code::all(length).map(|g| Answer::between(secret, g)).collect();
            assert_eq!(seen, Answer::all(length).collect());
        }
    }

    #[test]
    fn only_a_possible_answer_is_deserialized() {
        let read = |json| serde_json::from_str::<Answer>(json).ok().map(|a| a.to_string());
        assert_eq!(["[1,2]", "[5,1]", "[200,200]"].map(read), [Some("1b2c".into()), None, None]);
    }

    #[test]
    fn a_row_fits_no_code_of_another_length() {
        let guess = "123".parse().unwrap();
        assert!(!Row::truthful(guess, guess).fits("1234".parse().unwrap()));
    }

    #[test]
    fn answers_are_symmetric_and_agree_with_counting_pairs() {
        let mut rng = StdRng::seed_from_u64(1);
        for length in Length::all().cycle().take(4000) {
            let (a, b) = (Code::random(length, &mut rng), Code::random(length, &mut rng));
            let mut counted = Answer(0, 0);
            for (i, x) in a.digits().iter().enumerate() {
                for (j, y) in b.digits().iter().enumerate() {
                    counted.0 += u8::from(x == y && i == j);
                    counted.1 += u8::from(x == y && i != j);
                }
            }
            assert_eq!(Answer::between(a, b), counted);
            assert_eq!(Answer::between(b, a), counted);
            assert_eq!(counted.is_hit(length), a == b);
        }
    }
}
