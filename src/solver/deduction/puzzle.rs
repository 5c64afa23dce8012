//! Puzzles as a person solves them: worked solutions, and grades that follow from those.

use rand::Rng;

use super::{Action, Claim, Evidence, Notes, Reason, Reasoner, Step, reason::effort};
use crate::{
    game::{Code, Row, Variant},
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
    let (mut actions, mut notes) = (Vec::new(), blank);
    loop {
        let (plain, reached) = reasoner.follow(notes);
        actions.extend(plain);
        notes = reached?;
        if notes.is_complete() {
            let actions = reasoner.trim(blank, actions, |end| end.notes.is_complete());
            return Some(reasoner.replay(blank, &actions).steps);
        }
        let action =
            best_way_on(&reasoner, notes, secret, |claim| reasoner.refute(notes, claim.opposite()))
                .or_else(|| {
                    let evidence = Evidence::new(variant, clues)?;
                    let accept = |claim| Some(Action::Accept(claim, evidence.proofs(claim).pop()?));
                    best_way_on(&reasoner, notes, secret, accept)
                })?;
        notes = reasoner.replay(notes, std::slice::from_ref(&action)).notes;
        actions.push(action);
    }
}

/// Of the open claims that `prove` can, the one that tells the most for its effort.
fn best_way_on(
    reasoner: &Reasoner,
    notes: Notes,
    secret: Code,
    prove: impl Fn(Claim) -> Option<Action>,
) -> Option<Action> {
    let doubt = |notes: Notes| {
        4 * notes.open().len() + notes.allowed().iter().map(|digits| digits.len()).sum::<usize>()
    };
    let open = Claim::all(notes.length).filter(|&claim| claim.holds(secret) && !notes.has(claim));
    let rated = open.filter_map(|claim| {
        let action = prove(claim)?;
        let steps = reasoner.replay(notes, std::slice::from_ref(&action)).steps;
        let gain = doubt(notes).saturating_sub(doubt(reasoner.follow(notes.with([claim])).1?));
        Some((1000 * gain / effort(&steps).max(1), action))
    });
    rated.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, action)| action)
}

/// A puzzle is as hard as the number of times that its solver has to suppose something. One whose
/// solution needs trial and error, or is too long to read, has no grade.
pub fn grade(solution: &[Step]) -> Option<Grade> {
    let mut suppositions = 0;
    for step in solution {
        match &step.reason {
            Reason::Trial { .. } => return None,
            Reason::Suppose { steps, .. } if steps.len() > LONGEST_SUPPOSITION => return None,
            Reason::Suppose { .. } => suppositions += 1,
            _ => {}
        }
    }
    match suppositions {
        0 => (effort(solution) <= EASY_EFFORT).then_some(Grade::Easy),
        1 => Some(Grade::Medium),
        2..=4 => Some(Grade::Hard),
        _ => None,
    }
}

/// A puzzle like the daily one, of this grade.
pub fn practice_puzzle(wanted: Grade, rng: &mut impl Rng) -> Vec<Row> {
    loop {
        let puzzle = any_puzzle(rng);
        let solution = worked_solution(Variant::STANDARD, &puzzle);
        if solution.as_deref().and_then(grade) == Some(wanted) {
            return puzzle;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

pub fn any_puzzle(rng: &mut impl Rng) -> Vec<Row> {
    use crate::game::{Daily, Name, Player, PlayerId, Puzzle, Time};
    let player = Player { id: PlayerId(0), name: Name::new("") };
    Daily::deal(Puzzle::generate(rng), player, Default::default(), Time::default(), rng).board.clues
}
