//! The app's screens: pure functions from a view to markup.
//!
//! `data-` attributes say what a button does; `assets/app.js` has the list.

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

mod actions;
mod card;
mod duel;
mod game;
mod home;
mod keypad;
mod layout;
mod lists;
mod race;
mod review;
mod rows;
mod shell;
#[cfg(test)]
mod tests;
mod tournament;

pub use self::{
    card::card,
    game::{game, reminder_is_on, taken},
    home::{home, waiting},
    layout::refusal,
    lists::{history, top},
    review::{review, solution},
    shell::{reopen, shell},
    tournament::tournament,
};
