//! Leaderboards.

use super::{Button, Content};
use crate::{
    chat::callback::Callback,
    game::{Asker, Contest, Leaderboard, Placing, Span, Tab},
    wording::{
        Renderer,
        leaderboards::{contest_name, figures, legend, scope_name, span_name, span_tab},
        lines, when,
    },
};

pub fn leaderboard(render: Renderer, leaderboard: &Leaderboard) -> Content {
    let tab @ Tab { contest, span, global } = leaderboard.tab;
    let seasons = if global { 0 } else { leaderboard.seasons };
    let present = Span::Season(seasons.saturating_add(1));
    let named = if span == Span::All && seasons > 0 { present } else { span };
    let title =
        [contest_name(render, contest), span_name(render, named), scope_name(render, global)];
    let command = match contest {
        Contest::Duel => "/duel",
        Contest::Solo => "/new",
        Contest::Daily => "/daily",
        Contest::Race => "/race",
    };
    let note = match &leaderboard.asker {
        Asker::Hidden(name) => t!(render, "top-hidden", name = render.name(name)),
        Asker::Excluded(name) => t!(render, "top-excluded", name = render.name(name)),
        _ if matches!(span, Span::Season(_)) => {
            when(leaderboard.top.is_empty(), || t!(render, "top-season-empty"))
        }
        _ if leaderboard.top.is_empty() => t!(render, "top-empty", command),
        Asker::Absent(name) => t!(render, "top-absent", name = render.name(name), command),
        Asker::InTheTop | Asker::Below(_) => String::new(),
    };
    let legend =
        when(!leaderboard.top.is_empty(), || format!("<i>{}</i>", legend(render, leaderboard)));
    let title = format!("<b>{}</b>", title.join(" · "));

    let turn_to = |label, to: Tab| Button::new(label, Callback::Top(to)).chosen_if(to == tab);
    let contest_button = |contest| turn_to(contest_name(render, contest), Tab { contest, ..tab });
    let span_button = |span| match span {
        Span::All if seasons > 0 => turn_to(t!(render, "top-season-tab"), Tab { span, ..tab }),
        _ => turn_to(span_tab(render, span), Tab { span, ..tab }),
    };
    let scope_button = |global| {
        let span = if global && matches!(span, Span::Season(_)) { Span::All } else { span };
        turn_to(scope_name(render, global), Tab { contest, span, global })
    };
    let scopes = [false, true].into_iter().filter(|_| render.in_group);
    render
        .content([title, placings(render, leaderboard), note, legend])
        .row(Contest::ALL.map(contest_button))
        .row(Span::ALL.map(span_button))
        .row(other_seasons(render, tab, seasons))
        .row(scopes.map(scope_button))
}

/// The buttons to the seasons before and after the one that is shown.
fn other_seasons(render: Renderer, tab: Tab, closed: u16) -> impl Iterator<Item = Button> {
    let to = |number, label: fn(String) -> String| {
        let span = Span::Season(number);
        Button::new(label(span_name(render, span)), Callback::Top(Tab { span, ..tab }))
    };
    let (before, after) = match tab.span {
        Span::Season(number) => (number.saturating_sub(1), number.checked_add(1)),
        _ => (closed, None),
    };
    let before = (before > 0).then(|| to(before, |name| format!("‹ {name}")));
    before.into_iter().chain(after.map(|after| to(after, |name| format!("{name} ›"))))
}

pub(super) fn placings(render: Renderer, leaderboard: &Leaderboard) -> String {
    let line = |Placing { place, player, standing }: &Placing| {
        let figures = figures(render, leaderboard.tab, *standing);
        format!("{place}. {} — {figures}", render.name(player))
    };
    let own = match &leaderboard.asker {
        Asker::Below(placing) => format!("…\n{}", line(placing)),
        _ => String::new(),
    };
    lines(leaderboard.top.iter().map(line).chain([own]))
}
