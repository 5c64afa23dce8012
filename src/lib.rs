//! Bulls and Cows for Telegram.
//!
//! The library offers the rules ([`game`]), perfect play ([`solver`]), and [`run`], which is the
//! whole program. `docs/architecture.md` is the map of the rest.

pub mod game;
pub mod solver;

mod action;
mod cli;
mod clock;
mod command;
mod config;
mod engine;
mod inbox;
mod input;
mod letter;
mod link;
mod monitor;
mod service;
mod slow;
mod solve;
mod store;
mod telegram;
mod terminal;
mod view;

pub use cli::run;
