//! The history and the leaderboards.

use maud::{Markup, html};

use super::layout::{Screen, icon, isolated, player_name, prose, remark};
use crate::{
    game::{Asker, ChatId, Contest, GameId, Leaderboard, Placing, Player, PlayerId, Span, Tab},
    usecases::{
        history::{Entry, History, PAGE},
        query::Groups,
    },
    wording::{Renderer, Spelled, games, leaderboards, when},
};

/// Turns the screen to this path, in place.
fn tab(path: &str, is_shown: bool, label: &str) -> Markup {
    html! { button data-turn=(path) aria-pressed=(is_shown) { (label) } }
}

pub fn history(render: Renderer, history: &History, opponents: &[(Player, GameId)]) -> Markup {
    let versus = history.versus.as_ref().map(|(other, _)| other.id);
    let duel = history.entries.first().filter(|_| versus.is_some());
    let filter = duel.map(|it| format!("versus={}&", it.result.game)).unwrap_or_default();
    let (page, pages) = (history.page, history.games.div_ceil(PAGE));
    let turn = |to: usize, is_disabled: bool, label: String| {
        html! { button.button data-turn={ "history?" (filter) "page=" (to) } disabled[is_disabled] { (label) } }
    };
    Screen {
        title: text!(render, "app-history"),
        subtitle: when(pages > 1, || t!(render, "page-of", page = page + 1, pages)),
        banner: html! {
            @if !opponents.is_empty() {
                .tabs.wide {
                    (tab("history", versus.is_none(), &text!(render, "app-all-games")))
                    @for (other, duel) in opponents {
                        (tab(&format!("history?versus={duel}"), versus == Some(other.id), &player_name(render, other)))
                    }
                }
            }
        },
        body: html! {
            @if let Some((other, score)) = &history.versus {
                (remark(&games::score(render, [&history.player, other].map(|it| render.name(it)), *score)))
            }
            @if history.entries.is_empty() { p.centre { (text!(render, "app-no-history")) } }
            ul.stack { @for entry in &history.entries { li { (finished_game(render, entry)) } } }
        },
        dock: html! {
            @if pages > 1 {
                .actions {
                    (turn(page.saturating_sub(1), page == 0, t!(render, "button-newer")))
                    (turn(page + 1, page + 1 >= pages, t!(render, "button-older")))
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

pub fn top(
    render: Renderer,
    leaderboard: &Leaderboard,
    groups: &Groups,
    viewer: PlayerId,
) -> Markup {
    let (group, Tab { contest, span, .. }) = (groups.shown, leaderboard.tab);
    let tab_of = |to_group: Option<ChatId>, to_contest: Contest, to_span: Span, label: String| {
        let scope = to_group.map(|it| format!("&group={}", it.0)).unwrap_or_default();
        let path =
            format!("top?contest={}&span={}{scope}", to_contest.spell(""), to_span.spell(""));
        tab(&path, (to_group, to_contest, to_span) == (group, contest, span), &label)
    };
    let line = |Placing { place, player, standing }: &Placing| {
        html! {
            li.item.own[player.id == viewer] {
                b.icon { (place) }
                span.what {
                    b.clip { (player_name(render, player)) }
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
        subtitle: leaderboards::scope_name(render, group.is_none()),
        banner: html! {
            @if !groups.all.is_empty() {
                .tabs.wide {
                    (tab_of(None, contest, span, leaderboards::scope_name(render, true)))
                    @for (number, (group, title)) in (1..).zip(&groups.all) {
                        (tab_of(Some(*group), contest, span, match title.as_str() {
                            "" => text!(render, "app-group", number = number),
                            title => isolated(title),
                        }))
                    }
                }
            }
            .tabs {
                @for contest in Contest::ALL { (tab_of(group, contest, span, leaderboards::contest_name(render, contest))) }
            }
            .tabs {
                @for span in Span::ALL { (tab_of(group, contest, span, leaderboards::span_tab(render, span))) }
            }
        },
        body: html! {
            ol.stack {
                @for placing in &leaderboard.top { (line(placing)) }
                @if let Asker::Below(placing) = &leaderboard.asker { (line(placing)) }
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
