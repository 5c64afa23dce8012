//! The bot as its operator meets it: starting, stopping, watching and moving it.

mod backup;
mod check;
mod daily_backups;
mod damage;
mod descriptions;
mod env_file;
mod housekeeping;
mod https;
mod menus;
mod monitoring;
mod postgres;
mod proxy;
mod relay;
mod run;
mod signals;
mod start_up;
mod subcommands;
mod webhook;

use std::process::Command;

use crate::rig::{Setup, World, eventually};

/// For a test that starts the binary itself.
fn stopped_world() -> World {
    Setup::new().child_process().sqlite().stopped()
}

/// The bot's own command line, for another instance beside it or in its place.
fn bot(world: &World) -> Command {
    let mut command = world.command();
    command.args(world.flags());
    command
}

#[track_caller]
fn until_health_is(world: &World, status: u16, state: &str) {
    let expected = (status, format!("{state}\n"));
    eventually(&format!("/healthz says {state}"), || {
        world.get("/healthz").filter(|health| *health == expected)
    });
}
