//! Why the rules refuse an action.

use super::{ImpossibleAnswer, Length, Row};

/// An action that the rules don't allow. The game is as it was before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    NotAPlayer,
    /// The move was made for a position that has passed, or makes no sense in this kind of game.
    Outdated,
    NoClaims,
    NotTheStarter,
    /// The racer has found their secret, or has given up.
    Finished,
    RaceFull,
    ChallengeTaken,
    WrongLength(Length),
    /// The code was already guessed, at this move.
    Repeated {
        number: usize,
        row: Row,
    },
    /// The code is one of the puzzle's clues.
    Given(Row),
    NotYourTurn,
    SecretsNotSet,
    SecretsLocked,
    /// No guess can earn this answer.
    Impossible(ImpossibleAnswer),
    AnswerAwaited,
    NotTheKeeper,
    BotAnswers,
    NothingToAnswer,
    /// The answer is meant for an earlier guess than the latest.
    StaleAnswer,
    SameAnswer,
    HitIsAnnounced,
    NoMoreCorrections,
    /// It was sent before the keeper's latest answer had reached the guesser.
    CrossedAnswer,
    ManualTogether,
    NothingToTakeBack,
    OwnChallenge,
    NotInvited,
}

/// Stops at `?` with this refusal, if the condition holds.
pub fn refuse_if<E>(condition: bool, refusal: E) -> Result<(), E> {
    if condition { Err(refusal) } else { Ok(()) }
}
