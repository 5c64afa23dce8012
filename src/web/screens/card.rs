//! A player's card: their figures, and charts of their games.

use chrono::NaiveDate;
use maud::{Markup, html};

use super::layout::{Screen, figures, player_name, remark};
use crate::{
    game::Casual,
    usecases::progress::{Card, trend},
    wording::{Renderer, card, lines},
};

pub fn card(
    render: Renderer,
    card: &Card,
    casual: &Casual,
    lost: &[f64],
    today: NaiveDate,
) -> Markup {
    let record = &card.record;

    let duels = format!("{}–{}–{}", record.wins, record.draws, record.losses);
    let [ratings, puzzle_ratings] = [&record.ratings, &record.puzzle_rating.history]
        .map(|all| Vec::from_iter(all.iter().copied().map(f64::from)));
    let others = lines([
        card::other_lengths(render, casual),
        card::contests(render, casual),
        card::puzzle_rating(render, record),
    ]);
    let days = record.puzzle_streak(today);
    let lost = trend(lost);
    Screen {
        title: text!(render, "app-card"),
        subtitle: player_name(render, &card.of),
        body: html! {
            (figures(card::figures(render, record).into_iter().chain([
                (duels, text!(render, "app-duels")),
                (record.win_streak.best.to_string(), text!(render, "app-win-streak")),
                (record.puzzles.to_string(), text!(render, "app-dailies")),
                (days.current.to_string(), text!(render, "app-daily-streak")),
                (days.best.to_string(), text!(render, "app-best-daily-streak")),
            ])))
            (remark(&others))
            @if record.titles > 0 {
                p.card { "🏆 " (t!(render, "card-titles", count = record.titles)) }
            }
            @if record.solo_games() > 0 {
                h2 { (t!(render, "picture-moves")) }
                (histogram(render, &record.moves))
            }
            (line_chart(&t!(render, "picture-ratings"), &ratings, |rating| rating.to_string()))
            (line_chart(&t!(render, "picture-puzzle-ratings"), &puzzle_ratings, |rating| rating.to_string()))
            (line_chart(&t!(render, "picture-lost"), &lost, |moves| render.decimal(moves)))
        },
        ..Screen::default()
    }
    .draw(render)
}

/// Games by their moves. The last column also holds all longer games.
fn histogram(render: Renderer, games: &[u32; 12]) -> Markup {
    let most = games.iter().copied().max().unwrap_or(0).max(1);
    let columns = || (1..).zip(games.iter().copied());
    let spoken = columns()
        .filter(|&(_, count)| count > 0)
        .map(|(moves, count)| format!("{}: {}", render.moves(moves), t!(render, "games", count)));
    html! {
        svg.chart.card viewBox="0 0 300 110" role="img" aria-label=(Vec::from_iter(spoken).join("; ")) {
            @for (moves, count) in columns() {
                @let (middle, height) = (25 * moves - 12, 1 + 80 * u64::from(count) / u64::from(most));
                rect x=(middle - 9) y=(95 - height) width="18" height=(height) rx="3" {}
                @if count > 0 { text x=(middle) y=(91 - height) { (count) } }
                text x=(middle) y="108" { (moves) @if moves == games.len() { "+" } }
            }
        }
    }
}

/// Nothing, until there are two values to join.
fn line_chart(title: &str, values: &[f64], label: impl Fn(f64) -> String) -> Markup {
    let &[first, .., last] = values else { return html! {} };
    let least = values.iter().copied().fold(first, f64::min);
    let range = (values.iter().copied().fold(first, f64::max) - least).max(f64::EPSILON);
    let y = |value: f64| (72.0 - 64.0 * (value - least) / range).round();
    let x = |index| 34 + 232 * index / (values.len() - 1);
    let points = values.iter().enumerate().map(|(at, &value)| format!("{},{}", x(at), y(value)));
    html! {
        h2 { (title) }
        svg.chart.card viewBox="0 0 300 80" role="img" aria-label={ (label(first)) " → " (label(last)) } {
            polyline points=(Vec::from_iter(points).join(" ")) {}
            text x="15" y=(y(first) + 3.0) { (label(first)) }
            text x="285" y=(y(last) + 3.0) { (label(last)) }
        }
    }
}
