//! A round: one secret, and the guesses at it.

use serde::{Deserialize, Serialize};

use super::{
    Code, GameEvent, GameResult, Guess, Illegal, Length, Outcome, Player, Row, Stop, Transcript,
};

/// The rows of one round. It holds no secret, so anyone may see it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round(pub(super) Vec<Row>);

/// Whether the last of these rows found the secret.
pub fn ends_in_hit(rows: &[Row]) -> bool {
    rows.last().is_some_and(|row| row.is_hit())
}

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
        ends_in_hit(&self.0)
    }

    pub fn is_exhausted(&self) -> bool {
        !self.is_found() && self.moves() >= Self::MOST_MOVES
    }

    /// Refuses what must not cost a move, in a game that has no claims.
    pub(super) fn check(&self, guess: Guess, length: Length) -> Result<(), Illegal> {
        if guess.is_claim { Err(Illegal::NoClaims) } else { self.check_code(guess.code, length) }
    }

    pub(super) fn check_code(&self, guess: Code, length: Length) -> Result<(), Illegal> {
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
    #[serde(skip)]
    is_over: bool,
    /// It is set only as the game ends, and a game that is over isn't stored.
    #[serde(skip)]
    stop: Option<Stop>,
    pub board: B,
}

impl<B: AsMut<Round>> WithSecret<B> {
    pub(super) fn new(secret: Code, board: B) -> Self {
        Self { secret, is_over: false, stop: None, board }
    }

    /// Plays a code that has been checked.
    pub(super) fn play(&mut self, code: Code) -> GameEvent {
        let round = self.board.as_mut();
        round.0.push(Row::truthful(self.secret, code));
        if round.is_found() || round.is_exhausted() { self.end(None) } else { GameEvent::Missed }
    }

    pub(super) fn end(&mut self, stop: Option<Stop>) -> GameEvent {
        (self.is_over, self.stop) = (true, stop);
        GameEvent::Ended
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_over
    }

    /// An unranked result, once the game is over.
    pub(super) fn result_of(&self, player: &Player, transcript: Transcript) -> GameResult {
        let outcome = match self.stop {
            Some(Stop::CalledOff) => Outcome::Void,
            _ => Outcome::won_if(ends_in_hit(&transcript.moves)),
        };
        let mut result = GameResult::new(player, outcome, transcript.with_secret(self.secret));
        result.ending.stop = self.stop;
        result
    }
}
