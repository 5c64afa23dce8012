//! The player thinks of a number, and the bot finds it.

use serde::{Deserialize, Serialize};

use super::{
    Applied, Code, GameEvent, GameResult, Illegal, Interruption, KeepersAnswer, Kind, Length, Move,
    Outcome, Player, Round, Row, Transcript, Variant, duel::Side, refuse_if,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Think {
    pub player: Player,
    pub length: Length,
    /// Varies the bot's guesses from game to game.
    pub seed: u64,
    pub round: Round,
    pub thought: Thought,
    /// Rises with every answer and take-back, so that an old button can be told from a new one.
    pub step: usize,
}

/// Where the bot has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thought {
    Thinking,
    Asks(Code),
    /// No number fits the answers.
    Stumped,
    Found,
    /// The player has named the number, so that the wrong answers can be shown.
    Told(Code),
    Abandoned,
    /// Its player has moved in a ranked game, which the bot must not play for them.
    Stopped,
    CalledOff,
}

impl Think {
    pub fn start(player: Player, length: Length, seed: u64) -> Self {
        Self { player, length, seed, round: Round::default(), thought: Thought::Thinking, step: 0 }
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.thought, Thought::Thinking | Thought::Asks(_) | Thought::Stumped)
    }

    pub(super) fn apply(&mut self, made: Move) -> Applied {
        let (thought, event) = match (made, self.thought) {
            (Move::BotGuess { rows, guess }, Thought::Thinking) if rows == self.round.rows() => {
                (guess.map_or(Thought::Stumped, Thought::Asks), GameEvent::Asked)
            }
            (Move::Answer(reply), _) => (self.answer(reply)?, GameEvent::Answered),
            (Move::TakeBack { step }, _) => (self.take_back(step)?, GameEvent::TakenBack),
            (Move::Guess(guess), _) if guess.is_claim => return Err(Illegal::NoClaims),
            // The only code that it takes is the player's own number.
            (Move::Guess(told), Thought::Stumped) => {
                refuse_if(told.code.length() != self.length, Illegal::WrongLength(self.length))?;
                (Thought::Told(told.code), GameEvent::Ended)
            }
            (Move::Guess(_), _) => return Err(Illegal::NotYourTurn),
            (Move::Stop, _) => (Thought::Stopped, GameEvent::Ended),
            (Move::Interrupt(Interruption::CalledOff), _) => (Thought::CalledOff, GameEvent::Ended),
            (Move::Forfeit(_) | Move::Erase, _) => (Thought::Abandoned, GameEvent::Ended),
            (other, _) => return Err(other.refusal()),
        };
        self.thought = thought;
        Ok(if self.is_over() { GameEvent::Ended } else { event })
    }

    fn answer(&mut self, reply: KeepersAnswer) -> Result<Thought, Illegal> {
        self.check_step(reply.step)?;
        let Thought::Asks(guess) = self.thought else { return Err(Illegal::NothingToAnswer) };
        self.round.0.push(Row { guess, answer: reply.answer });
        self.step += 1;
        Ok(if self.round.is_found() { Thought::Found } else { Thought::Thinking })
    }

    fn take_back(&mut self, step: usize) -> Result<Thought, Illegal> {
        self.check_step(Some(step))?;
        let row = self.round.0.pop().ok_or(Illegal::NothingToTakeBack)?;
        self.step += 1;
        Ok(Thought::Asks(row.guess))
    }

    fn check_step(&self, step: Option<usize>) -> Result<(), Illegal> {
        refuse_if(step.is_some_and(|step| step != self.step), Illegal::StaleAnswer)
    }

    pub fn result(&self) -> GameResult {
        let rows = self.round.rows();
        let mut truth = match (self.thought, rows.last()) {
            // Even a number that was found may belie an earlier answer.
            (Thought::Told(secret), _) | (Thought::Found, Some(&Row { guess: secret, .. })) => {
                rows.iter().map(|row| Row::truthful(secret, row.guess)).collect()
            }
            // With no number to check them against, the answers may be anything.
            _ => Vec::new(),
        };
        if let Some(hit) = truth.iter().position(|row| row.is_hit()) {
            truth.truncate(hit + 1);
        }
        let transcript = Transcript::new(Variant::of(self.length), &truth, Kind::Think);
        let outcome =
            if self.thought == Thought::CalledOff { Outcome::Void } else { Outcome::Drawn };
        let mut result = GameResult::new(&self.player, outcome, transcript);
        result.score = rows.len();
        result.ending.thought = Some(self.thought);
        if truth != rows {
            result.ending.as_answered[Side::First] = rows.to_vec();
        }
        result
    }
}
