//! The reminder of the daily puzzle.

use super::{Button, Content};
use crate::{
    chat::callback::{Callback, CoachCallback, Menu},
    wording::{Renderer, lines, when},
};

pub(super) fn turn_on(render: Renderer) -> Button {
    Button::new(t!(render, "button-remind"), Callback::Coach(CoachCallback::Remind(true)))
        .marked("🔔")
}

fn turn_off(render: Renderer) -> Button {
    Button::new(t!(render, "button-no-reminders"), Callback::Coach(CoachCallback::Remind(false)))
        .marked("🔕")
}

pub fn is_on(render: Renderer) -> Content {
    sentence!(render, "reminder-on").row([turn_off(render)])
}

pub fn is_off(render: Renderer) -> Content {
    sentence!(render, "reminder-off").row([turn_on(render)])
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
