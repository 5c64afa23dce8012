//! A race's messages.

use super::{
    Post, Voice, board,
    voice::{lines, when},
};
use crate::game::{Code, GameId, Name, Player, Race};

fn name(voice: Voice, player: Option<&Player>) -> String {
    voice.name(player.map_or(&Name::default(), |player| &player.name))
}

fn heading(voice: Voice, race: &Race) -> String {
    let guesser = |index| race.guessers.get(index).and_then(Option::as_ref);
    lines([
        format!("<b>{}</b>", t!(voice, "race-title")),
        board::variant_note(voice, race.variant),
        board::annotated_rows(voice, &race.round, |index| {
            format!(" {}", name(voice, guesser(index)))
        }),
    ])
}

pub fn board(voice: Voice, game: GameId, race: &Race) -> Post {
    let turn = match race.round.moves() {
        0 => t!(voice, "race-start", name = name(voice, race.starter.as_ref())),
        _ => t!(voice, "race-turn"),
    };
    let next = lines([turn, board::how_to_guess(voice, race.variant.length, &race.round)]);
    voice.post([heading(voice, race), next]).row([board::stop(voice, game)])
}

pub fn result(voice: Voice, game: GameId, race: &Race, secret: Code, lapsed: bool) -> Post {
    let moves = race.round.moves();
    let ending = lines([
        when(race.round.is_found(), || format!("🏆 {}", name(voice, race.winner()))),
        match (race.round.is_found(), lapsed) {
            (true, _) => t!(voice, "race-won", number = moves),
            (false, true) => t!(voice, "race-lapsed"),
            (false, false) => t!(voice, "race-stopped"),
        },
        board::secret_was(voice, &race.round, secret),
    ]);
    board::with_next_steps(voice.post([heading(voice, race), ending]), voice, game, moves > 0)
}
