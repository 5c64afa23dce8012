//! A duel that waits for its second player.

use maud::{Markup, html};

use super::layout::{Screen, Subject, isolated};
use crate::{
    chat::render::{self as chat, Button, Renderer, Target},
    game::{Challenge, Closed, Invitee},
    web::view::GameView,
};

pub fn challenge(render: Renderer, game: &GameView, challenge: &Challenge) -> Markup {
    let is_own = challenge.challenger.id == game.viewer;
    let is_open = game.summary.is_none() && challenge.closed.is_none();
    let name = |name| isolated(&render.plain_name(name));
    let words = match (&challenge.invitee, challenge.closed) {
        (Invitee::Queue, Some(Closed::Lapsed)) => t!(render, "challenge-queue-lapsed"),
        _ if !is_open => text!(render, "app-challenge-closed"),
        _ if !is_own && !game.can_accept => text!(render, "app-challenge-open"),
        _ if !is_own && challenge.rematch_of.is_some() => {
            text!(render, "app-invited-again", name = name(&challenge.challenger.name))
        }
        _ if !is_own => text!(render, "app-invited", name = name(&challenge.challenger.name)),
        (Invitee::Link, _) => t!(render, "challenge-link"),
        (Invitee::Queue, _) => text!(render, "app-searching"),
        (Invitee::Player(invitee), _) if challenge.rematch_of.is_some() => {
            t!(render, "challenge-sent", invitee = name(&invitee.name))
        }
        _ => text!(render, "app-challenge-open"),
    };
    let invitation = game.invitation.as_ref().filter(|_| is_open);
    let send = invitation.map(|link| {
        Button::share(t!(render, "button-send-link"), link, &t!(render, "challenge-invitation"))
    });
    let is_personal = matches!(challenge.invitee, Invitee::Player(_) | Invitee::Username(_));
    Screen {
        title: t!(render, "button-duel"),
        subtitle: html! { (chat::challenge::terms(render, challenge.terms)) },
        body: html! {
            .centre.stack {
                p.emblem aria-hidden="true" { "⚔️" }
                p role="status" { (words) }
                @if let Some(link) = invitation { p.card.link { (link) } }
            }
        },
        dock: html! {
            .actions {
                @if !is_open {
                    button.button.primary data-go="home" { (text!(render, "app-home")) }
                } @else if is_own {
                    button.button data-move="do=giveup" { (t!(render, "button-cancel")) }
                } @else if is_personal && game.can_accept {
                    button.button data-move="do=giveup" { (t!(render, "button-decline")) }
                }
                @if let Some(Button(label, Target::Url(url))) = send {
                    a.button.primary href=(url) target="_blank" rel="noreferrer" { (label) }
                }
                @if is_open && game.can_accept {
                    button.button.primary data-move="do=accept" { (t!(render, "button-accept")) }
                }
            }
        },
        subject: if is_open { Subject::Live(game, None) } else { Subject::Over(game.snapshot.id) },
        ..Screen::default()
    }
    .draw(render)
}
