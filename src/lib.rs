//! Bulls and Cows for Telegram.
//!
//! The library offers the rules ([`game`]), perfect play ([`solver`]), and [`run`], which is the
//! whole program. `docs/architecture.md` is the map of the rest.

pub mod game;
pub mod solver;

// First, for their macros.
#[macro_use]
mod wording;
#[macro_use]
mod chat;

mod engine;
mod i18n;
mod service;
mod store;
mod telegram;
mod terminal;
mod usecases;
mod web;

pub use service::cli::run;
