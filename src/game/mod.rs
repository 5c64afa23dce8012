//! The rules of Bulls and Cows.
//!
//! A keeper holds a secret [`Code`]. A guesser names codes, and each earns an [`Answer`]: a bull
//! for every digit in its right place, a cow for every digit that is in the secret elsewhere.
//!
//! ```
//! use bulls_and_cows::game::{Code, Row, Variant};
//!
//! let secret: Code = "1574".parse()?;
//! let row = Row::truthful(secret, "5634".parse()?);
//! assert_eq!(row.answer.to_string(), "1b1c");
//! assert_eq!(Variant::STANDARD.secrets().filter(|code| row.fits(*code)).count(), 720);
//! # Ok::<(), bulls_and_cows::game::InvalidCode>(())
//! ```
//!
//! Nothing here does I/O or reads a clock: time and randomness are arguments.

mod answer;
mod any;
mod challenge;
mod code;

pub(crate) mod duel;
mod id;
mod illegal;
mod leaderboard;
mod moves;
mod player;
mod puzzle;
mod race;
mod record;
mod result;
mod round;

pub(crate) mod skill;
mod solo;
mod terms;
mod think;
mod time;
pub(crate) mod tournament;
mod variant;

pub use self::{
    answer::{Answer, ImpossibleAnswer, Row},
    code::{Code, InvalidCode, Length},
    variant::Variant,
};
pub(crate) use self::{
    any::Game,
    challenge::{Challenge, Closed, Invitee},
    id::{ChatId, GameId, PlayerId},
    illegal::{Illegal, refuse_if},
    leaderboard::{
        Asker, Climb, Contest, Ladder, Leaderboard, Opponents, Period, Placing, Rated,
        RatingChange, Span, Standing, Tab,
    },
    moves::{Applied, Arrival, Forfeit, GameEvent, Guess, Hint, Interruption, KeepersAnswer, Move},
    player::{Name, Player},
    puzzle::Puzzle,
    race::{Race, RaceBoard, RaceResult, Racer},
    record::{Casual, Record, Score, Totals},
    result::{Ending, GameResult, Kind, Outcome, Stop, Transcript},
    round::{Round, ends_in_hit},
    solo::{Delay, Mode, SharedGame, Solo, SoloGame},
    terms::{Level, Terms, WantedTerms},
    think::{Think, Thought},
    time::{Moment, Time},
};
