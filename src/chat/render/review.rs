//! A finished game, move by move: a summary that fits a phone, and pages of details behind it.

use super::{Button, Content, solution};
use crate::{
    chat::callback::{Callback, CoachCallback},
    game::Kind,
    solver::Review,
    usecases::review::{Page, PlayedRound},
    wording::{
        Renderer, join, lines, marks,
        reviews::{Mark, explanation, left, sum, to_hundredths, weakest},
        when,
    },
};

/// In the summary. The early moves are the ones that teach.
const MOST_MOVES: usize = 20;

const MOVES_A_PAGE: usize = 5;

/// A page past the end is the last. `has_other` is for a duel with moves in both rounds.
pub fn page(
    render: Renderer,
    round: &PlayedRound,
    review: &Review,
    page: Page,
    has_other: bool,
) -> Content {
    let Page { game, is_second, number } = page;
    let pages = review.moves.len().div_ceil(MOVES_A_PAGE);
    let number = number.min(pages);
    let turn = |label, is_second, page| {
        Button::new(label, Callback::Coach(CoachCallback::Review { game, is_second, page }))
    };
    let Some(index) = number.checked_sub(1) else {
        let other = has_other.then(|| turn(t!(render, "button-other-round"), !is_second, 0));
        let solution = (!round.transcript.given.is_empty()).then(|| solution::button(render, game));
        let details = turn(t!(render, "button-details"), is_second, 1);
        return summary(render, round, review)
            .row([details].into_iter().chain(other).chain(solution));
    };
    let moves = (1..).zip(&review.moves).skip(index * MOVES_A_PAGE).take(MOVES_A_PAGE);
    let moves = moves.map(|(number, made)| {
        lines([marks::row(number, made.row), left(render, made), explanation(render, round, made)])
    });
    let footer = lines([
        when(number == pages, || sum(render, review)),
        when(pages > 1, || t!(render, "page-of", page = number, pages)),
    ]);
    let next = (number < pages).then(|| turn(t!(render, "button-next"), is_second, number + 1));
    render
        .content([heading(render, round, review)].into_iter().chain(moves).chain([footer]))
        .row([turn(t!(render, "button-back"), is_second, index)].into_iter().chain(next))
}

fn summary(render: Renderer, round: &PlayedRound, review: &Review) -> Content {
    let shown = &review.moves[..review.moves.len().min(MOST_MOVES)];
    let folded = review.moves.len() - shown.len();
    let rows = (1..).zip(shown).map(|(number, made)| {
        let left = when(!made.row.is_hit(), || format!(" {} → {}", made.before, made.after));
        format!("{} {}{left}", marks::row(number, made.row), Mark::of(made).sign())
    });
    let fold = when(folded > 0, || t!(render, "review-folded", moves = render.moves(folded)));
    let used =
        Mark::EXPLAINED.into_iter().filter(|&mark| shown.iter().any(|made| Mark::of(made) == mark));
    let legend = used.map(|mark| mark.label(render));
    let arrow = when(shown.iter().any(|made| !made.row.is_hit()), || t!(render, "review-arrow"));
    let legend = join(legend.chain([arrow]), " · ");

    // One lesson is all that anyone takes from a game.
    let lesson = weakest(shown).map(|at| {
        let (number, made) = (at + 1, &shown[at]);
        let title = t!(render, "review-lesson", number, guess = marks::code(made.row.guess));
        lines([title, explanation(render, round, made)])
    });
    let lost = render.decimal(review.lost);
    let praise = match to_hundredths(review.lost) {
        _ if review.remaining > 0.0 => {
            t!(render, "review-unfinished", remaining = render.decimal(review.remaining), lost)
        }
        0.0 => t!(render, "review-flawless"),
        ..0.3 => t!(render, "review-strong", lost),
        ..1.0 => t!(render, "review-sound", lost),
        _ => t!(render, "review-room", lost),
    };
    let (heading, rows) = (heading(render, round, review), lines(rows.chain([fold])));
    render.content([heading, rows, legend, lesson.unwrap_or_default(), praise])
}

fn heading(render: Renderer, round: &PlayedRound, review: &Review) -> String {
    let name = render.duelist(&round.guesser);
    let title = match round.transcript.kind {
        Kind::Think => t!(render, "review-title-think", name),
        Kind::Race => format!("<b>{}</b>", t!(render, "review-title-race")),
        _ => t!(render, "review-title", name),
    };
    let clues = (1..).zip(&round.transcript.given).map(|(number, clue)| {
        let (guess, answer) = (marks::code(clue.guess), clue.answer);
        t!(render, "review-clue", number, guess, bulls = answer.bulls(), cows = answer.cows())
    });
    let estimate = when(!review.exact, || format!("<i>{}</i>", t!(render, "review-estimate")));
    lines([title, estimate].into_iter().chain(clues))
}
