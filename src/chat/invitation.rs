//! A game offered in inline mode. Nothing is stored until the first press, so the button holds all
//! of it, under a seal that keeps anyone from making one in another's name.

use std::fmt;

use crate::{
    game::{Length, Level, Name, Player, PlayerId, Terms, Time},
    i18n::Language,
};

const MOST_BYTES: usize = 64;
const SEAL_DIGITS: usize = 10;
const DAYS_VALID: u32 = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// With as much of their name as fits.
    pub host: Player,
    pub language: Language,
    pub to: Invited,
    pub terms: Terms,
    day: u32,
    seal: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invited {
    Duel,
    /// A duel for one person, whose username is under the seal.
    Named,
    Bot(Level),
    Race,
}

const KINDS: [(Invited, char); 6] = [
    (Invited::Duel, 'd'),
    (Invited::Named, 'u'),
    (Invited::Race, 'r'),
    (Invited::Bot(Level::Easy), 'e'),
    (Invited::Bot(Level::Normal), 'n'),
    (Invited::Bot(Level::Master), 'm'),
];

fn day_of(wall: Time) -> u32 {
    (wall.since(Time(0)).as_secs() / 86_400).try_into().unwrap_or(u32::MAX)
}

/// When the day of this time began. An invitation is dated no more closely.
pub fn start_of_day(wall: Time) -> Time {
    Time(i64::from(day_of(wall)) * 86_400_000)
}

impl Invitation {
    /// When the day on which it was made began.
    pub fn made(&self) -> Time {
        Time(i64::from(self.day) * 86_400_000)
    }

    /// `seal` is the installation's keyed hash. `username` is that of a named opponent.
    pub fn new(
        host: &Player,
        language: Language,
        (to, terms): (Invited, Terms),
        wall: Time,
        username: Option<&str>,
        seal: impl Fn(&str) -> u64,
    ) -> Self {
        let mut invitation =
            Self { host: host.clone(), language, to, terms, day: day_of(wall), seal: 0 };
        let name = host.name.as_str();
        let room = MOST_BYTES - (invitation.to_string().len() - name.len());
        invitation.host.name = Name::new(&name[..name.floor_char_boundary(room)]);
        Self { seal: invitation.true_seal(username, seal), ..invitation }
    }

    fn true_seal(&self, username: Option<&str>, seal: impl Fn(&str) -> u64) -> u64 {
        let username = username.filter(|_| self.to == Invited::Named).unwrap_or_default();
        let unsealed = Self { seal: 0, ..self.clone() };
        seal(&format!("{} {unsealed}", username.to_lowercase())) >> (64 - 4 * SEAL_DIGITS)
    }

    /// Whether it is ours, and for someone with this username.
    pub fn is_sealed(&self, username: Option<&str>, seal: impl Fn(&str) -> u64) -> bool {
        self.seal == self.true_seal(username, seal)
    }

    pub fn has_lapsed(&self, wall: Time) -> bool {
        day_of(wall) > self.day.saturating_add(DAYS_VALID)
    }

    pub fn decode(data: &str) -> Option<Self> {
        let ["in", host, language, rules, clock, day, seal, name] =
            *data.splitn(8, ':').collect::<Vec<_>>()
        else {
            return None;
        };
        let [kind, digits, order] = *rules.chars().collect::<Vec<_>>() else { return None };
        let hex = |digits| u64::from_str_radix(digits, 16).ok();
        let terms = Terms {
            length: Length::try_from(digits.to_digit(10)? as usize).ok()?,
            manual: order == 'm',
            together: order == 't',
            private: false,
            clock: Terms::clock_of(hex(clock)?)?,
        };
        Some(Self {
            host: Player::new(PlayerId(hex(host)?.try_into().ok()?), Name::new(name)),
            language: Language::from_code(language)?,
            to: KINDS.into_iter().find(|&(_, letter)| letter == kind)?.0,
            terms,
            day: hex(day)?.try_into().ok()?,
            seal: hex(seal)?,
        })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, language, to, terms, day, seal } = self;
        let kind: String =
            KINDS.iter().filter(|(kind, _)| kind == to).map(|entry| entry.1).collect();
        let order = match terms {
            Terms { together: true, .. } => 't',
            Terms { manual: true, .. } => 'm',
            _ => 'a',
        };
        let (length, clock) = (terms.length.get(), Terms::seconds(terms.clock));
        write!(f, "in:{:x}:{}:{kind}{length}{order}:", host.id.0, language.code())?;
        write!(f, "{clock:x}:{day:x}:{seal:0SEAL_DIGITS$x}:{}", host.name.as_str())
    }
}
