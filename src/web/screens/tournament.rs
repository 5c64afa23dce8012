//! A tournament's table.

use maud::{Markup, html};

use super::layout::{Screen, Subject, icon, isolated};
use crate::{
    chat::render::{Renderer, tournament as chat},
    game::tournament::{Line, Presence},
    store::StoredTournament,
    web::view::TournamentView,
};

pub fn tournament(render: Renderer, view: &TournamentView) -> Markup {
    let StoredTournament { surface, state, .. } = &view.tournament;
    let (table, has_begun) = (state.table(), state.round() > 0);
    let is_waiting = state.has_rounds_ahead() && state.presence(view.viewer) == Some(Presence::In);
    Screen {
        title: t!(render, "tournament-title"),
        subtitle: html! { (isolated(surface.title.as_str())) },
        body: html! {
            #live .stack {
                h2 { (chat::stage(render, state)) }
                @if let Some(duel) = state.duel_of(view.viewer) {
                    button.button.primary data-go={ "game/" (duel) } { (text!(render, "app-own-duel")) }
                } @else if is_waiting {
                    p.status { (text!(render, "app-round-awaited")) }
                }
                ol.stack {
                    @for line in &table {
                        li.item.own[line.player.id == view.viewer] { (standing(render, line, has_begun)) }
                    }
                }
                p.muted.prose {
                    @if has_begun { (chat::legend(render, &table)) } @else { (chat::terms(render, state)) }
                }
            }
        },
        subject: Subject::Tournament(&view.token),
        ..Screen::default()
    }
    .draw(render)
}

fn standing(render: Renderer, line: &Line, has_begun: bool) -> Markup {
    html! {
        @if has_begun { b.icon { (line.place) } }
        span.what {
            b.clip { (isolated(&render.plain_name(&line.player.name))) }
            @if has_begun {
                small {
                    (t!(render, "points", count = line.points)) " (" (chat::tie_breaks(render, line)) ")"
                }
            }
        }
        span { (chat::mark(line)) }
    }
}

/// Its line on the home screen.
pub fn entry(
    render: Renderer,
    StoredTournament { id, surface, state }: &StoredTournament,
) -> Markup {
    html! {
        button.item data-go={ "game/" (id) } {
            (icon("🏟"))
            span.what {
                b.clip { (t!(render, "tournament-title")) }
                small.clip { (chat::stage(render, state)) " · " (isolated(surface.title.as_str())) }
            }
        }
    }
}
