//! The forms that a page sends, read as commands and queries. None has `Debug`: a move may hold a
//! secret.

use serde::Deserialize;

use crate::{
    game::{ChatId, Code, Contest, Invitee, Length, Level, Span, Tab, Terms, WantedTerms},
    usecases::{
        Command, Opponent,
        page::{Attempt, PageMove, Pass},
        query::Query,
    },
    wording::Spelled,
};

#[derive(Deserialize)]
pub struct MoveForm {
    r#do: String,
    version: Option<u64>,
    #[serde(default)]
    key: String,
    code: Option<Code>,
    bulls: Option<u8>,
    cows: Option<u8>,
    length: Option<Length>,
    mode: Option<Mode>,
    clock: Option<u64>,
}

impl MoveForm {
    /// None if a value is missing.
    pub fn command(self, pass: Pass) -> Option<Command> {
        let made = match self.r#do.as_str() {
            "again" => return Some(Command::PlayAgain(pass.game)),
            "remind" => return Some(Command::Remind(true)),
            "stop" => return Some(Command::StopRace(pass.game)),
            "goon" => return Some(Command::StartShared(pass.game)),
            "terms" => PageMove::SetTerms(terms(self.length, self.mode, self.clock)?),
            "win" => PageMove::ClaimWin,
            "guess" => PageMove::Guess(self.code?),
            "claim" => PageMove::Claim(self.code?),
            "secret" => PageMove::SetSecret(self.code?),
            "answer" => PageMove::Answer { bulls: self.bulls?, cows: self.cows? },
            "takeback" => PageMove::TakeBack,
            "hint" => PageMove::Hint,
            "giveup" => PageMove::GiveUp,
            "accept" => PageMove::Accept,
            _ => return None,
        };
        let has_key = (1..=32).contains(&self.key.len())
            && self.key.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let attempt = Attempt { version: self.version?, key: self.key };
        has_key.then_some(Command::Act(pass, attempt, made))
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
    kind: String,
    length: Option<Length>,
    level: Option<String>,
    mode: Option<Mode>,
    /// In seconds, or 0 for none.
    clock: Option<u64>,
    /// The game that is given up for it.
    replace: Option<String>,
}

/// None if the field holds an unknown word.
fn word<T: Spelled>(field: &Option<String>, default: T) -> Option<T> {
    field.as_ref().map_or(Some(default), |word| T::from_spelling(word, " "))
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Auto,
    Manual,
    Together,
}

/// None if the clock is out of range.
fn terms(length: Option<Length>, mode: Option<Mode>, clock: Option<u64>) -> Option<WantedTerms> {
    let is = |wanted| mode.map(|chosen| chosen == wanted);
    let clock = match clock {
        Some(seconds) => Some(Terms::clock_of(seconds)?),
        None => None,
    };
    let (manual, together) = (is(Mode::Manual), is(Mode::Together));
    Some(WantedTerms { length, manual, together, clock, private: None })
}

impl StartForm {
    /// None if a value is out of range.
    pub fn command(&self) -> Option<Command> {
        let level = word(&self.level, Level::Normal)?;
        let terms = terms(self.length, self.mode, self.clock)?;
        let start = match self.kind.as_str() {
            "solo" => Command::StartSolo(self.length),
            "learn" => Command::StartLesson(self.length),
            "think" => Command::StartThink(self.length),
            "daily" => Command::StartDaily { group: None },
            "puzzle" => Command::StartPuzzle(Some(level)),
            "rated" => Command::StartPuzzle(None),
            "friend" => Command::Duel(Opponent::Human(Invitee::Link), terms),
            "anyone" => Command::Duel(Opponent::Human(Invitee::Queue), terms),
            "bot" => Command::Duel(Opponent::Bot(level), terms),
            _ => return None,
        };
        Some(match &self.replace {
            Some(game) => Command::Restart(game.parse().ok()?, Box::new(start)),
            None => start,
        })
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PageQuery {
    pub page: usize,
    pub round: usize,
    /// A duel with the opponent whose duels alone are listed.
    pub versus: Option<String>,
    /// A solo game that may yet turn out to have gained a place.
    pub after: Option<String>,
}

#[derive(Deserialize)]
pub struct TopQuery {
    contest: Option<String>,
    span: Option<String>,
    group: Option<i64>,
}

impl TopQuery {
    pub fn query(&self) -> Option<Query> {
        let contest = word(&self.contest, Contest::Duel)?;
        let span = word(&self.span, Span::All).filter(|span| Span::ALL.contains(span))?;
        Some(Query::Top(Tab { contest, span, global: true }, self.group.map(ChatId)))
    }
}
