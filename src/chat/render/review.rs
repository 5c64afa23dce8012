//! A finished game, move by move.

use super::{
    Content, Renderer, board,
    renderer::{lines, when},
};
use crate::{
    game::{Kind, Player},
    solver::{Review, ReviewedMove},
};

/// The early moves are the ones that teach; more wouldn't fit a message.
const MOST_MOVES: usize = 20;

fn to_hundredths(moves: f64) -> f64 {
    (moves * 100.0).round() / 100.0
}

pub fn review(render: Renderer, player: &Player, kind: Kind, review: &Review) -> Content {
    let title = match kind {
        Kind::Think => t!(render, "review-title-think", name = render.name(player)),
        Kind::Race => format!("<b>{}</b>", t!(render, "review-title-race")),
        Kind::Solo | Kind::Daily { .. } | Kind::Duel { .. } => {
            t!(render, "review-title", name = render.name(player))
        }
    };
    let folded = review.moves.len().saturating_sub(MOST_MOVES);
    let moves = (1..=MOST_MOVES).zip(&review.moves).map(|(number, made)| one(render, number, made));
    let fold = when(folded > 0, || t!(render, "review-folded", moves = render.moves(folded)));
    let estimate = when(!review.exact, || format!("<i>{}</i>", t!(render, "review-estimate")));
    render.content([lines([title, estimate]), lines(moves.chain([fold])), summary(render, review)])
}

fn one(render: Renderer, number: usize, made: &ReviewedMove) -> String {
    let possible = if made.could_be_secret {
        t!(render, "review-possible")
    } else {
        t!(render, "review-impossible")
    };
    let verdict = match made.better {
        Some(better) => {
            let cost = match to_hundredths(made.cost) {
                0.0 => format!("&lt;{}", render.decimal(0.01)),
                cost => render.decimal(cost),
            };
            t!(render, "review-cost", cost = cost, better = board::code(better))
        }
        None => t!(render, "review-best"),
    };
    let left = t!(render, "review-left", before = made.before, after = made.after);
    format!("{}\n{left} · {possible}\n{verdict}", board::row(number, made.row))
}

fn summary(render: Renderer, review: &Review) -> String {
    let [expected, lost, remaining] =
        [review.expected, review.lost, review.remaining].map(to_hundredths);
    // Luck takes up the rounding, so that the sum on the screen is true.
    let luck = to_hundredths(expected + lost - remaining - review.moves.len() as f64);
    let amount = render.decimal(luck.abs());
    let sign = if luck < 0.0 { '+' } else { '−' };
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
            0.0 => t!(render, "review-sum", sum = sum, moves = moves),
            _ => {
                let remaining = render.decimal(remaining);
                t!(render, "review-sum-unfinished", sum = sum, moves = moves, remaining = remaining)
            }
        },
    ])
}
