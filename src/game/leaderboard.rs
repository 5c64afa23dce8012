//! Leaderboards: which there are, and how they rank.

use std::ops::Range;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period},
};

use super::{ChatId, Kind, Outcome, Player, PlayerId, Time, duel::Pair};

/// What a leaderboard ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// When the rating last moved.
    pub rated_at: Time,
    pub opponents: Opponents,
    /// None until the solo games have been reviewed.
    pub skill: Option<i64>,
}

/// Whether a player has duelled more than one person. It is 0 for nobody and -1 for several. For one,
/// it is a remainder of their id, which names nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponents(pub i64);

impl Opponents {
    const NONE: Self = Self(0);
    const SEVERAL: Self = Self(-1);

    pub fn only(opponent: PlayerId) -> Self {
        Self(opponent.0 % 65_521 + 1)
    }

    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::NONE, known) | (known, Self::NONE) => known,
            _ if self == other => self,
            _ => Self::SEVERAL,
        }
    }
}

/// The place to which a game has taken its player, on the all-time board of its chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Climb {
    pub place: i64,
    pub contest: Contest,
    pub in_group: bool,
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
        Self {
            games: 0,
            wins: 0,
            draws: 0,
            score: 0,
            seconds: 0,
            rating: Glicko2Rating { deviation: Self::MOST_DEVIATION, ..Glicko2Rating::new() },
            rated_at: Time(0),
            opponents: Opponents::NONE,
            skill: None,
        }
    }
}

impl Standing {
    /// Until this many games a standing is provisional.
    const SETTLED: i64 = 5;
    /// A newcomer's, and the most that absence leads to. A duel is mostly luck: near-perfect play is
    /// only some 50 points above careful play, so Glicko's usual 350 would rank by who won last.
    const MOST_DEVIATION: f64 = 80.0;

    pub fn add(&mut self, kind: Kind, outcome: Outcome, score: usize) {
        self.games += 1;
        self.wins += i64::from(outcome == Outcome::Won);
        self.draws += i64::from(outcome == Outcome::Drawn);
        self.score += score as i64;
        if let Kind::Daily { seconds, .. } = kind {
            self.seconds += seconds as i64;
        }
    }

    /// Brings the rating up to `now`. Each week without a duel is one of Glicko-2's idle periods.
    pub fn age(&mut self, now: Time) {
        let weeks = now.since(self.rated_at).as_secs() / (7 * 24 * 3600);
        for _ in 0..weeks {
            if self.rating.deviation >= Self::MOST_DEVIATION {
                break;
            }
            self.rating = decay_deviation(&self.rating);
        }
        self.rating.deviation = self.rating.deviation.min(Self::MOST_DEVIATION);
        self.rated_at = now;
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
            rated_at: self.rated_at.max(other.rated_at),
            opponents: self.opponents.and(other.opponents),
            skill: self.skill.or(other.skill),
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

    pub fn is_provisional(self, contest: Contest) -> bool {
        match contest {
            Contest::Duel => self.games < Self::SETTLED || self.opponents != Opponents::SEVERAL,
            Contest::Solo => self.games < Self::SETTLED,
            Contest::Daily | Contest::Race => false,
        }
    }

    /// The order on a leaderboard as one number, lowest first, so that an index can serve it.
    /// It is stored, so a new formula needs a migration.
    pub fn rank(self, ladder: Ladder) -> i64 {
        let provisional = i64::from(self.is_provisional(ladder.contest)) << 56;
        provisional
            + match ladder.contest {
                Contest::Duel if ladder.period.is_rated() => -(self.rating.rating * 1000.0) as i64,
                Contest::Duel => self.games - (self.points() << 32),
                // Those whose skill isn't known yet come last, by their mean score.
                Contest::Solo => {
                    self.skill.unwrap_or((1 << 57) + self.score * 1000 / self.games.max(1))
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
    fn a_first_duel_moves_a_rating_by_at_most_40() {
        for (rating, outcome) in
            [(1500.0, Outcome::Won), (3000.0, Outcome::Won), (0.0, Outcome::Lost)]
        {
            let opponent = Glicko2Rating { rating, deviation: 30.0, volatility: 0.06 };
            let RatingChange(before, after) = Standing::default().rate(&[(opponent, outcome)]);
            assert!((10..=40).contains(&(after - before).abs()), "{after}");
        }
    }

    #[test]
    fn a_deviation_grows_with_absence_up_to_a_newcomers() {
        let after = |days: i64| {
            let mut standing = Standing::default();
            standing.rating.deviation = 60.0;
            standing.age(Time(days * 24 * 3600 * 1000));
            standing.rating.deviation.round()
        };
        assert_eq!([0, 6, 70, 10_000].map(after), [60.0, 60.0, 68.0, 80.0]);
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
        let (provisional, unscored) = (1 << 56, 1 << 57);
        assert_eq!(
            ranks(Span::All),
            [provisional - 1_500_000, provisional + unscored + 2666, -211_104_085_049_335, -1]
        );
        assert_eq!((Period::season(2).0, ranks(Span::Season(2))), (4_000_002, ranks(Span::All)));
        assert_eq!(ranks(Span::Week)[0], provisional - 12_884_901_885);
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
