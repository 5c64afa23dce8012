//! What a review says about a guess in a player's terms: how it splits the secrets, why another
//! was better, and whether one that couldn't be the secret was meant as a test.

use super::Digits;
use crate::game::{Answer, Code, Row};

/// A guess is compared with at most this many of those that could have been the secret.
const RIVALS: usize = 20;

/// A cost below this many moves is not worth a player's attention.
pub(crate) const SMALL_COST: f64 = 0.1;

/// How many secrets a guess leaves. A hit leaves none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spread {
    /// After its least helpful answer.
    pub worst: usize,
    pub average: f64,
}

impl Spread {
    fn of(guess: Code, secrets: &[Code]) -> Self {
        let parts = Answer::split(guess, secrets).into_iter();
        let squares: f64 = parts.clone().map(|size: usize| (size as f64).powi(2)).sum();
        Self { worst: parts.max().unwrap_or(0), average: squares / secrets.len() as f64 }
    }
}

/// Why one guess is better than the one that was played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Advantage {
    /// It was the only secret left.
    Certain,
    /// It leaves fewer secrets after its least helpful answer.
    AtWorst { better: usize, played: usize },
    /// It leaves fewer on average, by enough to show in one decimal.
    OnAverage { better: f64, played: f64 },
    /// It could have been the secret, and the other couldn't.
    CouldWin,
    /// It leaves as many or more, but they are easier to tell apart.
    Later,
}

impl Advantage {
    pub(super) fn of(better: Code, played: Code, secrets: &[Code]) -> Self {
        let (good, weak) = (Spread::of(better, secrets), Spread::of(played, secrets));
        if secrets.len() == 1 {
            Self::Certain
        } else if good.worst < weak.worst {
            Self::AtWorst { better: good.worst, played: weak.worst }
        } else if secrets.contains(&better) && !secrets.contains(&played) {
            Self::CouldWin
        } else if good.average + 0.1 <= weak.average {
            Self::OnAverage { better: good.average, played: weak.average }
        } else {
            Self::Later
        }
    }
}

/// What kind of guess a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    /// It could have been the secret.
    Attempt,
    /// It couldn't, but it made sense as a test.
    Probe,
    /// It couldn't, and a guess that could would have told more.
    Slip,
    /// Its answer was known beforehand.
    Idle,
}

impl Intent {
    /// Nobody can see a purpose, so a guess gets the benefit of the doubt: it is a probe if it
    /// works as one, or looks like one of the usual tests.
    pub(super) fn of(guess: Code, cost: f64, earlier: &[Row], secrets: &[Code]) -> Self {
        if secrets.contains(&guess) {
            return Self::Attempt;
        }
        let spread = Spread::of(guess, secrets);
        if spread.worst == secrets.len() {
            return Self::Idle;
        }
        let rivals = secrets.iter().step_by(secrets.len().div_ceil(RIVALS));
        let typical = rivals.clone().map(|&rival| Spread::of(rival, secrets).average).sum::<f64>()
            / rivals.len() as f64;
        let works = cost < SMALL_COST || spread.average <= typical;
        // With two secrets left, guessing either tells as much as any test.
        let is_probe = works || secrets.len() > 2 && is_usual_test(guess, earlier);
        if is_probe { Self::Probe } else { Self::Slip }
    }
}

/// Whether it tries as many fresh digits as it can, or changes one digit of the last guess.
fn is_usual_test(guess: Code, earlier: &[Row]) -> bool {
    let length = guess.length().get();
    let fresh = earlier.iter().fold(Digits::ALL, |fresh, row| fresh - Digits::of(row.guess));
    let changes_one =
        |row: &Row| usize::from(Answer::between(row.guess, guess).bulls()) == length - 1;
    fresh.len() > 1 && (Digits::of(guess) & fresh).len() == fresh.len().min(length)
        || earlier.last().is_some_and(changes_one)
}
