//! The limit on how much one user may ask.

use std::collections::HashMap;

use super::Request;
use crate::game::{PlayerId, Time};

const MOST_A_MINUTE: usize = 120;
const MINUTE_MILLIS: i64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Fine,
    /// The first request over the limit, which earns the one notice.
    JustOver,
    Over,
}

/// Each recent user's minute: when it began, and the update of each request counted in it.
#[derive(Default)]
pub struct Limit(HashMap<PlayerId, (Time, Vec<Option<i64>>)>);

impl Limit {
    /// A message counts at its own date, so that a backlog doesn't look like a flood.
    pub fn count(&mut self, update: Option<i64>, request: &Request, wall: Time) -> Pace {
        let (player, dated) = match request {
            Request::Message(message) if message.is_addressed() => {
                (message.author.player.id, message.dated)
            }
            Request::Press(press) => (press.presser.player.id, wall),
            Request::Tick { .. } => {
                self.0.retain(|_, (began, _)| (wall.0 - began.0).abs() < MINUTE_MILLIS);
                return Pace::Fine;
            }
            _ => return Pace::Fine,
        };
        let (began, counted) = self.0.entry(player).or_insert((dated, Vec::new()));
        // A second delivery isn't the user's doing, and the batch will skip it.
        if update.is_some() && counted.contains(&update) {
            return Pace::Fine;
        }
        if (dated.0 - began.0).abs() >= MINUTE_MILLIS {
            (*began, *counted) = (dated, Vec::new());
        }
        if counted.len() > MOST_A_MINUTE {
            return Pace::Over;
        }
        counted.push(update);
        if counted.len() > MOST_A_MINUTE { Pace::JustOver } else { Pace::Fine }
    }
}
