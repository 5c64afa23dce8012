//! What a use case works with: the store, the time and randomness.

use chrono::NaiveDate;
use rand::rngs::StdRng;

use super::{Access, Actor, Calendar, Event, InstallationKey, Result, Timeline};
use crate::{
    game::{Game, GameId, Illegal, Moment, Time},
    store::{LiveGame, Serial, Store},
};

/// It lasts as long as the engine, which begins and commits one transaction after another.
pub struct Transaction {
    pub store: Store,
    pub key: InstallationKey,
    pub access: Access,
    pub calendar: Calendar,
    pub rng: StdRng,
    pub wall: Time,
    pub timeline: Timeline,
    /// The last one handed out.
    pub serial: Serial,
    /// Those of the command being executed.
    pub events: Vec<Event>,
}

impl Transaction {
    pub fn now(&self) -> Moment {
        self.timeline.moment(self.wall)
    }

    pub fn today(&self) -> NaiveDate {
        self.calendar.day(self.wall)
    }

    pub fn next_serial(&mut self) -> Serial {
        self.serial.0 += 1;
        self.serial
    }

    /// Refuses a game that has ended.
    pub async fn live_game(&mut self, id: GameId) -> Result<LiveGame> {
        Ok(self.store.game(id).await?.ok_or(Illegal::GameOver)?)
    }

    /// The actor's games where they are, and those there that are open to anyone.
    pub(super) async fn games_in_chat(&mut self, actor: &Actor) -> Result<Vec<LiveGame>> {
        Ok(self.store.games_in_chat(actor.id(), actor.surface.chat).await?)
    }

    pub(super) async fn game_in_chat(
        &mut self,
        actor: &Actor,
        wanted: impl Fn(&Game) -> bool,
    ) -> Result<Option<LiveGame>> {
        Ok(self.games_in_chat(actor).await?.into_iter().find(|game| wanted(game.state())))
    }
}
