//! From an argument's words to what each of them asks for.

use std::time::Duration;

use super::OptionProblem;
use crate::{
    chat::parse::{
        text::{self, Token},
        words::{self, Glossary},
    },
    game::{Contest, Level, Span},
};

/// What a word or a few ask for, whichever command they follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Number(u32),
    Time(Duration),
    Username(String),
    Bot,
    Level(Level),
    Manual(bool),
    Contest(Contest),
    Span(Span),
    Global,
}

/// Telegram's limit.
const LONGEST_USERNAME: usize = 32;

// In these glossaries `*` stands for any ending.
const KEYWORDS: &Glossary<Meaning> = &[
    (Meaning::Bot, "bot computer бот бота боту ботом компьютер*"),
    (Meaning::Level(Level::Easy), "easy легк* прост* нович*"),
    (Meaning::Level(Level::Normal), "normal medium обычн* нормальн* средн* любител*"),
    (Meaning::Level(Level::Master), "master hard мастер* сложн*"),
    (Meaning::Manual(true), "manual manually вручную ручн*"),
    (Meaning::Manual(false), "auto automatic* авто автомат*"),
    (Meaning::Contest(Contest::Duel), "duel duels дуэл*"),
    (Meaning::Contest(Contest::Solo), "solo соло одиночн*"),
    (Meaning::Contest(Contest::Daily), "daily puzzle задач* головоломк* ежедневн*"),
    (Meaning::Span(Span::Day), "today day сегодня день"),
    (Meaning::Span(Span::Week), "week weekly недел*"),
    (Meaning::Span(Span::Month), "month monthly месяц*"),
    (Meaning::Span(Span::All), "all alltime ever все всегда"),
    (Meaning::Global, "global world общ* глобальн* мир миров*"),
];

/// In seconds.
const UNITS: &Glossary<u32> = &[
    (1, "s sec secs second seconds с сек секунд*"),
    (60, "m min mins minute minutes м мин минут*"),
    (60 * 60, "h hr hrs hour hours ч час часа часов"),
    (24 * 60 * 60, "d day days д дн день дня дней сутки суток"),
    (7 * 24 * 60 * 60, "w week weeks нед недел*"),
];

const FILLERS: &Glossary<()> = &[
    ((), "a the and with vs against for this time digit digits answers"),
    ((), "и с со против на за по эту этот время дня цифр* знак* ответ*"),
];

/// The meanings in `argument`, each with the words that it was typed as.
pub fn scan(argument: &str) -> Result<Vec<(Meaning, String)>, OptionProblem> {
    let argument = text::visible(argument);
    let pieces = pieces(&argument)?;
    let mut meanings = Vec::new();
    let mut rest = pieces.as_slice();
    while let [piece, ..] = rest {
        let (meaning, used) = match time(rest) {
            Some((time, used)) => (Some(Meaning::Time(time)), used),
            None => (piece.meaning()?, 1),
        };
        let (phrase, after) = rest.split_at(used);
        meanings.extend(meaning.map(|meaning| (meaning, quote(phrase))));
        rest = after;
    }
    Ok(meanings)
}

/// A token, and the word that it is part of: `1h30m` is four pieces.
struct Piece<'a> {
    token: Token,
    typed: &'a str,
    starts_word: bool,
}

fn pieces(argument: &str) -> Result<Vec<Piece<'_>>, OptionProblem> {
    let mut pieces = Vec::new();
    for typed in argument.split_whitespace() {
        // Taken apart, `3.5h` would be three digits and five hours.
        if has_fraction(typed) {
            return Err(OptionProblem::Unknown(cut(typed)));
        }
        let tokens = match username(typed) {
            Some(_) => vec![Token::Symbol('@')],
            None => text::tokens(typed),
        };
        let piece = |(place, token)| Piece { token, typed, starts_word: place == 0 };
        pieces.extend(tokens.into_iter().enumerate().map(piece));
    }
    Ok(pieces)
}

impl Piece<'_> {
    /// What it means by itself; `None` for a filler.
    fn meaning(&self) -> Result<Option<Meaning>, OptionProblem> {
        if self.look_up(FILLERS).is_some() {
            return Ok(None);
        }
        let meaning = username(self.typed)
            .map(|name| Meaning::Username(name.to_owned()))
            .or_else(|| self.number().map(Meaning::Number))
            .or_else(|| self.look_up(KEYWORDS));
        meaning.map(Some).ok_or_else(|| OptionProblem::Unknown(cut(self.typed)))
    }

    fn number(&self) -> Option<u32> {
        match &self.token {
            Token::Digits(run) => Some(run.parse().unwrap_or(u32::MAX)),
            Token::Word(word) => words::digit(word).map(u32::from),
            Token::Symbol(_) => None,
        }
    }

    /// Look-alikes stay apart here, or `1н`, a week, would be `1h`.
    fn look_up<T: Clone>(&self, glossary: &Glossary<T>) -> Option<T> {
        let Token::Word(word) = &self.token else { return None };
        let fits =
            |form: &str| form.strip_suffix('*').map_or(word == form, |s| word.starts_with(s));
        let entry = glossary.iter().find(|(_, forms)| forms.split(' ').any(fits));
        entry.map(|(meaning, _)| meaning.clone())
    }
}

/// The time that `pieces` start with, in ever smaller units, and how many of them it takes.
fn time(pieces: &[Piece]) -> Option<(Duration, usize)> {
    let (mut total, mut used, mut last_unit) = (Duration::ZERO, 0, u32::MAX);
    for [count, name] in pieces.as_chunks().0 {
        let Some((count, unit)) = count.number().zip(name.look_up(UNITS)) else { break };
        // «5 с ботом» is five digits with the bot, not five seconds.
        let is_preposition = count < 10 && text::plain(name.typed) == "с";
        if unit >= last_unit || is_preposition {
            break;
        }
        total += Duration::from_secs(count.into()) * unit;
        (used, last_unit) = (used + 2, unit);
    }
    (used > 0).then_some((total, used))
}

fn username(word: &str) -> Option<&str> {
    let name = word.trim_matches(|c| c != '_' && text::is_separator(c)).strip_prefix('@')?;
    let is_valid = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    (is_valid && (1..=LONGEST_USERNAME).contains(&name.len())).then_some(name)
}

fn has_fraction(word: &str) -> bool {
    let is_fraction =
        |three: &[u8]| matches!(three, [b'0'..=b'9', b'.' | b',' | b':' | b'/', b'0'..=b'9']);
    text::plain(word).as_bytes().windows(3).any(is_fraction)
}

/// The words that these pieces came from.
fn quote(phrase: &[Piece]) -> String {
    let words = phrase.iter().enumerate().filter(|(place, piece)| *place == 0 || piece.starts_word);
    cut(&words.map(|(_, piece)| piece.typed).collect::<Vec<_>>().join(" "))
}

fn cut(typed: &str) -> String {
    typed.chars().take(20).collect()
}
