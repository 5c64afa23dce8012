//! The parts that all screens share.

use maud::{Markup, PreEscaped, html};

use crate::{
    game::{Code, GameId, Illegal, Length, Player, duel::Duelist},
    usecases::{Refusal, view::GameView},
    wording::{Renderer, name::unmark, refusals},
};

/// A header, a body that scrolls, and a dock at the bottom.
#[derive(Default)]
pub struct Screen<'a> {
    pub title: String,
    pub subtitle: String,
    /// Beside the title.
    pub tools: Markup,
    /// Between the header and the body.
    pub banner: Markup,
    pub body: Markup,
    pub dock: Markup,
    pub dialogs: Markup,
    /// Whether it is a result that may yet turn out to have gained a place.
    pub may_climb: bool,
    pub subject: Subject<'a>,
}

/// What the scripts need to know about a screen.
#[derive(Default)]
pub enum Subject<'a> {
    #[default]
    Page,
    Home,
    /// With its token.
    Tournament(&'a str),
    /// With its token.
    Live(&'a GameView, &'a str, Option<Pad>),
    Over(GameId),
}

/// The state of a board's keypad and notes.
pub struct Pad {
    pub length: Length,
    /// What the digits are for. The draft is dropped when this changes.
    pub entry: &'static str,
    /// Whether a full draft may be sent now.
    pub is_ready: bool,
    pub last_guess: Option<Code>,
    /// The coach's marks, in a lesson.
    pub known: Option<String>,
}

impl Screen<'_> {
    pub fn draw(self, render: Renderer) -> Markup {
        let (id, live, pad) = match &self.subject {
            Subject::Live(game, _, pad) => (Some(game.id), Some(*game), pad.as_ref()),
            Subject::Over(id) => (Some(*id), None, None),
            Subject::Page | Subject::Home | Subject::Tournament(_) => (None, None, None),
        };
        let token = match self.subject {
            Subject::Live(_, token, _) => Some(token.to_owned()),
            _ => id.map(|id| id.to_string()),
        };
        let is_home = matches!(self.subject, Subject::Home);
        // Where the page gets this screen's `#live` part anew.
        let refresh = match self.subject {
            Subject::Home => Some("home".to_owned()),
            Subject::Tournament(token) => Some(format!("game/{token}")),
            Subject::Over(id) if self.may_climb => Some(format!("waiting?after={id}")),
            Subject::Over(_) => Some("waiting".to_owned()),
            Subject::Page | Subject::Live(..) => None,
        };
        html! {
            .screen lang=(render.language.code())
                data-offline=(text!(render, "app-offline"))
                data-unavailable=(text!(render, "app-unavailable"))
                data-slow=(text!(render, "app-slow"))
                data-cannot-write=(text!(render, "app-cannot-write"))
                data-sorry=(t!(render, "no-sorry"))
                data-home[is_home]
                data-refresh=[refresh]
                data-over[matches!(self.subject, Subject::Over(_))]
                data-game=[id]
                data-token=[token]
                data-version=[live.map(|game| game.version)]
                data-acknowledge[live.is_some_and(|game| game.awaits_sight)]
                data-viewer=[live.and_then(|game| Some(game.viewer?.0))]
                data-notes=[live.map(|game| &game.notes)]
                data-length=[pad.map(|pad| pad.length.get())]
                data-entry=[pad.map(|pad| pad.entry)]
                data-ready[pad.is_some_and(|pad| pad.is_ready)]
                data-last=[pad.and_then(|pad| pad.last_guess)]
                data-known=[pad.and_then(|pad| pad.known.as_ref())]
                data-in=[pad.map(|_| text!(render, "app-in"))]
                data-out=[pad.map(|_| text!(render, "app-out"))]
            {
                header #top .top {
                    @if !is_home {
                        button.back data-back aria-label=(text!(render, "app-back")) { "‹" }
                    }
                    div { h1 tabindex="-1" { (self.title) } p.muted { (self.subtitle) } }
                    (self.tools)
                }
                (self.banner)
                @if matches!(self.subject, Subject::Over(_)) { #live .stack aria-live="polite" {} }
                #body .scroll tabindex="0" role="region" aria-label=(self.title) { (self.body) }
                footer #dock .dock { (self.dock) }
                (self.dialogs)
            }
        }
    }
}

/// A shared sentence, which is HTML already.
pub fn prose(marked: &str) -> Markup {
    PreEscaped(unmark(marked).0)
}

/// The same in a box, unless it is empty.
pub fn remark(marked: &str) -> Markup {
    html! { @if !marked.is_empty() { .card.prose { (prose(marked)) } } }
}

/// A name as plain text, fenced so that a right-to-left one doesn't reorder its sentence.
pub fn isolated(name: &str) -> String {
    format!("\u{2068}{name}\u{2069}")
}

pub fn player_name(render: Renderer, player: &Player) -> String {
    isolated(&render.plain_name(&player.name))
}

pub fn duelist_name(render: Renderer, duelist: &Duelist) -> String {
    match duelist {
        Duelist::Human(player) => player_name(render, player),
        Duelist::Bot { level, .. } => render.bot_name(*level),
    }
}

pub fn icon(emoji: &str) -> Markup {
    html! { span.icon aria-hidden="true" { (emoji) } }
}

/// Opened by a button with `data-ask=id`, and closed by any of its own.
pub fn dialog(id: &str, title: &str, content: Markup) -> Markup {
    html! { dialog id=(id) role="dialog" aria-label=(title) { .stack { h2 { (title) } (content) } } }
}

/// Asks before a move that can't be taken back.
pub fn confirmation(render: Renderer, action: &str, question: &str, yes: &str) -> Markup {
    let is_claim = action == "claim";
    let content = html! {
        @if is_claim { p.secret { code data-draft {} } }
        .actions {
            button.button { (t!(render, "button-cancel")) }
            button.button.primary data-move={ "do=" (action) } data-needs-code[is_claim] { (yes) }
        }
    };
    dialog(action, question, content)
}

/// Large numbers, each with its label.
pub fn figures(figures: impl IntoIterator<Item = (String, String)>) -> Markup {
    html! { .figures { @for (value, label) in figures { p { b { (value) } small { (label) } } } } }
}

pub fn refusal(render: Renderer, refusal: Refusal) -> String {
    let reason = match refusal {
        Refusal::RematchOffered => text!(render, "app-no-second-rematch"),
        Refusal::Rules(Illegal::Outdated) => text!(render, "app-no-stale-move"),
        Refusal::TooFast => text!(render, "app-no-too-fast"),
        _ => refusals::reason(render, refusal),
    };
    format!("⚠️ {reason}")
}
