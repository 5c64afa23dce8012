//! Where the day begins.

use std::time::Duration;

use chrono::{DateTime, NaiveDate, NaiveDateTime, TimeDelta};
use chrono_tz::Tz;

use crate::game::Time;

#[derive(Clone, Copy)]
pub struct Calendar(pub Tz);

impl Calendar {
    pub fn day(self, wall: Time) -> NaiveDate {
        let time = DateTime::from_timestamp_millis(wall.0).unwrap_or_default();
        time.with_timezone(&self.0).date_naive()
    }

    /// The first moment after `now` at which the local clock shows what it did at `like`.
    pub fn same_time_after(self, like: Time, now: Time) -> Time {
        let like = DateTime::from_timestamp_millis(like.0).unwrap_or_default();
        let time = like.with_timezone(&self.0).time();
        let moments = self.day(now).iter_days().take(3).filter_map(|day| {
            let local = |time: NaiveDateTime| time.and_local_timezone(self.0).earliest();
            // In spring an hour is skipped.
            local(day.and_time(time)).or_else(|| local(day.and_time(time) + TimeDelta::hours(1)))
        });
        let mut moments = moments.map(|moment| Time(moment.timestamp_millis()));
        moments.find(|&moment| moment > now).unwrap_or(now + Duration::from_hours(24))
    }

    /// To the minute. It steps through real time, since some zones skip midnight in spring.
    pub fn until_tomorrow(self, wall: Time) -> Duration {
        let today = self.day(wall);
        let mut waits = (1..=26 * 60).map(Duration::from_mins);
        waits.find(|&wait| self.day(wall + wait) != today).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_of_day_comes_round_by_the_local_clock() {
        let at = |moment| Time(DateTime::parse_from_rfc3339(moment).unwrap().timestamp_millis());
        for (like, now, next) in [
            ("2027-03-20T20:00:00+01:00", "2027-03-27T09:00:00+01:00", "2027-03-27T20:00:00+01:00"),
            ("2027-03-27T20:00:00+01:00", "2027-03-27T20:00:00+01:00", "2027-03-28T20:00:00+02:00"),
            ("2027-03-27T02:30:00+01:00", "2027-03-27T02:31:00+01:00", "2027-03-28T03:30:00+02:00"),
            ("2027-10-30T02:30:00+02:00", "2027-10-31T02:31:00+02:00", "2027-11-01T02:30:00+01:00"),
        ] {
            assert_eq!(Calendar(Tz::Europe__Berlin).same_time_after(at(like), at(now)), at(next));
        }
    }

    #[test]
    fn days_follow_the_zone_through_summer_time() {
        for (zone, moment, day, hours_left) in [
            (Tz::Europe__Berlin, "2027-03-28T00:00:00+01:00", "2027-03-28", 23),
            (Tz::Europe__Berlin, "2027-10-31T00:00:00+02:00", "2027-10-31", 25),
            (Tz::America__Santiago, "2023-09-02T22:00:00-04:00", "2023-09-02", 2),
            (Tz::Europe__Moscow, "2026-12-31T21:00:00Z", "2027-01-01", 24),
        ] {
            let wall = Time(DateTime::parse_from_rfc3339(moment).unwrap().timestamp_millis());
            assert_eq!(Calendar(zone).day(wall).to_string(), day);
            assert_eq!(Calendar(zone).until_tomorrow(wall), Duration::from_hours(hours_left));
        }
    }
}
