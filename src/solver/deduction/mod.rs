//! Deduction: what some rows make certain, which of them prove it, and why.

mod argument;
mod claim;
mod conflict;
mod findings;
mod proof;
mod puzzle;
mod reason;
mod rule;

use std::collections::HashMap;

use self::{argument::Reasoner, proof::Evidence, reason::effort};
use crate::game::{Row, Variant};

pub use self::claim::Claim;
pub(crate) use self::{
    claim::{Digits, Notes},
    conflict::{Conflict, conflict},
    findings::{Finding, Findings, findings},
    puzzle::{practice_puzzle, rated_puzzle, worked_solution},
    reason::{Clash, Count, Reason, Step},
};

/// Something that is true of every secret that fits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fact {
    /// What is certain.
    pub claim: Claim,
    /// A smallest set of rows that proves it, by index, ascending. It is empty if the rules do.
    pub rows: Vec<usize>,
    /// Of an argument from those rows alone.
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
            let (reasoner, plain, reached) = followed.entry(proof.clone()).or_insert_with(|| {
                let reasoner = Reasoner::new(variant, rows, &proof);
                let (plain, reached) = reasoner.follow(blank);
                (reasoner, plain, reached.unwrap_or(blank))
            });
            let mut actions = plain.clone();
            if !reached.has(claim) {
                actions.push(reasoner.show(*reached, claim));
            }
            let steps = reasoner.needed_steps(blank, actions, |notes| notes.has(claim));
            Fact { claim, rows: proof, effort: effort(&steps) }
        });
        facts.extend(explained.min_by_key(|fact| fact.effort));
    }
    facts.sort_by_key(|fact| (fact.rows.len(), fact.effort));
    facts
}
