//! The player thinks of a number, and the bot finds it.

use serde::{Deserialize, Serialize};

use super::{
    Answer, Code, GameResult, Illegal, Kind, Length, Outcome, Player, Round, Row, Transcript,
    Variant,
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
}

impl Think {
    pub fn start(player: Player, length: Length, seed: u64) -> Self {
        Self { player, length, seed, round: Round::default(), thought: Thought::Thinking, step: 0 }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.thought, Thought::Found | Thought::Told(_) | Thought::Abandoned)
    }

    /// Takes the bot's next guess, or its finding that there is none.
    pub fn ask(&mut self, guess: Option<Code>) {
        self.thought = guess.map_or(Thought::Stumped, Thought::Asks);
    }

    /// Takes the player's number, which ends the game, once no number fits their answers.
    pub fn tell(&mut self, secret: Code) -> Result<(), Illegal> {
        if self.thought != Thought::Stumped {
            return Err(Illegal::NotYourTurn);
        }
        self.thought = Thought::Told(secret);
        Ok(())
    }

    /// `step` is that of the board which the answer was given to, if it is known.
    pub fn answer(&mut self, answer: Answer, step: Option<usize>) -> Result<(), Illegal> {
        self.check_step(step)?;
        let Thought::Asks(guess) = self.thought else { return Err(Illegal::NothingToAnswer) };
        self.round.0.push(Row { guess, answer });
        self.thought = if self.round.is_found() { Thought::Found } else { Thought::Thinking };
        self.step += 1;
        Ok(())
    }

    pub fn take_back(&mut self, step: usize) -> Result<(), Illegal> {
        self.check_step(Some(step))?;
        let row = self.round.0.pop().ok_or(Illegal::NothingToTakeBack)?;
        self.thought = Thought::Asks(row.guess);
        self.step += 1;
        Ok(())
    }

    fn check_step(&self, step: Option<usize>) -> Result<(), Illegal> {
        if step.is_some_and(|step| step != self.step) { Err(Illegal::StaleAnswer) } else { Ok(()) }
    }

    pub fn result(&self) -> GameResult {
        let mut transcript = Transcript::new(Variant::of(self.length), &self.round, Kind::Think);
        match (self.thought, self.round.rows().last()) {
            // Even a number that was found may belie an earlier answer.
            (Thought::Told(secret), _) | (Thought::Found, Some(&Row { guess: secret, .. })) => {
                transcript.tell_the_truth(secret);
            }
            // With no number to check them against, the answers may be anything.
            _ => transcript.moves.clear(),
        }
        GameResult {
            player: self.player.clone(),
            outcome: Outcome::Drawn,
            score: self.round.moves(),
            ranked: false,
            transcript,
        }
    }
}
