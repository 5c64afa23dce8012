//! Reading the options of commands.

mod scan;
#[cfg(test)]
mod tests;
mod time;

use std::time::Duration;

use self::scan::{Meaning, Takes, scan, scan_all};
use super::text;
use crate::{
    game::{Contest, Length, Level, PlayerId, Span, Terms, tournament::Tournament},
    i18n::Language,
};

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
    /// The number of rounds is out of range.
    Rounds,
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
    pub clock: Option<Option<Duration>>,
    pub length: Option<Length>,
    /// Whether both guess at once, rather than a round each.
    pub together: Option<bool>,
    /// Whether the boards go to the private chats.
    pub private: Option<bool>,
}

/// What `/settings` asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SettingsOptions {
    pub language: Option<Language>,
    pub length: Option<Length>,
    pub leading_zero: Option<bool>,
    pub manual: Option<bool>,
    pub clock: Option<Option<Duration>>,
    pub private: Option<bool>,
    pub one_topic: Option<bool>,
}

/// What `/top` asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TopOptions {
    pub contest: Option<Contest>,
    pub span: Option<Span>,
    pub global: bool,
}

/// Checks the argument of a command that takes no options. Only politeness passes.
pub fn no_options(argument: &str) -> Result<(), OptionProblem> {
    let meanings = scan_all(argument, Takes::NoClock)?;
    let other = meanings.into_iter().find(|(meaning, _)| *meaning != Meaning::Polite);
    other.map_or(Ok(()), |(_, typed)| Err(OptionProblem::Unknown(typed)))
}

/// The length in the argument of `/new`, if it names one.
pub fn length_option(argument: &str) -> Result<Option<Length>, OptionProblem> {
    only_option(argument, |meaning| match meaning {
        Meaning::Number(digits) => Some(playable(digits)),
        _ => None,
    })
}

/// The number, from 1 on, in an argument such as that of `/review 2`.
pub fn count_option(argument: &str) -> Result<Option<usize>, OptionProblem> {
    only_option(argument, |meaning| match meaning {
        Meaning::Number(count @ 1..) => count.try_into().ok().map(Ok),
        _ => None,
    })
}

/// The level in an argument such as that of `/puzzle easy`. "Hard" is [`Level::Master`].
pub fn level_option(argument: &str) -> Result<Option<Level>, OptionProblem> {
    only_option(argument, |meaning| match meaning {
        Meaning::Level(level) => Some(Ok(level)),
        _ => None,
    })
}

/// The value of a command's one option. `read` gives `None` for a meaning that isn't it.
fn only_option<T: PartialEq>(
    argument: &str,
    read: impl Fn(Meaning) -> Option<Result<T, OptionProblem>>,
) -> Result<Option<T>, OptionProblem> {
    let mut choice = Choice::new();
    for (meaning, typed) in scan(argument, Takes::NoClock)? {
        let Some(value) = read(meaning) else { return Err(OptionProblem::Unknown(typed)) };
        choice.set(value?, &typed)?;
    }
    Ok(choice.value())
}

/// The options in the argument of `/duel`, in any order.
pub fn duel_options(argument: &str) -> Result<DuelOptions, OptionProblem> {
    duel_options_in(scan(argument, Takes::Clock)?)
}

/// The same after `@bot`, where a word may name the duel or the race.
pub fn inline_options(query: &str) -> Result<(Option<Contest>, DuelOptions), OptionProblem> {
    let (mut named, mut rest) = (Choice::new(), Vec::new());
    for (meaning, typed) in scan(query, Takes::Clock)? {
        match meaning {
            Meaning::Contest(contest @ (Contest::Duel | Contest::Race)) => {
                named.set(contest, &typed)?
            }
            _ => rest.push((meaning, typed)),
        }
    }
    Ok((named.value(), duel_options_in(rest)?))
}

fn duel_options_in(words: Vec<(Meaning, String)>) -> Result<DuelOptions, OptionProblem> {
    // The opponent's username, or `None` for the bot.
    let mut username = Choice::new();
    let mut level = Choice::new();
    let mut manual = Choice::new();
    let mut clock = Choice::new();
    let mut length = Choice::new();
    let mut together = Choice::new();
    let mut private = Choice::new();
    for (meaning, typed) in words {
        match meaning {
            Meaning::Username(name) => username.set(Some(name), &typed)?,
            Meaning::Bot => username.set(None, &typed)?,
            Meaning::Level(value) => {
                username.set(None, &typed)?;
                level.set(value, &typed)?;
            }
            Meaning::Manual(value) => manual.set(value, &typed)?,
            Meaning::Together(value) => together.set(value, &typed)?,
            Meaning::Private(value) => private.set(value, &typed)?,
            Meaning::Here => private.set(false, &typed)?,
            Meaning::Time(time) => clock.set(Some(allowed(time)?), &typed)?,
            Meaning::NoClock => clock.set(None, &typed)?,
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
        together: together.value(),
        private: private.value(),
    })
}

/// The length and the clock in the argument of `/race`, in any order.
pub fn race_options(argument: &str) -> Result<(Option<Length>, Option<Duration>), OptionProblem> {
    let (mut length, mut clock) = (Choice::new(), Choice::new());
    for (meaning, typed) in scan(argument, Takes::Clock)? {
        match meaning {
            Meaning::Number(digits) => length.set(playable(digits)?, &typed)?,
            Meaning::Time(time) => clock.set(allowed(time)?, &typed)?,
            Meaning::NoClock => return Err(OptionProblem::Clock),
            _ => return Err(OptionProblem::Unknown(typed)),
        }
    }
    Ok((length.value(), clock.value()))
}

/// The rounds and the clock in the argument of `/tournament`, in any order.
pub fn tournament_options(
    argument: &str,
) -> Result<(Option<usize>, Option<Duration>), OptionProblem> {
    let (mut rounds, mut clock) = (Choice::new(), Choice::new());
    // With the fillers, or "5 digits" would be five rounds.
    for (meaning, typed) in scan_all(argument, Takes::Clock)? {
        match meaning {
            Meaning::Number(count) => {
                let count =
                    usize::try_from(count).ok().filter(|it| Tournament::ROUNDS.contains(it));
                rounds.set(count.ok_or(OptionProblem::Rounds)?, &typed)?;
            }
            Meaning::Time(time) => clock.set(allowed(time)?, &typed)?,
            Meaning::Rounds | Meaning::Filler | Meaning::Polite => {}
            _ => return Err(OptionProblem::Unknown(typed)),
        }
    }
    Ok((rounds.value(), clock.value()))
}

/// The options in the argument of `/settings`, in any order.
pub fn settings_options(argument: &str) -> Result<SettingsOptions, OptionProblem> {
    let (mut language, mut length, mut clock) = (Choice::new(), Choice::new(), Choice::new());
    let [mut leading_zero, mut manual, mut private, mut one_topic] =
        [(); 4].map(|()| Choice::new());
    for (meaning, typed) in scan(argument, Takes::Clock)? {
        match meaning {
            Meaning::Language(value) => language.set(value, &typed)?,
            Meaning::Number(digits) => length.set(playable(digits)?, &typed)?,
            Meaning::LeadingZero(value) => leading_zero.set(value, &typed)?,
            Meaning::Manual(value) => manual.set(value, &typed)?,
            Meaning::Time(time) => clock.set(Some(allowed(time)?), &typed)?,
            Meaning::NoClock => clock.set(None, &typed)?,
            Meaning::Private(value) => private.set(value, &typed)?,
            Meaning::OneTopic(value) => one_topic.set(value, &typed)?,
            _ => return Err(OptionProblem::Unknown(typed)),
        }
    }
    Ok(SettingsOptions {
        language: language.value(),
        length: length.value(),
        leading_zero: leading_zero.value(),
        manual: manual.value(),
        clock: clock.value(),
        private: private.value(),
        one_topic: one_topic.value(),
    })
}

/// The options in the argument of `/top`, in any order.
pub fn top_options(argument: &str) -> Result<TopOptions, OptionProblem> {
    let mut contest = Choice::new();
    let mut span = Choice::new();
    let mut global = Choice::new();
    let meanings = scan(argument, Takes::NoClock)?;
    let names_a_season = meanings.iter().any(|(meaning, _)| *meaning == Meaning::Season);
    let has_number = meanings.iter().any(|(meaning, _)| matches!(meaning, Meaning::Number(_)));
    for (meaning, typed) in meanings {
        match meaning {
            Meaning::Season if has_number => {}
            Meaning::Season => span.set(Span::All, &typed)?,
            Meaning::Number(number) if names_a_season && let Some(season) = season(number) => {
                span.set(season, &typed)?
            }
            Meaning::Contest(value) => contest.set(value, &typed)?,
            Meaning::Span(value) => span.set(value, &typed)?,
            Meaning::Global => global.set(true, &typed)?,
            Meaning::Here => global.set(false, &typed)?,
            _ => return Err(OptionProblem::Unknown(typed)),
        }
    }
    Ok(TopOptions {
        contest: contest.value(),
        span: span.value(),
        global: global.value() == Some(true),
    })
}

/// What `/season` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeasonOption {
    Close,
    /// Answers the question that closing asks.
    Confirm,
    Show(Span),
}

/// The option in the argument of `/season`.
pub fn season_option(argument: &str) -> Result<SeasonOption, OptionProblem> {
    let option = only_option(argument, |meaning| match meaning {
        Meaning::NewSeason => Some(Ok(SeasonOption::Close)),
        Meaning::Yes => Some(Ok(SeasonOption::Confirm)),
        Meaning::Number(number) => season(number).map(SeasonOption::Show).map(Ok),
        Meaning::Span(Span::LAST_SEASON) => Some(Ok(SeasonOption::Show(Span::LAST_SEASON))),
        _ => None,
    });
    Ok(option?.unwrap_or(SeasonOption::Close))
}

fn season(number: u32) -> Option<Span> {
    number.try_into().ok().filter(|&number| number > 0).map(Span::Season)
}

/// The user's id in an argument such as that of `/ban 123456789`.
pub fn id_option(argument: &str) -> Result<Option<PlayerId>, OptionProblem> {
    let argument = text::visible(argument);
    let (first, rest) = argument.trim().split_once(char::is_whitespace).unwrap_or((&argument, ""));
    let digits = first.trim().trim_end_matches(['.', ',']);
    let id = digits.parse().ok().filter(|&id| id > 0 && !digits.starts_with('+'));
    no_options(if id.is_some() { rest } else { &argument })?;
    Ok(id.map(PlayerId))
}

fn playable(digits: u32) -> Result<Length, OptionProblem> {
    let length = usize::try_from(digits).ok().and_then(|digits| Length::try_from(digits).ok());
    length.ok_or(OptionProblem::Length)
}

fn allowed(clock: Duration) -> Result<Duration, OptionProblem> {
    Terms::CLOCKS.contains(&clock).then_some(clock).ok_or(OptionProblem::Clock)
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
