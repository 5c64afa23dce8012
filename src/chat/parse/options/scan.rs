//! From an argument's words to what each of them asks for.

use std::{ops::Range, sync::LazyLock, time::Duration};

use super::{OptionProblem, Parsed, Words, time};
use crate::{
    chat::parse::{
        glossary::Glossary,
        text::{self, Token, Tokenized},
        words::{NUMBERS, POLITENESS, UNITS},
    },
    game::{Contest, Length, Level, Span},
    i18n::Language,
};

/// What a word or a few ask for, whichever command they follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Number(u32),
    Time(Duration),
    NoClock,
    Username(String),
    Bot,
    Level(Level),
    Manual(bool),
    Together(bool),
    Private(bool),
    /// In a duel, not private. In the settings it might mean the topic.
    Here,
    LeadingZero(bool),
    OneTopic(bool),
    Language(Language),
    Contest(Contest),
    Span(Span),
    Global,
    /// The word that says what a number counts.
    Digits,
    Rounds,
    /// The present one, unless a number follows.
    Season,
    NewSeason,
    Yes,
    Filler,
    Polite,
}

/// Telegram's limit.
const LONGEST_USERNAME: usize = 32;

static KEYWORDS: LazyLock<Glossary<Meaning>> = LazyLock::new(|| Glossary::new("options", keyword));

fn keyword(key: &str) -> Option<Meaning> {
    Some(match key {
        "bot" => Meaning::Bot,
        "easy" => Meaning::Level(Level::Easy),
        "normal" => Meaning::Level(Level::Normal),
        "master" => Meaning::Level(Level::Master),
        "manual" | "automatic" => Meaning::Manual(key == "manual"),
        "together" | "turns" => Meaning::Together(key == "together"),
        "private" | "public" => Meaning::Private(key == "private"),
        "no-clock" => Meaning::NoClock,
        "here" => Meaning::Here,
        "zero" | "no-zero" => Meaning::LeadingZero(key == "zero"),
        "topic" | "anywhere" => Meaning::OneTopic(key == "topic"),
        "duel" => Meaning::Contest(Contest::Duel),
        "solo" => Meaning::Contest(Contest::Solo),
        "daily" => Meaning::Contest(Contest::Daily),
        "race" => Meaning::Contest(Contest::Race),
        "season" => Meaning::Season,
        "last-season" => Meaning::Span(Span::LAST_SEASON),
        "new-season" => Meaning::NewSeason,
        "yes" => Meaning::Yes,
        "today" => Meaning::Span(Span::Day),
        "week" => Meaning::Span(Span::Week),
        "month" => Meaning::Span(Span::Month),
        "all" => Meaning::Span(Span::All),
        "global" => Meaning::Global,
        "digits" => Meaning::Digits,
        "rounds" => Meaning::Rounds,
        "filler" => Meaning::Filler,
        code => Meaning::Language(Language::from_code(code)?),
    })
}

/// Whether a command takes a clock, so that "week" is a time and not a leaderboard's span.
#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    Clock,
    NoClock,
}

/// The meanings in `argument`, each with the words that it was typed as. Fillers are left out.
pub fn scan(argument: &str, takes: Takes) -> Parsed<Words> {
    let mut meanings = scan_all(argument, takes)?;
    meanings.retain(|(meaning, _)| {
        !matches!(meaning, Meaning::Filler | Meaning::Polite | Meaning::Digits)
    });
    Ok(meanings)
}

/// The same, fillers and all.
pub fn scan_all(argument: &str, takes: Takes) -> Parsed<Words> {
    let argument = text::visible(argument);
    let argument = Argument::new(&argument)?;
    let (mut meanings, mut start) = (Vec::new(), 0);
    while start < argument.tokens.len() {
        let (meaning, used) = argument
            .meaning(start, takes)
            .ok_or_else(|| OptionProblem::Unknown(argument.quote(start..start + 1)))?;
        meanings.push((meaning, argument.quote(start..start + used)));
        start += used;
    }
    Ok(meanings)
}

/// Tokens, and the words that they are part of: `1h30m` is one word of four tokens.
struct Argument<'a> {
    words: Vec<&'a str>,
    tokens: Vec<Token>,
    /// For each token, the place of its word.
    owners: Vec<usize>,
}

impl<'a> Argument<'a> {
    fn new(argument: &'a str) -> Parsed<Self> {
        let words: Vec<_> = argument.split_whitespace().collect();
        let (mut tokens, mut owners) = (Vec::new(), Vec::new());
        for (place, word) in words.iter().enumerate() {
            tokens.extend(tokens_of(word).ok_or_else(|| OptionProblem::Unknown(cut(word)))?);
            owners.resize(tokens.len(), place);
        }
        Ok(Self { words, tokens, owners })
    }

    /// What the longest phrase from `start` on means, and how many tokens it takes.
    fn meaning(&self, start: usize, takes: Takes) -> Option<(Meaning, usize)> {
        let rest = &self.tokens[start..];
        if let Some(name) = username(self.words[self.owners[start]]) {
            return Some((Meaning::Username(name.to_owned()), 1));
        }
        let number = match rest {
            [Token::Digits(_), Token::Symbol('.'), ..] => None,
            [Token::Digits(run), ..] => Some(run.parse().unwrap_or(u32::MAX)),
            _ => NUMBERS.get(&rest[0]).map(u32::from),
        };
        // «5 с ботом» is five digits with the bot, not five seconds.
        let before_preposition = number.is_some_and(|number| number < 10)
            && self.owners.get(start + 1) != Some(&self.owners[start])
            && rest.get(1).is_some_and(|next| {
                UNITS.get(next) == Some(1) && KEYWORDS.get(next) == Some(Meaning::Filler)
            });
        let time = time::find(rest).filter(|&(_, used)| match used {
            1 => takes == Takes::Clock,
            _ => !(before_preposition && used == 2),
        });
        (time.map(|(time, used)| (Meaning::Time(time), used)))
            .or_else(|| KEYWORDS.find(rest))
            .or_else(|| POLITENESS.find(rest).map(|((), used)| (Meaning::Polite, used)))
            .or_else(|| number.map(|number| (Meaning::Number(number), 1)))
    }

    /// The words that these tokens came from.
    fn quote(&self, places: Range<usize>) -> String {
        cut(&self.words[self.owners[places.start]..=self.owners[places.end - 1]].join(" "))
    }
}

/// A word's tokens, with `.` for a decimal point. `None` if its digits can be read in two ways.
fn tokens_of(word: &str) -> Option<Vec<Token>> {
    if username(word).is_some() {
        return Some(vec![Token::Symbol('@')]);
    }
    let (word, mut tokens) = (Tokenized::new(word), Vec::new());
    let is_length = |run: &str| run.parse::<usize>().is_ok_and(|n| Length::try_from(n).is_ok());
    let point = || Token::Symbol('.');
    for (place, token) in word.tokens.iter().enumerate() {
        match (tokens.last(), word.gap(place), token) {
            // `4,5m` may be four digits and five minutes.
            (Some(Token::Digits(whole)), ",", Token::Digits(_)) if is_length(whole) => return None,
            (Some(Token::Digits(_)), "." | ",", Token::Digits(_)) => tokens.push(point()),
            // `1:30`, `1/2`, `3-5m`.
            (Some(Token::Digits(_)), _, Token::Digits(_)) => return None,
            (None, ".", Token::Digits(_)) => tokens.extend([Token::Digits("0".into()), point()]),
            (Some(_), "." | ",", _) => {}
            // `,5h` may be half an hour, or five after a comma.
            (_, gap, Token::Digits(_)) if gap.ends_with(['.', ',']) => return None,
            _ => {}
        }
        tokens.push(token.clone());
    }
    Some(tokens)
}

fn username(word: &str) -> Option<&str> {
    let name = word.trim_matches(|c| c != '_' && text::is_separator(c)).strip_prefix('@')?;
    let is_valid = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    (is_valid && (1..=LONGEST_USERNAME).contains(&name.len())).then_some(name)
}

fn cut(typed: &str) -> String {
    typed.chars().take(20).collect()
}
