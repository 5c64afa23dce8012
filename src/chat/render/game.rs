//! The board and the result of any kind of game.

use super::{
    Content, Renderer, View, board, challenge, daily, duel, duel_result, give_up, keypad,
    moderation, practice, race, solo, think,
};
use crate::{
    game::{Board, PlayerId, Snapshot},
    usecases::Summary,
};

pub fn live(render: Renderer, snapshot: &Snapshot, view: View) -> Content {
    let mut content = bare(render, snapshot, view);
    // The one code that `/think` takes is no guess.
    if view.takes_guesses && !matches!(snapshot.board, Board::Think(_)) {
        content = keypad::add(
            render,
            content,
            (snapshot.id, view.board),
            matches!(snapshot.board, Board::Duel(..)),
        );
    }
    match view.quitting.filter(|_| render.has_keypad) {
        Some(player) => {
            content.followed_by(give_up::question(render, snapshot, player, None, false))
        }
        None => content,
    }
}

/// The latest row that this player has had a part in, for a toast.
pub fn last_row(snapshot: &Snapshot, player: PlayerId) -> Option<String> {
    let round = match &snapshot.board {
        Board::Solo(solo, _) => &solo.round,
        Board::Practice(game, _) => &game.round,
        Board::Daily(daily, _) => &daily.round,
        Board::Race(race, _) => &race.round,
        Board::Duel(duel, _) => &duel.rounds[duel.side_of(player)?],
        Board::Think(_) | Board::Challenge(_) => return None,
    };
    round.rows().last().map(|row| format!("{}  {}", row.guess, board::answer(row.answer)))
}

fn bare(render: Renderer, snapshot: &Snapshot, view: View) -> Content {
    let id = snapshot.id;
    match (&snapshot.board, view.wanted) {
        (Board::Solo(solo, _), Some(length)) => solo::under_way(render, id, solo, length),
        (Board::Solo(solo, _), None) => solo::board(render, id, solo),
        (Board::Daily(daily, _), _) => daily::board(render, id, daily),
        (Board::Race(race, _), _) => race::board(render, id, race),
        (Board::Practice(game, _), wanted) => practice::board(render, id, game, wanted.is_some()),
        (Board::Think(think), _) => think::board(render, id, think),
        (Board::Duel(duel, _), _) => duel::board(render, id, duel, view),
        (Board::Challenge(challenge), _) => {
            challenge::board(render, id, challenge, view.reader == Some(challenge.challenger.id))
        }
    }
}

/// None for a game that isn't over.
pub fn result(render: Renderer, snapshot: &Snapshot, summary: Summary) -> Option<Content> {
    let id = snapshot.id;
    Some(match &snapshot.board {
        board
            if summary.is_void
                && let Some(text) = moderation::called_off(render, board) =>
        {
            render.content([text])
        }
        Board::Solo(solo, secret) => solo::result(render, id, solo, (*secret)?),
        Board::Daily(daily, secret) => daily::result(render, id, daily, (*secret)?, summary.streak),
        Board::Race(race, secret) => race::result(render, id, race, (*secret)?, summary.lapsed),
        Board::Practice(game, secret) => practice::result(render, id, game, (*secret)?),
        Board::Think(think) => think::board(render, id, think),
        Board::Challenge(challenge) => challenge::closed(render, challenge, challenge.closed?),
        Board::Duel(duel, secrets) => {
            duel_result::result(render, id, duel, (duel.verdict?, *secrets), summary)
        }
    })
}
