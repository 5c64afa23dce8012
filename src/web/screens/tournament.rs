//! A tournament's table.

use maud::{Markup, html};

use super::layout::{Screen, Subject, icon, isolated, player_name, remark};
use crate::{
    game::{
        PlayerId,
        tournament::{Line, Presence},
    },
    store::StoredTournament,
    wording::{Renderer, lines, tournaments},
};

pub fn tournament(
    render: Renderer,
    tournament: &StoredTournament,
    token: &str,
    viewer: PlayerId,
) -> Markup {
    let StoredTournament { surface, state, .. } = tournament;
    let (table, has_begun) = (state.table(), state.round() > 0);
    let is_waiting = state.has_rounds_ahead() && state.presence(viewer) == Some(Presence::In);
    Screen {
        title: t!(render, "tournament-title"),
        subtitle: isolated(surface.title.as_str()),
        body: html! {
            #live .stack {
                h2 { (tournaments::stage(render, state)) }
                @if let Some(duel) = state.duel_of(viewer) {
                    button.button.primary data-go={ "game/" (duel) } { (text!(render, "app-own-duel")) }
                } @else if state.ending().is_some() {
                    (remark(&lines(tournaments::medals(render, state))))
                } @else if state.bye().is_some_and(|it| it.id == viewer) {
                    (remark(&t!(render, "tournament-own-bye")))
                } @else if state.presence(viewer).is_some_and(|it| it != Presence::In) {
                    p.status { (text!(render, "app-withdrawn")) }
                } @else if is_waiting {
                    p.status { (text!(render, "app-round-awaited")) }
                }
                ol.stack {
                    @for line in &table {
                        li.item.own[line.player.id == viewer] { (standing(render, line, has_begun)) }
                    }
                }
                p.muted.prose {
                    @if has_begun {
                        (tournaments::legend(render, &table))
                    } @else {
                        (tournaments::terms(render, state))
                    }
                }
            }
        },
        subject: Subject::Tournament(token),
        ..Screen::default()
    }
    .draw(render)
}

fn standing(render: Renderer, line: &Line, has_begun: bool) -> Markup {
    html! {
        @if has_begun { b.icon { (line.place) } }
        span.what {
            b.clip { (player_name(render, &line.player)) }
            @if has_begun {
                small {
                    (t!(render, "points", count = line.points)) " (" (tournaments::tie_breaks(render, line)) ")"
                }
            }
        }
        span { (tournaments::mark(line)) }
    }
}

/// Its line on the home screen.
pub fn entry(render: Renderer, tournament: &StoredTournament) -> Markup {
    let StoredTournament { id, surface, state } = tournament;
    html! {
        button.item data-go={ "game/" (id) } {
            (icon("🏟"))
            span.what {
                b.clip { (t!(render, "tournament-title")) }
                small.clip {
                    (tournaments::stage(render, state)) " · " (isolated(surface.title.as_str()))
                }
            }
        }
    }
}
