//! The history and the leaderboards.

use maud::{Markup, html};

use super::layout::{Screen, icon, isolated, prose};
use crate::{
    game::{Asker, Contest, Leaderboard, Placing, Span, Tab},
    usecases::history::{Entry, History, PAGE},
    wording::{Renderer, games, leaderboards},
};

pub fn history(render: Renderer, history: &History) -> Markup {
    let (page, pages) = (history.page, history.games.div_ceil(PAGE));
    Screen {
        title: text!(render, "app-history"),
        subtitle: html! {
            @if pages > 1 { (t!(render, "page-of", page = (page + 1), pages = pages)) }
        },
        body: html! {
            @if history.entries.is_empty() { p.centre { (text!(render, "app-no-history")) } }
            ul.stack { @for entry in &history.entries { li { (finished_game(render, entry)) } } }
        },
        dock: html! {
            @if pages > 1 {
                .actions {
                    button.button data-turn={ "history?page=" (page.saturating_sub(1)) } disabled[page == 0] {
                        (t!(render, "button-newer"))
                    }
                    button.button data-turn={ "history?page=" (page + 1) } disabled[page + 1 >= pages] {
                        (t!(render, "button-older"))
                    }
                }
            }
        },
        ..Screen::default()
    }
    .draw(render)
}

fn finished_game(render: Renderer, entry: &Entry) -> Markup {
    let [what, how] = games::line(render, entry);
    html! {
        button.item data-go={ "game/" (entry.result.game) } {
            span.what { b.clip { (prose(&what)) } small { (how) } }
            (icon("›"))
        }
    }
}

pub fn top(render: Renderer, leaderboard: &Leaderboard) -> Markup {
    let Tab { contest, span, .. } = leaderboard.tab;
    let line = |Placing { place, player, standing }: &Placing, is_own: bool| {
        html! {
            li.item.own[is_own] {
                b.icon { (place) }
                span.what {
                    b.clip { (isolated(&render.plain_name(&player.name))) }
                    small { (leaderboards::figures(render, leaderboard.tab, *standing)) }
                }
            }
        }
    };
    let note = match &leaderboard.asker {
        Asker::Hidden(_) => text!(render, "app-hidden"),
        _ if leaderboard.top.is_empty() => text!(render, "app-no-leaders"),
        Asker::Absent(_) | Asker::Excluded(_) => text!(render, "app-not-listed"),
        Asker::InTheTop | Asker::Below(_) => String::new(),
    };
    Screen {
        title: t!(render, "button-top"),
        banner: html! {
            .tabs {
                @for other in Contest::ALL {
                    @let span = if other.spans().contains(&span) { span } else { Span::All };
                    button data-turn=(path(other, span)) aria-pressed=(other == contest) {
                        (leaderboards::contest_name(render, other))
                    }
                }
            }
            .tabs {
                @for &other in contest.spans() {
                    button data-turn=(path(contest, other)) aria-pressed=(other == span) {
                        (leaderboards::span_tab(render, other))
                    }
                }
            }
        },
        body: html! {
            ol.stack {
                @for placing in &leaderboard.top { (line(placing, false)) }
                @if let Asker::Below(placing) = &leaderboard.asker { (line(placing, true)) }
            }
            p.status { (note) }
            @if !leaderboard.top.is_empty() {
                p.muted.prose { (leaderboards::legend(render, leaderboard)) }
            }
        },
        ..Screen::default()
    }
    .draw(render)
}

fn path(contest: Contest, span: Span) -> String {
    let contest = match contest {
        Contest::Duel => "duel",
        Contest::Solo => "solo",
        Contest::Daily => "daily",
        Contest::Race => "race",
    };
    let span = match span {
        Span::Day => "day",
        Span::Week => "week",
        Span::Month => "month",
        Span::All | Span::Season(_) => "all",
    };
    format!("top?contest={contest}&span={span}")
}
