//! The sentences that both the chat and the app say, as HTML.
//!
//! Every sentence comes from the locale files; only the marks, which are the same in every
//! language, are written here.

/// A message from `bot.ftl`, checked at compile time. As in a struct, `name` stands for `name = name`.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($render:expr, $id:literal $(, $name:ident $(= $value:expr)?)*) => {
        i18n_embed_fl::fl!($render.locale(), $id $(, $name = t!(@value $name $($value)?))*)
    };
}

/// The first of two texts if the condition holds, and otherwise the second.
macro_rules! either {
    ($render:expr, $condition:expr, $yes:literal, $no:literal $($arguments:tt)*) => {
        if $condition { t!($render, $yes $($arguments)*) } else { t!($render, $no $($arguments)*) }
    };
}

// First, for its macro.
#[macro_use]
mod spelling;
pub mod actions;
pub mod card;
pub mod explain;
pub mod games;
pub mod leaderboards;
mod lesson;
mod link;
pub mod marks;
pub mod name;
pub mod notice;
pub mod race;
pub mod refusals;
mod renderer;
pub mod reviews;
pub mod share;
pub mod tournaments;

pub use self::{
    link::Link,
    renderer::{Renderer, join, lines, when},
    spelling::Spelled,
};
