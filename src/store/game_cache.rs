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
    /// Whether its state is newer than its row.
    pub is_changed: bool,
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

    pub fn put(&mut self, id: GameId, game: Option<LiveGame>, is_changed: bool) {
        self.undo.push((id, self.games.insert(id, Cached { game, is_changed })));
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

    pub fn into_changed(self) -> impl Iterator<Item = LiveGame> {
        self.games.into_values().filter(|cached| cached.is_changed).filter_map(|cached| cached.game)
    }
}
