//! The message for a view of any kind of game.

use super::{BoardState, Content, board, buttons, challenge, daily, duel, give_up, race};
use crate::{
    game::{Kind, Mode, Player, Row, duel::Pair},
    usecases::view::{Action, Board, FinishedBoard, GameView, Headline, Notice},
    wording::{Renderer, games, join, lines, marks, notice, when},
};

pub fn game(render: Renderer, view: &GameView, state: BoardState) -> Content {
    let found = match (view.outcome, view.notices.first()) {
        // The bot's own find has a notice that says so.
        (_, Some(Notice::BotFound(..))) => String::new(),
        (Some(Headline::Found(moves)), _) => notice::found(render, moves),
        _ => String::new(),
    };
    let notices = lines([found, notice::all(render, &view.notices)]);
    let (above, below) = match &view.board {
        Board::Solo(solo) => {
            let turn = match (solo.mode, solo.round.moves()) {
                (Mode::Scored { .. }, 0) => t!(render, "solo-start"),
                (Mode::Daily(_) | Mode::Lesson { warned: Some(_) }, _) | (_, 0) => String::new(),
                _ if solo.is_practice_puzzle() => String::new(),
                (_, moves) => t!(render, "solo-turn", number = moves + 1),
            };
            let rows = round(render, solo.kind(), &solo.player, &solo.clues, solo.round.rows());
            let how = board::how_to_guess(render, state, solo.variant.length, solo.round.moves());
            (rows, lines([turn, how]))
        }
        Board::Race(race) => {
            let (is_own, length) = (view.viewer.is_some(), race.variant.length.get());
            let how = || either!(render, is_own, "board-keypad", "race-how", length);
            (race::board(render, view, race), when(view.offers(&Action::Guess), how))
        }
        Board::Think(think) => {
            let prompt = match view.actions.first() {
                Some(&Action::Answer { guess, .. }) => {
                    lines([board::question(guess), board::how_to_answer(render, state)])
                }
                Some(Action::TellNumber) if render.in_group => t!(render, "think-reply-number"),
                Some(Action::TellNumber) => t!(render, "think-send-number"),
                _ => String::new(),
            };
            (round(render, Kind::Think, &think.player, &[], think.round.rows()), prompt)
        }
        Board::Challenge(_) if view.outcome.is_some() => Default::default(),
        Board::Challenge(challenge) => (challenge::call(render, view, challenge), String::new()),
        Board::Duel(board) => duel::board(render, view, board, state),
        Board::Finished(board) => (finished(render, board), String::new()),
    };
    let content = buttons::add(render, render.content([above, notices, below]), view, state);
    match state.quitting.filter(|_| state.has_keypad) {
        Some(player) => content.followed_by(give_up::question(render, view, player, None, false)),
        None => content,
    }
}

/// The title and the rows of a game that has one round.
fn round(render: Renderer, kind: Kind, player: &Player, clues: &[Row], rows: &[Row]) -> String {
    let name = render.name(player);
    let title = match kind {
        Kind::Solo => t!(render, "solo-title", name),
        Kind::Think => t!(render, "think-title", name),
        Kind::Race => race::title(render),
        Kind::Daily { day, .. } => format!("{name} · {}", daily::title(render, day)),
        _ => format!("{name} · {}", games::kind(render, kind, None)),
    };
    lines([title, join([marks::clues(clues), board::rows(render, rows)], "\n\n")])
}

fn finished(render: Renderer, FinishedBoard { kind, clues, rounds }: &FinishedBoard) -> String {
    match (kind, &rounds[..]) {
        (Kind::Duel { terms, .. }, [first, second]) => {
            let (duelists, rows) =
                (Pair([&first.guesser, &second.guesser]), Pair([&first.rows[..], &second.rows]));
            duel::rounds(render, *terms, duelists, rows)
        }
        (Kind::Race, []) => race::title(render),
        _ => lines(rounds.iter().filter_map(|played| {
            Some(round(render, *kind, played.guesser.player()?, clues, &played.rows))
        })),
    }
}
