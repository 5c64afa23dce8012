//! A puzzle's worked solution, a few steps to a page.

use super::{Button, Content};
use crate::{
    chat::callback::{Callback, CoachCallback},
    game::GameId,
    solver::{Reason, Step},
    usecases::review::WorkedSolution,
    wording::{Renderer, explain, lines, marks, when},
};

/// With the clues above them, this many sentences fill a phone's screen.
const SENTENCES: usize = 4;

pub(super) fn button(render: Renderer, game: GameId) -> Button {
    let open = CoachCallback::Solution { game, page: None };
    Button::new(t!(render, "button-solution"), Callback::Coach(open)).marked("🔎")
}

/// The index of each page's first step.
fn page_starts(steps: &[Step]) -> Vec<usize> {
    let (mut starts, mut filled) = (vec![0], 0);
    for (index, step) in steps.iter().enumerate() {
        let size =
            if let Reason::Suppose { steps, .. } = &step.reason { steps.len() + 2 } else { 1 };
        if filled > 0 && filled + size > SENTENCES {
            starts.push(index);
            filled = 0;
        }
        filled += size;
    }
    starts
}

/// A page past the end is the last.
pub fn page(render: Renderer, game: GameId, solution: &WorkedSolution, page: usize) -> Content {
    let WorkedSolution { clues, steps } = solution;
    let starts = page_starts(steps);
    let page = page.min(starts.len() - 1);
    let end = starts.get(page + 1).copied().unwrap_or(steps.len());

    let title =
        format!("<b>{}</b>", t!(render, "solution-title", page = page + 1, pages = starts.len()));
    let rows = (1..).zip(clues).map(|(number, &clue)| marks::row(number, clue));
    let intro = when(page == 0, || t!(render, "learn-right-digits"));
    let mut paragraphs = vec![lines([title].into_iter().chain(rows)), intro];
    paragraphs.extend(steps[starts[page]..end].iter().map(|step| explain::step(render, step)));
    paragraphs.push(explain::conclusion(render, clues, &steps[..end]));

    let turn = |label, page| {
        Button::new(label, Callback::Coach(CoachCallback::Solution { game, page: Some(page) }))
    };
    let back = page.checked_sub(1).map(|page| turn(t!(render, "button-back"), page));
    let next = (end < steps.len()).then(|| turn(t!(render, "button-next"), page + 1));
    render.content(paragraphs).row(back.into_iter().chain(next))
}
