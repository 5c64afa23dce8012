//! The game as a chat. `read` turns what people write and press into commands, `select` says which
//! game they mean, and `show` turns events into messages, which `render` draws.

/// A message that is no more than one of the texts.
macro_rules! sentence {
    ($render:expr, $($text:tt)+) => {
        $render.content([t!($render, $($text)+)])
    };
}

// First, for its macro.
#[macro_use]
mod refusal;
pub mod app;
pub mod callback;
pub mod command;
mod context;
pub mod incoming;
pub mod invitation;
pub mod job;
pub mod menu;
pub mod outgoing;
pub mod parse;
pub mod read;
pub mod render;
mod select;
pub mod show;

pub use self::{
    context::Context,
    refusal::{ChatRefusal, Error, Result},
};
