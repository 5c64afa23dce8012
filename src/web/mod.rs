//! The Mini App: the same games as the chat's, as screens over HTTP.
//!
//! `routes` signs a request in and reads it as an `Ask`. A `Visit` carries that out within the
//! engine's transaction, and gives a `Screen`, which `screens` draws once it is committed.

mod access;
mod ask;
mod assets;
mod calculators;
mod client;
mod files;
mod games;
mod limits;
mod moves;
mod reply;
mod routes;
mod screens;
mod sign_in;
mod slow_screens;
mod stream;
mod view;
mod visit;

use std::sync::Arc;

use axum::Router;
use tokio::sync::watch;

pub use self::sign_in::SignIn;
use self::{calculators::Calculators, limits::Limits};
use crate::{
    chat::{app::Viewers, render::Renderer},
    engine::{clock::Clock, inbox::Inbox, monitor::Monitor},
    i18n::Language,
};

pub struct Options {
    pub sign_in: SignIn,
    /// The bot's username.
    pub bot: String,
    pub clock: Clock,
    pub monitor: Arc<Monitor>,
    /// None while this instance isn't the active one.
    pub inbox: watch::Receiver<Option<Inbox>>,
    pub viewers: Viewers,
    pub limits_users: bool,
}

/// What the handlers share.
struct Server {
    options: Options,
    limits: Limits,
    calculators: Calculators,
}

impl Server {
    fn renderer(&self, language: Language) -> Renderer<'_> {
        Renderer::new(language, false, &self.options.bot)
    }
}

pub fn router(options: Options) -> Router {
    let server = Server { options, limits: Limits::default(), calculators: Calculators::default() };
    routes::all(Arc::new(server))
}
