//! The few words that `play` adds around the bot's own messages.

use super::Voice;
use crate::game::Name;

pub enum Notice<'a> {
    You,
    GroupTitle,
    Help,
    InGroup,
    InPrivate(&'a Name),
    Toast(&'a Name),
    Edited,
    Picture(&'a str),
    NoButton,
    Link(&'a str),
}

impl Notice<'_> {
    pub fn text(&self, voice: Voice) -> String {
        match *self {
            Self::You => t!(voice, "nameless"),
            Self::GroupTitle => t!(voice, "play-group"),
            Self::Help => t!(voice, "play-help"),
            Self::InGroup => t!(voice, "play-in-group"),
            Self::InPrivate(name) => t!(voice, "play-in-private", name = name.as_str()),
            Self::Toast(name) => t!(voice, "play-toast", name = name.as_str()),
            Self::Edited => t!(voice, "play-edited"),
            Self::Picture(path) => t!(voice, "play-picture", path = path),
            Self::NoButton => t!(voice, "play-no-button"),
            Self::Link(url) => t!(voice, "play-link", url = url),
        }
    }
}
