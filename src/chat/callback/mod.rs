//! What a button asks for, and how that is spelled for Telegram.
//!
//! Buttons outlive releases in people's chats, so a spelling is never changed or reused. A client
//! can send any data at all: whoever acts on a [`Callback`] checks it against the presser.

mod coach;
mod game;
#[cfg(test)]
mod tests;
mod tournament;

use std::fmt;

use crate::{
    game::{GameId, Length, Level, PlayerId, Span, Tab, Terms, Time},
    i18n::Language,
    store::Setting,
    wording::Spelled,
};

pub use self::{
    coach::CoachCallback,
    game::{GameCallback, Key, Tap},
    tournament::TournamentCallback,
};

/// What pressing a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callback {
    Open(Menu),
    /// Turns the help to another page, in place.
    Help(HelpPage),
    /// Shows the rules in brief to the presser alone.
    Rules,
    Seek(Seek, Terms),
    /// A button of a live game.
    Game(GameId, GameCallback),
    Again(GameId),
    /// Starts a game like one that left no result.
    Start(Starter, Length),
    /// Puts a game's result back in its inline message.
    Result(GameId),
    Review(GameId),
    Coach(CoachCallback),
    Tournament(GameId, TournamentCallback),
    /// Turns a leaderboard to another tab, in place.
    Top(Tab),
    Hide(bool),
    Set(Setting),
    /// The language buttons under a group's greeting.
    Greet(Language),
    /// Confirms `/forget`, which was asked at this time.
    Forget(PlayerId, Time),
    Remember(PlayerId),
    /// Answers the question about closing the season, which was asked at this time.
    CloseSeason {
        asked: Time,
        is_confirmed: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Solo,
    Duel,
    Think,
    Daily,
    Race,
    Rules,
    Help,
    Top,
    /// Today's standings in the daily puzzle.
    Today,
    /// Adds the languages to a group's greeting.
    Languages,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPage {
    First,
    Games,
    Duels,
    Results,
    Groups,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    Solo,
    Lesson,
    Think,
    Race,
}

/// How to find an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    /// In a group.
    Anyone,
    Link,
    Queue,
    Bot(Level),
}

spelled! { Callback:
    "open" menu => [Self::Open(menu)],
    "help" page => [Self::Help(page)],
    "rules" => [Self::Rules],
    "seek" seek terms => [Self::Seek(seek, terms)],
    "game" game action => [Self::Game(game, action)],
    "again" game => [Self::Again(game)],
    "start" kind length => [Self::Start(kind, length)],
    "result" game => [Self::Result(game)],
    "review" game => [Self::Review(game)],
    "coach" action => [Self::Coach(action)],
    "tournament" id action => [Self::Tournament(id, action)],
    "top" contest number => [Self::Top(Tab { contest, span: Span::Season(number), global: false })],
    "top" contest span global => [Self::Top(Tab { contest, span, global })],
    "hide" hidden => [Self::Hide(hidden)],
    "set" "language" to => [Self::Set(Setting::Language(to))],
    "set" "length" to => [Self::Set(Setting::Length(to))],
    "set" "zero" to => [Self::Set(Setting::LeadingZero(to))],
    "set" "manual" to => [Self::Set(Setting::Manual(to))],
    "set" "clock" "0" => [Self::Set(Setting::Clock(None))],
    "set" "clock" to => [Self::Set(Setting::Clock(Some(to)))],
    "set" "private" to => [Self::Set(Setting::Private(to))],
    "set" "topic" "0" => [Self::Set(Setting::Topic(None))],
    "set" "topic" to => [Self::Set(Setting::Topic(Some(to)))],
    "greet" language => [Self::Greet(language)],
    "forget" player asked => [Self::Forget(player, asked)],
    "remember" player => [Self::Remember(player)],
    "season" asked is_confirmed => [Self::CloseSeason { asked, is_confirmed }],
}
spelled! { Menu:
    "solo" => [Self::Solo],
    "duel" => [Self::Duel],
    "think" => [Self::Think],
    "daily" => [Self::Daily],
    "race" => [Self::Race],
    "rules" => [Self::Rules],
    "help" => [Self::Help],
    "top" => [Self::Top],
    "today" => [Self::Today],
    "languages" => [Self::Languages],
}
spelled! { HelpPage:
    "first" => [Self::First],
    "games" => [Self::Games],
    "duels" => [Self::Duels],
    "results" => [Self::Results],
    "groups" => [Self::Groups],
}
spelled! { Starter:
    "solo" => [Self::Solo],
    "learn" => [Self::Lesson],
    "think" => [Self::Think],
    "race" => [Self::Race],
}
spelled! { Seek:
    "anyone" => [Self::Anyone],
    "link" => [Self::Link],
    "queue" => [Self::Queue],
    level => [Self::Bot(level)],
}

impl fmt::Display for Callback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spell(":"))
    }
}

impl Callback {
    /// Such a button may be under an inline message, which has no other kind but a game's own.
    pub fn is_on_a_result(self) -> bool {
        matches!(
            self,
            Self::Again(_)
                | Self::Start(Starter::Race, _)
                | Self::Result(_)
                | Self::Rules
                | Self::Review(_)
                | Self::Coach(CoachCallback::Review { .. })
        )
    }

    pub fn decode(data: &str) -> Option<Self> {
        Self::from_spelling(data, ":")
    }
}
