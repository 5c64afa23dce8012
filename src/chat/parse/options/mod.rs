//! Reading the options of commands.

mod scan;
#[cfg(test)]
mod tests;
mod time;

use std::{mem::discriminant, time::Duration};

use self::scan::{
    Meaning::{
        self, Bot, Filler, Global, Here, LeadingZero, Manual, NewSeason, NoClock, Number, OneTopic,
        Polite, Private, Rounds, Season, Time, Together, Username, Yes,
    },
    Takes, scan, scan_all,
};
use super::text;
use crate::{
    game::{Contest, Length, Level, PlayerId, Span, Terms, tournament::Tournament},
    i18n::Language,
};

type Parsed<T> = Result<T, OptionProblem>;
/// Each meaning, with the words that it was typed as.
type Words = Vec<(Meaning, String)>;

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

/// What the words after `/duel`, `/race` or `/settings` have asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub opponent: Option<Opponent>,
    pub manual: Option<bool>,
    pub clock: Option<Option<Duration>>,
    pub length: Option<Length>,
    /// Whether both guess at once, rather than a round each.
    pub together: Option<bool>,
    /// Whether the boards go to the private chats.
    pub private: Option<bool>,
    pub language: Option<Language>,
    pub leading_zero: Option<bool>,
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
pub fn no_options(argument: &str) -> Parsed<()> {
    checked(scan_all(argument, Takes::NoClock)?, |it| *it == Polite).map(drop)
}

/// The length in the argument of `/new`, if it names one.
pub fn length_option(argument: &str) -> Parsed<Option<Length>> {
    Ok(options(scan(argument, Takes::NoClock)?, |it| matches!(it, Number(_)))?.length)
}

/// The number, from 1 on, in an argument such as that of `/review 2`.
pub fn count_option(argument: &str) -> Parsed<Option<usize>> {
    let count = |it: &Meaning| if let Number(n @ 1..) = *it { Some(n as usize) } else { None };
    only_option(argument, count)
}

/// The level in an argument such as that of `/puzzle easy`. "Hard" is [`Level::Master`].
pub fn level_option(argument: &str) -> Parsed<Option<Level>> {
    only_option(argument, |it| if let Meaning::Level(level) = *it { Some(level) } else { None })
}

/// The value of a command's one option. `read` gives `None` for a meaning that isn't it.
fn only_option<T>(argument: &str, read: impl Fn(&Meaning) -> Option<T>) -> Parsed<Option<T>> {
    Ok(checked(scan(argument, Takes::NoClock)?, |it| read(it).is_some())?.first().and_then(read))
}

/// Refuses a word that is no option of the command, and two that contradict each other. An option may be repeated.
fn checked(words: Words, is_option: impl Fn(&Meaning) -> bool) -> Parsed<Vec<Meaning>> {
    let rules_out = |a: &Meaning, b: &Meaning| match (a, b) {
        (Here, Private(true) | Global) | (Username(_), Bot | Meaning::Level(_)) => true,
        (NoClock, Time(_)) | (NewSeason | Yes, Number(_) | Meaning::Span(_)) => true,
        (NewSeason, Yes) | (Number(_), Meaning::Span(_)) => true,
        _ => discriminant(a) == discriminant(b) && a != b,
    };
    for (index, (meaning, typed)) in words.iter().enumerate() {
        if !is_option(meaning) {
            return Err(OptionProblem::Unknown(typed.clone()));
        }
        let mut earlier = words[..index].iter();
        if let Some((_, first)) =
            earlier.find(|(it, _)| rules_out(it, meaning) || rules_out(meaning, it))
        {
            return Err(OptionProblem::Conflict(first.clone(), typed.clone()));
        }
    }
    Ok(words.into_iter().map(|(meaning, _)| meaning).collect())
}

/// Reads words in any order. A number is a length.
fn options(words: Words, is_option: impl Fn(&Meaning) -> bool) -> Parsed<Options> {
    let mut options = Options::default();
    for meaning in checked(words, is_option)? {
        match meaning {
            Username(name) => options.opponent = Some(Opponent::Username(name)),
            Bot => options.opponent = options.opponent.or(Some(Opponent::Bot(Level::Master))),
            Meaning::Level(level) => options.opponent = Some(Opponent::Bot(level)),
            Manual(manual) => options.manual = Some(manual),
            Together(together) => options.together = Some(together),
            Private(_) | Here => options.private = Some(meaning == Private(true)),
            Time(time) => options.clock = Some(Some(allowed(time)?)),
            NoClock => options.clock = Some(None),
            Number(digits) => {
                options.length =
                    Some(Length::try_from(digits as usize).or(Err(OptionProblem::Length))?)
            }
            Meaning::Language(language) => options.language = Some(language),
            LeadingZero(is_allowed) => options.leading_zero = Some(is_allowed),
            OneTopic(is_confined) => options.one_topic = Some(is_confined),
            _ => {}
        }
    }
    Ok(options)
}

fn is_term(meaning: &Meaning) -> bool {
    matches!(meaning, Manual(_) | Private(_) | Time(_) | NoClock | Number(_))
}

fn is_for_duel(meaning: &Meaning) -> bool {
    is_term(meaning)
        || matches!(meaning, Username(_) | Bot | Meaning::Level(_) | Together(_) | Here)
}

pub fn duel_options(argument: &str) -> Parsed<Options> {
    options(scan(argument, Takes::Clock)?, is_for_duel)
}

/// The same after `@bot`, where a word may name the duel or the race.
pub fn inline_options(query: &str) -> Parsed<(Option<Contest>, Options)> {
    let words = scan(query, Takes::Clock)?;
    let is_named = |contest: &Contest| words.iter().any(|it| it.0 == Meaning::Contest(*contest));
    let named = [Contest::Duel, Contest::Race].into_iter().find(is_named);
    let is_name = |it: &Meaning| matches!(it, Meaning::Contest(Contest::Duel | Contest::Race));
    Ok((named, options(words, |it| is_for_duel(it) || is_name(it))?))
}

pub fn settings_options(argument: &str) -> Parsed<Options> {
    let is_setting =
        |it: &Meaning| matches!(it, Meaning::Language(_) | LeadingZero(_) | OneTopic(_));
    options(scan(argument, Takes::Clock)?, |it| is_term(it) || is_setting(it))
}

/// The length and the clock in the argument of `/race`.
pub fn race_options(argument: &str) -> Parsed<(Option<Length>, Option<Duration>)> {
    let race =
        options(scan(argument, Takes::Clock)?, |it| matches!(it, Number(_) | Time(_) | NoClock))?;
    Ok((race.length, race.clock.map(|clock| clock.ok_or(OptionProblem::Clock)).transpose()?))
}

/// The rounds and the clock in the argument of `/tournament`.
pub fn tournament_options(argument: &str) -> Parsed<(Option<usize>, Option<Duration>)> {
    let (mut rounds, mut clock) = (None, None);
    let is_option = |it: &Meaning| matches!(it, Number(_) | Time(_) | Rounds | Filler | Polite);
    // With the fillers, or "5 digits" would be five rounds.
    for meaning in checked(scan_all(argument, Takes::Clock)?, is_option)? {
        match meaning {
            Number(count) if Tournament::ROUNDS.contains(&(count as usize)) => {
                rounds = Some(count as usize)
            }
            Number(_) => return Err(OptionProblem::Rounds),
            Time(time) => clock = Some(allowed(time)?),
            _ => {}
        }
    }
    Ok((rounds, clock))
}

pub fn top_options(argument: &str) -> Parsed<TopOptions> {
    let mut words = scan(argument, Takes::NoClock)?;
    if words.iter().any(|(meaning, _)| *meaning == Season) {
        let has_number = words.iter().any(|(meaning, _)| matches!(meaning, Number(_)));
        words.retain(|(meaning, _)| !has_number || *meaning != Season);
        for (meaning, _) in &mut words {
            match *meaning {
                Season => *meaning = Meaning::Span(Span::All),
                Number(number) if let Some(span) = season(number) => *meaning = Meaning::Span(span),
                _ => {}
            }
        }
    }
    let mut top = TopOptions::default();
    for meaning in
        checked(words, |it| matches!(it, Meaning::Contest(_) | Meaning::Span(_) | Global | Here))?
    {
        match meaning {
            Meaning::Contest(contest) => top.contest = Some(contest),
            Meaning::Span(span) => top.span = Some(span),
            _ => top.global = meaning == Global,
        }
    }
    Ok(top)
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
pub fn season_option(argument: &str) -> Parsed<SeasonOption> {
    let option = only_option(argument, |meaning| match *meaning {
        NewSeason => Some(SeasonOption::Close),
        Yes => Some(SeasonOption::Confirm),
        Number(number) => season(number).map(SeasonOption::Show),
        Meaning::Span(span @ Span::LAST_SEASON) => Some(SeasonOption::Show(span)),
        _ => None,
    });
    Ok(option?.unwrap_or(SeasonOption::Close))
}

fn season(number: u32) -> Option<Span> {
    number.try_into().ok().filter(|&number| number > 0).map(Span::Season)
}

/// The user's id in an argument such as that of `/ban 123456789`.
pub fn id_option(argument: &str) -> Parsed<Option<PlayerId>> {
    let argument = text::visible(argument);
    let (first, rest) = argument.trim().split_once(char::is_whitespace).unwrap_or((&argument, ""));
    let digits = first.trim().trim_end_matches(['.', ',']);
    let id = digits.parse().ok().filter(|&id| id > 0 && !digits.starts_with('+'));
    no_options(if id.is_some() { rest } else { &argument })?;
    Ok(id.map(PlayerId))
}

fn allowed(clock: Duration) -> Parsed<Duration> {
    Terms::CLOCKS.contains(&clock).then_some(clock).ok_or(OptionProblem::Clock)
}
