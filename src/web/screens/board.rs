//! A live game's screen, whatever its kind.

use maud::{Markup, html};

use super::{
    keypad,
    layout::{Pad, Screen, Subject, confirmation},
    rows::{self, Rows},
};
use crate::{chat::render::Renderer, game::Length, web::view::GameView};

pub struct BoardScreen<'a> {
    /// Its body follows the rows.
    pub screen: Screen<'a>,
    pub length: Length,
    pub rows: Rows<'a>,
    /// What to do next. A screen reader says it whenever it changes.
    pub status: String,
    pub entry: &'static str,
    pub is_ready: bool,
    pub known: Option<String>,
    pub exit: Exit,
}

/// How the viewer may end the game.
pub enum Exit {
    GiveUp,
    Stop,
    None,
}

impl<'a> BoardScreen<'a> {
    /// The board of a player who may guess now.
    pub fn guessing(render: Renderer, title: String, length: Length, rows: Rows<'a>) -> Self {
        let status = match rows.moves.len() {
            0 => text!(render, "app-first-move", length = length.get()),
            1 => text!(render, "app-second-move"),
            _ => String::new(),
        };
        Self {
            screen: Screen {
                title,
                subtitle: html! { (text!(render, "app-move", number = rows.moves.len() + 1)) },
                dock: keypad::with_notes(render, length, html! {}),
                ..Screen::default()
            },
            length,
            rows: Rows { takes_notes: true, draft: Some(length), ..rows },
            status,
            entry: "guess",
            is_ready: true,
            known: None,
            exit: Exit::GiveUp,
        }
    }

    /// Takes the keypad away, for a player who watches or answers.
    pub fn without_keypad(mut self, status: String, dock: Markup) -> Self {
        (self.rows.takes_notes, self.rows.draft) = (false, None);
        self.screen.dock = dock;
        Self { status, entry: "none", is_ready: false, ..self }
    }

    /// For someone who has no part in the game.
    pub fn for_spectator(self, render: Renderer) -> Self {
        let mut board = self.without_keypad(text!(render, "app-spectating"), html! {});
        (board.screen.tools, board.screen.dialogs) = Default::default();
        Self { exit: Exit::None, known: None, ..board }
    }

    pub fn draw(self, render: Renderer, game: &'a GameView) -> Markup {
        let Self { screen, length, rows, status, entry, is_ready, known, exit } = self;
        let exit = match exit {
            Exit::GiveUp => Some([
                t!(render, "button-give-up"),
                text!(render, "app-give-up-question"),
                t!(render, "button-yes-give-up"),
            ]),
            Exit::Stop => Some([
                t!(render, "button-stop"),
                text!(render, "app-stop-question"),
                t!(render, "button-yes-stop"),
            ]),
            Exit::None => None,
        };
        let last = rows.moves.last();
        let last_guess = rows.unanswered.or(last.map(|row| row.guess));
        Screen {
            tools: html! {
                (screen.tools)
                @if let Some([label, ..]) = &exit {
                    button #exit .pill data-ask="giveup" aria-label=(label) title=(label) { "🏳️" }
                }
            },
            body: html! {
                (rows.draw(render))
                (screen.body)
                #status role="status" {
                    @if let Some(row) = last {
                        p.unseen { (row.guess) ": " (rows::spoken(render, row.answer)) }
                    }
                    p.status.muted { (status) }
                }
            },
            dialogs: html! {
                (screen.dialogs)
                @if let Some([_, question, yes]) = &exit {
                    (confirmation(render, "giveup", question, yes))
                }
            },
            subject: Subject::Live(game, Some(Pad { length, entry, is_ready, last_guess, known })),
            ..screen
        }
        .draw(render)
    }
}
