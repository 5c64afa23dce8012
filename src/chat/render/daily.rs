//! The daily puzzle's messages.

use std::time::Duration;

use chrono::NaiveDate;

use super::{Button, Content, info, reminder, top};
use crate::{
    chat::callback::Menu,
    game::Leaderboard,
    wording::{Link, Renderer, lines},
};

pub(super) fn title(render: Renderer, day: NaiveDate) -> String {
    format!("<b>{}</b>", t!(render, "daily-title", day = render.date(day)))
}

pub fn already_played(render: Renderer, until_next: Duration) -> Content {
    let next = t!(render, "daily-next", time = render.rough_time(until_next));
    render
        .content([lines([t!(render, "daily-done"), next])])
        .row([info::opener(render, Menu::Today), reminder::turn_on(render)])
}

/// What `/daily` posts in a group.
pub fn invitation(render: Renderer, day: NaiveDate, link: Link, today: &Leaderboard) -> Content {
    let heading = lines([title(render, day), t!(render, "daily-invitation")]);
    render.content([heading, top::placings(render, today)]).row([
        Button::url(t!(render, "button-solve"), render.url(link)),
        info::rules_button(render),
    ])
}
