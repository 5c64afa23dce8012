//! The names and figures of the leaderboards.

use std::time::Duration;

use super::{Renderer, lines, when};
use crate::game::{Asker, Contest, Leaderboard, Span, Standing, Tab};

pub fn contest_name(render: Renderer, contest: Contest) -> String {
    match contest {
        Contest::Duel => t!(render, "top-duel"),
        Contest::Solo => t!(render, "top-solo"),
        Contest::Daily => t!(render, "top-daily"),
        Contest::Race => t!(render, "top-race"),
    }
}

pub fn span_name(render: Renderer, span: Span) -> String {
    match span {
        Span::Day => t!(render, "top-day"),
        Span::Week => t!(render, "top-week"),
        Span::Month => t!(render, "top-month"),
        Span::All => t!(render, "top-all"),
        Span::Season(number) => t!(render, "top-season", number),
    }
}

/// Four tabs must fit a phone's width.
pub fn span_tab(render: Renderer, span: Span) -> String {
    if span == Span::All { t!(render, "top-all-tab") } else { span_name(render, span) }
}

pub fn scope_name(render: Renderer, global: bool) -> String {
    if global { t!(render, "top-global") } else { t!(render, "top-group") }
}

pub fn figures(render: Renderer, tab: Tab, standing: Standing) -> String {
    let mark = if standing.is_provisional(tab.contest) { "*" } else { "" };
    match tab.contest {
        Contest::Duel => {
            let figure = match tab.span {
                Span::All | Span::Season(_) => standing.shown_rating().to_string(),
                _ => t!(render, "points", count = standing.points()),
            };
            format!("{figure}{mark} ({}–{}–{})", standing.wins, standing.draws, standing.losses())
        }
        Contest::Solo => {
            let games = t!(render, "games", count = standing.games);
            let skill = match (standing.skill, tab.span) {
                (Some(skill), _) => render.decimal(skill as f64 / 1000.0),
                // It was closed before its skills were known, and so is ranked by this.
                (None, Span::Season(_)) => render.decimal(standing.mean_score()),
                (None, _) => "…".into(),
            };
            format!("{skill}{mark} ({games})")
        }
        Contest::Race => t!(render, "wins", count = standing.wins),
        Contest::Daily => {
            let guesses = t!(render, "guesses", count = standing.score);
            let time = render.short_time(Duration::from_secs(standing.seconds.unsigned_abs()));
            if tab.span == Span::Day {
                return format!("{guesses}, {time}");
            }
            format!("{} ({guesses}, {time})", t!(render, "puzzles", count = standing.games))
        }
    }
}

pub fn legend(render: Renderer, leaderboard: &Leaderboard) -> String {
    let own = match &leaderboard.asker {
        Asker::Below(placing) => Some(placing),
        _ => None,
    };
    let shown = || leaderboard.top.iter().chain(own).map(|placing| placing.standing);
    let contest = leaderboard.tab.contest;
    let is_unscored = contest == Contest::Solo && shown().any(|it| it.skill.is_none());
    let figures = match leaderboard.tab {
        Tab { contest: Contest::Daily, .. } => return t!(render, "top-legend-daily"),
        Tab { contest: Contest::Race, global: false, .. } => return t!(render, "top-legend-race"),
        Tab { contest: Contest::Race, .. } => return t!(render, "top-legend-race-global"),
        Tab { span: Span::Season(_), .. } if is_unscored => t!(render, "top-legend-mean"),
        Tab { contest: Contest::Solo, .. } => lines([
            t!(render, "top-legend-solo"),
            when(is_unscored, || t!(render, "top-legend-unscored")),
        ]),
        Tab { span: Span::All | Span::Season(_), .. } => t!(render, "top-legend-rating"),
        Tab { .. } => t!(render, "top-legend-points"),
    };
    let provisional = when(shown().any(|it| it.is_provisional(contest)), || match contest {
        Contest::Duel => t!(render, "top-legend-provisional-duel"),
        _ => t!(render, "top-legend-provisional"),
    });
    lines([figures, provisional])
}
