//! What the chat knows of the Mini App: its address.

use url::Url;

use super::render::Target;
use crate::{game::GameId, wording::Link};

#[derive(Clone, Default)]
pub struct App {
    /// With none, the chat shows no button for it.
    pub url: Option<Url>,
    /// Whether BotFather knows it as the bot's main app, so that a link can open it.
    pub is_main: bool,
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
            let token = token.as_deref().unwrap_or("home");
            Target::Url(format!("https://t.me/{bot}?startapp={token}"))
        } else {
            Target::Url(format!("https://t.me/{bot}?start={}", Link::App(game)))
        })
    }
}
