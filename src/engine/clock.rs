//! The wall clock, which the program is handed rather than reads.

use std::{
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use crate::game::Time;

#[derive(Clone)]
pub struct Clock(pub Arc<dyn Fn() -> SystemTime + Send + Sync>);

impl Clock {
    pub fn now(&self) -> Time {
        Time(0) + self.0().duration_since(UNIX_EPOCH).unwrap_or_default()
    }
}
