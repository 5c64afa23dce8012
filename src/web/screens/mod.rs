//! The app's screens: pure functions from a view to markup.
//!
//! `data-` attributes say what a button does; `assets/app.js` has the list.

/// A message of the chat's, checked at compile time.
macro_rules! t {
    ($render:expr, $($message:tt)+) => {
        i18n_embed_fl::fl!($crate::i18n::texts::of($render.language), $($message)+)
    };
}

/// A message from `app.ftl`. `fl!` can check only one file, so a test checks these.
macro_rules! text {
    ($render:expr, $id:literal) => {
        $crate::i18n::texts::of($render.language).get($id)
    };
    ($render:expr, $id:literal, $($name:ident = $value:expr),+) => {
        $crate::i18n::texts::of($render.language).get_args(
            $id,
            std::collections::HashMap::from([$((stringify!($name), $value.to_string())),+]),
        )
    };
}

mod board;
mod card;
mod challenge;
mod duel;
mod finished;
mod game;
mod home;
mod keypad;
mod layout;
mod lists;
mod names;
mod next_steps;
mod refusal;
mod result;
mod review;
mod rows;
mod shell;
#[cfg(test)]
mod tests;
mod tournament;

pub use self::{
    card::card,
    finished::finished,
    game::game,
    home::home,
    lists::{history, top},
    refusal::refusal,
    review::review,
    shell::{reopen, shell},
    tournament::tournament,
};
