//! Leaderboards.

use std::time::Duration;

use super::{
    Button, Content, Renderer,
    renderer::{lines, when},
};
use crate::{
    chat::action::Action,
    game::{Asker, Contest, Leaderboard, Placing, Span, Standing, Tab},
};

pub fn contest_name(render: Renderer, contest: Contest) -> String {
    match contest {
        Contest::Duel => t!(render, "top-duel"),
        Contest::Solo => t!(render, "top-solo"),
        Contest::Daily => t!(render, "top-daily"),
        Contest::Race => t!(render, "top-race"),
    }
}

fn span_name(render: Renderer, span: Span) -> String {
    match span {
        Span::Day => t!(render, "top-day"),
        Span::Week => t!(render, "top-week"),
        Span::Month => t!(render, "top-month"),
        Span::All => t!(render, "top-all"),
        Span::Season(number) => t!(render, "top-season", number = number),
    }
}

/// Four tabs must fit a phone's width.
pub fn span_tab(render: Renderer, span: Span) -> String {
    if span == Span::All { t!(render, "top-all-tab") } else { span_name(render, span) }
}

fn scope_name(render: Renderer, global: bool) -> String {
    if global { t!(render, "top-global") } else { t!(render, "top-group") }
}

pub fn leaderboard(render: Renderer, leaderboard: &Leaderboard) -> Content {
    let tab @ Tab { contest, span, global } = leaderboard.tab;
    let seasons = if global { 0 } else { leaderboard.seasons };
    let present = Span::Season(seasons.saturating_add(1));
    let named = if span == Span::All && seasons > 0 { present } else { span };
    let title =
        [contest_name(render, contest), span_name(render, named), scope_name(render, global)];
    let command = match contest {
        Contest::Duel => "/duel",
        Contest::Solo => "/new",
        Contest::Daily => "/daily",
        Contest::Race => "/race",
    };
    let note = match &leaderboard.asker {
        Asker::Hidden(name) => t!(render, "top-hidden", name = render.name(name)),
        Asker::Excluded(name) => t!(render, "top-excluded", name = render.name(name)),
        _ if matches!(span, Span::Season(_)) => {
            when(leaderboard.top.is_empty(), || t!(render, "top-season-empty"))
        }
        _ if leaderboard.top.is_empty() => t!(render, "top-empty", command = command),
        Asker::Absent(name) => {
            t!(render, "top-absent", name = render.name(name), command = command)
        }
        Asker::InTheTop | Asker::Below(_) => String::new(),
    };
    let legend =
        when(!leaderboard.top.is_empty(), || format!("<i>{}</i>", legend(render, leaderboard)));
    let title = format!("<b>{}</b>", title.join(" · "));

    let turn_to = |label, to: Tab| Button::new(label, Action::Top(to)).chosen_if(to == tab);
    let span_button = |span| match span {
        Span::All if seasons > 0 => turn_to(t!(render, "top-season-tab"), Tab { span, ..tab }),
        _ => turn_to(span_tab(render, span), Tab { span, ..tab }),
    };
    let scope_button = |global| {
        let span = if global && matches!(span, Span::Season(_)) { Span::All } else { span };
        turn_to(scope_name(render, global), Tab { contest, span, global })
    };
    let scopes = [false, true].into_iter().filter(|_| render.in_group);
    render
        .content([title, placings(render, leaderboard), note, legend])
        .row(
            Contest::ALL
                .map(|contest| turn_to(contest_name(render, contest), Tab { contest, ..tab })),
        )
        .row(contest.spans().iter().copied().map(span_button))
        .row(other_seasons(render, tab, seasons))
        .row(scopes.map(scope_button))
}

/// The buttons to the seasons before and after the one that is shown.
fn other_seasons(render: Renderer, tab: Tab, closed: u16) -> impl Iterator<Item = Button> {
    let to = |number, label: fn(String) -> String| {
        let span = Span::Season(number);
        Button::new(label(span_name(render, span)), Action::Top(Tab { span, ..tab }))
    };
    let (before, after) = match tab.span {
        Span::Season(number) => (number.saturating_sub(1), number.checked_add(1)),
        _ => (closed, None),
    };
    let before = (before > 0).then(|| to(before, |name| format!("‹ {name}")));
    before.into_iter().chain(after.map(|after| to(after, |name| format!("{name} ›"))))
}

pub(super) fn placings(render: Renderer, leaderboard: &Leaderboard) -> String {
    let line = |Placing { place, player, standing }: &Placing| {
        format!(
            "{place}. {} — {}",
            render.name(player),
            figures(render, leaderboard.tab, *standing)
        )
    };
    let own = match &leaderboard.asker {
        Asker::Below(placing) => format!("…\n{}", line(placing)),
        _ => String::new(),
    };
    lines(leaderboard.top.iter().map(line).chain([own]))
}

pub fn figures(render: Renderer, tab: Tab, standing: Standing) -> String {
    let mark = if standing.is_provisional() { "*" } else { "" };
    let record = format!("{}–{}–{}", standing.wins, standing.draws, standing.losses());
    match tab.contest {
        Contest::Duel if matches!(tab.span, Span::All | Span::Season(_)) => {
            format!("{}{mark} ({record})", standing.shown_rating())
        }
        Contest::Duel => {
            format!("{}{mark} ({record})", t!(render, "points", count = standing.points()))
        }
        Contest::Solo => {
            let games = t!(render, "games", count = standing.games);
            format!("{}{mark} ({games})", render.decimal(standing.mean_score()))
        }
        Contest::Race => t!(render, "wins", count = standing.wins),
        Contest::Daily => {
            let guesses = t!(render, "guesses", count = standing.score);
            let time = render.short_time(Duration::from_secs(standing.seconds.unsigned_abs()));
            match tab.span {
                Span::Day => format!("{guesses}, {time}"),
                _ => {
                    format!("{} ({guesses}, {time})", t!(render, "puzzles", count = standing.games))
                }
            }
        }
    }
}

pub fn legend(render: Renderer, leaderboard: &Leaderboard) -> String {
    let own = match &leaderboard.asker {
        Asker::Below(placing) => Some(placing),
        _ => None,
    };
    let marked = leaderboard.top.iter().chain(own).any(|placing| placing.standing.is_provisional());
    let figures = match leaderboard.tab {
        Tab { contest: Contest::Daily, .. } => return t!(render, "top-legend-daily"),
        Tab { contest: Contest::Race, global: false, .. } => return t!(render, "top-legend-race"),
        Tab { contest: Contest::Race, .. } => return t!(render, "top-legend-race-global"),
        Tab { contest: Contest::Solo, .. } => t!(render, "top-legend-solo"),
        Tab { span: Span::All | Span::Season(_), .. } => t!(render, "top-legend-rating"),
        Tab { .. } => t!(render, "top-legend-points"),
    };
    lines([figures, when(marked, || t!(render, "top-legend-provisional"))])
}
