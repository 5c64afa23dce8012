//! The review: a bar for the numbers left after each move, which opens to its explanation.

use maud::{Markup, html};

use super::{
    actions, game,
    layout::{Screen, duelist_name, figures, prose, remark},
    rows::{self, Rows},
};
use crate::{
    solver::Review,
    usecases::{
        review::{PlayedRound, WorkedSolution},
        view::{Action, GameView},
    },
    wording::{Renderer, explain, reviews},
};

pub fn review(
    render: Renderer,
    result: &GameView,
    rounds: &[PlayedRound],
    index: usize,
    review: &Review,
) -> Markup {
    let (id, round) = (result.id, &rounds[index]);
    let most = review.moves.first().map_or(1, |made| made.before);
    let weakest = reviews::weakest(&review.moves);
    let mut screen = Screen {
        title: t!(render, "button-review"),
        subtitle: game::title(render, result),
        banner: html! {
            @if rounds.len() > 1 {
                .tabs {
                    @for (number, other) in rounds.iter().enumerate() {
                        button.clip data-turn={ "review/" (id) "?round=" (number) }
                            aria-pressed=(number == index)
                        { (duelist_name(render, &other.guesser)) }
                    }
                }
            }
        },
        body: html! {
            (totals(render, review))
            @if !round.transcript.given.is_empty() {
                (Rows { clues: &round.transcript.given, is_compact: true, ..Rows::default() }.draw(render))
            }
            h2 { (text!(render, "app-numbers-left")) }
            div {
                @for (at, made) in review.moves.iter().enumerate() {
                    details.move open[weakest == Some(at)] {
                        summary {
                            span.number { (at + 1) }
                            code { (made.row.guess) }
                            span.answer { (rows::answer(render, made.row.answer)) }
                            span.left { (bar(made.after, most)) small { (made.after) } }
                            @if made.better.is_none() {
                                span.cost.best role="img" aria-label=(text!(render, "app-best")) { "✓" }
                            } @else {
                                span.cost {
                                    "+" (render.decimal(reviews::to_hundredths(made.cost).max(0.01)))
                                }
                            }
                        }
                        p.prose {
                            (prose(&reviews::left(render, made))) "\n"
                            (prose(&reviews::explanation(render, round, made)))
                        }
                    }
                }
            }
            @if !review.exact { p.muted { (t!(render, "review-estimate")) } }
        },
        ..Screen::default()
    };
    let mut result = result.clone();
    result.actions.retain(|it| matches!(it, Action::Again | Action::Rematch | Action::Share(..)));
    actions::add(render, &mut screen, &result, "");
    screen.draw(render)
}

/// Figures that add up to the moves made, and a sentence on each.
fn totals(render: Renderer, review: &Review) -> Markup {
    let [expected, lost, luck, remaining] = reviews::totals(review);
    let signed = |moves: f64| {
        format!("{}{}", if moves < 0.0 { '−' } else { '+' }, render.decimal(moves.abs()))
    };
    let answers = match luck {
        0.0 => text!(render, "app-even-answers"),
        ..0.0 => text!(render, "app-unkind-answers"),
        _ => text!(render, "app-kind-answers"),
    };
    let mut all = vec![
        (render.decimal(expected), text!(render, "app-best-play")),
        (signed(lost), text!(render, "app-weaker-guesses")),
        (signed(-luck), answers),
    ];
    all.extend((remaining > 0.0).then(|| (signed(-remaining), text!(render, "app-not-played"))));
    html! {
        .totals { (figures(all)) }
        details.muted.prose {
            summary { (text!(render, "app-totals")) }
            (prose(&reviews::sum(render, review)))
        }
    }
}

pub fn solution(render: Renderer, WorkedSolution { clues, steps }: &WorkedSolution) -> Markup {
    let body = html! {
        (Rows { moves: clues, is_compact: true, ..Rows::default() }.draw(render))
        p.muted.prose { (prose(&t!(render, "learn-right-digits"))) }
        @for step in steps { (remark(&explain::step(render, step))) }
        (remark(&explain::conclusion(render, clues, steps)))
    };
    Screen { title: t!(render, "button-solution"), body, ..Screen::default() }.draw(render)
}

/// On a logarithmic scale, since each move divides the count.
fn bar(count: usize, most: usize) -> Markup {
    let share = (count.max(1) as f64).ln() / (most.max(2) as f64).ln();
    html! {
        svg aria-hidden="true" {
            rect width=(format!("{:.0}%", 6.0 + 94.0 * share)) height="8" rx="4" {}
        }
    }
}
