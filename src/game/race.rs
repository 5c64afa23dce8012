//! The race: one secret, and a whole group guessing.

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    GameEvent, GameResult, Illegal, Kind, Move, Outcome, Player, PlayerId, Round, Time, Transcript,
    Variant, WithSecret,
};

/// Where a player is `None`, they have asked to be forgotten.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Race {
    pub starter: Option<Player>,
    pub variant: Variant,
    pub round: Round,
    /// Who made each move.
    pub guessers: Vec<Option<Player>>,
    pub lapses: Time,
}

impl Race {
    const IDLE: Duration = Duration::from_hours(1);

    pub fn start(
        starter: Player,
        variant: Variant,
        now: Time,
        rng: &mut impl Rng,
    ) -> WithSecret<Self> {
        let board = Self {
            starter: Some(starter),
            variant,
            round: Round::default(),
            guessers: Vec::new(),
            lapses: now + Self::IDLE,
        };
        WithSecret::new(variant.random_secret(rng), board)
    }

    pub fn was_started_by(&self, player: PlayerId) -> bool {
        self.starter.as_ref().is_some_and(|starter| starter.id == player)
    }

    pub fn winner(&self) -> Option<&Player> {
        self.guessers.last()?.as_ref().filter(|_| self.round.is_found())
    }

    /// Whether its winner had anyone to beat.
    pub fn was_contested(&self) -> bool {
        let winner = self.winner().map(|winner| winner.id);
        self.guessers.iter().flatten().any(|guesser| Some(guesser.id) != winner)
    }

    /// The starter and the guessers, each once.
    pub fn players(&self) -> Vec<&Player> {
        let mut players: Vec<_> = self.guessers.iter().chain([&self.starter]).flatten().collect();
        players.sort_by_key(|player| player.id);
        players.dedup_by_key(|player| player.id);
        players
    }

    pub fn results(&self) -> Vec<GameResult> {
        let result = |player: &Player| GameResult {
            player: player.clone(),
            outcome: Outcome::won_if(self.winner().is_some_and(|winner| winner.id == player.id)),
            score: self.round.moves(),
            is_global: false,
            ranked: false,
            transcript: Transcript::new(self.variant, &self.round, Kind::Race),
        };
        self.players().into_iter().map(result).collect()
    }
}

impl AsMut<Round> for Race {
    fn as_mut(&mut self) -> &mut Round {
        &mut self.round
    }
}

impl WithSecret<Race> {
    pub(super) fn apply(
        &mut self,
        by: Option<&Player>,
        made: Move,
        now: Time,
    ) -> Result<GameEvent, Illegal> {
        match (by, made) {
            (Some(guesser), Move::Guess(guess)) => {
                let event = self.play(guess)?;
                self.board.guessers.push(Some(guesser.clone()));
                self.board.lapses = now + Race::IDLE;
                Ok(event)
            }
            (Some(player), Move::Forfeit(_)) if self.board.was_started_by(player.id) => {
                Ok(self.end())
            }
            (_, Move::Forfeit(_)) => Err(Illegal::NotTheStarter),
            (Some(erased), Move::Erase) => {
                for player in self.board.guessers.iter_mut().chain([&mut self.board.starter]) {
                    player.take_if(|player| player.id == erased.id);
                }
                Ok(GameEvent::PlayerErased)
            }
            (_, Move::CheckClock { .. }) if self.board.lapses <= now => Ok(self.end()),
            (_, Move::Stop | Move::Interrupt(_)) => Ok(self.end()),
            (_, other) => Err(other.refusal()),
        }
    }
}
