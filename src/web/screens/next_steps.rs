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
    let again = match own.kind {
        Kind::Duel { .. } => Some(t!(render, "button-rematch")),
        Kind::Daily { .. } | Kind::Shared | Kind::Race => None,
        _ => Some(t!(render, "button-again")),
    };
    next_steps(render, id, offers_review, share.as_ref(), again)
}

pub fn next_steps(
    render: Renderer,
    id: GameId,
    offers_review: bool,
    share: Option<&Button>,
    again: Option<String>,
) -> Markup {
    html! {
        @if offers_review {
            button.button data-go={ "review/" (id) } { "📈 " (t!(render, "button-review")) }
        }
        .actions {
            @if let Some(Button(label, Target::Url(url))) = share {
                a.button href=(url) target="_blank" rel="noreferrer" { (label) }
            }
            @if let Some(label) = again {
                button.button.primary data-move="do=again" data-of=(id) { "🔁 " (label) }
            } @else {
                button.button.primary data-go="home" { (text!(render, "app-home")) }
            }
        }
    }
}
