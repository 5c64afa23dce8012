//! What a page can ask, and the forms in which it does. None has `Debug`: a move may hold a secret.

use serde::Deserialize;

use super::access::Token;
use crate::{
    game::{Code, Contest, GameId, Invitee, Length, Level, Span, Tab, Terms},
    store::Settings,
    usecases::{Command, Opponent, progress::PastGame},
};

pub enum Ask {
    Home,
    Open(Token),
    Move(Token, MoveForm),
    Notes(Token, String),
    Start(StartForm),
    /// What a calculation has led to.
    Run(Command),
    Rounds(GameId),
    History(usize),
    Card,
    /// The moves lost in each of the card's games.
    KeepProgress(Vec<PastGame>, Vec<f64>),
    Top(Tab),
}

#[derive(Deserialize)]
pub struct MoveForm {
    #[serde(rename = "do")]
    pub action: Action,
    pub version: Option<u64>,
    #[serde(default)]
    pub key: String,
    pub code: Option<Code>,
    pub bulls: Option<u8>,
    pub cows: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Guess,
    Claim,
    Secret,
    Answer,
    TakeBack,
    Hint,
    GiveUp,
    Accept,
    Again,
}

impl MoveForm {
    pub fn is_complete(&self) -> bool {
        let has_key = (1..=32).contains(&self.key.len())
            && self.key.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let has_values = match self.action {
            Action::Again => return true,
            Action::Guess | Action::Claim | Action::Secret => self.code.is_some(),
            Action::Answer => self.bulls.and(self.cows).is_some(),
            Action::TakeBack | Action::Hint | Action::GiveUp | Action::Accept => true,
        };
        has_key && has_values && self.version.is_some()
    }
}

#[derive(Deserialize)]
pub struct NotesForm {
    pub notes: String,
}

impl NotesForm {
    pub fn is_valid(&self) -> bool {
        self.notes.len() <= 128 && self.notes.bytes().all(|byte| matches!(byte, b' '..=b'~'))
    }
}

#[derive(Deserialize)]
pub struct StartForm {
    kind: Kind,
    length: Option<Length>,
    level: Option<Strength>,
    mode: Option<Mode>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Solo,
    Learn,
    Daily,
    Puzzle,
    Friend,
    Anyone,
    Bot,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Strength {
    Easy,
    Normal,
    Master,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Auto,
    Manual,
    Together,
}

impl StartForm {
    pub fn command(&self, settings: Settings) -> Command {
        let level = match self.level {
            Some(Strength::Easy) => Level::Easy,
            Some(Strength::Normal) | None => Level::Normal,
            Some(Strength::Master) => Level::Master,
        };
        let duel = |opponent, usual: Length| {
            let mut terms = Terms { length: self.length.unwrap_or(usual), ..settings.terms };
            if let Some(mode) = self.mode {
                (terms.manual, terms.together) = (mode == Mode::Manual, mode == Mode::Together);
            }
            Command::Duel(opponent, terms)
        };
        match self.kind {
            Kind::Solo => Command::StartSolo(self.length),
            Kind::Learn => Command::StartLesson(self.length),
            Kind::Daily => Command::StartDaily { group: None },
            Kind::Puzzle => Command::StartPuzzle(level),
            Kind::Friend => duel(Opponent::Human(Invitee::Link), settings.terms.length),
            Kind::Anyone => duel(Opponent::Human(Invitee::Queue), settings.terms.length),
            Kind::Bot => duel(Opponent::Bot(level), Length::STANDARD),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PageQuery {
    pub page: usize,
    pub round: usize,
}

#[derive(Deserialize)]
pub struct TopQuery {
    contest: Option<String>,
    span: Option<String>,
}

impl TopQuery {
    pub fn tab(&self) -> Option<Tab> {
        let contest = match self.contest.as_deref() {
            Some("duel") | None => Contest::Duel,
            Some("solo") => Contest::Solo,
            Some("daily") => Contest::Daily,
            Some("race") => Contest::Race,
            Some(_) => return None,
        };
        let span = match self.span.as_deref() {
            Some("day") => Span::Day,
            Some("week") => Span::Week,
            Some("month") => Span::Month,
            Some("all") | None => Span::All,
            Some(_) => return None,
        };
        Some(Tab { contest, span, global: true })
    }
}
