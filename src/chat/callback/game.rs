//! The buttons of a live game.

use std::fmt;

use super::{FLAGS, Words, length, spell_terms, terms};
use crate::game::{Code, Length, PlayerId, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameCallback {
    Accept,
    Decline,
    SetTerms(Terms),
    ClaimWin,
    Key(Key),
    RandomSecret,
    ShowSecret,
    /// Shows a racer their own rows.
    ShowRows,
    StopRace,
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
pub enum Tap {
    Open,
    Key(Key),
    Play,
    Claim,
    /// Brings the answers' buttons back for the keeper.
    Correct,
}

const TAPS: Words<Tap> = Words(&[
    (Tap::Open, "open"),
    (Tap::Key(Key::Erase), "erase"),
    (Tap::Play, "play"),
    (Tap::Claim, "claim"),
    (Tap::Correct, "correct"),
]);
const PLAIN_GAME_CALLBACKS: Words<GameCallback> = Words(&[
    (GameCallback::Accept, "accept"),
    (GameCallback::Decline, "decline"),
    (GameCallback::ClaimWin, "win"),
    (GameCallback::Key(Key::Erase), "erase"),
    (GameCallback::RandomSecret, "random"),
    (GameCallback::ShowSecret, "show"),
    (GameCallback::ShowRows, "rows"),
    (GameCallback::StopRace, "stop"),
    (GameCallback::UseSecret, "use"),
    (GameCallback::GiveUp(None), "giveup"),
    (GameCallback::Quit(None), "quit"),
    (GameCallback::PlayOn, "playon"),
]);

fn digit(word: &str) -> Option<Key> {
    word.parse().ok().filter(|&digit| digit < 10).map(Key::Digit)
}

impl fmt::Display for GameCallback {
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
            Self::SetTerms(terms) => write!(f, "terms:{}", spell_terms(terms)),
            Self::TakeBack { step } => write!(f, "back:{step}"),
            Self::Hint { step } => write!(f, "hint:{step}"),
            Self::GiveUp(Some(length)) => write!(f, "giveup:{}", length.get()),
            Self::Quit(Some(length)) => write!(f, "quit:{}", length.get()),
            plain => f.write_str(PLAIN_GAME_CALLBACKS.spell(plain)),
        }
    }
}

impl GameCallback {
    pub(super) fn decode(words: &[&str]) -> Option<Self> {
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
            ["terms", ref rest @ ..] => Self::SetTerms(terms(rest)?),
            ["back", step] => Self::TakeBack { step: step.parse().ok()? },
            ["hint", step] => Self::Hint { step: step.parse().ok()? },
            ["giveup", digits] => Self::GiveUp(Some(length(digits)?)),
            ["quit", digits] => Self::Quit(Some(length(digits)?)),
            [plain] => PLAIN_GAME_CALLBACKS.read(plain)?,
            _ => return None,
        })
    }
}

/// A key of the keypad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Digit(u8),
    Erase,
}
