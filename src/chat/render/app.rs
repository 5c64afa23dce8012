//! The button that opens the Mini App.

use super::{Button, Content, Target};
use crate::wording::Renderer;

/// With no target there is no app, and the message stays as it is.
pub fn with_button(render: Renderer, content: Content, target: Option<Target>) -> Content {
    content.row(target.map(|target| Button(t!(render, "button-app"), target)))
}

/// What a link from a group leads to, when it can't open the app itself.
pub fn doorway(render: Renderer, target: Target) -> Content {
    with_button(render, sentence!(render, "open-the-app"), Some(target))
}
