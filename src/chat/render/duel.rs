//! A duel's rounds, and what the chat asks of its players.

use super::{BoardState, board};
use crate::{
    game::{
        GameEvent, Round, Row, Terms,
        duel::{DuelBoard, Duelist, Pair, Side, Turn},
        ends_in_hit,
    },
    usecases::view::{Action, GameView},
    wording::{Renderer, games, join, lines, when},
};

/// What stands above a live duel's notices, and what below them.
pub fn board(
    render: Renderer,
    view: &GameView,
    duel: &DuelBoard,
    state: BoardState,
) -> (String, String) {
    let time_of = |side: Side| match duel.clocks[side].left(view.now) {
        _ if duel.terms.clock.is_none() && duel.turn() != Turn::Secrets => "none".into(),
        Some(left) => render.rough_time(left),
        None => render.time(duel.clocks[side].allowance()),
    };
    let name_of = |side: Side| match duel.duelists[side].player() {
        Some(player) if state.event.is_some_and(|event| event.calls(player.id)) => {
            render.mention(player)
        }
        _ => render.duelist(&duel.duelists[side]),
    };
    let awaited = duel.awaited().next().unwrap_or(Side::First);
    let (name, time, number) =
        (name_of(awaited), time_of(awaited), duel.rounds[awaited].moves() + 1);
    let own = view.viewer.and_then(|viewer| duel.side_of(viewer)).unwrap_or(awaited);
    let may_guess = view.offers(&Action::Guess);
    let (length, moves) = (duel.terms.length, duel.rounds[own].moves());
    let how_to_guess = when(may_guess, || board::how_to_guess(render, state, length, moves));
    let prompt = match duel.turn() {
        Turn::Secrets => {
            let (names, length) = (join(duel.awaited().map(name_of), ", "), length.get());
            let how =
                either!(render, render.in_group, "duel-secrets-group", "duel-secrets-private");
            lines([t!(render, "duel-secrets", names, length, time), how])
        }
        Turn::Answer(guess) if matches!(view.actions.first(), Some(Action::Answer { .. })) => {
            let turn = t!(render, "duel-answer-turn", name, time);
            lines([board::question(guess), turn, board::how_to_answer(render, state)])
        }
        Turn::Answer(guess) => {
            lines([board::question(guess), t!(render, "duel-answer-awaited", name, time)])
        }
        _ if duel.terms.together => {
            let turns = Side::BOTH.map(|side| match (duel.rounds[side].moves(), name_of(side)) {
                (moves, name) if !duel.awaits(side) => {
                    t!(render, "duel-done", name, moves = render.moves(moves))
                }
                _ if duel.duelists[side].player().is_none() => String::new(),
                (moves, name) => {
                    t!(render, "duel-own-turn", name, number = moves + 1, time = time_of(side))
                }
            });
            lines([lines(turns), how_to_guess])
        }
        _ if duel.bot_to_move().is_some() => t!(render, "duel-bot-thinking"),
        _ if may_guess => {
            let tells_of_claims = view.offers(&Action::Claim) && number == 1 && !state.has_keypad;
            let claim = when(tells_of_claims, || t!(render, "duel-claim"));
            lines([t!(render, "duel-turn", name, number, time), how_to_guess, claim])
        }
        _ => t!(render, "duel-guess-awaited", name, number, time),
    };
    let rows = match duel.turn() {
        Turn::Secrets => lines([
            games::duel_title(render, &duel.duelists),
            games::terms(render, duel.terms),
            when(!duel.terms.together, || {
                t!(render, "duel-order", name = render.duelist(&duel.duelists[Side::First]))
            }),
        ]),
        _ if duel.terms.together => {
            let rows = Pair(duel.rounds.0.each_ref().map(Round::rows));
            rounds(render, duel.terms, Pair(duel.duelists.0.each_ref()), rows)
        }
        _ => round(render, duel.guesser(), &duel.duelists[duel.guesser()], duel.round().rows()),
    };
    let news = state.event.map(|event| news(render, duel, event)).unwrap_or_default();
    (join([news, rows], "\n\n"), prompt)
}

/// The rounds that have moves: both if they run at once, and otherwise the latest.
pub fn rounds(
    render: Renderer,
    terms: Terms,
    duelists: Pair<&Duelist>,
    rows: Pair<&[Row]>,
) -> String {
    if !terms.together {
        let side = if ends_in_hit(rows[Side::First]) { Side::Second } else { Side::First };
        return when(!rows[side].is_empty(), || round(render, side, duelists[side], rows[side]));
    }
    let round = |side: Side| {
        let title = t!(render, "duel-own-round", name = render.duelist(duelists[side]));
        when(!rows[side].is_empty(), || lines([title, board::rows(render, rows[side])]))
    };
    join(Side::BOTH.map(round), "\n\n")
}

fn round(render: Renderer, side: Side, guesser: &Duelist, rows: &[Row]) -> String {
    let title =
        t!(render, "duel-round", number = side as usize + 1, name = render.duelist(guesser));
    lines([title, board::rows(render, rows)])
}

fn news(render: Renderer, duel: &DuelBoard, event: GameEvent) -> String {
    match event {
        GameEvent::Opened => {
            lines([games::duel_title(render, &duel.duelists), t!(render, "duel-opened")])
        }
        GameEvent::Reminded { left: Some(left), .. } => {
            t!(render, "duel-reminder", time = render.rough_time(left))
        }
        GameEvent::Swapped => {
            let (finder, rows) = (&duel.duelists[Side::First], duel.rounds[Side::First].rows());
            let (name, moves) = (render.duelist(finder), render.moves(rows.len()));
            let found = match duel.claimed[Side::First] {
                true => format!("🎯 {}", t!(render, "duel-claimed", name, moves)),
                false => t!(render, "duel-found", name, moves),
            };
            lines([round(render, Side::First, finder, rows), found])
        }
        _ => String::new(),
    }
}
