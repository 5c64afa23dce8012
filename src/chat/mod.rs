//! The game as a chat: what people write and press, and what they are shown.

pub mod action;
pub mod command;
pub mod link;
pub mod outgoing;
pub mod parse;
pub mod render;
