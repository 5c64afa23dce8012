//! The history and the leaderboards.

use maud::{Markup, html};

use super::layout::{Screen, icon, isolated, prose, remark};
use crate::{
    game::{Asker, ChatId, Contest, GameId, Leaderboard, Placing, Player, PlayerId, Span, Tab},
    usecases::{
        history::{Entry, History, PAGE},
        query::Groups,
    },
    wording::{Renderer, Spelled, games, leaderboards},
};

pub fn history(render: Renderer, history: &History, opponents: &[(Player, GameId)]) -> Markup {
    let versus = history.versus.as_ref().map(|(other, _)| other.id);
    let duel = history.entries.first().filter(|_| versus.is_some());
    let filter = duel.map(|it| format!("versus={}&", it.result.game)).unwrap_or_default();
    let (page, pages) = (history.page, history.games.div_ceil(PAGE));
    Screen {
        title: text!(render, "app-history"),
        subtitle: html! {
            @if pages > 1 { (t!(render, "page-of", page = page + 1, pages)) }
        },
        banner: html! {
            @if !opponents.is_empty() {
                .tabs.wide {
                    button data-turn="history" aria-pressed=(versus.is_none()) {
                        (text!(render, "app-all-games"))
                    }
                    @for (other, duel) in opponents {
                        button data-turn={ "history?versus=" (duel) } aria-pressed=(versus == Some(other.id)) {
                            (isolated(&render.plain_name(&other.name)))
                        }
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
                    button.button data-turn={ "history?" (filter) "page=" (page.saturating_sub(1)) } disabled[page == 0] {
                        (t!(render, "button-newer"))
                    }
                    button.button data-turn={ "history?" (filter) "page=" (page + 1) } disabled[page + 1 >= pages] {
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

pub fn top(
    render: Renderer,
    leaderboard: &Leaderboard,
    groups: &Groups,
    viewer: PlayerId,
) -> Markup {
    let path_in = |group: Option<ChatId>, contest: Contest, span: Span| {
        let group = group.map(|it| format!("&group={}", it.0)).unwrap_or_default();
        format!("top?contest={}&span={}{group}", contest.spell(""), span.spell(""))
    };
    let Tab { contest, span, .. } = leaderboard.tab;
    let line = |Placing { place, player, standing }: &Placing| {
        html! {
            li.item.own[player.id == viewer] {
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
        subtitle: html! { (leaderboards::scope_name(render, groups.shown.is_none())) },
        banner: html! {
            @if !groups.all.is_empty() {
                .tabs.wide {
                    button data-turn=(path_in(None, contest, span)) aria-pressed=(groups.shown.is_none()) {
                        (leaderboards::scope_name(render, true))
                    }
                    @for (number, (group, title)) in (1..).zip(&groups.all) {
                        button data-turn=(path_in(Some(*group), contest, span)) aria-pressed=(groups.shown == Some(*group)) {
                            @if title.as_str().is_empty() {
                                (text!(render, "app-group", number = number))
                            }
                            @else { (isolated(title.as_str())) }
                        }
                    }
                }
            }
            .tabs {
                @for other in Contest::ALL {
                    button data-turn=(path_in(groups.shown, other, span)) aria-pressed=(other == contest) {
                        (leaderboards::contest_name(render, other))
                    }
                }
            }
            .tabs {
                @for other in Span::ALL {
                    button data-turn=(path_in(groups.shown, contest, other)) aria-pressed=(other == span) {
                        (leaderboards::span_tab(render, other))
                    }
                }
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
