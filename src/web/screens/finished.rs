//! A result reopened later, when only its transcripts are left.

use maud::{Markup, html};

use super::{
    layout::{Screen, Subject, remark},
    lists::kind_name,
    names::guesser_name,
    next_steps,
    result::{found_heading, heading, secret_was},
    rows::Rows,
};
use crate::{
    chat::render::Renderer,
    game::{Kind, Transcript},
    web::view::Finished,
};

pub fn finished(render: Renderer, game: &Finished) -> Markup {
    let transcript = &game.own.transcript;
    let is_duel = matches!(transcript.kind, Kind::Duel { .. });
    Screen {
        title: match is_duel {
            true => heading(render, game.own.outcome),
            false => found_heading(render, &transcript.moves),
        },
        subtitle: html! { (kind_name(render, transcript.kind)) },
        body: html! {
            @if let Some(secret) = transcript.missed { (remark(&secret_was(render, secret))) }
            @for round in &game.rounds {
                @let Transcript { given, moves, .. } = &round.transcript;
                @if is_duel {
                    h2 { (guesser_name(render, &round.guesser)) " · " (render.moves(moves.len())) }
                }
                (Rows { clues: given, moves, is_compact: is_duel, ..Rows::default() }.draw(render))
            }
        },
        dock: next_steps::of_stored_game(render, game.id, transcript, !game.rounds.is_empty()),
        subject: Subject::Over(game.id),
        ..Screen::default()
    }
    .draw(render)
}
