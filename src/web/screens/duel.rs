//! A duel's board: setting a secret, guessing, watching and answering.

use maud::{Markup, html};

use super::{
    game::Play,
    layout::{Screen, duelist_name, player_name},
    rows::Rows,
};
use crate::{
    game::{
        Challenge, Invitee, Time,
        duel::{DuelBoard, Side, Turn},
    },
    usecases::view::{Action, GameView},
    wording::Renderer,
};

/// More would crowd out the opponent's name.
const MOST_DOTS: usize = 7;

/// Adds the opponent's progress and the clock to a screen, and returns the round for its middle.
pub fn play<'a>(
    render: Renderer,
    screen: &mut Screen,
    view: &GameView,
    duel: &'a DuelBoard,
) -> Play<'a> {
    let own = view.viewer.and_then(|viewer| duel.side_of(viewer));
    let me = own.unwrap_or(Side::First);
    let name = duelist_name(render, &duel.duelists[me.other()]);
    let is_guesser = match duel.turn() {
        Turn::Secrets => false,
        _ if duel.terms.together => !duel.rounds[me].is_found(),
        _ => duel.guesser() == me,
    };
    let status = match duel.turn() {
        Turn::Secrets if view.is_own_turn => {
            text!(render, "app-choose-secret", length = duel.terms.length.get())
        }
        Turn::Secrets => text!(render, "app-secret-awaited", name = name),
        Turn::Answer(_) if view.is_own_turn => text!(render, "app-how-many"),
        Turn::Answer(_) => text!(render, "app-answer-awaited", name = name),
        _ if is_guesser => String::new(),
        _ if view.offers(&Action::SetSecret) => text!(render, "app-may-replace", name = name),
        _ => text!(render, "app-watching", name = name),
    };
    // The other round is folded above it.
    let shown = if is_guesser || duel.turn() == Turn::Secrets { me } else { me.other() };
    screen.subtitle = match (duel.terms.together, duel.terms.manual) {
        (true, _) => text!(render, "app-mode-together"),
        (_, true) => text!(render, "app-mode-manual"),
        _ => text!(render, "app-mode-turns"),
    };
    screen.banner = html! {
        (folded(render, duel, shown.other(), own))
        @if own.is_none() { h2 { (duelist_name(render, &duel.duelists[shown])) } }
    };
    screen.tools = clock(render, duel, me, view.now);
    Play { rows: round(duel, shown), length: duel.terms.length, is_guesser, status }
}

fn round(duel: &DuelBoard, side: Side) -> Rows<'_> {
    let unanswered = match duel.turn() {
        Turn::Answer(guess) if duel.guesser() == side => Some(guess),
        _ => None,
    };
    Rows { moves: duel.rounds[side].rows(), unanswered, ..Rows::default() }
}

/// One line on how a side is doing, which opens to its rows.
fn folded(render: Renderer, duel: &DuelBoard, side: Side, me: Option<Side>) -> Markup {
    let is_mine = me == Some(side);
    let moves = duel.rounds[side].moves();
    let doing = match duel.turn() {
        Turn::Secrets if duel.awaits(side) => text!(render, "app-is-choosing"),
        Turn::Secrets => text!(render, "app-is-ready"),
        Turn::Answer(_) if duel.awaits(side) && !is_mine => text!(render, "app-is-answering"),
        _ if duel.rounds[side].is_found() => {
            text!(render, "app-is-done", moves = render.moves(moves))
        }
        _ if duel.terms.together => text!(render, "app-is-thinking", number = moves + 1),
        _ => text!(render, "app-is-next"),
    };
    html! {
        @if !is_mine || moves > 0 {
            details #rival .rival {
                summary {
                    b.clip {
                        @if is_mine { (text!(render, "app-you")) }
                        @else { (duelist_name(render, &duel.duelists[side])) }
                    }
                    span.dots aria-hidden="true" { ("●".repeat(moves.min(MOST_DOTS))) }
                    small aria-live="polite" { (doing) }
                }
                div tabindex="0" { (Rows { is_compact: true, ..round(duel, side) }.draw(render)) }
            }
        }
    }
}

/// The viewer's clock if the duel waits for them, and otherwise the opponent's.
fn clock(render: Renderer, duel: &DuelBoard, me: Side, now: Time) -> Markup {
    let side = if duel.awaits(me) { me } else { me.other() };
    let clock = &duel.clocks[side];
    let left = clock.left(now);
    html! {
        @if duel.duelists[side].player().is_some() && duel.terms.clock.is_some() && duel.turn() != Turn::Secrets {
            span #clock .pill.muted[side != me] role="timer" aria-label=(text!(render, "app-time-left"))
                data-left=[left.map(|left| left.as_millis())]
            {
                (render.short_time(left.unwrap_or(clock.allowance())))
            }
        }
    }
}

/// What a duel that waits for its second player says.
pub fn call(render: Renderer, view: &GameView, challenge: &Challenge) -> Markup {
    let name = player_name(render, &challenge.challenger);
    let (is_own, is_for_viewer) = (view.offers(&Action::Withdraw), view.offers(&Action::Accept));
    let words = match &challenge.invitee {
        _ if view.outcome.is_some() => String::new(),
        _ if is_for_viewer && challenge.is_rematch => {
            text!(render, "app-invited-again", name = name)
        }
        _ if is_for_viewer => text!(render, "app-invited", name = name),
        Invitee::Link if is_own => t!(render, "challenge-link"),
        Invitee::Queue if is_own => text!(render, "app-searching"),
        Invitee::Player(invitee) if is_own && challenge.is_rematch => {
            t!(render, "challenge-sent", invitee = player_name(render, invitee))
        }
        _ => text!(render, "app-challenge-open"),
    };
    html! {
        .centre.stack { p.emblem aria-hidden="true" { "⚔️" } p role="status" { (words) } }
        @if view.outcome.is_none() && challenge.terms.clock.is_none() {
            p.muted.status { (t!(render, "challenge-no-clock")) }
        }
    }
}
