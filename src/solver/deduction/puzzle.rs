//! Puzzles as a person solves them: worked solutions, and grades that follow from those.

use rand::Rng;

use super::{Claim, Notes, Reason, Step, argument::Reasoner, reason::effort};
use crate::{
    game::{Level, Puzzle, Row, Variant},
    solver::candidates,
};

/// About ten plain steps.
const EASY_EFFORT: usize = 20;

/// The most steps that a person can be asked to keep in mind while supposing something.
const LONGEST_SUPPOSITION: usize = 6;

/// The steps from `clues` to the one secret that fits them; `None` unless just one does.
pub fn worked_solution(variant: Variant, clues: &[Row]) -> Option<Vec<Step>> {
    let [secret] = candidates(variant, clues)[..] else { return None };
    let reasoner = Reasoner::new(variant, clues, &Vec::from_iter(0..clues.len()));
    let blank = Notes::new(variant.length);
    Some(
        reasoner.argue(blank, blank.with(Claim::all(variant.length).filter(|it| it.holds(secret)))),
    )
}

/// A puzzle is as hard as the number of times that its solver has to suppose something. One whose
/// solution needs trial and error, or is too long to read, has no grade.
fn grade(solution: &[Step]) -> Option<Level> {
    let mut suppositions = 0;
    for step in solution {
        match &step.reason {
            Reason::Trial => return None,
            Reason::Suppose { steps, .. } if steps.len() > LONGEST_SUPPOSITION => return None,
            Reason::Suppose { .. } => suppositions += 1,
            _ => {}
        }
    }
    match suppositions {
        0 => (effort(solution) <= EASY_EFFORT).then_some(Level::Easy),
        1 => Some(Level::Normal),
        2..=4 => Some(Level::Master),
        _ => None,
    }
}

/// A puzzle like the daily one, of this grade.
pub fn practice_puzzle(wanted: Level, rng: &mut impl Rng) -> Puzzle {
    loop {
        let puzzle = Puzzle::generate(rng);
        let solution = worked_solution(Variant::STANDARD, puzzle.clues());
        if solution.as_deref().and_then(grade) == Some(wanted) {
            return puzzle;
        }
    }
}
