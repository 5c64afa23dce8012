//! What a duel that waits for its second player says.

use maud::{Markup, html};

use super::layout::isolated;
use crate::{
    game::{Challenge, Invitee, Player},
    usecases::view::{Action, GameView},
    wording::Renderer,
};

pub fn call(render: Renderer, view: &GameView, challenge: &Challenge) -> Markup {
    let name = |player: &Player| isolated(&render.plain_name(&player.name));
    let (is_own, is_for_viewer) = (view.offers(&Action::Withdraw), view.offers(&Action::Accept));
    let words = match &challenge.invitee {
        _ if view.outcome.is_some() => String::new(),
        _ if is_for_viewer && challenge.is_rematch => {
            text!(render, "app-invited-again", name = name(&challenge.challenger))
        }
        _ if is_for_viewer => text!(render, "app-invited", name = name(&challenge.challenger)),
        Invitee::Link if is_own => t!(render, "challenge-link"),
        Invitee::Queue if is_own => text!(render, "app-searching"),
        Invitee::Player(invitee) if is_own && challenge.is_rematch => {
            t!(render, "challenge-sent", invitee = name(invitee))
        }
        _ => text!(render, "app-challenge-open"),
    };
    html! { .centre.stack { p.emblem aria-hidden="true" { "⚔️" } p role="status" { (words) } } }
}
