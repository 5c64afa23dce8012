//! The first screen: the player's live games, and the ways to start one.

use std::{collections::BTreeSet, time::Duration};

use maud::{Markup, html};

use super::{
    actions,
    game::title,
    layout::{Screen, Subject, dialog, icon, isolated, player_name, remark},
    tournament,
};
use crate::{
    game::{Kind, Length, Mode, Outcome, Player, Round, Solo, Terms},
    usecases::{
        query::Home,
        view::{Board, GameView, Notice},
    },
    wording::{Renderer, Spelled, games, notice},
};

pub fn home(render: Renderer, player: &Player, home: &Home) -> Markup {
    let entry = |emoji, name: String, about: String| {
        html! { (icon(emoji)) span.what { b { (name) } small { (about) } } }
    };
    // With a game of that kind open, it asks first.
    let starter = |kind: &str, label: Markup| {
        html! {
            @if open_game(home, kind).is_some() { button.item data-ask={ "open-" (kind) } { (label) } }
            @else { button.item data-start={ "kind=" (kind) } data-with="solo-length" { (label) } }
        }
    };
    let under_way = |kind: &str| {
        let Some(game) = open_game(home, kind) else { return html! {} };
        let choices = html! {
            (go_on(render, game))
            button.button data-start={ "kind=" (kind) "&replace=" (game.id) } data-with="solo-length" {
                (t!(render, "button-restart"))
            }
            button.button { (t!(render, "button-cancel")) }
        };
        dialog(&format!("open-{kind}"), &t!(render, "solo-under-way"), choices)
    };
    Screen {
        title: text!(render, "app-name"),
        subtitle: text!(render, "app-hello", name = player_name(render, player)),
        body: html! {
            #live .stack {
                @if !home.games.is_empty() || !home.tournaments.is_empty() {
                    h2 { (text!(render, "app-live-games")) }
                    ul.stack {
                        @for game in &home.games { li { (live_game(render, game)) } }
                        @for entered in &home.tournaments {
                            li { (tournament::entry(render, entered)) }
                        }
                    }
                }
            }
            h2 { (text!(render, "app-new-game")) }
            (lengths(render, "solo-length", home))
            .menu {
                (starter("solo", entry("🐂", t!(render, "history-solo"), text!(render, "app-solo-about"))))
                button.item data-ask="duel" {
                    (entry("⚔️", t!(render, "button-duel"), text!(render, "app-duel-about")))
                }
            }
            .stack {
                @if let Some(daily) = &home.daily {
                    @let (mark, about) = match daily.outcome {
                        Outcome::Won => ("✔️", text!(render, "app-daily-solved")),
                        _ => ("🔎", text!(render, "app-daily-played")),
                    };
                    button.item data-go={ "game/" (daily.game) } { (entry(mark, t!(render, "button-daily"), about)) }
                } @else {
                    button.item data-start="kind=daily" {
                        (entry("📅", t!(render, "button-daily"), text!(render, "app-daily-about")))
                    }
                }
                (starter("rated", entry("🧩", t!(render, "button-puzzle"), text!(render, "app-puzzle-about"))))
                (starter("learn", entry("🎓", text!(render, "app-learn"), text!(render, "app-learn-about"))))
                button.button data-ask="puzzle" { (text!(render, "app-graded-puzzle")) }
                (actions::rules_button(render))
            }
        },
        dock: html! {
            nav.actions {
                button.button data-go="history" { (icon("🕘")) (text!(render, "app-history")) }
                button.button data-go="card" { (icon("📊")) (text!(render, "app-card")) }
                button.button data-go="top?contest=solo&span=all" {
                    (icon("🏆")) (t!(render, "button-top"))
                }
            }
        },
        dialogs: html! {
            (duel_menu(render, home)) (puzzle_menu(render, home)) (under_way("solo")) (under_way("learn")) (under_way("rated"))
            (actions::rules(render))
        },
        subject: Subject::Home,
        ..Screen::default()
    }
    .draw(render)
}

/// The player's own game that a new one of this kind would have to replace.
fn open_game<'a>(home: &'a Home, kind: &str) -> Option<&'a GameView> {
    home.games.iter().filter(|game| game.group.is_none()).find(|game| {
        let Board::Solo(solo) = &game.board else { return false };
        matches!(
            (kind, solo.kind()),
            ("solo", Kind::Solo)
                | ("learn", Kind::Lesson)
                | ("puzzle" | "rated", Kind::Puzzle { .. } | Kind::RatedPuzzle { .. })
        )
    })
}

/// The way back to an open game, and what giving it up would cost.
fn go_on(render: Renderer, game: &GameView) -> Markup {
    html! {
        button.button.primary data-go={ "game/" (game.id) } { (t!(render, "button-play-on")) }
        p.muted { (text!(render, "app-or-give-up")) " " (games::cost(render, game)) }
    }
}

/// The duels and challenges that wait for the player.
pub fn waiting(render: Renderer, home: &Home, news: &[Notice]) -> Markup {
    let waits = |game: &&GameView| {
        game.is_own_turn && matches!(game.board, Board::Duel(_) | Board::Challenge(_))
    };
    html! {
        #live .stack aria-live="polite" {
            (remark(&notice::all(render, news)))
            @for game in home.games.iter().filter(waits).take(2) { (live_game(render, game)) }
        }
    }
}

fn live_game(render: Renderer, game: &GameView) -> Markup {
    let emoji = match &game.board {
        Board::Solo(Solo { mode: Mode::Scored { .. }, .. }) => "🐂",
        Board::Solo(Solo { mode: Mode::Daily(_), .. }) => "📅",
        Board::Solo(_) => "🧩",
        Board::Race(_) => "🏁",
        Board::Think(_) => "🤖",
        Board::Challenge(_) | Board::Duel(_) | Board::Finished(_) => "⚔️",
    };
    let own_round = || match &game.board {
        Board::Solo(solo) => Some(&solo.round),
        Board::Race(race) => Some(&race.racer(game.viewer?)?.round),
        Board::Think(think) => Some(&think.round),
        Board::Duel(duel) => Some(&duel.rounds[duel.side_of(game.viewer?)?]),
        Board::Challenge(_) | Board::Finished(_) => None,
    };
    let about = match &game.board {
        Board::Challenge(it) if it.is_rematch && game.is_own_turn => {
            text!(render, "app-invited-again", name = player_name(render, &it.challenger))
        }
        Board::Challenge(it) => player_name(render, &it.challenger),
        _ => render.moves(own_round().map_or(0, Round::moves)),
    };
    let group = game.group.as_ref().filter(|group| !group.as_str().is_empty());
    html! {
        button.item data-go={ "game/" (game.id) } {
            (icon(emoji))
            span.what {
                b.clip { (title(render, game)) }
                small { (about) @if let Some(group) = group { " · " (isolated(group.as_str())) } }
            }
            @if game.is_own_turn { b.badge { (text!(render, "app-your-move")) } }
            @else { small { (text!(render, "app-waiting")) } }
        }
    }
}

fn lengths(render: Renderer, id: &str, home: &Home) -> Markup {
    html! {
        .tabs id=(id) role="group" aria-label=(text!(render, "app-digits")) {
            @for length in Length::all() {
                button data-option={ "length=" (length.get()) }
                    aria-pressed=(length == home.settings.terms.length)
                { (render.digits(length)) }
            }
        }
    }
}

fn duel_menu(render: Renderer, home: &Home) -> Markup {
    let modes = [
        ("auto", text!(render, "app-mode-turns")),
        ("together", text!(render, "app-mode-together")),
        ("manual", text!(render, "app-mode-manual")),
    ];
    let usual = mode_name(home.settings.terms);
    let clocks = BTreeSet::from([
        None,
        Some(Duration::from_mins(2)),
        Some(Duration::from_hours(1)),
        home.settings.terms.clock,
    ]);
    let content = html! {
        (lengths(render, "duel-length", home))
        #mode .tabs role="group" aria-label=(text!(render, "app-mode")) {
            @for (mode, label) in modes {
                button data-option={ "mode=" (mode) } aria-pressed=(mode == usual) { (label) }
            }
        }
        p.muted { (text!(render, "app-mode-about")) }
        p.muted { (text!(render, "app-clock")) }
        #duel-clock .tabs role="group" aria-label=(text!(render, "app-clock")) {
            @for clock in clocks {
                button data-option={ "clock=" (Terms::seconds(clock)) } aria-pressed=(clock == home.settings.terms.clock) {
                    (clock.map_or_else(|| games::clock(render, None), |it| render.short_time(it)))
                }
            }
        }
        button.button.primary data-start="kind=friend" data-with="duel-length mode duel-clock" data-writes {
            (t!(render, "button-friend"))
        }
        button.button data-start="kind=anyone" data-with="duel-length mode duel-clock" data-writes {
            (t!(render, "button-anyone"))
        }
        p.muted { (text!(render, "app-the-bot")) }
        .actions {
            @for level in games::LEVELS {
                button.button data-start={ "kind=bot&level=" (level.spell("")) } data-with="duel-length mode duel-clock" {
                    (games::bot_level(render, level))
                }
            }
        }
        button.button { (t!(render, "button-cancel")) }
    };
    dialog("duel", &t!(render, "duel-menu"), content)
}

fn puzzle_menu(render: Renderer, home: &Home) -> Markup {
    let open = open_game(home, "puzzle");
    let replace = open.map(|game| format!("&replace={}", game.id)).unwrap_or_default();
    let content = html! {
        @if let Some(game) = open { (go_on(render, game)) }
        .actions {
            @for level in games::LEVELS {
                button.button.primary[open.is_none()] data-start={ "kind=puzzle&level=" (level.spell("")) (replace) } {
                    (games::puzzle_level(render, level))
                }
            }
        }
        button.button { (t!(render, "button-cancel")) }
    };
    dialog("puzzle", &t!(render, "puzzle-menu"), content)
}

/// As the form that starts a duel has it.
pub fn mode_name(terms: Terms) -> &'static str {
    match terms {
        Terms { together: true, .. } => "together",
        Terms { manual: true, .. } => "manual",
        _ => "auto",
    }
}
