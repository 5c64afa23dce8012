//! A game, move by move, split into skill and luck.

use super::{
    Advantage, Advice, Conflict, Intent, Solver, candidates, conflict, estimate,
    position::Position, word::Word,
};
use crate::game::{Code, Row, Variant, ends_in_hit};

/// The work allowed for a whole review.
const BUDGET: u64 = 4 * super::BUDGET;

/// An estimated cost below this many moves is too uncertain to hold against a player.
const NOISE: f64 = 0.01;

/// How a game compares with best play.
///
/// The figures add up: `moves.len() + remaining = expected + lost - luck`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The moves, in the order that they were made.
    pub moves: Vec<ReviewedMove>,
    /// The moves that best play expects from the start.
    pub expected: f64,
    /// The sum of the moves' costs.
    pub lost: f64,
    /// The sum of the moves' luck.
    pub luck: f64,
    /// The moves that best play would still need at the end: 0 after a hit.
    pub remaining: f64,
    /// Whether every figure is exact. The counts of secrets always are.
    pub exact: bool,
}

/// One move of a [`Review`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The guess and its answer.
    pub row: Row,
    /// How many secrets fitted before it.
    pub before: usize,
    /// How many secrets fit after it.
    pub after: usize,
    /// Whether the guess was among those that fitted.
    pub could_be_secret: bool,
    /// The expected moves that the guess gave away against a best one; never negative.
    pub cost: f64,
    /// The expected moves that this answer saved against the guess's average answer.
    pub luck: f64,
    /// A best guess, if this one had a cost.
    pub better: Option<Code>,
    /// Why `better` is better.
    pub(crate) advantage: Option<Advantage>,
    /// Why the guess couldn't be the secret. The given rows come first in its count of rows.
    pub(crate) conflict: Option<Conflict>,
    pub(crate) intent: Intent,
}

impl Solver {
    /// Compares `moves` with best play, within a budget for the whole game.
    ///
    /// `given` are the rows known before the first move. The game may end without a hit.
    /// Returns `None` if no secret fits the rows, or they go on after a hit.
    ///
    /// ```
    /// use bulls_and_cows::game::{Row, Variant};
    /// use bulls_and_cows::solver::Solver;
    ///
    /// let secret = "4710".parse()?;
    /// let moves = [Row::truthful(secret, "7148".parse()?), Row::truthful(secret, secret)];
    /// let review = Solver::new().review(Variant::STANDARD, &[], &moves).unwrap();
    /// assert_eq!((review.moves[0].before, review.moves[0].after), (5040, 264));
    /// assert!(review.luck > 3.0);
    /// # Ok::<(), bulls_and_cows::game::InvalidCode>(())
    /// ```
    pub fn review(&mut self, variant: Variant, given: &[Row], moves: &[Row]) -> Option<Review> {
        self.search().set_budget(BUDGET);
        self.review_within_budget(variant, given, moves)
    }

    pub(super) fn review_within_budget(
        &mut self,
        variant: Variant,
        given: &[Row],
        moves: &[Row],
    ) -> Option<Review> {
        let rows = [given, moves].concat();
        let fitting = fitting_at_each_move(variant, given, moves)?;

        // The advice for the position after the move in hand; none after a hit.
        let mut next =
            (!ends_in_hit(moves)).then(|| self.advice(variant, &rows, &fitting[moves.len()]));
        let (remaining, mut exact) =
            next.as_ref().map_or((0.0, true), |advice| (advice.expected_moves, advice.exact));
        let mut reviewed = Vec::new();
        // Last move first: late positions are cheap, so one hard opening can't starve them.
        for (index, &row) in moves.iter().enumerate().rev() {
            let (earlier, secrets) = (&rows[..given.len() + index], &fitting[index]);
            let (before, after) = (secrets.len(), fitting[index + 1].len());
            let moves_after = next.as_ref().map_or(0.0, |advice| advice.expected_moves);
            let advice = match next {
                Some(advice) if before == after => advice,
                _ => self.advice(variant, earlier, secrets),
            };
            let exact_cost = self.exact_cost(variant, earlier, row.guess, &advice);
            let cost = exact_cost.unwrap_or_else(|| estimated_cost(row, secrets, &advice));
            exact &= exact_cost.is_some();
            let better = (cost > 0.0).then_some(advice.guess);
            reviewed.push(ReviewedMove {
                row,
                before,
                after,
                could_be_secret: secrets.contains(&row.guess),
                cost,
                luck: advice.expected_moves + cost - 1.0 - moves_after,
                better,
                advantage: better.map(|better| Advantage::of(better, row.guess, secrets)),
                conflict: conflict(variant, earlier, row.guess),
                intent: Intent::of(row.guess, cost, earlier, secrets),
            });
            next = Some(advice);
        }
        reviewed.reverse();
        let lost = reviewed.iter().fold(0.0, |lost, made| lost + made.cost);
        let luck = reviewed.iter().fold(0.0, |luck, made| luck + made.luck);
        let expected = next?.expected_moves;
        Some(Review { moves: reviewed, expected, lost, luck, remaining, exact })
    }

    fn exact_cost(
        &mut self,
        variant: Variant,
        rows: &[Row],
        guess: Code,
        advice: &Advice,
    ) -> Option<f64> {
        let position = Position::new(variant, rows).filter(|_| advice.exact)?;
        let mut total = position.size();
        for part in position.after(Word::of(guess)) {
            total += self.total(&part).ok()?;
        }
        let least = self.total(&position).ok()?;
        Some(f64::from(total - least) / f64::from(position.size()))
    }
}

/// The secrets that fit before each move and after the last, if the rows make a game.
fn fitting_at_each_move(variant: Variant, given: &[Row], moves: &[Row]) -> Option<Vec<Vec<Code>>> {
    let before_last = &moves[..moves.len().saturating_sub(1)];
    if given.iter().chain(before_last).any(|row| row.is_hit()) {
        return None;
    }
    let mut fitting = vec![candidates(variant, given)];
    for (index, row) in moves.iter().enumerate() {
        fitting.push(fitting[index].iter().copied().filter(|&secret| row.fits(secret)).collect());
    }
    (!fitting[moves.len()].is_empty()).then_some(fitting)
}

/// Rates both guesses by the same rule, so that the rule's own error mostly cancels.
fn estimated_cost(row: Row, secrets: &[Code], advice: &Advice) -> f64 {
    if !row.is_hit() && secrets.iter().all(|&secret| row.fits(secret)) {
        return 1.0;
    }
    let cost =
        estimate::moves_with(row.guess, secrets) - estimate::moves_with(advice.guess, secrets);
    if cost < NOISE { 0.0 } else { cost }
}
