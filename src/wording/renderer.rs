//! How the bot speaks in one chat, or on one page.

use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use i18n_embed::fluent::FluentLanguageLoader;

use super::Link;
use crate::{
    game::Length,
    i18n::{Language, texts},
};

#[derive(Clone, Copy)]
pub struct Renderer {
    pub language: Language,
    pub in_group: bool,
    /// The bot's username.
    pub bot: &'static str,
    /// The attribute of a message that says what to do about it here: `chat` or `app`.
    advice: &'static str,
}

impl Renderer {
    pub const fn new(language: Language, in_group: bool, bot: &'static str) -> Self {
        Self { language, in_group, bot, advice: "chat" }
    }

    pub const fn for_app(language: Language, bot: &'static str) -> Self {
        Self { advice: "app", ..Self::new(language, false, bot) }
    }

    /// Follows the text of the message `id` by its advice, if it has any for this surface.
    pub(super) fn with_advice(self, id: &str, text: String) -> String {
        match self.locale().has_attr(id, self.advice) {
            true => format!("{text} {}", self.locale().get_attr(id, self.advice)),
            false => text,
        }
    }

    pub fn locale(self) -> &'static FluentLanguageLoader {
        texts::of(self.language)
    }

    pub fn url(self, link: Link) -> String {
        format!("https://t.me/{}?start={link}", self.bot)
    }

    pub fn moves(self, count: usize) -> String {
        t!(self, "moves", count)
    }

    pub fn digits(self, length: Length) -> String {
        t!(self, "digits", count = length.get())
    }

    pub fn decimal(self, number: f64) -> String {
        // Halves round up, as they do where a figure is rounded before it is shown.
        format!("{:.2}", (number * 100.0).round() / 100.0).replace('.', &t!(self, "decimal-point"))
    }

    /// A duration in whole minutes, unless it is a short one. It is rounded up only as far as a
    /// reminder may be late, so as not to promise time that isn't there.
    pub fn rough_time(self, duration: Duration) -> String {
        let minutes = (duration.as_secs() + 10) / 60;
        self.time(if minutes > 2 { Duration::from_mins(minutes) } else { duration })
    }

    pub fn date(self, date: NaiveDate) -> String {
        t!(self, "date", day = date.day(), month = date.month(), year = date.year().to_string())
    }

    /// Text that a tap uncovers.
    pub fn spoiler(self, text: &str) -> String {
        match self.advice {
            "app" => format!("<span class=\"spoiler\" tabindex=\"0\">{text}</span>"),
            _ => format!("<tg-spoiler>{text}</tg-spoiler>"),
        }
    }

    /// Lines that a tap unfolds.
    pub fn folded(self, title: &str, text: &str) -> String {
        match self.advice {
            "app" => format!("<details><summary>{title}</summary>{text}</details>"),
            _ => format!("<blockquote expandable>{title}\n{text}</blockquote>"),
        }
    }

    /// A duration in words, for a sentence.
    pub fn time(self, duration: Duration) -> String {
        self.largest_units(duration, ["days", "hours", "minutes", "seconds"])
    }

    /// A duration for a table or a clock.
    pub fn short_time(self, duration: Duration) -> String {
        self.largest_units(duration, ["days", "time-hours", "time-minutes", "time-seconds"])
    }

    /// A duration's largest unit and, unless it is zero, the next. `units` are the ids of their texts.
    fn largest_units(self, duration: Duration, units: [&str; 4]) -> String {
        let seconds = duration.as_secs();
        let counts = [seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60];
        let largest = counts.iter().position(|&count| count > 0).unwrap_or(3);
        let largest_two = units.into_iter().zip(counts).skip(largest).take(2);
        let shown = largest_two.filter(|it| it.1 > 0 || seconds == 0);
        join(shown.map(|(id, count)| self.locale().get_args(id, [("count", count)].into())), " ")
    }
}

pub fn join(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

/// A paragraph of these lines. Empty ones are left out.
pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    join(lines, "\n")
}

/// A line that is there only sometimes.
pub fn when(condition: bool, line: impl FnOnce() -> String) -> String {
    if condition { line() } else { String::new() }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VOICE: Renderer = Renderer::new(Language::English, true, "cow_bot");

    #[test]
    fn a_rough_time_promises_no_half_minute() {
        for (seconds, said) in
            [(295, "5 minutes"), (270, "4 minutes"), (150, "2 minutes 30 seconds")]
        {
            assert_eq!(VOICE.rough_time(Duration::from_secs(seconds)), said);
        }
    }

    #[test]
    fn times_keep_two_units() {
        for (seconds, said, short) in [
            (0, "0 seconds", "0 s"),
            (90, "1 minute 30 seconds", "1 min 30 s"),
            (3601, "1 hour", "1 h"),
            (90_061, "1 day 1 hour", "1 day 1 h"),
        ] {
            assert_eq!(VOICE.time(Duration::from_secs(seconds)), said);
            assert_eq!(VOICE.short_time(Duration::from_secs(seconds)), short);
        }
    }
}
