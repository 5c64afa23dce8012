//! The limit on how much one user may ask.

use std::collections::HashMap;

use super::Request;
use crate::game::{PlayerId, Time};

const MOST_A_MINUTE: u32 = 120;
const MINUTE_MILLIS: i64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Fine,
    /// The first request over the limit, which earns the one notice.
    JustOver,
    Over,
}

/// Each recent user's minute: when it began, and the requests in it.
#[derive(Default)]
pub struct Limit(HashMap<PlayerId, (Time, u32)>);

impl Limit {
    /// A message counts at its own date, so that a backlog doesn't look like a flood.
    pub fn count(&mut self, request: &Request, wall: Time) -> Pace {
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
        let (began, count) = self.0.entry(player).or_insert((dated, 0));
        if (dated.0 - began.0).abs() >= MINUTE_MILLIS {
            (*began, *count) = (dated, 0);
        }
        *count += 1;
        match count.checked_sub(MOST_A_MINUTE + 1) {
            None => Pace::Fine,
            Some(0) => Pace::JustOver,
            Some(_) => Pace::Over,
        }
    }
}
