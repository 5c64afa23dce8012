//! What players see: boards and notices, as text and buttons.
//!
//! A game is drawn from a snapshot, which holds no secret of anyone else's. Every sentence comes from the
//! locale files; only the marks, which are the same in every language, are written here.

/// A message from the locale files, checked at compile time.
macro_rules! t {
    ($render:expr, $($message:tt)+) => {
        i18n_embed_fl::fl!($render.locale(), $($message)+)
    };
}

pub mod app;
pub mod board;
pub mod card;
pub mod challenge;
mod content;
pub mod daily;
mod duel;
pub mod duel_result;
pub mod elsewhere;
mod explain;
mod game;
pub mod give_up;
pub mod help;
pub mod history;
pub mod info;
pub mod inline;
pub mod keypad;
pub mod lesson;
pub mod moderation;
mod name;
pub mod offer;
pub mod owner;
pub mod picture;
pub mod practice;
mod race;
pub mod referee;
pub mod refusal;
pub mod reminder;
mod renderer;
pub mod review;
pub mod season;
pub mod secret;
pub mod settings;
pub mod share;
pub mod solo;
pub mod solution;
pub mod terminal;
pub mod think;
pub mod top;
pub mod tournament;

pub use self::{
    board::{View, with_next_steps},
    content::{Button, Content, Controls, Target},
    game::{last_row, live, result},
    renderer::Renderer,
};
