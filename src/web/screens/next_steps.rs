//! The buttons under a game that is over: review, share, play again.

use maud::{Markup, html};

use super::rows::is_found;
use crate::{
    chat::{
        link::Link,
        render::{self as chat, Button, Renderer, Target},
    },
    game::{GameId, Kind, Transcript},
};

/// Where the main button leads.
pub enum Next {
    Home,
    /// With the button's label.
    Again(String),
    Tournament(GameId),
}

/// The buttons under a stored game.
pub fn of_stored_game(
    render: Renderer,
    id: GameId,
    own: &Transcript,
    offers_review: bool,
) -> Markup {
    let moves = render.moves(own.moves.len());
    let (boast, link) = match own.kind {
        Kind::Solo => (t!(render, "share-same", moves = moves), Some(Link::Same(id))),
        _ => (t!(render, "share-found", moves = moves), None),
    };
    let share = (is_found(&own.moves) && own.kind != Kind::Think)
        .then(|| chat::share::of_rows(render, &boast, &[&own.moves], link));
    let next = match own.kind {
        Kind::Duel { .. } => Next::Again(t!(render, "button-rematch")),
        Kind::Daily { .. } | Kind::Shared | Kind::Race => Next::Home,
        Kind::Solo | Kind::Think | Kind::Lesson | Kind::Puzzle { .. } => {
            Next::Again(t!(render, "button-again"))
        }
    };
    next_steps(render, id, offers_review, share.as_ref(), next)
}

pub fn next_steps(
    render: Renderer,
    id: GameId,
    offers_review: bool,
    share: Option<&Button>,
    next: Next,
) -> Markup {
    html! {
        @if offers_review {
            button.button data-go={ "review/" (id) } { "📈 " (t!(render, "button-review")) }
        }
        .actions {
            @if let Some(Button(label, Target::Url(url))) = share {
                a.button href=(url) target="_blank" rel="noreferrer" { (label) }
            }
            @match next {
                Next::Home => button.button.primary data-go="home" { (text!(render, "app-home")) },
                Next::Again(label) => {
                    button.button.primary data-move="do=again" data-of=(id) { "🔁 " (label) }
                }
                Next::Tournament(tournament) => {
                    button.button.primary data-turn={ "game/" (tournament) } {
                        "🏟 " (t!(render, "tournament-title"))
                    }
                }
            }
        }
    }
}
