//! A solo game's messages.

use super::{
    Button, Post, Voice, board,
    voice::{lines, when},
};
use crate::{
    action::{Action, GameAction},
    game::{Code, GameId, Hint, Length, Solo},
};

fn heading(voice: Voice, solo: &Solo) -> String {
    lines([
        t!(voice, "solo-title", name = voice.name(&solo.player.name)),
        board::variant_note(voice, solo.variant),
        board::rows(voice, &solo.round),
    ])
}

fn hint(voice: Voice, Hint { guess, candidates, exact }: Hint) -> String {
    let advice = if exact {
        t!(voice, "hint-exact", count = candidates)
    } else {
        t!(voice, "hint-estimate", count = candidates)
    };
    format!("<b>💡 {guess}</b>\n{advice}")
}

fn live(voice: Voice, solo: &Solo, notice: String) -> Post {
    let turn = match solo.round.moves() {
        0 => t!(voice, "solo-start"),
        moves => t!(voice, "solo-turn", number = (moves + 1)),
    };
    let next = lines([
        turn,
        when(solo.hints > 0, || t!(voice, "solo-hints", count = solo.hints)),
        board::how_to_guess(voice, solo.variant.length, &solo.round),
    ]);
    let advice = solo.hint.map(|given| hint(voice, given)).unwrap_or_default();
    voice.post([notice, heading(voice, solo), advice, next])
}

pub fn board(voice: Voice, game: GameId, solo: &Solo) -> Post {
    let hint = Action::Game(game, GameAction::Hint { step: solo.round.moves() });
    let hint = solo.hint.is_none().then(|| Button::new(t!(voice, "button-hint"), hint));
    live(voice, solo, String::new()).row(hint.into_iter().chain([board::give_up(voice, game)]))
}

/// The board, for a player who asked for a new game of this length.
pub fn under_way(voice: Voice, game: GameId, solo: &Solo, length: Length) -> Post {
    let restart = Action::Game(game, GameAction::GiveUp(Some(length)));
    live(voice, solo, t!(voice, "solo-under-way")).row([Button::new(
        t!(voice, "button-restart"),
        restart,
    )
    .marked("🏳️")])
}

pub fn result(voice: Voice, game: GameId, solo: &Solo, secret: Code) -> Post {
    let moves = voice.moves(solo.round.moves());
    let ending = if solo.round.is_found() {
        format!("🎉 {}", t!(voice, "solo-found", moves = moves))
    } else {
        when(solo.round.moves() > 0, || t!(voice, "solo-given-up", moves = moves))
    };
    let score = match solo.score() {
        None => t!(voice, "solo-not-counted"),
        Some(score) if !solo.round.is_found() => t!(voice, "solo-score-given-up", score = score),
        Some(score) if solo.hints == 0 => t!(voice, "solo-score", score = score),
        Some(score) => {
            let hints = t!(voice, "hints", count = solo.hints);
            t!(voice, "solo-score-hints", score = score, hints = hints)
        }
    };
    let is_unranked = solo.score().is_some() && solo.variant.length != Length::STANDARD;
    let unranked = when(is_unranked, || t!(voice, "solo-unranked"));
    let summary = lines([ending, board::secret_was(voice, &solo.round, secret), score, unranked]);
    let post = voice.post([heading(voice, solo), summary]);
    board::with_next_steps(post, voice, game, solo.round.moves() > 0)
}
