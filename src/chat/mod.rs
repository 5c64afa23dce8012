//! The game as a chat. `read` turns what people write and press into commands, `select` says which
//! game they mean, and `show` turns events into messages, which `render` draws.

pub mod action;
pub mod app;
pub mod command;
mod context;
pub mod incoming;
pub mod invitation;
pub mod job;
pub mod link;
mod listing;
pub mod menu;
pub mod outgoing;
pub mod parse;
pub mod read;
mod refusal;
pub mod render;
mod select;
pub mod show;

pub use self::{
    context::Context,
    refusal::{Error, Refusal, Result},
};
