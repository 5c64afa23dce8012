//! The games that a transaction has touched.
//!
//! A request reads a game, moves in it and notes where it was shown. With this cache that is one
//! read, and a share of one write at the commit.

use std::collections::HashMap;

use super::LiveGame;
use crate::game::GameId;

#[derive(Clone)]
pub(super) struct Cached {
    /// None once it has ended.
    pub game: Option<LiveGame>,
    pub unwritten: Unwritten,
}

/// What is newer than its row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unwritten {
    Nothing,
    Surfaces,
    Everything,
}

#[derive(Default)]
pub(super) struct GameCache {
    games: HashMap<GameId, Cached>,
    /// What each change since the last checkpoint replaced.
    undo: Vec<(GameId, Option<Cached>)>,
}

impl GameCache {
    pub fn get(&self, id: GameId) -> Option<&Cached> {
        self.games.get(&id)
    }

    pub fn put(&mut self, id: GameId, game: Option<LiveGame>, unwritten: Unwritten) {
        self.undo.push((id, self.games.insert(id, Cached { game, unwritten })));
    }

    pub fn checkpoint(&mut self) {
        self.undo.clear();
    }

    pub fn undo(&mut self) {
        while let Some((id, before)) = self.undo.pop() {
            match before {
                Some(cached) => self.games.insert(id, cached),
                None => self.games.remove(&id),
            };
        }
    }

    pub fn into_games(self) -> impl Iterator<Item = (LiveGame, Unwritten)> {
        self.games.into_values().filter_map(|cached| Some((cached.game?, cached.unwritten)))
    }
}
