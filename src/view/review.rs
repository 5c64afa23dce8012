//! A finished game, move by move.

use super::{
    Post, Voice, board,
    voice::{lines, when},
};
use crate::{
    game::{Kind, Name},
    solver::{Review, ReviewedMove},
};

/// The early moves are the ones that teach; more wouldn't fit a message.
const MOST_MOVES: usize = 20;

fn to_hundredths(moves: f64) -> f64 {
    (moves * 100.0).round() / 100.0
}

pub fn review(voice: Voice, name: &Name, kind: Kind, review: &Review) -> Post {
    let title = match kind {
        Kind::Think => t!(voice, "review-title-think", name = voice.name(name)),
        Kind::Race => format!("<b>{}</b>", t!(voice, "review-title-race")),
        _ => t!(voice, "review-title", name = voice.name(name)),
    };
    let folded = review.moves.len().saturating_sub(MOST_MOVES);
    let moves = (1..=MOST_MOVES).zip(&review.moves).map(|(number, made)| one(voice, number, made));
    let fold = when(folded > 0, || t!(voice, "review-folded", moves = voice.moves(folded)));
    let estimate = when(!review.exact, || format!("<i>{}</i>", t!(voice, "review-estimate")));
    voice.post([lines([title, estimate]), lines(moves.chain([fold])), summary(voice, review)])
}

fn one(voice: Voice, number: usize, made: &ReviewedMove) -> String {
    let possible = if made.could_be_secret {
        t!(voice, "review-possible")
    } else {
        t!(voice, "review-impossible")
    };
    let verdict = match made.better {
        Some(better) => {
            let cost = match to_hundredths(made.cost) {
                0.0 => format!("&lt;{}", voice.decimal(0.01)),
                cost => voice.decimal(cost),
            };
            t!(voice, "review-cost", cost = cost, better = board::code(better))
        }
        None => t!(voice, "review-best"),
    };
    let left = t!(voice, "review-left", before = made.before, after = made.after);
    format!("{}\n{left} · {possible}\n{verdict}", board::row(number, made.row))
}

fn summary(voice: Voice, review: &Review) -> String {
    let [expected, lost, remaining] =
        [review.expected, review.lost, review.remaining].map(to_hundredths);
    // Luck takes up the rounding, so that the sum on the screen is true.
    let luck = to_hundredths(expected + lost - remaining - review.moves.len() as f64);
    let amount = voice.decimal(luck.abs());
    let sign = if luck < 0.0 { '+' } else { '−' };
    let sum = format!("{} + {} {sign} {amount}", voice.decimal(expected), voice.decimal(lost));
    let moves = voice.moves(review.moves.len());
    lines([
        t!(voice, "review-expected", expected = voice.decimal(expected)),
        if review.moves.iter().any(|made| made.better.is_some()) {
            t!(voice, "review-skill", lost = voice.decimal(lost))
        } else {
            t!(voice, "review-skill-perfect")
        },
        match luck {
            0.0 => t!(voice, "review-even"),
            ..0.0 => t!(voice, "review-unlucky", luck = amount),
            _ => t!(voice, "review-lucky", luck = amount),
        },
        match remaining {
            0.0 => t!(voice, "review-sum", sum = sum, moves = moves),
            _ => {
                let remaining = voice.decimal(remaining);
                t!(voice, "review-sum-unfinished", sum = sum, moves = moves, remaining = remaining)
            }
        },
    ])
}
