//! Who has which game open on a page, and how they hear of its changes.

use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
};

use parking_lot::Mutex;
use tokio::sync::watch;

use super::{page::Pass, view::GameView};
use crate::{
    game::{GameId, GameResult, Player, PlayerId, Time},
    store::LiveGame,
};

/// A game as a commit left it.
pub struct Change {
    pub game: LiveGame,
    /// Once it is over.
    pub results: Vec<GameResult>,
    /// In game time.
    pub at: Time,
    /// The one player whom it concerns, if it is no news to others.
    pub only_for: Option<PlayerId>,
    /// For an ending that the database doesn't keep, so that a page which has missed it can be told.
    pub is_remembered: bool,
}

impl Change {
    pub fn new(game: LiveGame, at: Time) -> Self {
        Self { game, at, results: Vec::new(), only_for: None, is_remembered: false }
    }

    /// None if it is no longer theirs to see, as when someone else takes a challenge. The pass's
    /// seal must have been checked.
    pub fn view(&self, viewer: &Player, pass: Pass) -> Option<GameView> {
        pass.opens(&self.game, viewer)
            .then(|| GameView::of(&self.game, &self.results, Some(viewer), self.at))
    }
}

type Latest = Option<Arc<Change>>;
type Subscribers = HashMap<GameId, Vec<(PlayerId, watch::Sender<Latest>)>>;

/// The open event streams. Each holds only its latest change, so a slow reader costs no memory.
#[derive(Clone, Default)]
pub struct Viewers {
    streams: Arc<Mutex<Subscribers>>,
    endings: Arc<Mutex<VecDeque<Arc<Change>>>>,
}

const MOST_REMEMBERED: usize = 500;

/// Its player counts as looking at the game until it is dropped.
pub struct Subscription {
    viewers: Viewers,
    game: GameId,
    changes: Option<watch::Receiver<Latest>>,
}

impl Viewers {
    /// The recent ending of a game that left no results.
    pub fn ending_of(&self, game: GameId) -> Option<Arc<Change>> {
        self.endings.lock().iter().find(|change| change.game.id == game).cloned()
    }

    pub fn forget(&self, player: PlayerId) {
        self.endings.lock().retain(|change| !change.game.state().has_player(player));
    }

    pub fn subscribe(&self, game: GameId, player: PlayerId) -> Subscription {
        let (sender, changes) = watch::channel(None);
        self.streams.lock().entry(game).or_default().push((player, sender));
        Subscription { viewers: self.clone(), game, changes: Some(changes) }
    }

    pub fn has_any(&self, game: GameId) -> bool {
        self.streams.lock().contains_key(&game)
    }

    pub fn has(&self, game: GameId, player: PlayerId) -> bool {
        self.streams.lock().get(&game).is_some_and(|all| all.iter().any(|(who, _)| *who == player))
    }

    pub fn publish(&self, change: Change) {
        let change = Arc::new(change);
        if change.is_remembered {
            let mut remembered = self.endings.lock();
            remembered.truncate(MOST_REMEMBERED - 1);
            remembered.push_front(change.clone());
        }
        for (player, sender) in self.streams.lock().get(&change.game.id).into_iter().flatten() {
            if change.only_for.is_none_or(|only| only == *player) {
                sender.send_replace(Some(change.clone()));
            }
        }
    }

    /// Ends a player's streams. A page that connects again is let in like any request.
    pub fn disconnect(&self, player: PlayerId) {
        self.streams.lock().values_mut().for_each(|all| all.retain(|(who, _)| *who != player));
    }

    pub fn disconnect_all(&self) {
        self.streams.lock().clear();
    }
}

impl Subscription {
    /// None once it has been disconnected.
    pub async fn next(&mut self) -> Latest {
        let changes = self.changes.as_mut()?;
        changes.changed().await.ok()?;
        changes.borrow_and_update().clone()
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.changes = None;
        let mut games = self.viewers.streams.lock();
        let Some(subscribers) = games.get_mut(&self.game) else { return };
        subscribers.retain(|(_, sender)| !sender.is_closed());
        if subscribers.is_empty() {
            games.remove(&self.game);
        }
    }
}
