//! The single steps that a player can make with a pencil.

use std::cmp::Ordering;

use super::{Claim, Clash, Count, Digits, Notes, Reason, Step};
use crate::game::{Row, Variant};

/// Something to look at: one row's bulls, two rows side by side, and so on.
#[derive(Clone, Debug)]
pub(super) enum Rule {
    NoLeadingZero,
    RightDigits(usize),
    Together(Vec<usize>),
    Swap(usize, usize),
    Bulls(usize),
    Digit(u8),
    Place(usize),
    Cows(usize),
    Shared(usize, usize),
}

/// A step that adds to the notes, or nothing new, or a clash with them.
pub(super) type Outcome = Result<Option<Step>, Clash>;

impl Rule {
    /// Every rule that uses only the `chosen` rows, the easiest first.
    pub fn all(variant: Variant, chosen: &[usize]) -> Vec<Self> {
        let each = |rule: fn(usize) -> Self| chosen.iter().copied().map(rule);
        let pairs = || chosen.iter().flat_map(|&a| chosen.iter().map(move |&b| (a, b)));
        let ascending = || pairs().filter(|(a, b)| a < b);
        let triples = ascending()
            .flat_map(|(a, b)| chosen.iter().filter(move |&&c| b < c).map(move |&c| vec![a, b, c]));

        let mut rules = Vec::from_iter((!variant.leading_zero).then_some(Self::NoLeadingZero));
        rules.extend(each(Self::RightDigits));
        rules.push(Self::Together(vec![]));
        rules.extend(each(|row| Self::Together(vec![row])));
        rules.extend(ascending().map(|(a, b)| Self::Together(vec![a, b])));
        rules.extend(pairs().filter(|(a, b)| a != b).map(|(a, b)| Self::Swap(a, b)));
        rules.extend(each(Self::Bulls));
        rules.extend((0..10).map(Self::Digit));
        rules.extend((0..variant.length.get()).map(Self::Place));
        rules.extend(each(Self::Cows));
        rules.extend(triples.map(Self::Together));
        rules.extend(pairs().filter(|(a, b)| a != b).map(|(a, b)| Self::Shared(a, b)));
        rules
    }

    pub fn apply(&self, rows: &[Row], notes: &Notes) -> Outcome {
        let view = View { rows, notes };
        match *self {
            Self::NoLeadingZero if notes.has(Claim::At(0, 0)) => Err(Clash::NoPlaceFor(0)),
            Self::NoLeadingZero => view.step([Claim::NotAt(0, 0)], Reason::NoLeadingZero),
            Self::RightDigits(row) => view.right_digits(row),
            Self::Together(ref rows) => view.together(rows),
            Self::Swap(more, fewer) => view.swap(more, fewer),
            Self::Bulls(row) => view.bulls(row),
            Self::Digit(digit) => view.digit(digit),
            Self::Place(place) => view.place(place),
            Self::Cows(row) => view.cows(row),
            Self::Shared(needs, allows) => view.shared(needs, allows),
        }
    }
}

struct View<'a> {
    rows: &'a [Row],
    notes: &'a Notes,
}

impl View<'_> {
    fn step(&self, claims: impl IntoIterator<Item = Claim>, reason: Reason) -> Outcome {
        let claims: Vec<_> = claims.into_iter().filter(|&claim| !self.notes.has(claim)).collect();
        Ok((!claims.is_empty()).then_some(Step { claims, reason }))
    }

    fn digits(&self, row: usize) -> Digits {
        Digits::of(self.rows[row].guess)
    }

    fn right(&self, row: usize) -> usize {
        let answer = self.rows[row].answer;
        usize::from(answer.bulls() + answer.cows())
    }

    /// The row's digits, each with its place.
    fn cells(&self, row: usize) -> impl Iterator<Item = (u8, usize)> {
        self.rows[row].guess.digits().iter().copied().zip(0..)
    }

    fn digits_where(&self, row: usize, test: impl Fn(u8, usize) -> bool) -> Digits {
        self.cells(row).filter(|&(digit, place)| test(digit, place)).map(|cell| cell.0).collect()
    }

    fn right_digits(&self, row: usize) -> Outcome {
        let digits = self.digits(row);
        let (found, open) = (digits & self.notes.present, digits & self.notes.open());
        let clash = |too_many| Err(Clash::Row { row, count: Count::RightDigits, too_many });
        match self.right(row).checked_sub(found.len()) {
            None => clash(true),
            Some(0) => self.step(open.iter().map(Claim::Out), Reason::RowFull { row, found }),
            Some(wanted) if wanted > open.len() => clash(false),
            Some(wanted) if wanted == open.len() => {
                let (out, right) = (digits & self.notes.absent, self.right(row));
                self.step(open.iter().map(Claim::In), Reason::RowNeedsRest { row, out, right })
            }
            Some(_) => Ok(None),
        }
    }

    /// Rows that share no open digit hold a known number of the secret's between them.
    fn together(&self, rows: &[usize]) -> Outcome {
        let Notes { present, length, .. } = *self.notes;
        let (mut inside, mut unfound) = (Digits::NONE, 0);
        for &row in rows {
            let digits = self.digits(row);
            if !(inside & digits & self.notes.open()).is_empty() {
                return Ok(None);
            }
            inside = inside | digits;
            unfound += self.right(row).saturating_sub((digits & present).len());
        }
        let held = unfound + (inside & present).len();
        let (found, outside) = (present - inside, self.notes.open() - inside);
        match length.get().checked_sub(held + found.len()) {
            None => Err(Clash::Length { rows: rows.to_vec(), too_many: true }),
            Some(0) => {
                let reason = Reason::RowsHoldAll { rows: rows.to_vec(), held, found };
                self.step(outside.iter().map(Claim::Out), reason)
            }
            Some(wanted) if wanted > outside.len() => {
                Err(Clash::Length { rows: rows.to_vec(), too_many: false })
            }
            Some(wanted) if wanted == outside.len() => {
                let reason = Reason::RowsHoldFew { rows: rows.to_vec(), held };
                self.step(outside.iter().map(Claim::In), reason)
            }
            Some(_) => Ok(None),
        }
    }

    fn swap(&self, more: usize, fewer: usize) -> Outcome {
        let gained = self.digits(more) - self.digits(fewer);
        let lost = self.digits(fewer) - self.digits(more);
        // Notes that disagree are a clash, which `shared` reports.
        let agrees = (gained & self.notes.absent | lost & self.notes.present).is_empty();
        if self.right(more) != self.right(fewer) + gained.len() || !agrees {
            return Ok(None);
        }
        let claims = gained.iter().map(Claim::In).chain(lost.iter().map(Claim::Out));
        self.step(claims, Reason::Swap { more, fewer, gained, lost })
    }

    /// One row needs at least so many of the digits that two share, and the other allows at most
    /// so many. If those are equal, the digits that they don't share are settled.
    fn shared(&self, needs: usize, allows: usize) -> Outcome {
        let Notes { present, absent, .. } = *self.notes;
        let (first, second) = (self.digits(needs) - absent, self.digits(allows) - absent);
        let (shared, needed, spare) = (first & second, first - second, second - first);
        let least = self.right(needs).saturating_sub(needed.len());
        let most = self.right(allows).saturating_sub((spare & present).len());
        match least.cmp(&most) {
            _ if least == 0 => Ok(None),
            Ordering::Less => Ok(None),
            Ordering::Greater => Err(Clash::Shared { needs, allows, shared }),
            Ordering::Equal if (needed - present).is_empty() => {
                let reason = Reason::SharedEnough { row: allows, other: needs, shared, least };
                self.step((spare - present).iter().map(Claim::Out), reason)
            }
            Ordering::Equal => {
                let reason = Reason::SharedTooFew { row: needs, other: allows, shared, most };
                self.step(needed.iter().map(Claim::In), reason)
            }
        }
    }

    fn bulls(&self, row: usize) -> Outcome {
        let found = self.digits_where(row, |d, p| self.notes.has(Claim::At(d, p)));
        let possible = self.digits_where(row, |d, p| !self.notes.has(Claim::NotAt(d, p)));
        let open = self.cells(row).filter(|&(digit, _)| (possible - found).has(digit));
        match usize::from(self.rows[row].answer.bulls()) {
            bulls if bulls < found.len() || bulls > possible.len() => {
                Err(Clash::Row { row, count: Count::Bulls, too_many: bulls < found.len() })
            }
            bulls if bulls == found.len() => {
                self.step(open.map(|(d, p)| Claim::NotAt(d, p)), Reason::BullsFound { row, found })
            }
            bulls if bulls == possible.len() => {
                self.step(open.map(|(d, p)| Claim::At(d, p)), Reason::BullsLeft { row, bulls })
            }
            _ => Ok(None),
        }
    }

    fn cows(&self, row: usize) -> Outcome {
        let present = self.notes.present;
        let found = present & self.digits_where(row, |d, p| self.notes.has(Claim::NotAt(d, p)));
        match usize::from(self.rows[row].answer.cows()).cmp(&found.len()) {
            Ordering::Less => Err(Clash::Row { row, count: Count::Cows, too_many: true }),
            Ordering::Greater => Ok(None),
            Ordering::Equal => {
                let mut claims = Vec::new();
                for (digit, place) in self.cells(row).filter(|&(digit, _)| !found.has(digit)) {
                    if present.has(digit) {
                        claims.push(Claim::At(digit, place));
                    } else {
                        let others = (0..self.notes.length.get()).filter(|&other| other != place);
                        claims.extend(others.map(|other| Claim::NotAt(digit, other)));
                    }
                }
                self.step(claims, Reason::CowsFound { row, found })
            }
        }
    }

    fn digit(&self, digit: u8) -> Outcome {
        let mut places =
            (0..self.notes.length.get()).filter(|&p| self.notes.allowed()[p].has(digit));
        match (self.notes.present.has(digit), places.next(), places.next()) {
            (true, None, _) => Err(Clash::NoPlaceFor(digit)),
            (true, Some(place), None) => self.step([Claim::At(digit, place)], Reason::OnlyPlace),
            (false, None, _) => self.step([Claim::Out(digit)], Reason::NoPlace),
            _ => Ok(None),
        }
    }

    fn place(&self, place: usize) -> Outcome {
        let allowed = self.notes.allowed()[place];
        match allowed.len() {
            0 => Err(Clash::NoDigitFor(place)),
            1 => self.step(allowed.iter().map(|digit| Claim::At(digit, place)), Reason::OnlyDigit),
            _ => Ok(None),
        }
    }
}
