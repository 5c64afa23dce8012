//! The race: one secret, and a whole group guessing.

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    GameEvent, GameResult, Illegal, Interruption, Kind, Move, Outcome, Player, PlayerId, Round,
    Stop, Time, Transcript, Variant, WithSecret,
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

    /// Who made each move.
    pub fn authors(&self) -> Vec<Player> {
        self.guessers.iter().map(|it| it.clone().unwrap_or_else(Player::nobody)).collect()
    }

    /// The starter and the guessers, each once.
    pub fn players(&self) -> Vec<&Player> {
        let mut players: Vec<_> = self.guessers.iter().chain([&self.starter]).flatten().collect();
        players.sort_by_key(|player| player.id);
        players.dedup_by_key(|player| player.id);
        players
    }
}

impl AsMut<Round> for Race {
    fn as_mut(&mut self) -> &mut Round {
        &mut self.round
    }
}

impl WithSecret<Race> {
    pub(super) fn results(&self) -> Vec<GameResult> {
        let race = &self.board;
        let result = |player: &Player| {
            let mut result =
                self.result_of(player, Transcript::new(race.variant, &race.round, Kind::Race));
            if race.winner().is_some_and(|winner| winner.id != player.id) {
                result.outcome = Outcome::Lost;
            }
            let is_own =
                |index: &usize| race.guessers[*index].as_ref().is_some_and(|it| it.id == player.id);
            result.ending.own_moves = (0..race.guessers.len()).filter(is_own).collect();
            result
        };
        race.players().into_iter().map(result).collect()
    }

    pub(super) fn apply(
        &mut self,
        by: Option<&Player>,
        made: Move,
        now: Time,
    ) -> Result<GameEvent, Illegal> {
        match (by, made) {
            (Some(guesser), Move::Guess(guess)) => {
                self.board.round.check(guess, self.board.variant.length)?;
                self.board.guessers.push(Some(guesser.clone()));
                self.board.lapses = now + Race::IDLE;
                Ok(self.play(guess.code))
            }
            (Some(player), Move::Forfeit(_)) if self.board.was_started_by(player.id) => {
                Ok(self.end(None))
            }
            (_, Move::Forfeit(_)) => Err(Illegal::NotTheStarter),
            (Some(erased), Move::Erase) => {
                for player in self.board.guessers.iter_mut().chain([&mut self.board.starter]) {
                    player.take_if(|player| player.id == erased.id);
                }
                Ok(GameEvent::PlayerErased)
            }
            (_, Move::CheckClock { .. }) if self.board.lapses <= now => {
                Ok(self.end(Some(Stop::Lapsed)))
            }
            (_, Move::Interrupt(Interruption::CalledOff)) => Ok(self.end(Some(Stop::CalledOff))),
            (_, Move::Stop | Move::Interrupt(_)) => Ok(self.end(None)),
            (_, other) => Err(other.refusal()),
        }
    }
}
