//! Puzzles as a person solves them: worked solutions, and grades that follow from those.

use rand::Rng;

use super::{Claim, Notes, Reason, Step, argument::Reasoner, reason::effort};
use crate::{
    game::{Length, Level, Puzzle, Row, Variant},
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
    let goal = blank.with(Claim::all(variant.length).filter(|it| it.holds(secret)));
    Some(reasoner.argue(blank, goal, |notes| notes.code().is_some()))
}

/// How many times a solution supposes something. None if it needs trial and error, or is too long
/// to read.
fn suppositions(solution: &[Step]) -> Option<usize> {
    let count = |step: &Step| match &step.reason {
        Reason::Trial => None,
        Reason::Suppose { steps, .. } => (steps.len() <= LONGEST_SUPPOSITION).then_some(1),
        _ => Some(0),
    };
    solution.iter().map(count).sum()
}

fn grade(solution: &[Step]) -> Option<Level> {
    match suppositions(solution)? {
        0 => (effort(solution) <= EASY_EFFORT).then_some(Level::Easy),
        1 => Some(Level::Normal),
        2..=4 => Some(Level::Master),
        _ => None,
    }
}

/// On the scale of a puzzle rating. Twice the work is about 350 points more.
fn difficulty(length: Length, solution: &[Step]) -> i32 {
    let work = (effort(solution) + solution.len()) as f64;
    (500.0 + 500.0 * (work / 8.0).ln()).round() as i32 + 100 * (length.get() as i32 - 3)
}

/// A puzzle of about the wanted difficulty, and its own.
pub fn rated_puzzle(wanted: i32, rng: &mut impl Rng) -> (Puzzle, i32) {
    const CLOSE_ENOUGH: u32 = 30;
    // A longer code takes longer to argue about, so fewer are tried.
    let (digits, tries) = match wanted {
        ..1000 => (3, 1200),
        1000..1500 => (4, 150),
        _ => (5, 25),
    };
    let length = Length::try_from(digits).expect("these are lengths");
    let mut draw = || {
        let puzzle = Puzzle::random(length, rng);
        let steps = worked_solution(Variant::of(length), puzzle.clues())?;
        suppositions(&steps).map(|_| (puzzle, difficulty(length, &steps)))
    };
    let distance = |(_, found): &(Puzzle, i32)| found.abs_diff(wanted);
    let (mut best, mut tried) = (None, 0);
    loop {
        best = best.into_iter().chain(draw()).min_by_key(distance);
        tried += 1;
        if let Some(found) = best.take_if(|it| distance(it) <= CLOSE_ENOUGH || tried >= tries) {
            return found;
        }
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
