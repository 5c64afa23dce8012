//! The first screen: the player's live games, and the ways to start one.

use maud::{Markup, html};

use super::{
    game::title,
    layout::{Screen, Subject, dialog, icon, isolated},
    tournament,
};
use crate::{
    game::{Length, Mode, Player, Terms},
    usecases::{
        query::Home,
        view::{Board, GameView},
    },
    wording::Renderer,
};

pub fn home(render: Renderer, player: &Player, home: &Home) -> Markup {
    let name = isolated(&render.plain_name(&player.name));
    let entry = |emoji, name: String, about: String| {
        html! { (icon(emoji)) span.what { b { (name) } small { (about) } } }
    };
    Screen {
        title: text!(render, "app-name"),
        subtitle: html! { (text!(render, "app-hello", name = name)) },
        body: html! {
            #live .stack {
                @if !home.games.is_empty() || !home.tournaments.is_empty() {
                    h2 { (text!(render, "app-live-games")) }
                    ul.stack {
                        @for game in &home.games { li { (live_game(render, game)) } }
                        @for entered in &home.tournaments { li { (tournament::entry(render, entered)) } }
                    }
                }
            }
            h2 { (text!(render, "app-new-game")) }
            (lengths(render, "solo-length", home))
            .menu {
                button.item data-start="kind=solo" data-with="solo-length" {
                    (entry("🐂", t!(render, "history-solo"), text!(render, "app-solo-about")))
                }
                button.item data-ask="duel" {
                    (entry("⚔️", t!(render, "button-duel"), text!(render, "app-duel-about")))
                }
            }
            .stack {
                button.item data-start="kind=daily" {
                    (entry("📅", t!(render, "button-daily"), text!(render, "app-daily-about")))
                }
                button.item data-ask="puzzle" {
                    (entry("🧩", t!(render, "button-puzzle"), text!(render, "app-puzzle-about")))
                }
                button.item data-start="kind=learn" {
                    (entry("🎓", text!(render, "app-learn"), text!(render, "app-learn-about")))
                }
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
        dialogs: html! { (duel_menu(render, home)) (puzzle_menu(render)) },
        subject: Subject::Home,
        ..Screen::default()
    }
    .draw(render)
}

fn live_game(render: Renderer, game: &GameView) -> Markup {
    let (emoji, moves) = match &game.board {
        Board::Solo(solo) => (
            match solo.mode {
                Mode::Scored { .. } => "🐂",
                Mode::Daily(_) => "📅",
                _ => "🧩",
            },
            solo.round.moves(),
        ),
        Board::Race(race) => ("🏁", race.round.moves()),
        Board::Think(think) => ("🤖", think.round.moves()),
        Board::Challenge(_) | Board::Finished(_) => ("⚔️", 0),
        Board::Duel(duel) => (
            "⚔️",
            game.viewer.and_then(|it| duel.side_of(it)).map_or(0, |side| duel.rounds[side].moves()),
        ),
    };
    let group = game.group.as_ref().filter(|group| !group.as_str().is_empty());
    html! {
        button.item data-go={ "game/" (game.id) } {
            (icon(emoji))
            span.what {
                b.clip { (title(render, game)) }
                small.clip {
                    @if let Board::Challenge(challenge) = &game.board {
                        (isolated(&render.plain_name(&challenge.challenger.name)))
                    } @else {
                        (render.moves(moves))
                    }
                    @if let Some(group) = group { " · " (isolated(group.as_str())) }
                }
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
    let levels = [
        ("easy", t!(render, "button-easy")),
        ("normal", t!(render, "button-normal")),
        ("master", t!(render, "button-master")),
    ];
    let content = html! {
        (lengths(render, "duel-length", home))
        #mode .tabs role="group" aria-label=(text!(render, "app-mode")) {
            @for (mode, label) in modes {
                button data-option={ "mode=" (mode) } aria-pressed=(mode == usual) { (label) }
            }
        }
        p.muted { (text!(render, "app-mode-about")) }
        button.button.primary data-start="kind=friend" data-with="duel-length mode" {
            (t!(render, "button-friend"))
        }
        button.button data-start="kind=anyone" data-with="duel-length mode" {
            (t!(render, "button-anyone"))
        }
        p.muted { (text!(render, "app-the-bot")) }
        .actions {
            @for (level, label) in levels {
                button.button data-start={ "kind=bot&length=4&level=" (level) } data-with="mode" { (label) }
            }
        }
        button.button { (t!(render, "button-cancel")) }
    };
    dialog("duel", &t!(render, "duel-menu"), content)
}

fn puzzle_menu(render: Renderer) -> Markup {
    let levels = [
        ("easy", t!(render, "puzzle-easy")),
        ("normal", t!(render, "puzzle-medium")),
        ("master", t!(render, "puzzle-hard")),
    ];
    let content = html! {
        .actions {
            @for (level, label) in levels {
                button.button.primary data-start={ "kind=puzzle&level=" (level) } { (label) }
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
