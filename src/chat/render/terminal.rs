//! The few words that `play` adds around the bot's own messages.

use super::{Button, Content, Target, inline::Offer};
use crate::{
    game::Name,
    wording::{Renderer, lines},
};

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
    pub fn text(&self, render: Renderer) -> String {
        match *self {
            Self::You => t!(render, "nameless"),
            Self::GroupTitle => t!(render, "play-group"),
            Self::Help => t!(render, "play-help"),
            Self::InGroup => t!(render, "play-in-group"),
            Self::InPrivate(name) => t!(render, "play-in-private", name = name.as_str()),
            Self::Toast(name) => t!(render, "play-toast", name = name.as_str()),
            Self::Edited => t!(render, "play-edited"),
            Self::Picture(path) => t!(render, "play-picture", path = path),
            Self::NoButton => t!(render, "play-no-button"),
            Self::Link(url) => t!(render, "play-link", url = url),
        }
    }
}

/// Stands in for the list that inline mode shows above the keyboard.
pub fn offers(render: Renderer, offers: &[Offer]) -> Content {
    let button = |(index, offer): (usize, &Offer)| {
        Button(offer.title.clone(), Target::Data(format!("offer {index}")))
    };
    let list = offers.iter().map(|offer| format!("{}: {}", offer.title, offer.description));
    render.content([lines(list)]).row(offers.iter().enumerate().map(button))
}

/// The offer behind a button of that list.
pub fn chosen<'a>(data: &str, offers: &'a [Offer]) -> Option<&'a Offer> {
    offers.get(data.strip_prefix("offer ")?.parse::<usize>().ok()?)
}
