//! What a use case works with: the store, the time and randomness.

use chrono::NaiveDate;
use rand::rngs::StdRng;

use super::{Access, Actor, Calendar, Event, InstallationKey, Result, Timeline};
use crate::{
    game::{Game, GameId, Illegal, Moment, Period, Span, Time},
    store::{LiveGame, Serial, Store, Surface},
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

    /// A game with a random id. It isn't stored yet.
    pub(super) fn new_game(&mut self, surfaces: Vec<Surface>, state: Game) -> LiveGame {
        LiveGame::new(GameId::random(&mut self.rng), surfaces, state)
    }

    /// Counts a use of a day's quota, and returns whether it was within `most`.
    pub(super) async fn use_quota(
        &mut self,
        day: NaiveDate,
        token: u64,
        most: i64,
    ) -> Result<bool> {
        Ok(self.store.use_quota(Period::of(Span::Day, day), token, most).await?)
    }

    /// One of the actor's games where they are, or one there that is open to anyone.
    pub(super) async fn game_in_chat(
        &mut self,
        actor: &Actor,
        wanted: impl Fn(&Game) -> bool,
    ) -> Result<Option<LiveGame>> {
        let games = self.store.games_in_chat(actor.id(), actor.surface.chat).await?;
        Ok(games.into_iter().find(|game| wanted(game.state())))
    }
}
