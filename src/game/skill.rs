//! Skill: the moves that a solo game takes with the luck taken out, in thousandths.

/// A skill is the mean of this many of the latest games.
pub const GAMES: usize = 20;
/// A longer game would take too long to review.
pub const LONGEST_REVIEWED: usize = 30;
/// What a game that isn't finished counts as. No game counts as more, so giving up never pays.
pub const WORST: i64 = 12_000;
/// What best play expects with four digits.
const BEST_PLAY: i64 = 5_213;

/// Of a game in which the secret was found, and the guesses gave away `lost` moves.
pub fn of_game(lost: f64, hints: usize) -> i64 {
    WORST.min(BEST_PLAY + (lost * 1000.0).round() as i64 + 1000 * hints as i64)
}

/// `games` are newest first.
pub fn of_player(games: impl Iterator<Item = i64>) -> Option<i64> {
    let latest: Vec<_> = games.take(GAMES).collect();
    latest.iter().sum::<i64>().checked_div(latest.len() as i64)
}
