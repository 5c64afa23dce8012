//! The buttons of a live game.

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

/// A key of the keypad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Digit(u8),
    Erase,
}

spelled! { GameCallback:
    "accept" => [Self::Accept],
    "decline" => [Self::Decline],
    "terms" terms => [Self::SetTerms(terms)],
    "win" => [Self::ClaimWin],
    "key" digit => [Self::Key(Key::Digit(digit))],
    "erase" => [Self::Key(Key::Erase)],
    "random" => [Self::RandomSecret],
    "show" => [Self::ShowSecret],
    "rows" => [Self::ShowRows],
    "stop" => [Self::StopRace],
    "use" => [Self::UseSecret],
    "answer" step bulls cows => [Self::Answer { step, bulls, cows }],
    "try" to step code is_claim => [Self::Offered { to, step, code, is_claim }],
    "pad" board tap => [Self::Keypad { board, tap }],
    "back" step => [Self::TakeBack { step }],
    "hint" step => [Self::Hint { step }],
    "giveup" restart => [Self::GiveUp(restart)],
    "quit" restart => [Self::Quit(restart)],
    "playon" => [Self::PlayOn],
}

spelled! { Tap:
    "open" => [Self::Open],
    "erase" => [Self::Key(Key::Erase)],
    digit => [Self::Key(Key::Digit(digit))],
    "play" => [Self::Play],
    "claim" => [Self::Claim],
    "correct" => [Self::Correct],
}
