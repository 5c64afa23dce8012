//! What a button asks for, and how that is spelled for Telegram.
//!
//! Buttons outlive releases in people's chats, so a spelling is never changed or reused. A client
//! can send any data at all: whoever acts on an [`Action`] checks it against the presser.

mod coach;

use std::{fmt, time::Duration};

pub use self::coach::CoachAction;
use crate::{
    game::{Code, Contest, GameId, Key, Length, Level, PlayerId, Span, Tab, Terms, Time},
    i18n::Language,
    store::Setting,
};

/// What pressing a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Menu),
    Seek(Seek, Terms),
    /// A button of a live game.
    Game(GameId, GameAction),
    Again(GameId),
    Review(GameId),
    Coach(CoachAction),
    Tournament(GameId, TournamentAction),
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
pub enum GameAction {
    Accept,
    Decline,
    Key(Key),
    RandomSecret,
    ShowSecret,
    /// Gives this duel the secret that was typed in private.
    UseSecret,
    Answer {
        step: usize,
        bulls: u8,
        cows: u8,
    },
    /// A code that this player wrote among other words, when they had made `step` moves.
    Offered {
        to: PlayerId,
        step: usize,
        code: Code,
        is_claim: bool,
    },
    /// `board` is the number of the board that it is on.
    Keypad {
        board: u32,
        tap: Tap,
    },
    TakeBack {
        step: usize,
    },
    Hint {
        step: usize,
    },
    /// Asks whether to give up, and perhaps to start again at this length.
    GiveUp(Option<Length>),
    Quit(Option<Length>),
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentAction {
    Join,
    Withdraw,
    Begin,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Open,
    Key(Key),
    Play,
    Claim,
    /// Brings the answers' buttons back for the keeper.
    Correct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Solo,
    Duel,
    Think,
    Daily,
    Race,
    Rules,
    Top,
    /// Today's standings in the daily puzzle.
    Today,
}

/// How to find an opponent from a private chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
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
    (Menu::Top, "top"),
    (Menu::Today, "today"),
]);
const SEEKS: Words<Seek> = Words(&[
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
const TAPS: Words<Tap> = Words(&[
    (Tap::Open, "open"),
    (Tap::Key(Key::Erase), "erase"),
    (Tap::Play, "play"),
    (Tap::Claim, "claim"),
    (Tap::Correct, "correct"),
]);
const TOURNAMENT_ACTIONS: Words<TournamentAction> = Words(&[
    (TournamentAction::Join, "join"),
    (TournamentAction::Withdraw, "withdraw"),
    (TournamentAction::Begin, "begin"),
    (TournamentAction::Cancel, "cancel"),
]);
const PLAIN_GAME_ACTIONS: Words<GameAction> = Words(&[
    (GameAction::Accept, "accept"),
    (GameAction::Decline, "decline"),
    (GameAction::Key(Key::Erase), "erase"),
    (GameAction::RandomSecret, "random"),
    (GameAction::ShowSecret, "show"),
    (GameAction::UseSecret, "use"),
    (GameAction::GiveUp(None), "giveup"),
    (GameAction::Quit(None), "quit"),
    (GameAction::PlayOn, "playon"),
]);

fn language(word: &str) -> Option<Language> {
    Language::ALL.into_iter().find(|language| language.code() == word)
}

fn digit(word: &str) -> Option<Key> {
    word.parse().ok().filter(|&digit| digit < 10).map(Key::Digit)
}

fn length(word: &str) -> Option<Length> {
    word.parse::<usize>().ok()?.try_into().ok()
}

fn clock(word: &str) -> Option<Duration> {
    Some(Duration::from_secs(word.parse().ok()?)).filter(|clock| Terms::CLOCKS.contains(clock))
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Open(menu) => write!(f, "open:{}", MENUS.spell(menu)),
            Self::Seek(seek, Terms { length, manual, clock, together, .. }) => {
                let (seek, manual) = (SEEKS.spell(seek), FLAGS.spell(manual));
                let order = if together { ":together" } else { "" };
                write!(f, "seek:{seek}:{}:{manual}:{}{order}", length.get(), clock.as_secs())
            }
            Self::Game(game, action) => write!(f, "game:{game}:{action}"),
            Self::Again(game) => write!(f, "again:{game}"),
            Self::Review(game) => write!(f, "review:{game}"),
            Self::Coach(action) => write!(f, "coach:{action}"),
            Self::Tournament(id, action) => {
                write!(f, "tournament:{id}:{}", TOURNAMENT_ACTIONS.spell(action))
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
            Self::Set(Setting::Clock(to)) => write!(f, "set:clock:{}", to.as_secs()),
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

impl Action {
    /// Such a button may be under an inline message, which has no other kind but a game's own.
    pub fn is_on_a_result(self) -> bool {
        matches!(self, Self::Again(_) | Self::Review(_) | Self::Coach(CoachAction::Review { .. }))
    }

    pub fn decode(data: &str) -> Option<Self> {
        Some(match *data.split(':').collect::<Vec<_>>() {
            ["open", menu] => Self::Open(MENUS.read(menu)?),
            ["seek", seek, digits, manual, seconds, ref order @ ..]
                if matches!(order, [] | ["together"]) =>
            {
                let manual = FLAGS.read(manual)?;
                let terms = Terms {
                    length: length(digits)?,
                    manual,
                    clock: clock(seconds)?,
                    together: !order.is_empty(),
                    private: false,
                };
                Self::Seek(SEEKS.read(seek)?, terms)
            }
            ["game", game, ref rest @ ..] => {
                Self::Game(game.parse().ok()?, GameAction::decode(rest)?)
            }
            ["again", game] => Self::Again(game.parse().ok()?),
            ["review", game] => Self::Review(game.parse().ok()?),
            ["coach", ref rest @ ..] => Self::Coach(CoachAction::decode(rest)?),
            ["tournament", id, action] => {
                Self::Tournament(id.parse().ok()?, TOURNAMENT_ACTIONS.read(action)?)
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

impl fmt::Display for GameAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Key(Key::Digit(digit)) => write!(f, "key:{digit}"),
            Self::Answer { step, bulls, cows } => write!(f, "answer:{step}:{bulls}:{cows}"),
            Self::Offered { to, step, code, is_claim } => {
                write!(f, "try:{}:{step}:{code}:{}", to.0, FLAGS.spell(is_claim))
            }
            Self::Keypad { board, tap: Tap::Key(Key::Digit(digit)) } => {
                write!(f, "pad:{board}:{digit}")
            }
            Self::Keypad { board, tap } => write!(f, "pad:{board}:{}", TAPS.spell(tap)),
            Self::TakeBack { step } => write!(f, "back:{step}"),
            Self::Hint { step } => write!(f, "hint:{step}"),
            Self::GiveUp(Some(length)) => write!(f, "giveup:{}", length.get()),
            Self::Quit(Some(length)) => write!(f, "quit:{}", length.get()),
            plain => f.write_str(PLAIN_GAME_ACTIONS.spell(plain)),
        }
    }
}

impl GameAction {
    fn decode(words: &[&str]) -> Option<Self> {
        Some(match *words {
            ["key", key] => Self::Key(digit(key)?),
            ["pad", board, tap] => Self::Keypad {
                board: board.parse().ok()?,
                tap: TAPS.read(tap).or(digit(tap).map(Tap::Key))?,
            },
            ["answer", step, bulls, cows] => Self::Answer {
                step: step.parse().ok()?,
                bulls: bulls.parse().ok()?,
                cows: cows.parse().ok()?,
            },
            ["try", to, step, code, is_claim] => Self::Offered {
                to: PlayerId(to.parse().ok()?),
                step: step.parse().ok()?,
                code: code.parse().ok()?,
                is_claim: FLAGS.read(is_claim)?,
            },
            ["back", step] => Self::TakeBack { step: step.parse().ok()? },
            ["hint", step] => Self::Hint { step: step.parse().ok()? },
            ["giveup", digits] => Self::GiveUp(Some(length(digits)?)),
            ["quit", digits] => Self::Quit(Some(length(digits)?)),
            [plain] => PLAIN_GAME_ACTIONS.read(plain)?,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;

    /// Every form that has been put on a button.
    const RELEASED: &str = "open:solo open:duel open:think open:daily open:race open:rules open:top
        open:today
        coach:learn coach:puzzle coach:puzzle:easy coach:puzzle:medium coach:puzzle:hard
        coach:history:7:0 coach:review:1f:yes:2
        coach:history:4503599627370495:1249:7fffffffffffffff coach:solution:1f coach:solution:1f:3
        coach:remind:yes
        tournament:1f:join tournament:1f:withdraw tournament:1f:begin tournament:1f:cancel
        seek:link:4:no:600 seek:queue:6:yes:604800 seek:easy:4:no:30 seek:normal:4:no:30
        seek:master:4:no:30 game:1f:accept game:1f:decline game:1f:key:0 game:1f:erase
        game:1f:random game:1f:show game:1f:use game:7fffffffffffffff:answer:200:1:2
        game:1f:back:3 game:1f:hint:0 game:1f:giveup game:1f:giveup:5 game:1f:quit game:1f:quit:3
        game:1f:playon again:1f review:1f top:duel:all:no top:solo:week:yes top:daily:day:no
        top:daily:month:no hide:yes set:language:ru set:length:6 set:zero:no set:manual:yes
        set:clock:60 greet:en forget:4503599627370495:1798174800000 remember:7
        seek:link:4:no:600:together game:7fffffffffffffff:try:4503599627370495:99:012345:yes
        game:1f:pad:3:open game:1f:pad:3:0 game:1f:pad:3:erase game:1f:pad:3:play game:1f:pad:3:claim
        game:1f:pad:3:correct set:private:yes set:topic:0 set:topic:7
        top:race:all:no top:duel:2 season:1798174800000:yes season:1798174800000:no";

    #[test]
    fn every_released_button_is_read_and_spelled_the_same() {
        for data in RELEASED.split_whitespace() {
            assert_eq!(
                Action::decode(data).map(|action| action.to_string()).as_deref(),
                Some(data)
            );
            assert!(data.len() <= 64);
        }
    }

    #[test]
    fn values_out_of_range_are_not_actions() {
        for data in ["game:1f:key:10", "set:length:7", "set:clock:29", "open", "open:solo:", ""] {
            assert_eq!(Action::decode(data), None, "{data}");
        }
    }

    #[test]
    fn whatever_mangled_data_decodes_to_survives_a_round_trip() {
        let forms: Vec<_> = RELEASED.split_whitespace().collect();
        let mut words: Vec<_> = RELEASED.split([':', ' ']).collect();
        words.extend(["-1", "256", "99999999999999999999", "🐂", "\0", "a:b"]);
        let mut rng = StdRng::seed_from_u64(1);
        let mut decoded = 0;
        for _ in 0..20_000 {
            let mut parts: Vec<_> = forms.choose(&mut rng).unwrap().split(':').collect();
            let index = rng.random_range(0..parts.len());
            parts[index] = words.choose(&mut rng).unwrap();
            if let Some(action) = Action::decode(&parts.join(":")) {
                assert_eq!(Action::decode(&action.to_string()), Some(action));
                decoded += 1;
            }
        }
        assert!(decoded > 1000);
    }
}
