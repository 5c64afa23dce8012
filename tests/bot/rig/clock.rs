//! The time that the bot and the fake server share.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, SystemTime},
};

pub const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

pub const fn minutes(count: u64) -> Duration {
    seconds(60 * count)
}

pub const fn hours(count: u64) -> Duration {
    minutes(60 * count)
}

#[derive(Clone)]
pub enum Clock {
    /// The machine's, which is the only one that a child process can read.
    Real,
    /// Stands still until it is moved, so that a slow machine changes no outcome.
    Manual(Arc<Mutex<SystemTime>>),
}

impl Clock {
    pub fn manual(start: SystemTime) -> Self {
        Self::Manual(Arc::new(Mutex::new(start)))
    }

    pub fn now(&self) -> SystemTime {
        match self {
            Self::Real => SystemTime::now(),
            Self::Manual(now) => *now.lock().unwrap(),
        }
    }

    /// Whole seconds since 1970, as Telegram dates things.
    pub fn date(&self) -> u64 {
        self.now().duration_since(SystemTime::UNIX_EPOCH).unwrap().as_secs()
    }

    pub fn set_back(&self, by: Duration) {
        let Self::Manual(now) = self else { panic!("the machine's clock stays as it is") };
        *now.lock().unwrap() -= by;
    }

    #[track_caller]
    pub fn advance(&self, by: Duration) {
        match self {
            Self::Real => panic!("the clock of a child process can't be moved"),
            Self::Manual(now) => *now.lock().unwrap() += by,
        }
    }
}
