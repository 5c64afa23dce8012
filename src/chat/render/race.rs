//! A race's messages.

use super::{
    Content, Renderer, board,
    renderer::{lines, when},
    share,
};
use crate::game::{Code, GameId, Name, Player, Race};

fn name(render: Renderer, player: Option<&Player>) -> String {
    player.map_or_else(|| render.bold(&Name::default()), |player| render.name(player))
}

fn heading(render: Renderer, race: &Race) -> String {
    let guesser = |index| race.guessers.get(index).and_then(Option::as_ref);
    lines([
        format!("<b>{}</b>", t!(render, "race-title")),
        board::variant_note(render, race.variant),
        board::annotated_rows(render, &race.round, |index| {
            format!(" {}", name(render, guesser(index)))
        }),
    ])
}

pub fn board(render: Renderer, game: GameId, race: &Race) -> Content {
    let turn = match race.round.moves() {
        0 => t!(render, "race-start", name = name(render, race.starter.as_ref())),
        _ => t!(render, "race-turn"),
    };
    let next = lines([turn, board::how_to_guess(render, race.variant.length, &race.round)]);
    render.content([heading(render, race), next]).row([board::stop(render, game)])
}

pub fn result(render: Renderer, game: GameId, race: &Race, secret: Code, lapsed: bool) -> Content {
    let moves = race.round.moves();
    let ending = lines([
        when(race.round.is_found(), || format!("🏆 {}", name(render, race.winner()))),
        match (race.round.is_found(), lapsed) {
            (true, _) => t!(render, "race-won", number = moves),
            (false, true) => t!(render, "race-lapsed"),
            (false, false) => t!(render, "race-stopped"),
        },
        board::secret_was(render, &race.round, secret),
    ]);
    board::with_next_steps(render.content([heading(render, race), ending]), render, game, moves > 0)
        .row(share::found(render, &race.round, None))
}
