//! What a line at the prompt means.

use std::time::Duration;

use crate::chat::parse;

#[derive(Debug, PartialEq)]
pub enum Line<'a> {
    /// With no speaker, it is the user themselves.
    Act(Option<Speaker<'a>>, Act<'a>),
    Move {
        to_group: bool,
    },
    Wait(Duration),
    Help,
    Quit,
    Empty,
}

#[derive(Debug, PartialEq)]
pub struct Speaker<'a> {
    pub name: &'a str,
    pub in_private: bool,
}

#[derive(Debug, PartialEq)]
pub enum Act<'a> {
    Say(&'a str),
    /// Inline mode: what follows `@bot`.
    Query(&'a str),
    /// A button of the latest message that has any.
    PressNumber(usize),
    /// The latest button whose label has this in it.
    PressLabel(&'a str),
}

impl<'a> Line<'a> {
    pub fn parse(text: &'a str) -> Self {
        let text = text.trim();
        if let Some(order) = text.strip_prefix(':') {
            return Self::order(order);
        }
        let spoken = text.split_once(':');
        match spoken.and_then(|(lead, rest)| Some((Speaker::parse(lead)?, rest.trim()))) {
            Some((speaker, rest)) => Self::Act(Some(speaker), Act::parse(rest)),
            None if text.is_empty() => Self::Empty,
            None => Self::Act(None, Act::parse(text)),
        }
    }

    fn order(text: &str) -> Self {
        let wait = || parse::duel_options(text.strip_prefix("wait")?).ok()?.clock?;
        match text {
            "group" => Self::Move { to_group: true },
            "private" => Self::Move { to_group: false },
            "quit" | "q" => Self::Quit,
            _ => wait().map_or(Self::Help, Self::Wait),
        }
    }
}

impl<'a> Speaker<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let private = text.trim_end().strip_suffix("(private)");
        let name = private.unwrap_or(text).trim_end();
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        is_name.then_some(Self { name, in_private: private.is_some() })
    }
}

impl<'a> Act<'a> {
    fn parse(text: &'a str) -> Self {
        let number = text.strip_prefix('#').and_then(|number| number.trim().parse().ok());
        let label = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let query =
            text.strip_prefix("@bot").filter(|rest| rest.is_empty() || rest.starts_with(' '));
        let press = number.map(Self::PressNumber).or(label.map(Self::PressLabel));
        press.or(query.map(Self::Query)).unwrap_or(Self::Say(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colon_names_a_speaker_only_after_a_name() {
        let bob = |in_private| Some(Speaker { name: "bob", in_private });
        assert_eq!(Line::parse("1:2"), Line::Act(None, Act::Say("1:2")));
        assert_eq!(Line::parse("/answer 1:2"), Line::Act(None, Act::Say("/answer 1:2")));
        assert_eq!(Line::parse("bob: 1:2"), Line::Act(bob(false), Act::Say("1:2")));
        assert_eq!(Line::parse("bob (private): #2"), Line::Act(bob(true), Act::PressNumber(2)));
        assert_eq!(Line::parse(":wait 10m"), Line::Wait(Duration::from_mins(10)));
        assert_eq!(Line::parse(":wait"), Line::Help);
    }
}
