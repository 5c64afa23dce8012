//! A solo game's messages.

use super::{
    Button, Content, Renderer, board,
    renderer::{lines, when},
    share,
};
use crate::{
    chat::{
        action::{Action, GameAction},
        link::Link,
    },
    game::{Code, GameId, Hint, Length, Solo},
};

fn heading(render: Renderer, solo: &Solo) -> String {
    lines([
        t!(render, "solo-title", name = render.name(&solo.player)),
        board::variant_note(render, solo.variant),
        board::rows(render, &solo.round),
    ])
}

pub fn hint(render: Renderer, Hint { guess, candidates, exact }: Hint) -> String {
    let advice = if exact {
        t!(render, "hint-exact", count = candidates)
    } else {
        t!(render, "hint-estimate", count = candidates)
    };
    format!("<b>💡 {guess}</b>\n{advice}")
}

fn live(render: Renderer, solo: &Solo, notice: String) -> Content {
    let turn = match solo.round.moves() {
        0 => t!(render, "solo-start"),
        moves => t!(render, "solo-turn", number = (moves + 1)),
    };
    let next = lines([
        turn,
        when(solo.hints > 0, || t!(render, "solo-hints", count = solo.hints)),
        board::how_to_guess(render, solo.variant.length, &solo.round),
    ]);
    let advice = solo.hint.map(|given| hint(render, given)).unwrap_or_default();
    let rival = when(solo.rival.is_some(), || match solo.has_begun() {
        true => t!(render, "solo-not-global"),
        false => t!(render, "solo-rival"),
    });
    render.content([notice, heading(render, solo), advice, rival, next])
}

pub fn board(render: Renderer, game: GameId, solo: &Solo) -> Content {
    let hint = Action::Game(game, GameAction::Hint { step: solo.round.moves() });
    let hint = solo.hint.is_none().then(|| Button::new(t!(render, "button-hint"), hint));
    live(render, solo, String::new())
        .row(hint.into_iter().chain([board::give_up(render, game)]))
        .row(solo.rival.map(|rival| {
            Button(t!(render, "button-give-up-other"), board::give_up(render, rival).1)
        }))
}

/// The board, for a player who asked for a new game of this length.
pub fn under_way(render: Renderer, game: GameId, solo: &Solo, length: Length) -> Content {
    let restart = Action::Game(game, GameAction::GiveUp(Some(length)));
    live(render, solo, t!(render, "solo-under-way")).row([Button::new(
        t!(render, "button-restart"),
        restart,
    )
    .marked("🏳️")])
}

pub fn result(render: Renderer, game: GameId, solo: &Solo, secret: Code) -> Content {
    let moves = render.moves(solo.round.moves());
    let ending = if solo.round.is_found() {
        format!("🎉 {}", t!(render, "solo-found", moves = moves))
    } else {
        when(solo.round.moves() > 0, || t!(render, "solo-given-up", moves = moves))
    };
    let summary =
        lines([ending, board::secret_was(render, &solo.round, secret), score(render, solo)]);
    let content = render.content([heading(render, solo), summary]);
    board::with_next_steps(content, render, game, solo.round.moves() > 0).row(share::found(
        render,
        &solo.round,
        Some(Link::Same(game)),
    ))
}

/// A finished game's score, and where it doesn't count.
pub fn score(render: Renderer, solo: &Solo) -> String {
    let score = match solo.score() {
        None => t!(render, "solo-not-counted"),
        Some(score) if !solo.round.is_found() => t!(render, "solo-score-given-up", score = score),
        Some(score) if solo.hints == 0 => t!(render, "solo-score", score = score),
        Some(score) => {
            let hints = t!(render, "hints", count = solo.hints);
            t!(render, "solo-score-hints", score = score, hints = hints)
        }
    };
    let is_unranked = solo.has_begun() && !solo.can_be_ranked();
    lines([
        score,
        when(is_unranked, || t!(render, "solo-unranked")),
        when(solo.has_begun() && solo.rival.is_some(), || t!(render, "solo-not-global")),
    ])
}
