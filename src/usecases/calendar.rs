//! Where the day begins.

use std::time::Duration;

use chrono::{DateTime, NaiveDate};
use chrono_tz::Tz;

use crate::game::Time;

#[derive(Clone, Copy)]
pub struct Calendar(pub Tz);

impl Calendar {
    pub fn day(self, wall: Time) -> NaiveDate {
        DateTime::from_timestamp_millis(wall.0)
            .unwrap_or_default()
            .with_timezone(&self.0)
            .date_naive()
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
