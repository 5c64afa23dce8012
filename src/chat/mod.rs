//! The game as a chat. `read` turns what people write and press into commands, `select` says which
//! game they mean, and `show` turns events into messages, which `render` draws.

pub mod app;
pub mod callback;
pub mod command;
mod context;
pub mod incoming;
pub mod invitation;
pub mod job;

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
    refusal::{ChatRefusal, Error, Result},
};
