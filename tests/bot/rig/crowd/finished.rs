//! What the players have seen a game come to.

use bulls_and_cows::game::Row;

/// One player's result, in the words of the `results` table.
#[derive(Debug)]
pub struct Finished {
    pub player: i64,
    pub kind: &'static str,
    pub outcome: &'static str,
    /// Counted in a solo game only.
    pub score: usize,
}

impl Finished {
    pub(super) fn solo(player: i64, rows: &[Row]) -> Self {
        Self { player, kind: "solo", outcome: "won", score: rows.len() }
    }

    /// The guest has found the secret in `to_beat` moves, and the host has then played these rows.
    pub(super) fn duel([host, guest]: [i64; 2], rows: &[Row], to_beat: usize) -> [Self; 2] {
        let is_found = rows.last().is_some_and(|row| row.is_hit());
        let (hosts, guests) = match (is_found, rows.len() < to_beat) {
            (true, true) => ("won", "lost"),
            (true, false) => ("drawn", "drawn"),
            (false, _) => ("lost", "won"),
        };
        let result = |player, outcome| Self { player, kind: "duel", outcome, score: 0 };
        [result(host, hosts), result(guest, guests)]
    }
}
