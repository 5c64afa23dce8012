//! The bot as its players and operators meet it: over HTTP, against a fake Bot API server.
//!
//! [`rig`] says how to write a test.

#[allow(dead_code, unused_imports, reason = "the load benchmark uses parts that no test does")]
mod rig;

mod architecture;
mod club;
mod duel;
mod fake_server;
mod groups;
mod operating;
mod pacing;
mod routing;
mod settings;
mod smoke;
mod solo;
mod survival;
mod typing;
