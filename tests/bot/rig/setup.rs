//! The ways in which a [`World`] can differ from the usual one.

use std::{path::Path, time::SystemTime};

use chrono::DateTime;

use super::{Clock, Database, World};

#[must_use]
pub struct Setup {
    pub(super) clock: Clock,
    pub(super) privacy_mode: bool,
    pub(super) flood_limits: bool,
    pub(super) webhook: bool,
    pub(super) app: bool,
    pub(super) time_zone: &'static str,
    pub(super) database: Option<Database>,
    pub(super) has_a_past: bool,
}

impl Setup {
    /// The usual world, at noon UTC on a Wednesday in the middle of a month.
    pub fn new() -> Self {
        Self {
            clock: Clock::manual(instant("2026-01-14T12:00:00Z")),
            privacy_mode: true,
            flood_limits: false,
            webhook: false,
            app: false,
            time_zone: "UTC",
            database: None,
            has_a_past: false,
        }
    }

    /// Starts the clock at an RFC 3339 time.
    pub fn at(self, time: &str) -> Self {
        Self { clock: Clock::manual(instant(time)), ..self }
    }

    /// Runs the real binary, which can be killed and whose log is kept, on the machine's clock.
    pub fn child_process(self) -> Self {
        Self { clock: Clock::Real, ..self }
    }

    pub fn time_zone(self, time_zone: &'static str) -> Self {
        Self { time_zone, ..self }
    }

    pub fn privacy_off(self) -> Self {
        Self { privacy_mode: false, ..self }
    }

    /// The bot paces itself, and Telegram answers 429 if it doesn't. Messages that are held back
    /// come as time passes.
    pub fn flood_limits(self) -> Self {
        Self { flood_limits: true, ..self }
    }

    pub fn app(self) -> Self {
        Self { app: true, ..self }
    }

    pub fn webhook(self) -> Self {
        Self { webhook: true, ..self }
    }

    /// Uses SQLite, whatever `BULLS_TEST_POSTGRES` says.
    pub fn sqlite(self) -> Self {
        self.database(Database::sqlite())
    }

    pub fn database(self, database: Database) -> Self {
        Self { database: Some(database), ..self }
    }

    /// Starts from a copy of a SQLite file. Users and groups get their ids in the order in which
    /// they are made, so making them in the same order finds their games again.
    pub fn copy_of(self, file: impl AsRef<Path>) -> Self {
        Self { database: Some(Database::copy_of(file.as_ref())), has_a_past: true, ..self }
    }

    /// The world, with the bot running.
    #[track_caller]
    pub fn start(self) -> World {
        let world = self.stopped();
        world.start().is_silence();
        world
    }

    /// The world, with the bot left for [`World::start`] to start.
    pub fn stopped(self) -> World {
        World::build(self)
    }
}

fn instant(rfc3339: &str) -> SystemTime {
    DateTime::parse_from_rfc3339(rfc3339).unwrap().into()
}
