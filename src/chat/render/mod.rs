//! What players see: boards and notices, as text and buttons.
//!
//! A game is drawn from its view. The sentences that the app says too are in `wording/`.

pub mod board;
mod buttons;
pub mod card;
pub mod challenge;
mod content;
pub mod daily;
mod duel;
pub mod elsewhere;
mod game;
pub mod give_up;
pub mod history;
pub mod info;
pub mod inline;
pub mod moderation;
pub mod offer;
pub mod picture;
pub mod practice;
pub mod race;
pub mod referee;
pub mod refusal;
pub mod review;
pub mod season;
pub mod secret;
pub mod settings;
pub mod solution;
pub mod top;
pub mod tournament;

pub use self::{
    board::BoardState,
    content::{Button, Content, Controls, Target},
    game::game,
};
