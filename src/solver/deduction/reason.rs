//! Why something is certain, in pieces that a sentence can be made of.
//!
//! Rows are given by their index. A row's *right digits* are its bulls and cows together.

use serde::{Deserialize, Serialize};

use super::{Claim, Digits};

/// Some claims that follow from the rows and from the steps before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub claims: Vec<Claim>,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The rules say so.
    NoLeadingZero,
    /// The row's right digits are `found`, so its others are out. None is found in an empty row.
    RowFull { row: usize, found: Digits },
    /// Without `out`, the row has only just enough digits for its `right` ones, so they are in.
    RowNeedsRest { row: usize, out: Digits, right: usize },
    /// The rows hold `held` of the secret's digits between them and `found` are the rest, so any
    /// other digit is out. With no rows, all the digits are found.
    RowsHoldAll { rows: Vec<usize>, held: usize, found: Digits },
    /// The rows hold only `held` of the secret's digits, so all that are left outside them are in.
    RowsHoldFew { rows: Vec<usize>, held: usize },
    /// Row `more` has `gained` where row `fewer` has `lost`, and a right digit more for each.
    Swap { more: usize, fewer: usize, gained: Digits, lost: Digits },
    /// Row `other` allows at most `most` of `shared`, so `row` needs its remaining digits.
    SharedTooFew { row: usize, other: usize, shared: Digits, most: usize },
    /// Row `other` needs at least `least` of `shared`, which leaves `row` no room for more.
    SharedEnough { row: usize, other: usize, shared: Digits, least: usize },
    /// The row's bulls are `found`, perhaps none, so its other digits are not where they stand.
    BullsFound { row: usize, found: Digits },
    /// Only just enough of the row's digits can still be bulls, so they are.
    BullsLeft { row: usize, bulls: usize },
    /// The row's cows are `found`, perhaps none, so its other digits can be only where they stand.
    CowsFound { row: usize, found: Digits },
    /// A digit that is in has one place left.
    OnlyPlace,
    /// A place has one digit left.
    OnlyDigit,
    /// A digit has no place left, so it is out.
    NoPlace,
    /// Supposing `claim` leads by `steps` to a clash, so its opposite is true.
    Suppose { claim: Claim, steps: Vec<Step>, clash: Clash },
    /// No short argument was found: every code that fits simply agrees.
    Trial,
}

/// Why some claims can't all be true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clash {
    /// The row would get another answer.
    Row { row: usize, count: Count, too_many: bool },
    /// These rows, which may be none, would give the secret too many or too few digits.
    Length { rows: Vec<usize>, too_many: bool },
    /// Row `needs` needs more of `shared` than row `allows` allows.
    Shared { needs: usize, allows: usize, shared: Digits },
    /// This digit is in, but has no place left.
    NoPlaceFor(u8),
    /// This place has no digit left.
    NoDigitFor(usize),
}

/// A part of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Count {
    RightDigits,
    Bulls,
    Cows,
}

impl Reason {
    /// The rows that it looks at, ascending.
    pub fn rows(&self) -> Vec<usize> {
        let mut rows = match *self {
            Self::NoLeadingZero | Self::Trial => vec![],
            Self::OnlyPlace | Self::OnlyDigit | Self::NoPlace => vec![],
            Self::RowFull { row, .. }
            | Self::RowNeedsRest { row, .. }
            | Self::BullsFound { row, .. }
            | Self::BullsLeft { row, .. }
            | Self::CowsFound { row, .. } => vec![row],
            Self::RowsHoldAll { ref rows, .. } | Self::RowsHoldFew { ref rows, .. } => rows.clone(),
            Self::Swap { more: row, fewer: other, .. }
            | Self::SharedTooFew { row, other, .. }
            | Self::SharedEnough { row, other, .. } => vec![row, other],
            Self::Suppose { ref steps, ref clash, .. } => {
                let last = match *clash {
                    Clash::Row { row, .. } => vec![row],
                    Clash::Length { ref rows, .. } => rows.clone(),
                    Clash::Shared { needs, allows, .. } => vec![needs, allows],
                    Clash::NoPlaceFor(_) | Clash::NoDigitFor(_) => vec![],
                };
                steps.iter().flat_map(|step| step.reason.rows()).chain(last).collect()
            }
        };
        rows.sort_unstable();
        rows.dedup();
        rows
    }
}

/// Roughly how hard these steps are to see.
pub(super) fn effort(steps: &[Step]) -> usize {
    let of_step = |step: &Step| match &step.reason {
        Reason::NoLeadingZero => 0,
        Reason::RowFull { .. } | Reason::RowNeedsRest { .. } => 1,
        Reason::BullsFound { .. } | Reason::BullsLeft { .. } => 2,
        Reason::OnlyPlace | Reason::OnlyDigit | Reason::NoPlace | Reason::Swap { .. } => 2,
        Reason::RowsHoldAll { rows, .. } | Reason::RowsHoldFew { rows, .. } => rows.len().max(1),
        Reason::CowsFound { .. } => 3,
        Reason::SharedTooFew { .. } | Reason::SharedEnough { .. } => 5,
        Reason::Suppose { steps, .. } => 10 + effort(steps),
        Reason::Trial => 100,
    };
    steps.iter().map(of_step).sum()
}
