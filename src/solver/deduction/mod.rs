//! Deduction: what some rows make certain, which of them prove it, and why.

mod argument;
mod claim;
mod conflict;
mod proof;
mod puzzle;
mod reason;
mod rule;

use std::collections::HashMap;

pub use self::claim::Claim;
use self::{
    argument::{Action, Reasoner},
    proof::Evidence,
};
pub(crate) use self::{
    claim::{Digits, Notes},
    conflict::{Conflict, conflict},
    puzzle::{Grade, any_puzzle, practice_puzzle, worked_solution},
    reason::{Clash, Count, Reason, Step},
};
use crate::game::{Row, Variant};

/// Something that is true of every secret that fits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fact {
    /// What is certain.
    pub claim: Claim,
    /// A smallest set of rows that proves it, by index, ascending. It is empty if the rules do.
    pub rows: Vec<usize>,
    /// The last step of an argument from those rows.
    pub(crate) reason: Reason,
    /// Of the whole argument.
    effort: usize,
}

/// All that `rows` make certain, the easiest to see first, for a secret of any length.
///
/// It leaves out what goes without saying: where a digit isn't, once it is out or placed or
/// that place is taken. There are no facts if no secret fits, or there are over 128 rows.
///
/// ```
/// use bulls_and_cows::game::{Row, Variant};
/// use bulls_and_cows::solver::{Claim, facts};
///
/// let secret = "1574".parse()?;
/// let rows = [Row::truthful(secret, "0123".parse()?), Row::truthful(secret, "4567".parse()?)];
/// let facts = facts(Variant::STANDARD, &rows);
/// let nine = facts.iter().find(|fact| fact.claim == Claim::Out(9)).unwrap();
/// assert_eq!(nine.rows, [0, 1]);
/// # Ok::<(), bulls_and_cows::game::InvalidCode>(())
/// ```
pub fn facts(variant: Variant, rows: &[Row]) -> Vec<Fact> {
    let Some(evidence) = Evidence::new(variant, rows) else { return Vec::new() };
    let blank = Notes::new(variant.length);
    let (mut notes, mut facts, mut followed) = (blank, Vec::new(), HashMap::new());
    for claim in Claim::all(variant.length).filter(|&claim| evidence.is_certain(claim)) {
        if notes.has(claim) {
            continue;
        }
        notes = notes.with([claim]);
        let explained = evidence.proofs(claim).into_iter().map(|proof| {
            let (reasoner, (actions, reached)) =
                &*followed.entry(proof.clone()).or_insert_with(|| {
                    let reasoner = Reasoner::new(variant, rows, &proof);
                    let plain = reasoner.follow(blank);
                    (reasoner, plain)
                });
            explain(claim, proof, reasoner, actions.clone(), reached.unwrap_or(blank), &facts)
        });
        let easiest = explained.min_by_key(|fact| fact.effort);
        facts.extend(easiest);
    }
    facts.sort_by_key(|fact| (fact.rows.len(), fact.effort));
    facts
}

/// `actions` are all the plain steps that the proof's rows allow, and lead to `reached`.
fn explain(
    claim: Claim,
    rows: Vec<usize>,
    reasoner: &Reasoner,
    mut actions: Vec<Action>,
    reached: Notes,
    earlier: &[Fact],
) -> Fact {
    if !reached.has(claim) {
        if let Some(refuted) = reasoner.refute(reached, claim.opposite()) {
            actions.push(refuted);
        } else {
            // It may still follow plainly from other facts that the same rows prove.
            let usable =
                earlier.iter().filter(|fact| fact.rows.iter().all(|row| rows.contains(row)));
            actions
                .extend(usable.clone().map(|fact| Action::Accept(fact.claim, fact.rows.clone())));
            actions.extend(reasoner.follow(reached.with(usable.map(|fact| fact.claim))).0);
            actions.push(Action::Accept(claim, rows.clone()));
        }
    }
    let blank = Notes::new(reached.length);
    let actions = reasoner.trim(blank, actions, |end| end.notes.has(claim));
    let mut steps = reasoner.replay(blank, &actions).steps;
    let effort = reason::effort(&steps);
    let reason = steps.pop().map_or(Reason::Trial { rows: rows.clone() }, |step| step.reason);
    Fact { claim, rows, reason, effort }
}

/// What a coach has to say after the latest row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Findings {
    /// The facts that weren't certain before it, the easiest first.
    pub new: Vec<Fact>,
    /// All that is certain.
    pub notes: Notes,
    /// How many secrets fit.
    pub candidates: usize,
}

pub(crate) fn findings(variant: Variant, rows: &[Row]) -> Findings {
    let mut new = facts(variant, rows);
    let notes = Notes::new(variant.length).with(new.iter().map(|fact| fact.claim));
    if let Some(before) = rows.split_last().and_then(|(_, rest)| Evidence::new(variant, rest)) {
        new.retain(|fact| !before.is_certain(fact.claim));
    }
    Findings { new, notes, candidates: super::candidates(variant, rows).len() }
}
