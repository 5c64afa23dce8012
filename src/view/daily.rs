//! The daily puzzle's messages.

use std::time::Duration;

use chrono::NaiveDate;

use super::{
    Button, Post, Voice, board,
    top::{self, Leaderboard},
    voice::lines,
};
use crate::{
    action::{Action, Menu},
    game::{Code, Daily, GameId, Length},
    link::Link,
};

fn title(voice: Voice, day: NaiveDate) -> String {
    format!("<b>{}</b>", t!(voice, "daily-title", day = day.to_string()))
}

fn clues(voice: Voice, daily: &Daily) -> String {
    let clues = daily.clues.iter();
    let clues =
        clues.map(|clue| format!("<code>{}  {}</code>", clue.guess, board::answer(clue.answer)));
    let heading = format!("{} · {}", voice.name(&daily.player.name), title(voice, daily.day));
    lines([heading].into_iter().chain(clues))
}

fn standings(voice: Voice) -> Button {
    Button::new(t!(voice, "button-top"), Action::Open(Menu::Today))
}

pub fn board(voice: Voice, game: GameId, daily: &Daily) -> Post {
    let task = lines([
        if daily.round.moves() == 0 { t!(voice, "daily-task") } else { t!(voice, "daily-missed") },
        board::how_to_guess(voice, Length::STANDARD, &daily.round),
    ]);
    voice
        .post([clues(voice, daily), board::rows(voice, &daily.round), task])
        .row([board::give_up(voice, game)])
}

pub fn result(voice: Voice, game: GameId, daily: &Daily, secret: Code, streak: u32) -> Post {
    let guesses = t!(voice, "guesses", count = daily.round.moves());
    let (time, days) = (voice.time(daily.took), t!(voice, "days", count = streak));
    let mut buttons = Vec::new();
    let ending = if daily.round.is_found() {
        let boast = t!(
            voice,
            "daily-share",
            day = daily.day.to_string(),
            guesses = guesses.as_str(),
            time = time.as_str(),
            days = days.as_str()
        );
        buttons.push(Button::share(t!(voice, "button-share"), &voice.url(Link::Daily), &boast));
        lines([
            format!("🎉 {}", t!(voice, "daily-solved", guesses = guesses, time = time)),
            t!(voice, "daily-streak", days = days),
        ])
    } else {
        t!(voice, "daily-unsolved")
    };
    buttons.extend((daily.round.moves() > 0).then(|| board::review(voice, game)));
    let ending = lines([ending, board::secret_was(voice, &daily.round, secret)]);
    voice
        .post([clues(voice, daily), board::rows(voice, &daily.round), ending])
        .row(buttons)
        .row([standings(voice)])
}

pub fn already_played(voice: Voice, until_next: Duration) -> Post {
    let next = t!(voice, "daily-next", time = voice.rough_time(until_next));
    voice.post([lines([t!(voice, "daily-done"), next])]).row([standings(voice)])
}

/// What `/daily` posts in a group.
pub fn invitation(voice: Voice, day: NaiveDate, link: Link, today: &Leaderboard) -> Post {
    let heading = lines([title(voice, day), t!(voice, "daily-invitation")]);
    voice
        .post([heading, top::placings(voice, today)])
        .row([Button::url(t!(voice, "button-solve"), voice.url(link))])
}
