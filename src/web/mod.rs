//! The Mini App: the same games as the chat's, as screens over HTTP.
//!
//! `routes` reads a request as a command or a query, `client` sends that to the engine, and
//! `screens` draws the reply.

mod assets;
mod client;
mod files;
mod forms;
mod routes;
mod screens;
mod sign_in;
mod stream;

#[cfg(test)]
pub use self::screens::game as game_screen;
pub use self::{routes::router, sign_in::SignIn};
use std::sync::Arc;

use tokio::sync::watch;

use crate::{
    engine::{clock::Clock, limiter::Limiter, monitor::Monitor, pool::Pool, request::Inbox},
    i18n::Language,
    usecases::viewers::Viewers,
    wording::Renderer,
};

pub struct Options {
    pub sign_in: SignIn,
    /// The bot's username.
    pub bot: &'static str,
    pub clock: Clock,
    pub monitor: Arc<Monitor>,
    /// None while this instance isn't the active one.
    pub inbox: watch::Receiver<Option<Inbox>>,
    pub viewers: Viewers,
    pub limiter: Limiter,
    /// Streams and calculations are always limited.
    pub limits_requests: bool,
    pub pool: Pool,
}

impl Options {
    fn renderer(&self, language: Language) -> Renderer {
        Renderer::for_app(language, self.bot)
    }
}
