//! Leaderboards: which there are, and how they rank.

use std::ops::Range;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};

use super::{ChatId, Kind, Outcome, Player, duel::Pair};

/// What a leaderboard ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Contest {
    Duel,
    Solo,
    Daily,
    Race,
}

impl Contest {
    pub const ALL: [Self; 4] = [Self::Duel, Self::Solo, Self::Daily, Self::Race];
}

/// How far back a leaderboard looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Day,
    Week,
    Month,
    /// In a group, since its season began.
    All,
    /// One of a group's closed seasons, from 1.
    Season(u16),
}

impl Span {
    pub const ALL: [Self; 4] = [Self::Day, Self::Week, Self::Month, Self::All];
    /// Stands for whichever was closed last.
    pub const LAST_SEASON: Self = Self::Season(0);
}

/// One particular day, week, month or season, or all time. Those of one span are numbered in order,
/// in a range of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period(pub i64);

impl Period {
    pub const ALL_TIME: Self = Self(0);
    /// Closed seasons have the numbers after this one, and nothing else has.
    pub const SEASONS: Self = Self(4_000_000);

    pub fn season(number: u16) -> Self {
        Self(Self::SEASONS.0 + i64::from(number))
    }

    /// Whether duels are ranked by rating in it, and not by points.
    pub fn is_rated(self) -> bool {
        self == Self::ALL_TIME || self.0 > Self::SEASONS.0
    }

    /// The period that holds `day`. A week begins on Monday.
    pub fn of(span: Span, day: NaiveDate) -> Self {
        let days = i64::from(day.num_days_from_ce());
        Self(match span {
            Span::All => 0,
            Span::Day => 1_000_000 + days,
            Span::Week => 2_000_000 + days - i64::from(day.weekday().num_days_from_monday()),
            Span::Month => 3_000_000 + days - i64::from(day.day0()),
            Span::Season(number) => Self::season(number).0,
        })
    }

    /// The numbers of the periods of this span that ended before `day`.
    pub fn before(span: Span, day: NaiveDate) -> Range<i64> {
        let current = Self::of(span, day).0;
        current - current % 1_000_000..current
    }
}

/// One leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ladder {
    /// None for the global one.
    pub group: Option<ChatId>,
    pub contest: Contest,
    pub period: Period,
}

/// A player's totals on one leaderboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub games: i64,
    pub wins: i64,
    pub draws: i64,
    pub score: i64,
    pub seconds: i64,
    pub rating: Glicko2Rating,
}

/// A line of a leaderboard. Equals share a place.
#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub place: i64,
    pub player: Player,
    pub standing: Standing,
}

/// A rating before a duel, and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange(pub i32, pub i32);

/// What a duel did to the ratings that its chat follows.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub enum Rated {
    #[default]
    No,
    /// The pair has played its rated duels for the day.
    TooOften,
    InGroup(Pair<RatingChange>),
    Globally(Pair<RatingChange>),
}

/// A view of the leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tab {
    pub contest: Contest,
    pub span: Span,
    pub global: bool,
}

pub struct Leaderboard {
    pub tab: Tab,
    pub top: Vec<Placing>,
    pub asker: Asker,
    /// How many seasons the group that it is shown in has closed.
    pub seasons: u16,
}

/// Where the one who asked stands.
pub enum Asker {
    InTheTop,
    Below(Placing),
    Absent(Player),
    Hidden(Player),
    /// From this group's boards.
    Excluded(Player),
}

impl Default for Standing {
    fn default() -> Self {
        Self { games: 0, wins: 0, draws: 0, score: 0, seconds: 0, rating: Glicko2Rating::new() }
    }
}

impl Standing {
    /// Until this many games a standing is provisional.
    const SETTLED: i64 = 5;
    /// A solo standing is padded with games of this score, so a lucky start doesn't hold the top.
    const PADDING_SCORE: i64 = 8;

    pub fn add(&mut self, kind: Kind, outcome: Outcome, score: usize) {
        self.games += 1;
        self.wins += i64::from(outcome == Outcome::Won);
        self.draws += i64::from(outcome == Outcome::Drawn);
        self.score += score as i64;
        if let Kind::Daily { seconds, .. } = kind {
            self.seconds += seconds as i64;
        }
    }

    /// Rates one period of play, given each opponent as they stood before it.
    pub fn rate(&mut self, duels: &[(Glicko2Rating, Outcome)]) -> RatingChange {
        let duels = duels.iter().map(|&(opponent, outcome)| match outcome {
            Outcome::Won => (opponent, Outcomes::WIN),
            Outcome::Drawn | Outcome::Void => (opponent, Outcomes::DRAW),
            Outcome::Lost => (opponent, Outcomes::LOSS),
        });
        let before = self.shown_rating();
        let config = Glicko2Config { tau: 0.5, ..Glicko2Config::new() };
        self.rating = glicko2_rating_period(&self.rating, &duels.collect::<Vec<_>>(), &config);
        RatingChange(before, self.shown_rating())
    }

    /// Adds what the same player earned under a group's other id. Ratings don't add up, so the
    /// better founded one stays.
    pub fn merge(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            score: self.score + other.score,
            seconds: self.seconds + other.seconds,
            rating: if self.games >= other.games { self.rating } else { other.rating },
        }
    }

    pub fn shown_rating(self) -> i32 {
        self.rating.rating.round() as i32
    }

    pub fn losses(self) -> i64 {
        self.games - self.wins - self.draws
    }

    pub fn points(self) -> i64 {
        2 * self.wins + self.draws
    }

    pub fn mean_score(self) -> f64 {
        self.score as f64 / self.games.max(1) as f64
    }

    pub fn is_provisional(self) -> bool {
        self.games < Self::SETTLED
    }

    /// The order on a leaderboard as one number, lowest first, so that an index can serve it.
    /// It is stored, so a new formula needs a migration.
    pub fn rank(self, ladder: Ladder) -> i64 {
        match ladder.contest {
            Contest::Duel if ladder.period.is_rated() => -(self.rating.rating * 1000.0) as i64,
            Contest::Duel => self.games - (self.points() << 32),
            Contest::Solo => {
                let padded = self.score + Self::SETTLED * Self::PADDING_SCORE;
                padded * 1_000_000 / (self.games + Self::SETTLED)
            }
            Contest::Race => -self.wins,
            Contest::Daily => {
                let guesses = self.score.min((1 << 18) - 1);
                (guesses << 28) + self.seconds.min((1 << 28) - 1) - (self.games << 46)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_reproduce_glickmans_worked_example() {
        let rated = |rating, deviation| Glicko2Rating { rating, deviation, volatility: 0.06 };
        let mut standing = Standing { rating: rated(1500.0, 200.0), ..Standing::default() };
        standing.rate(&[
            (rated(1400.0, 30.0), Outcome::Won),
            (rated(1550.0, 100.0), Outcome::Lost),
            (rated(1700.0, 300.0), Outcome::Lost),
        ]);
        assert!((standing.rating.rating - 1464.06).abs() < 0.02, "{standing:?}");
        assert!((standing.rating.deviation - 151.52).abs() < 0.02, "{standing:?}");
    }

    fn rank(contest: Contest, games: i64, score: i64, seconds: i64) -> i64 {
        let ladder = Ladder { group: None, contest, period: Period::ALL_TIME };
        Standing { games, score, seconds, ..Standing::default() }.rank(ladder)
    }

    #[test]
    fn a_lucky_start_ranks_below_steady_play() {
        assert!(rank(Contest::Solo, 20, 120, 0) < rank(Contest::Solo, 1, 1, 0));
        assert_eq!(rank(Contest::Solo, 1, 2, 0), 7_000_000);
    }

    #[test]
    fn puzzles_rank_by_count_then_guesses_then_time() {
        let order = [(2, 150, 90_000), (1, 1, 5), (1, 1, 86_000), (1, 2, 1)];
        assert!(order.map(|(n, guesses, time)| rank(Contest::Daily, n, guesses, time)).is_sorted());
    }

    #[test]
    fn ranks_and_periods_are_the_numbers_that_are_stored() {
        let day = "2026-12-25".parse().unwrap();
        assert_eq!(Span::ALL.map(|span| Period::of(span, day).0), [1739975, 2739971, 3739951, 0]);
        let standing =
            Standing { games: 3, wins: 1, draws: 1, score: 8, seconds: 9, ..Standing::default() };
        let ranks = |span| {
            let period = Period::of(span, day);
            Contest::ALL.map(|contest| standing.rank(Ladder { group: None, contest, period }))
        };
        assert_eq!(ranks(Span::All), [-1_500_000, 6_000_000, -211_104_085_049_335, -1]);
        assert_eq!((Period::season(2).0, ranks(Span::Season(2))), (4_000_002, ranks(Span::All)));
        assert_eq!(ranks(Span::Week)[0], -12_884_901_885);
    }

    #[test]
    fn weeks_begin_on_monday_and_months_on_the_first() {
        let of = |span, day: &str| Period::of(span, day.parse().unwrap());
        assert_eq!(of(Span::Week, "2026-12-28"), of(Span::Week, "2027-01-03"));
        assert_ne!(of(Span::Week, "2026-12-27"), of(Span::Week, "2026-12-28"));
        assert_eq!(of(Span::Month, "2026-12-01"), of(Span::Month, "2026-12-31"));
        assert_ne!(of(Span::Month, "2026-12-31"), of(Span::Month, "2027-01-01"));
    }
}
