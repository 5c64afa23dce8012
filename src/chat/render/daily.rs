//! The daily puzzle's messages, and its reminder.

use std::time::Duration;

use chrono::NaiveDate;

use super::{Button, Content, info, top};
use crate::{
    chat::callback::{Callback, CoachCallback, Menu},
    game::Leaderboard,
    wording::{Link, Renderer, lines, when},
};

pub(super) fn title(render: Renderer, day: NaiveDate) -> String {
    format!("<b>{}</b>", t!(render, "daily-title", day = render.date(day)))
}

pub fn already_played(render: Renderer, until_next: Duration) -> Content {
    let next = t!(render, "daily-next", time = render.rough_time(until_next));
    render
        .content([lines([t!(render, "daily-done"), next])])
        .row([info::opener(render, Menu::Today), remind_button(render)])
}

/// What `/daily` posts in a group.
pub fn invitation(render: Renderer, day: NaiveDate, link: Link, today: &Leaderboard) -> Content {
    let heading = lines([title(render, day), t!(render, "daily-invitation")]);
    render.content([heading, top::placings(render, today)]).row([
        Button::url(t!(render, "button-solve"), render.url(link)),
        info::rules_button(render),
    ])
}

pub(super) fn remind_button(render: Renderer) -> Button {
    Button::new(t!(render, "button-remind"), Callback::Coach(CoachCallback::Remind(true)))
        .marked("🔔")
}

fn turn_off(render: Renderer) -> Button {
    Button::new(t!(render, "button-no-reminders"), Callback::Coach(CoachCallback::Remind(false)))
        .marked("🔕")
}

pub fn reminder_is_on(render: Renderer) -> Content {
    sentence!(render, "reminder-on").row([turn_off(render)])
}

pub fn reminder_is_off(render: Renderer) -> Content {
    sentence!(render, "reminder-off").row([remind_button(render)])
}

pub fn reminder(render: Renderer, streak: u32, is_last: bool) -> Content {
    let text = lines([
        format!("🔔 {}", t!(render, "reminder")),
        when(streak > 0, || t!(render, "daily-streak", days = t!(render, "days", count = streak))),
        when(is_last, || t!(render, "reminder-last")),
    ]);
    let solve = Button::new(t!(render, "button-solve"), Callback::Open(Menu::Daily));
    render.content([text]).row([solve, turn_off(render)])
}
