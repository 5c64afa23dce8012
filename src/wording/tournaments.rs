//! A tournament's stage, terms and table.

use super::{Renderer, lines};
use crate::game::tournament::{Ending, Line, Presence, Tournament, Unplaced};
/// Where it has got to, in a few words.
pub fn stage(render: Renderer, tournament: &Tournament) -> String {
    match (tournament.ending(), tournament.planned_rounds()) {
        (Some(Ending::Cancelled), _) => t!(render, "tournament-cancelled"),
        (Some(Ending::Lapsed | Ending::Unplayed), _) => t!(render, "tournament-not-held"),
        (Some(Ending::Finished | Ending::OutOfPairings), _) => t!(render, "tournament-finished"),
        (None, Some(rounds)) if tournament.round() > 0 => {
            t!(render, "tournament-round", round = tournament.round(), rounds)
        }
        (None, _) => t!(render, "tournament-sign-up"),
    }
}

pub fn terms(render: Renderer, tournament: &Tournament) -> String {
    let rounds = tournament.planned_rounds().map(|count| t!(render, "rounds", count));
    let terms = t!(render, "tournament-terms", clock = render.time(tournament.terms().allowance()));
    Vec::from_iter(rounds.into_iter().chain([terms])).join(" · ")
}

pub fn tie_breaks(render: Renderer, line: &Line) -> String {
    let moves = line.mean_moves.map_or("—".into(), |moves| render.decimal(moves));
    format!("{} · {moves}", line.opponents_points)
}

pub fn mark(line: &Line) -> &'static str {
    match (line.unplaced, line.presence) {
        _ if line.is_playing => "⏳",
        (Some(Unplaced::ByAdmin), _) => "🚫",
        (Some(Unplaced::NoMove), Presence::In) => "💤",
        (_, Presence::In) => "",
        _ => "🚪",
    }
}

pub fn legend(render: Renderer, table: &[Line]) -> String {
    let marks = [
        ("⏳", t!(render, "tournament-playing")),
        ("🚪", t!(render, "tournament-out")),
        ("🚫", t!(render, "tournament-by-admin")),
        ("💤", t!(render, "tournament-no-move")),
    ];
    let marks = marks.into_iter().filter(|(used, _)| table.iter().any(|line| mark(line) == *used));
    let marks: Vec<_> = marks.map(|(mark, meaning)| format!("{mark} {meaning}")).collect();
    lines([t!(render, "tournament-legend"), marks.join(" · ")])
}

pub fn why_ended(render: Renderer, tournament: &Tournament) -> String {
    let why = match tournament.ending() {
        Some(Ending::OutOfPairings) => t!(render, "tournament-out-of-pairings"),
        Some(Ending::Unplayed) => t!(render, "tournament-unplayed"),
        Some(Ending::Lapsed) => t!(render, "tournament-lapsed"),
        Some(Ending::Finished | Ending::Cancelled) | None => String::new(),
    };
    lines([why, t!(render, "tournament-another")])
}

/// A line for each place on the podium.
pub fn medals(render: Renderer, tournament: &Tournament) -> Vec<String> {
    let podium = tournament.podium().filter_map(|line| {
        let medal = ["🏆", "🥈", "🥉"].get(line.place - 1)?;
        let points = t!(render, "points", count = line.points);
        Some(format!("{medal} {} — {points}", render.name(&line.player)))
    });
    podium.collect()
}
