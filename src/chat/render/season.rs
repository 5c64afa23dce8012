//! Closing a group's season.

use super::{Button, Content};
use crate::{
    chat::callback::Callback,
    game::{Placing, Span, Tab, Time},
    usecases::Podium,
    wording::{Renderer, leaderboards, lines, when},
};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// A press doesn't show that its owner is an anonymous admin, so one of those answers in words.
pub fn question(render: Renderer, season: u16, asked: Time, is_anonymous: bool) -> Content {
    let answer =
        |label, is_confirmed| Button::new(label, Callback::CloseSeason { asked, is_confirmed });
    let anonymous = when(is_anonymous, || t!(render, "season-anonymous"));
    let yes = answer(t!(render, "button-close-season"), true).marked("✅");
    let no = answer(t!(render, "button-cancel"), false).marked("❌");
    render.content([t!(render, "season-question", number = season), anonymous]).row([yes, no])
}

pub fn podium(render: Renderer, &Podium { season, ref boards }: &Podium) -> Content {
    let tab = |contest| Tab { contest, span: Span::Season(season), global: false };
    let boards = boards.iter().map(|(contest, top)| {
        let line = |Placing { place, player, standing }: &Placing| {
            let medal = MEDALS.get(*place as usize - 1).unwrap_or(&"");
            let figures = leaderboards::figures(render, tab(*contest), *standing);
            format!("{medal} {} — {figures}", render.name(player))
        };
        let heading = format!("<b>{}</b>", leaderboards::contest_name(render, *contest));
        lines([heading].into_iter().chain(top.iter().map(line)))
    });
    let title = match boards.len() {
        0 => t!(render, "season-no-winners", number = season),
        _ => format!("🏆 {}", t!(render, "season-podium", number = season)),
    };
    let next = t!(render, "season-next", number = u32::from(season) + 1, last = season);
    render.content([title].into_iter().chain(boards).chain([next]))
}
