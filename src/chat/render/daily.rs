//! The daily puzzle's messages.

use std::time::Duration;

use chrono::NaiveDate;

use super::{Button, Content, Renderer, board, reminder, renderer::lines, share, solution, top};
use crate::{
    chat::{
        action::{Action, Menu},
        link::Link,
    },
    game::{Code, Daily, GameId, Leaderboard, Length},
};

fn title(render: Renderer, day: NaiveDate) -> String {
    format!("<b>{}</b>", t!(render, "daily-title", day = day.to_string()))
}

fn clues(render: Renderer, daily: &Daily) -> String {
    let heading = format!("{} · {}", render.name(&daily.player), title(render, daily.day));
    lines([heading, board::clues(&daily.clues)])
}

fn standings(render: Renderer) -> Button {
    Button::new(t!(render, "button-top"), Action::Open(Menu::Today))
}

pub fn board(render: Renderer, game: GameId, daily: &Daily) -> Content {
    let task = lines([
        if daily.round.moves() == 0 {
            t!(render, "daily-task")
        } else {
            t!(render, "daily-missed")
        },
        board::how_to_guess(render, Length::STANDARD, &daily.round),
    ]);
    render
        .content([clues(render, daily), board::rows(render, &daily.round), task])
        .row([board::give_up(render, game)])
}

pub fn result(render: Renderer, game: GameId, daily: &Daily, secret: Code, streak: u32) -> Content {
    let guesses = t!(render, "guesses", count = daily.round.moves());
    let (time, days) = (render.time(daily.took), t!(render, "days", count = streak));
    let mut buttons = Vec::new();
    let ending = if daily.round.is_found() {
        let boast = t!(
            render,
            "daily-share",
            day = daily.day.to_string(),
            guesses = guesses.as_str(),
            time = time.as_str(),
            days = days.as_str()
        );
        buttons.push(share::button(render, &boast, &[&daily.round], Some(Link::Daily)));
        lines([
            format!("🎉 {}", t!(render, "daily-solved", guesses = guesses, time = time)),
            t!(render, "daily-streak", days = days),
        ])
    } else {
        t!(render, "daily-unsolved")
    };
    buttons.extend((daily.round.moves() > 0).then(|| board::review(render, game)));
    let ending = lines([ending, board::secret_was(render, &daily.round, secret)]);
    render
        .content([clues(render, daily), board::rows(render, &daily.round), ending])
        .row(buttons)
        .row([solution::button(render, game), standings(render)])
        .row([reminder::turn_on(render)])
}

pub fn already_played(render: Renderer, until_next: Duration) -> Content {
    let next = t!(render, "daily-next", time = render.rough_time(until_next));
    render
        .content([lines([t!(render, "daily-done"), next])])
        .row([standings(render), reminder::turn_on(render)])
}

/// What `/daily` posts in a group.
pub fn invitation(render: Renderer, day: NaiveDate, link: Link, today: &Leaderboard) -> Content {
    let heading = lines([title(render, day), t!(render, "daily-invitation")]);
    render
        .content([heading, top::placings(render, today)])
        .row([Button::url(t!(render, "button-solve"), render.url(link))])
}
