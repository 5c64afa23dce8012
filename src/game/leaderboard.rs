//! Which leaderboards there are.

/// What a leaderboard ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Duel,
    Solo,
    Daily,
}

/// How far back a leaderboard looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// Today; kept for the daily puzzle alone.
    Day,
    Week,
    Month,
    All,
}
