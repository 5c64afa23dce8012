//! What a coach has to say after a move.

use super::{Evidence, Notes, Reasoner, Step};
use crate::{
    game::{Row, Variant},
    solver::candidates,
};

/// The coach argues from this many of the latest rows. What the others show is in the notes.
const ROWS_IN_MIND: usize = 8;

pub struct Findings {
    /// From what was certain before the latest row to all that is now, the easiest steps first.
    pub new: Vec<Finding>,
    /// All that is certain.
    pub notes: Notes,
    /// How many secrets fit.
    pub candidates: usize,
}

#[derive(Clone, Debug)]
pub struct Finding {
    /// Its reason may rest on what was found before.
    pub step: Step,
    /// The rows of a smallest proof of each of its claims, ascending.
    pub rows: Vec<usize>,
}

/// `None` before the first row, or if no secret fits.
pub fn findings(variant: Variant, rows: &[Row]) -> Option<Findings> {
    let before = Evidence::new(variant, rows.split_last()?.1)?.notes(variant.length);
    let evidence = Evidence::new(variant, rows)?;
    let notes = evidence.notes(variant.length);
    let in_mind = Vec::from_iter(rows.len().saturating_sub(ROWS_IN_MIND)..rows.len());
    let finding = |step: Step| {
        let mut rows = step.reason.rows();
        let mut proven = Vec::new();
        for &claim in &step.claims {
            let strangers =
                |proof: &Vec<usize>| proof.iter().filter(|row| !rows.contains(row)).count();
            let proof =
                evidence.proofs(claim).into_iter().min_by_key(strangers).unwrap_or_default();
            rows.extend(&proof);
            proven.extend(proof);
        }
        proven.sort_unstable();
        proven.dedup();
        Finding { step, rows: proven }
    };
    let steps = Reasoner::new(variant, rows, &in_mind).argue(before, notes);
    let new = steps.into_iter().map(finding).collect();
    Some(Findings { new, notes, candidates: candidates(variant, rows).len() })
}
