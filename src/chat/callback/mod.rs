//! What a button asks for, and how that is spelled for Telegram.
//!
//! Buttons outlive releases in people's chats, so a spelling is never changed or reused. A client
//! can send any data at all: whoever acts on a [`Callback`] checks it against the presser.

mod coach;
mod game;
#[cfg(test)]
mod tests;
mod tournament;

use std::{fmt, time::Duration};

use crate::{
    game::{Contest, GameId, Length, Level, PlayerId, Span, Tab, Terms, Time},
    i18n::Language,
    store::Setting,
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

/// A closed set of values, each with its spelling.
struct Words<T: 'static>(&'static [(T, &'static str)]);

impl<T: Copy + PartialEq> Words<T> {
    fn spell(&self, value: T) -> &'static str {
        self.0.iter().find(|entry| entry.0 == value).expect("every value has a spelling").1
    }

    fn read(&self, word: &str) -> Option<T> {
        self.0.iter().find(|entry| entry.1 == word).map(|entry| entry.0)
    }
}

const FLAGS: Words<bool> = Words(&[(false, "no"), (true, "yes")]);
const MENUS: Words<Menu> = Words(&[
    (Menu::Solo, "solo"),
    (Menu::Duel, "duel"),
    (Menu::Think, "think"),
    (Menu::Daily, "daily"),
    (Menu::Race, "race"),
    (Menu::Rules, "rules"),
    (Menu::Help, "help"),
    (Menu::Top, "top"),
    (Menu::Today, "today"),
    (Menu::Languages, "languages"),
]);
const STARTERS: Words<Starter> = Words(&[
    (Starter::Solo, "solo"),
    (Starter::Lesson, "learn"),
    (Starter::Think, "think"),
    (Starter::Race, "race"),
]);
const HELP_PAGES: Words<HelpPage> = Words(&[
    (HelpPage::First, "first"),
    (HelpPage::Games, "games"),
    (HelpPage::Duels, "duels"),
    (HelpPage::Results, "results"),
    (HelpPage::Groups, "groups"),
]);
const SEEKS: Words<Seek> = Words(&[
    (Seek::Anyone, "anyone"),
    (Seek::Link, "link"),
    (Seek::Queue, "queue"),
    (Seek::Bot(Level::Easy), "easy"),
    (Seek::Bot(Level::Normal), "normal"),
    (Seek::Bot(Level::Master), "master"),
]);
const CONTESTS: Words<Contest> = Words(&[
    (Contest::Duel, "duel"),
    (Contest::Solo, "solo"),
    (Contest::Daily, "daily"),
    (Contest::Race, "race"),
]);
const SPANS: Words<Span> =
    Words(&[(Span::Day, "day"), (Span::Week, "week"), (Span::Month, "month"), (Span::All, "all")]);

fn language(word: &str) -> Option<Language> {
    Language::ALL.into_iter().find(|language| language.code() == word)
}

fn length(word: &str) -> Option<Length> {
    word.parse::<usize>().ok()?.try_into().ok()
}

fn clock(word: &str) -> Option<Option<Duration>> {
    Terms::clock_of(word.parse().ok()?)
}

fn spell_terms(Terms { length, manual, clock, together, .. }: Terms) -> String {
    let order = if together { ":together" } else { "" };
    format!("{}:{}:{}{order}", length.get(), FLAGS.spell(manual), Terms::seconds(clock))
}

fn terms(words: &[&str]) -> Option<Terms> {
    let [digits, manual, seconds, order @ ..] = words else { return None };
    let (length, manual, clock) = (length(digits)?, FLAGS.read(manual)?, clock(seconds)?);
    matches!(order, [] | ["together"]).then_some(Terms {
        length,
        manual,
        clock,
        together: !order.is_empty(),
        private: false,
    })
}

impl fmt::Display for Callback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Open(menu) => write!(f, "open:{}", MENUS.spell(menu)),
            Self::Help(page) => write!(f, "help:{}", HELP_PAGES.spell(page)),
            Self::Seek(seek, terms) => {
                write!(f, "seek:{}:{}", SEEKS.spell(seek), spell_terms(terms))
            }
            Self::Game(game, action) => write!(f, "game:{game}:{action}"),
            Self::Rules => write!(f, "rules"),
            Self::Again(game) => write!(f, "again:{game}"),
            Self::Start(kind, length) => {
                write!(f, "start:{}:{}", STARTERS.spell(kind), length.get())
            }
            Self::Result(game) => write!(f, "result:{game}"),
            Self::Review(game) => write!(f, "review:{game}"),
            Self::Coach(action) => write!(f, "coach:{action}"),
            Self::Tournament(id, action) => {
                write!(f, "tournament:{id}:{action}")
            }
            Self::Top(Tab { contest, span: Span::Season(number), .. }) => {
                write!(f, "top:{}:{number}", CONTESTS.spell(contest))
            }
            Self::Top(Tab { contest, span, global }) => {
                let (contest, span) = (CONTESTS.spell(contest), SPANS.spell(span));
                write!(f, "top:{contest}:{span}:{}", FLAGS.spell(global))
            }
            Self::Hide(hidden) => write!(f, "hide:{}", FLAGS.spell(hidden)),
            Self::Set(Setting::Language(to)) => write!(f, "set:language:{}", to.code()),
            Self::Set(Setting::Length(to)) => write!(f, "set:length:{}", to.get()),
            Self::Set(Setting::LeadingZero(to)) => write!(f, "set:zero:{}", FLAGS.spell(to)),
            Self::Set(Setting::Manual(to)) => write!(f, "set:manual:{}", FLAGS.spell(to)),
            Self::Set(Setting::Clock(to)) => write!(f, "set:clock:{}", Terms::seconds(to)),
            Self::Set(Setting::Private(to)) => write!(f, "set:private:{}", FLAGS.spell(to)),
            Self::Set(Setting::Topic(to)) => write!(f, "set:topic:{}", to.unwrap_or(0)),
            Self::Greet(language) => write!(f, "greet:{}", language.code()),
            Self::Forget(player, asked) => write!(f, "forget:{}:{}", player.0, asked.0),
            Self::Remember(player) => write!(f, "remember:{}", player.0),
            Self::CloseSeason { asked, is_confirmed } => {
                write!(f, "season:{}:{}", asked.0, FLAGS.spell(is_confirmed))
            }
        }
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
        Some(match *data.split(':').collect::<Vec<_>>() {
            ["open", menu] => Self::Open(MENUS.read(menu)?),
            ["help", page] => Self::Help(HELP_PAGES.read(page)?),
            ["seek", seek, ref rest @ ..] => Self::Seek(SEEKS.read(seek)?, terms(rest)?),
            ["game", game, ref rest @ ..] => {
                Self::Game(game.parse().ok()?, GameCallback::decode(rest)?)
            }
            ["rules"] => Self::Rules,
            ["again", game] => Self::Again(game.parse().ok()?),
            ["start", kind, digits] => Self::Start(STARTERS.read(kind)?, length(digits)?),
            ["result", game] => Self::Result(game.parse().ok()?),
            ["review", game] => Self::Review(game.parse().ok()?),
            ["coach", ref rest @ ..] => Self::Coach(CoachCallback::decode(rest)?),
            ["tournament", id, ref rest @ ..] => {
                Self::Tournament(id.parse().ok()?, TournamentCallback::decode(rest)?)
            }
            ["top", contest, span, global] => Self::Top(Tab {
                contest: CONTESTS.read(contest)?,
                span: SPANS.read(span)?,
                global: FLAGS.read(global)?,
            }),
            ["top", contest, season] => Self::Top(Tab {
                contest: CONTESTS.read(contest)?,
                span: Span::Season(season.parse().ok()?),
                global: false,
            }),
            ["season", asked, answer] => Self::CloseSeason {
                asked: Time(asked.parse().ok()?),
                is_confirmed: FLAGS.read(answer)?,
            },
            ["hide", hidden] => Self::Hide(FLAGS.read(hidden)?),
            ["set", "language", to] => Self::Set(Setting::Language(language(to)?)),
            ["set", "length", to] => Self::Set(Setting::Length(length(to)?)),
            ["set", "zero", to] => Self::Set(Setting::LeadingZero(FLAGS.read(to)?)),
            ["set", "manual", to] => Self::Set(Setting::Manual(FLAGS.read(to)?)),
            ["set", "clock", to] => Self::Set(Setting::Clock(clock(to)?)),
            ["set", "private", to] => Self::Set(Setting::Private(FLAGS.read(to)?)),
            ["set", "topic", to] => {
                Self::Set(Setting::Topic(Some(to.parse().ok()?).filter(|&to| to > 0)))
            }
            ["greet", to] => Self::Greet(language(to)?),
            ["forget", player, asked] => {
                Self::Forget(PlayerId(player.parse().ok()?), Time(asked.parse().ok()?))
            }
            ["remember", player] => Self::Remember(PlayerId(player.parse().ok()?)),
            _ => return None,
        })
    }
}
