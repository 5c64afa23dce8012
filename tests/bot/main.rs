//! The bot as its players and operators meet it: over HTTP, against a fake Bot API server.
//!
//! [`rig`] says how to write a test.

#[allow(dead_code, unused_imports, reason = "the load benchmark uses parts that no test does")]
mod rig;

mod admins;
mod app;
mod architecture;
mod capacity;
mod club;
mod coach;
mod daily;
mod distance;
mod duel;
mod fairness;
mod fake_server;
mod family;
mod forget;
mod front_door;
mod groups;
mod hearing;
mod interruptions;
mod kept;
mod languages;
mod leaderboards;
mod operating;
mod pacing;
mod quiet;
mod race;
mod routing;
mod settings;
mod shortcuts;
mod smoke;
mod solo;
mod stats;
mod survival;
mod tournament;
mod typing;
mod updates;
