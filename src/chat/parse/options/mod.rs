//! Reading the options of `/new`, `/duel` and `/top`.

mod scan;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::scan::{Meaning, scan};
use crate::game::{Contest, Length, Level, Span, Terms};

/// Why a command's options can't be followed. Words are quoted as typed, cut to 20 characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionProblem {
    /// This is no option of the command.
    Unknown(String),
    /// These are two different values for one option.
    Conflict(String, String),
    /// The length is out of range.
    Length,
    /// The clock is out of range.
    Clock,
}

/// Whom a challenge is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// As typed, without the `@`.
    Username(String),
    /// The bot itself.
    Bot(Level),
}

/// What `/duel` asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DuelOptions {
    pub opponent: Option<Opponent>,
    pub manual: Option<bool>,
    pub clock: Option<Duration>,
    pub length: Option<Length>,
}

/// What `/top` asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TopOptions {
    pub contest: Option<Contest>,
    pub span: Option<Span>,
    pub global: bool,
}

/// The length in the argument of `/new`, if it names one.
pub fn length_option(argument: &str) -> Result<Option<Length>, OptionProblem> {
    let mut length = Choice::new();
    for (meaning, typed) in scan(argument)? {
        match meaning {
            Meaning::Number(digits) => length.set(playable(digits)?, &typed)?,
            _ => return Err(OptionProblem::Unknown(typed)),
        }
    }
    Ok(length.value())
}

/// The options in the argument of `/duel`, in any order.
pub fn duel_options(argument: &str) -> Result<DuelOptions, OptionProblem> {
    // The opponent's username, or `None` for the bot.
    let mut username = Choice::new();
    let mut level = Choice::new();
    let mut manual = Choice::new();
    let mut clock = Choice::new();
    let mut length = Choice::new();
    for (meaning, typed) in scan(argument)? {
        match meaning {
            Meaning::Username(name) => username.set(Some(name), &typed)?,
            Meaning::Bot => username.set(None, &typed)?,
            Meaning::Level(value) => {
                username.set(None, &typed)?;
                level.set(value, &typed)?;
            }
            Meaning::Manual(value) => manual.set(value, &typed)?,
            Meaning::Time(time) if Terms::CLOCKS.contains(&time) => clock.set(time, &typed)?,
            Meaning::Time(_) => return Err(OptionProblem::Clock),
            Meaning::Number(digits) => length.set(playable(digits)?, &typed)?,
            _ => return Err(OptionProblem::Unknown(typed)),
        }
    }
    let bot = Opponent::Bot(level.value().unwrap_or(Level::Master));
    Ok(DuelOptions {
        opponent: username.value().map(|name| name.map_or(bot, Opponent::Username)),
        manual: manual.value(),
        clock: clock.value(),
        length: length.value(),
    })
}

/// The options in the argument of `/top`, in any order.
pub fn top_options(argument: &str) -> Result<TopOptions, OptionProblem> {
    let mut contest = Choice::new();
    let mut span = Choice::new();
    let mut global = false;
    for (meaning, typed) in scan(argument)? {
        match meaning {
            Meaning::Contest(value) => contest.set(value, &typed)?,
            Meaning::Span(value) => span.set(value, &typed)?,
            Meaning::Global => global = true,
            _ => return Err(OptionProblem::Unknown(typed)),
        }
    }
    Ok(TopOptions { contest: contest.value(), span: span.value(), global })
}

fn playable(digits: u32) -> Result<Length, OptionProblem> {
    let length = usize::try_from(digits).ok().and_then(|digits| Length::try_from(digits).ok());
    length.ok_or(OptionProblem::Length)
}

/// An option's value and the words that chose it. It may be repeated, but not contradicted.
struct Choice<T>(Option<(T, String)>);

impl<T: PartialEq> Choice<T> {
    fn new() -> Self {
        Self(None)
    }

    fn set(&mut self, value: T, typed: &str) -> Result<(), OptionProblem> {
        match &self.0 {
            None => self.0 = Some((value, typed.to_owned())),
            Some((chosen, _)) if *chosen == value => {}
            Some((_, first)) => return Err(OptionProblem::Conflict(first.clone(), typed.into())),
        }
        Ok(())
    }

    fn value(self) -> Option<T> {
        self.0.map(|(value, _)| value)
    }
}
