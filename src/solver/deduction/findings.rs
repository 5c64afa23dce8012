//! What a coach has to say after a move.

use serde::{Deserialize, Serialize};

use super::{Claim, Notes, Step, argument::Reasoner, proof::Evidence};
use crate::{
    game::{Code, Row, Variant},
    solver::candidates,
};

/// The coach argues from this many of the latest rows. What the others show is in the notes.
const ROWS_IN_MIND: usize = 8;

#[derive(Clone, Serialize, Deserialize)]
pub struct Findings {
    /// From what was certain before the latest row to all that is now, the easiest steps first.
    pub new: Vec<Finding>,
    /// All that is certain.
    pub notes: Notes,
    /// How many secrets fit.
    pub candidates: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    /// Its reason may rest on what was found before.
    pub step: Step,
    /// The rows of a smallest proof of each of its claims, ascending.
    pub rows: Vec<usize>,
}

/// `None` before the first row, or if no secret fits.
pub fn findings(variant: Variant, rows: &[Row]) -> Option<Findings> {
    let certain = |secrets: &[Code]| {
        let holds = |claim: &Claim| secrets.iter().all(|&secret| claim.holds(secret));
        Notes::new(variant.length).with(Claim::all(variant.length).filter(holds))
    };
    let (latest, earlier) = rows.split_last()?;
    let mut secrets = candidates(variant, earlier);
    let before = certain(&secrets);
    secrets.retain(|&secret| latest.fits(secret));
    let (notes, candidates) = (certain(&secrets), secrets.len());
    // Most rows of a long game add nothing, and it is those boards that are slow to prove from.
    if notes == before && candidates > 0 {
        return Some(Findings { new: Vec::new(), notes, candidates });
    }
    let evidence = Evidence::new(variant, rows)?;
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
    let steps =
        Reasoner::new(variant, rows, &in_mind).argue(before, notes, |reached| reached == notes);
    let new = steps.into_iter().map(finding).collect();
    Some(Findings { new, notes, candidates })
}
