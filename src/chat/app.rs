//! What the chat knows of the Mini App: its address, and who has which game open in it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::watch;
use url::Url;

use super::{link::Link, render::Target};
use crate::{
    game::{GameId, PlayerId, Time},
    store::LiveGame,
    usecases::Summary,
};

#[derive(Clone, Default)]
pub struct App {
    /// With none, the chat shows no button for it.
    pub url: Option<Url>,
    /// Whether BotFather knows it as the bot's main app, so that a link can open it.
    pub is_main: bool,
    pub viewers: Viewers,
}

impl App {
    /// Where a button leads that opens a game, with its seal, or else the home screen.
    pub fn target(&self, bot: &str, in_group: bool, game: Option<(GameId, u64)>) -> Option<Target> {
        let mut url = self.url.clone()?;
        let token = game.map(|(game, seal)| format!("{game}_{seal:x}"));
        // Telegram allows a `web_app` button only in the private chat.
        Some(if !in_group {
            if let Some(token) = &token {
                url.query_pairs_mut().append_pair("game", token);
            }
            Target::WebApp(url.into())
        } else if self.is_main {
            Target::Url(format!(
                "https://t.me/{bot}?startapp={}",
                token.as_deref().unwrap_or("home")
            ))
        } else {
            Target::Url(format!("https://t.me/{bot}?start={}", Link::App(game)))
        })
    }
}

/// A game as a commit left it.
pub struct Change {
    pub game: LiveGame,
    /// Once it is over.
    pub summary: Option<Summary>,
    /// In game time.
    pub at: Time,
    /// The one player whom it concerns, if it is no news to others.
    pub only_for: Option<PlayerId>,
}

type Latest = Option<Arc<Change>>;
type Subscribers = HashMap<GameId, Vec<(PlayerId, watch::Sender<Latest>)>>;

/// The open event streams. Each holds only its latest change, so a slow reader costs no memory.
#[derive(Clone, Default)]
pub struct Viewers(Arc<Mutex<Subscribers>>);

/// Its player counts as looking at the game until it is dropped.
pub struct Subscription {
    viewers: Viewers,
    game: GameId,
    changes: Option<watch::Receiver<Latest>>,
}

impl Viewers {
    fn lock(&self) -> MutexGuard<'_, Subscribers> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn subscribe(&self, game: GameId, player: PlayerId) -> Subscription {
        let (sender, changes) = watch::channel(None);
        self.lock().entry(game).or_default().push((player, sender));
        Subscription { viewers: self.clone(), game, changes: Some(changes) }
    }

    pub fn has_any(&self, game: GameId) -> bool {
        self.lock().contains_key(&game)
    }

    pub fn has(&self, game: GameId, player: PlayerId) -> bool {
        self.lock().get(&game).is_some_and(|all| all.iter().any(|(who, _)| *who == player))
    }

    pub fn publish(&self, change: Change) {
        let change = Arc::new(change);
        for (player, sender) in self.lock().get(&change.game.id).into_iter().flatten() {
            if change.only_for.is_none_or(|only| only == *player) {
                sender.send_replace(Some(change.clone()));
            }
        }
    }

    /// Ends a player's streams. A page that connects again is let in like any request.
    pub fn disconnect(&self, player: PlayerId) {
        self.lock().values_mut().for_each(|all| all.retain(|(who, _)| *who != player));
    }

    pub fn disconnect_all(&self) {
        self.lock().clear();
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
        let mut games = self.viewers.lock();
        let Some(subscribers) = games.get_mut(&self.game) else { return };
        subscribers.retain(|(_, sender)| !sender.is_closed());
        if subscribers.is_empty() {
            games.remove(&self.game);
        }
    }
}
