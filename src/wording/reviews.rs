//! What a review says of one move.

use super::{Renderer, explain, join, lines, marks, when};
use crate::{
    solver::{Advantage, Intent, Review, ReviewedMove, SMALL_COST},
    usecases::review::PlayedRound,
};
pub fn to_hundredths(moves: f64) -> f64 {
    (moves * 100.0).round() / 100.0
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Hit,
    Best,
    Good,
    Probe,
    Improvable,
}

impl Mark {
    pub const EXPLAINED: [Self; 4] = [Self::Best, Self::Good, Self::Probe, Self::Improvable];

    pub fn of(made: &ReviewedMove) -> Self {
        match made.intent {
            _ if made.row.is_hit() => Self::Hit,
            _ if made.better.is_none() => Self::Best,
            Intent::Probe => Self::Probe,
            Intent::Attempt if made.cost < SMALL_COST => Self::Good,
            Intent::Attempt | Intent::Slip | Intent::Idle => Self::Improvable,
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Hit => "🎉",
            Self::Best => "⭐",
            Self::Good => "👍",
            Self::Probe => "🧪",
            Self::Improvable => "✏️",
        }
    }

    /// Its sign and its name.
    pub fn label(self, render: Renderer) -> String {
        let name = match self {
            Self::Hit => t!(render, "history-found"),
            Self::Best => t!(render, "review-best"),
            Self::Good => t!(render, "review-good"),
            Self::Probe => t!(render, "review-probe"),
            Self::Improvable => t!(render, "review-improvable"),
        };
        format!("{} {name}", self.sign())
    }
}

pub fn left(render: Renderer, made: &ReviewedMove) -> String {
    let mark = Mark::of(made);
    let left = t!(render, "review-left", before = made.before, after = made.after);
    join([mark.label(render), when(mark != Mark::Hit, || left)], " · ")
}

/// Why the guess couldn't be the secret, and why another was better.
pub fn explanation(render: Renderer, round: &PlayedRound, made: &ReviewedMove) -> String {
    let conflict = made.conflict.map(|conflict| {
        let why = explain::conflict(render, conflict, round.transcript.given.len());
        match made.intent {
            Intent::Probe => t!(render, "review-tested", why),
            Intent::Idle => t!(render, "review-idle", why),
            Intent::Attempt | Intent::Slip => t!(render, "review-impossible", why),
        }
    });
    let advice = made.better.zip(made.advantage).map(|(better, advantage)| {
        let tenths = |count: f64| format!("{count:.1}").replace('.', &t!(render, "decimal-point"));
        let why = match advantage {
            Advantage::Certain => t!(render, "better-certain"),
            Advantage::AtWorst { better, played } => t!(render, "better-at-worst", better, played),
            Advantage::OnAverage { better, played } => {
                t!(render, "better-on-average", better = tenths(better), played = tenths(played))
            }
            Advantage::CouldWin => t!(render, "better-could-win"),
            Advantage::Later => t!(render, "better-later"),
        };
        t!(render, "review-better", better = marks::code(better), why)
    });
    lines(conflict.into_iter().chain(advice))
}

/// The moves expected, lost, saved by the answers, and not played. Those saved take up the rounding,
/// so that the sum on the screen is true.
pub fn totals(review: &Review) -> [f64; 4] {
    let [expected, lost, remaining] =
        [review.expected, review.lost, review.remaining].map(to_hundredths);
    let luck = to_hundredths(expected + lost - remaining - review.moves.len() as f64);
    [expected, lost, luck, remaining]
}

/// The sum that ties skill and the answers to the moves made.
pub fn sum(render: Renderer, review: &Review) -> String {
    let [expected, lost, luck, remaining] = totals(review);
    let amount = render.decimal(luck.abs());
    let sign = if luck <= 0.0 { '+' } else { '−' };
    let sum = format!("{} + {} {sign} {amount}", render.decimal(expected), render.decimal(lost));
    let moves = render.moves(review.moves.len());
    lines([
        t!(render, "review-expected", expected = render.decimal(expected)),
        if review.moves.iter().any(|made| made.better.is_some()) {
            t!(render, "review-skill", lost = render.decimal(lost))
        } else {
            t!(render, "review-skill-perfect")
        },
        match luck {
            0.0 => t!(render, "review-even"),
            ..0.0 => t!(render, "review-unlucky", luck = amount),
            _ => t!(render, "review-lucky", luck = amount),
        },
        match remaining {
            0.0 => t!(render, "review-sum", sum, moves),
            _ => {
                let remaining = render.decimal(remaining);
                t!(render, "review-sum-unfinished", sum, moves, remaining)
            }
        },
    ])
}

/// The index of the move that has the most to teach. The guess that won needs no lesson.
pub fn weakest(moves: &[ReviewedMove]) -> Option<usize> {
    let weak =
        (0..moves.len()).filter(|&at| moves[at].cost >= SMALL_COST && !moves[at].row.is_hit());
    weak.max_by(|&a, &b| moves[a].cost.total_cmp(&moves[b].cost))
}
