//! Game time: the wall clock, less all the time that the bot was down or cut off.
//!
//! Deadlines are stored in game time, so one number moves them all after an outage.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{Moment, Time};

/// Ticks come every few seconds; a longer silence means that the process was held up.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Timeline {
    last_contact: Time,
    /// Negative if the wall clock has been set back.
    lost_millis: i64,
    /// The wall clock at the latest message, and Telegram's date on it: a second opinion.
    #[serde(default)]
    heard: Option<(Time, Time)>,
}

impl Timeline {
    pub fn starting(wall: Time) -> Self {
        Self { last_contact: wall, lost_millis: 0, heard: None }
    }

    pub fn moment(self, wall: Time) -> Moment {
        let heard = wall.clamp(self.last_contact, self.last_contact + LONGEST_SILENCE);
        Moment { game: Time(heard.0 - self.lost_millis), wall }
    }

    /// Returns whether the wall clock has jumped, or the bot was down.
    pub fn contact(&mut self, wall: Time, after_gap: bool) -> bool {
        let has_jumped =
            wall < self.last_contact || wall.since(self.last_contact) > LONGEST_SILENCE;
        if after_gap || has_jumped {
            self.lost_millis += wall.0 - self.last_contact.0;
        }
        self.last_contact = wall;
        has_jumped
    }

    pub fn hear(&mut self, wall: Time, dated: Time) {
        self.heard = Some((wall, dated));
    }

    /// A time that both clocks agree has come.
    pub fn surely_past(self, wall: Time) -> Option<Time> {
        self.heard.map(|(_, dated)| dated.min(wall))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_time_in_contact_counts() {
        let mut timeline = Timeline::starting(Time(0));
        for (wall, after_gap, game) in [
            (5_000, false, 5_000),
            (8_000, true, 5_000),
            (9_000, false, 6_000),
            (900_000, false, 6_000),
            (100_000, false, 6_000),
            (101_000, false, 7_000),
        ] {
            timeline.contact(Time(wall), after_gap);
            assert_eq!(timeline.moment(Time(wall)).game, Time(game));
        }
    }
}
