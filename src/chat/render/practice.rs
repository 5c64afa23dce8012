//! The news of a shared secret.

use super::Content;
use crate::{
    game::{Outcome, Player, Row, SharedGame, ends_in_hit},
    wording::{Renderer, lines, share},
};

/// Tells whoever shared a secret how their friend did.
pub fn report(render: Renderer, game: SharedGame, friend: &Player, rows: &[Row]) -> Content {
    let (name, moves) = (render.name(friend), render.moves(rows.len()));
    let is_found = ends_in_hit(rows);
    let theirs =
        either!(render, is_found, "shared-report-found", "shared-report-not-found", name, moves);
    let outcome = match game.outcome_of(rows) {
        Outcome::Won => Outcome::Lost,
        Outcome::Lost => Outcome::Won,
        even => even,
    };
    let own = t!(render, "shared-report-own", moves = share::effort(render, game));
    render.content([lines([theirs, own, share::verdict(render, outcome)]), share::grid(rows)])
}
