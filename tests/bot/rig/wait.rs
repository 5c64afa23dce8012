//! Waiting for what gives no signal.

use std::{
    thread,
    time::{Duration, Instant},
};

/// How long a test waits before it fails. Only a broken bot comes near it.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Asks `check` again and again, until it yields something.
#[track_caller]
pub fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) = check() {
            return found;
        }
        thread::sleep((start.elapsed() / 4).min(Duration::from_millis(50)));
    }
    panic!("gave up waiting until {what}");
}
