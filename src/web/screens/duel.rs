//! A duel's board: setting a secret, guessing, watching and answering.

use maud::{Markup, html};

use super::{
    board::BoardScreen,
    keypad,
    layout::{confirmation, dialog, duelist_name},
    rows::{self, Rows},
};
use crate::{
    chat::render::Renderer,
    game::{
        Answer, Code, Time,
        duel::{DuelBoard, Side, Turn},
    },
    web::view::GameView,
};

/// More would crowd out the opponent's name.
const MOST_DOTS: usize = 7;

pub fn duel<'a>(
    render: Renderer,
    title: String,
    game: &GameView,
    duel: &'a DuelBoard,
) -> BoardScreen<'a> {
    let me = duel.side_of(game.viewer).unwrap_or(Side::First);
    let secret = game.snapshot.secret_of(game.viewer);
    let name = duelist_name(render, &duel.duelists[me.other()]);
    let is_guessing = match duel.terms.together {
        true => !duel.rounds[me].is_found(),
        false => duel.guesser() == me,
    };
    // The round in the middle of the screen. The other is folded above it.
    let shown = if is_guessing || duel.turn() == Turn::Secrets { me } else { me.other() };
    let board = BoardScreen::guessing(render, title, duel.terms.length, round(duel, shown));

    let mut board = match duel.turn() {
        Turn::Secrets if duel.awaits(me) => choosing(render, board),
        Turn::Secrets => {
            board.without_keypad(text!(render, "app-secret-awaited", name = name), html! {})
        }
        _ if is_guessing => guessing(render, board, duel, me, &name),
        Turn::Answer(guess) => {
            board.without_keypad(text!(render, "app-how-many"), answering(render, secret, guess))
        }
        _ => {
            let last = duel.round().rows().last().filter(|_| duel.may_correct(me));
            let dock = html! {
                @if let Some(row) = last {
                    details id={ "correct-" (duel.step()) "-" (row.answer) } {
                        summary.button { (t!(render, "button-correct")) }
                        (answering(render, secret, row.guess))
                    }
                }
            };
            board.without_keypad(text!(render, "app-watching", name = name), dock)
        }
    };

    let screen = &mut board.screen;
    screen.subtitle = html! {
        (match (duel.terms.together, duel.terms.manual) {
            (true, _) => text!(render, "app-mode-together"),
            (_, true) => text!(render, "app-mode-manual"),
            _ => text!(render, "app-mode-turns"),
        })
    };
    screen.banner = folded(render, duel, shown.other(), duel.side_of(game.viewer));
    if game.is_spectator {
        let guesser = duelist_name(render, &duel.duelists[shown]);
        screen.banner = html! { (screen.banner) h2 { (guesser) } };
    }
    screen.tools = clock(render, duel, me, game.now);
    if let Some(secret) = secret {
        let label = t!(render, "button-my-secret");
        screen.tools = html! {
            (screen.tools)
            button #ask-secret .pill data-ask="secret" aria-label=(label) title=(label) { "👁️" }
        };
        let content = html! {
            p.secret { code { (secret) } }
            button.button { (text!(render, "app-close")) }
        };
        screen.dialogs = html! { (screen.dialogs) (dialog("secret", &label, content)) };
    }
    board
}

fn round(duel: &DuelBoard, side: Side) -> Rows<'_> {
    let unanswered = match duel.turn() {
        Turn::Answer(guess) if duel.guesser() == side => Some(guess),
        _ => None,
    };
    Rows { moves: duel.rounds[side].rows(), unanswered, ..Rows::default() }
}

fn choosing<'a>(render: Renderer, board: BoardScreen<'a>) -> BoardScreen<'a> {
    let random = html! { button.button data-random { "🎲 " (t!(render, "button-random")) } };
    let dock = keypad::keypad(render, "secret", &text!(render, "app-set-secret"), random);
    let status = text!(render, "app-choose-secret", length = board.length.get());
    let mut board = board.without_keypad(status, dock);
    board.rows.draft = Some(board.length);
    BoardScreen { entry: "secret", is_ready: true, ..board }
}

fn guessing<'a>(
    render: Renderer,
    mut board: BoardScreen<'a>,
    duel: &DuelBoard,
    me: Side,
    opponent: &str,
) -> BoardScreen<'a> {
    let label = text!(render, "app-claim");
    let claim = html! { button.button data-ask="claim" data-needs-code { "🎯 " (label) } };
    board.screen.dock = keypad::with_notes(render, board.length, claim);
    board.screen.dialogs =
        confirmation(render, "claim", &text!(render, "app-claim-question"), &label);
    board.is_ready = duel.check_guesser(me).is_ok();
    board.status = match duel.to_beat(me) {
        _ if !board.is_ready => text!(render, "app-answer-awaited", name = opponent),
        Some(moves) if moves == duel.rounds[me].moves() + 1 => t!(render, "duel-last-move"),
        Some(moves) => t!(render, "duel-to-beat", moves = render.moves(moves)),
        None => board.status,
    };
    board
}

/// The keeper's secret above the guess, digit over digit, and the answers to choose from.
fn answering(render: Renderer, secret: Option<Code>, guess: Code) -> Markup {
    let length = guess.length();
    html! {
        #answering .stack {
            .compare {
                @if let Some(secret) = secret {
                    small { (text!(render, "app-your-secret")) }
                    .row { (rows::tiles(secret, false)) }
                }
                small { (text!(render, "app-their-guess")) }
                .row { (rows::tiles(guess, false)) }
            }
            (keypad::answers(render, Answer::all(length).filter(|answer| !answer.is_hit(length))))
        }
    }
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
        @if duel.duelists[side].player().is_some() {
            span #clock .pill.muted[side != me] role="timer" aria-label=(text!(render, "app-time-left"))
                data-left=[left.map(|left| left.as_millis())]
            {
                (render.short_time(left.unwrap_or(clock.allowance())))
            }
        }
    }
}
