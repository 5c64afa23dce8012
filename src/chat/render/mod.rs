//! What players see: boards and notices, as text and buttons.
//!
//! A live game is shown from its board, which has no secret in it. Every sentence comes from the
//! locale files; only the marks, which are the same in every language, are written here.

/// A message from the locale files, checked at compile time.
macro_rules! t {
    ($render:expr, $($message:tt)+) => {
        i18n_embed_fl::fl!($render.locale(), $($message)+)
    };
}

mod board;
pub mod card;
pub mod challenge;
mod content;
pub mod daily;
pub mod duel;
pub mod duel_result;
pub mod give_up;
pub mod info;
mod name;
pub mod picture;
pub mod race;
mod refusal;
mod renderer;
pub mod review;
pub mod secret;
pub mod settings;
pub mod solo;
pub mod terminal;
pub mod think;
pub mod top;

pub use self::{
    content::{Button, Content, Controls, Target},
    refusal::Refusal,
    renderer::Renderer,
};
