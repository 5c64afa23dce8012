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
        has_key.then_some(Command::Act(
            pass,
            Attempt { version: self.version?, key: self.key },
            made,
        ))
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
    /// In seconds, or 0 for none.
    clock: Option<u64>,
    /// The game that is given up for it.
    replace: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Solo,
    Learn,
    Think,
    Daily,
    Puzzle,
    Rated,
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

/// None if the clock is out of range.
fn terms(length: Option<Length>, mode: Option<Mode>, clock: Option<u64>) -> Option<WantedTerms> {
    let is = |wanted| mode.map(|chosen| chosen == wanted);
    let clock = match clock {
        Some(seconds) => Some(Terms::clock_of(seconds)?),
        None => None,
    };
    Some(WantedTerms {
        length,
        manual: is(Mode::Manual),
        together: is(Mode::Together),
        clock,
        private: None,
    })
}

impl StartForm {
    /// None if a value is out of range.
    pub fn command(&self) -> Option<Command> {
        let level = match self.level {
            Some(Strength::Easy) => Level::Easy,
            Some(Strength::Normal) | None => Level::Normal,
            Some(Strength::Master) => Level::Master,
        };
        let terms = terms(self.length, self.mode, self.clock)?;
        let start = match self.kind {
            Kind::Solo => Command::StartSolo(self.length),
            Kind::Learn => Command::StartLesson(self.length),
            Kind::Think => Command::StartThink(self.length),
            Kind::Daily => Command::StartDaily { group: None },
            Kind::Puzzle => Command::StartPuzzle(Some(level)),
            Kind::Rated => Command::StartPuzzle(None),
            Kind::Friend => Command::Duel(Opponent::Human(Invitee::Link), terms),
            Kind::Anyone => Command::Duel(Opponent::Human(Invitee::Queue), terms),
            Kind::Bot => Command::Duel(Opponent::Bot(level), terms),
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
        Some(Query::Top(Tab { contest, span, global: true }, self.group.map(ChatId)))
    }
}
