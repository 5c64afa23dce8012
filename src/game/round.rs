//! A round: one secret, and the guesses at it.

use serde::{Deserialize, Serialize};

use super::{Code, GameEvent, Guess, Illegal, Length, Row};

/// The rows of one round. It holds no secret, so anyone may see it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round(pub(super) Vec<Row>);

impl Round {
    /// The miss that gives a round up.
    pub const MOST_MOVES: usize = 100;

    pub fn rows(&self) -> &[Row] {
        &self.0
    }

    pub fn moves(&self) -> usize {
        self.0.len()
    }

    pub fn is_found(&self) -> bool {
        self.0.last().is_some_and(|row| row.is_hit())
    }

    pub fn is_exhausted(&self) -> bool {
        !self.is_found() && self.moves() >= Self::MOST_MOVES
    }

    /// Refuses a guess that must not cost a move.
    pub(super) fn check(&self, guess: Code, length: Length) -> Result<(), Illegal> {
        if guess.length() != length {
            return Err(Illegal::WrongLength(length));
        }
        match self.0.iter().position(|row| row.guess == guess) {
            Some(index) => Err(Illegal::Repeated { number: index + 1, row: self.0[index] }),
            None => Ok(()),
        }
    }
}

/// A game whose secret the bot keeps. The board is what anyone may see.
#[derive(Clone, Serialize, Deserialize)]
pub struct WithSecret<B> {
    secret: Code,
    over: bool,
    pub board: B,
}

impl<B: AsMut<Round>> WithSecret<B> {
    pub(super) fn new(secret: Code, board: B) -> Self {
        Self { secret, over: false, board }
    }

    pub(super) fn play(&mut self, guess: Guess) -> Result<GameEvent, Illegal> {
        if guess.is_claim {
            return Err(Illegal::NoClaims);
        }
        let round = self.board.as_mut();
        round.check(guess.code, self.secret.length())?;
        round.0.push(Row::truthful(self.secret, guess.code));
        Ok(if round.is_found() || round.is_exhausted() { self.end() } else { GameEvent::Missed })
    }

    pub(super) fn end(&mut self) -> GameEvent {
        self.over = true;
        GameEvent::Ended
    }

    /// The secret, once the game is over.
    pub fn revealed(&self) -> Option<Code> {
        self.over.then_some(self.secret)
    }
}
