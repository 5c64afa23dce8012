//! Leaderboards.

use std::time::Duration;

use super::{
    Button, Post, Voice,
    voice::{lines, when},
};
use crate::{
    action::{Action, Tab},
    game::{Contest, Name, Placing, Span, Standing},
};

pub struct Leaderboard {
    pub tab: Tab,
    pub top: Vec<Placing>,
    pub asker: Asker,
}

/// Where the one who asked stands.
pub enum Asker {
    InTheTop,
    Below(Placing),
    Absent(Name),
    Hidden(Name),
}

fn contest_name(voice: Voice, contest: Contest) -> String {
    match contest {
        Contest::Duel => t!(voice, "top-duel"),
        Contest::Solo => t!(voice, "top-solo"),
        Contest::Daily => t!(voice, "top-daily"),
    }
}

fn span_name(voice: Voice, span: Span) -> String {
    match span {
        Span::Day => t!(voice, "top-day"),
        Span::Week => t!(voice, "top-week"),
        Span::Month => t!(voice, "top-month"),
        Span::All => t!(voice, "top-all"),
    }
}

/// Four tabs must fit a phone's width.
fn span_tab(voice: Voice, span: Span) -> String {
    if span == Span::All { t!(voice, "top-all-tab") } else { span_name(voice, span) }
}

fn scope_name(voice: Voice, global: bool) -> String {
    if global { t!(voice, "top-global") } else { t!(voice, "top-group") }
}

pub fn leaderboard(voice: Voice, leaderboard: &Leaderboard) -> Post {
    let tab @ Tab { contest, span, global } = leaderboard.tab;
    let title = [contest_name(voice, contest), span_name(voice, span), scope_name(voice, global)];
    let command = match contest {
        Contest::Duel => "/duel",
        Contest::Solo => "/new",
        Contest::Daily => "/daily",
    };
    let note = match &leaderboard.asker {
        Asker::Hidden(name) => t!(voice, "top-hidden", name = voice.name(name)),
        _ if leaderboard.top.is_empty() => t!(voice, "top-empty", command = command),
        Asker::Absent(name) => t!(voice, "top-absent", name = voice.name(name), command = command),
        Asker::InTheTop | Asker::Below(_) => String::new(),
    };
    let legend =
        when(!leaderboard.top.is_empty(), || format!("<i>{}</i>", legend(voice, leaderboard)));
    let title = format!("<b>{}</b>", title.join(" · "));

    let turn_to = |label, to: Tab| Button::new(label, Action::Top(to)).chosen_if(to == tab);
    let scopes = [false, true].into_iter().filter(|_| voice.in_group);
    voice
        .post([title, placings(voice, leaderboard), note, legend])
        .row(
            Contest::ALL
                .map(|contest| turn_to(contest_name(voice, contest), Tab { contest, ..tab })),
        )
        .row(
            contest.spans().iter().map(|&span| turn_to(span_tab(voice, span), Tab { span, ..tab })),
        )
        .row(scopes.map(|global| turn_to(scope_name(voice, global), Tab { global, ..tab })))
}

pub(super) fn placings(voice: Voice, leaderboard: &Leaderboard) -> String {
    let line = |Placing { place, player, standing }: &Placing| {
        format!(
            "{place}. {} — {}",
            voice.name(&player.name),
            figures(voice, leaderboard.tab, *standing)
        )
    };
    let own = match &leaderboard.asker {
        Asker::Below(placing) => format!("…\n{}", line(placing)),
        _ => String::new(),
    };
    lines(leaderboard.top.iter().map(line).chain([own]))
}

fn figures(voice: Voice, tab: Tab, standing: Standing) -> String {
    let mark = if standing.is_provisional() { "?" } else { "" };
    let record = format!("{}–{}–{}", standing.wins, standing.draws, standing.losses());
    match tab.contest {
        Contest::Duel if tab.span == Span::All => {
            format!("{}{mark} ({record})", standing.shown_rating())
        }
        Contest::Duel => {
            format!("{} ({record}){mark}", t!(voice, "points", count = standing.points()))
        }
        Contest::Solo => {
            let games = t!(voice, "games", count = standing.games);
            format!("{}{mark} ({games})", voice.decimal(standing.mean_score()))
        }
        Contest::Daily => {
            let guesses = t!(voice, "guesses", count = standing.score);
            let time = voice.time(Duration::from_secs(standing.seconds.unsigned_abs()));
            match tab.span {
                Span::Day => format!("{guesses}, {time}"),
                _ => {
                    format!("{} ({guesses}, {time})", t!(voice, "puzzles", count = standing.games))
                }
            }
        }
    }
}

fn legend(voice: Voice, leaderboard: &Leaderboard) -> String {
    let own = match &leaderboard.asker {
        Asker::Below(placing) => Some(placing),
        _ => None,
    };
    let marked = leaderboard.top.iter().chain(own).any(|placing| placing.standing.is_provisional());
    let figures = match leaderboard.tab {
        Tab { contest: Contest::Daily, .. } => return t!(voice, "top-legend-daily"),
        Tab { contest: Contest::Solo, .. } => t!(voice, "top-legend-solo"),
        Tab { span: Span::All, .. } => t!(voice, "top-legend-rating"),
        Tab { .. } => t!(voice, "top-legend-points"),
    };
    lines([figures, when(marked, || t!(voice, "top-legend-provisional"))])
}
