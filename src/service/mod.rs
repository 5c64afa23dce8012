//! Running the bot: start-up, standing by, and shutdown.

mod active;
mod app;
mod backups;
mod check;
pub mod cli;
pub mod config;
mod http;
mod https;
mod local;
mod server;
mod solve;
#[cfg(test)]
mod surface_tests;
mod tasks;
mod workers;
mod writer;

use std::{convert::Infallible, sync::Arc, time::Duration};

use anyhow::Result;
use futures::future::OptionFuture;
use teloxide::Bot;
use tokio::{net::TcpListener, sync::watch, time::sleep};
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use self::{
    config::{AppConfig, Config},
    writer::DatabaseLost,
};
use crate::{
    engine::{clock::Clock, limiter::Limiter, monitor::Monitor, pool::Pool, request::Inbox},
    store::Store,
    telegram::{self, Identity, Intake},
    usecases::viewers::Viewers,
    web::{self, SignIn},
};

const RETRIES_AT_START: usize = 3;
const STANDBY_CHECK: Duration = Duration::from_secs(1);
/// Lets an instance that has lost its connection, and so the lock, notice and stop first.
const HANDOVER: Duration = Duration::from_secs(2);

/// What lasts from start to exit.
struct Service {
    config: Config,
    bot: Bot,
    me: Identity,

    /// Where the webhook puts updates, while this instance is the active one.
    intake: watch::Sender<Option<Intake>>,
    /// The clock, the monitor and all else that the engine shares with the Mini App.
    shared: Arc<web::Options>,
    /// The same for the Mini App's requests.
    app_inbox: watch::Sender<Option<Inbox>>,
    stop: CancellationToken,
}

pub async fn run(config: Config, clock: Clock, stop: CancellationToken) -> Result<()> {
    let bot = telegram::client(&config.token, &config.api_url, config.proxy.as_ref())?;
    let prepare = async {
        let store = Store::open(&config.database, config.owner()).await?;
        let port = config.listen.map(|address| app::bind(address, "BULLS_LISTEN"));
        let port = OptionFuture::from(port).await.transpose()?;
        let behind_proxy = config.app.as_ref().filter(|app| app.acme.is_none());
        let app_port = behind_proxy.map(|app| app::bind(app.listen, "BULLS_APP_LISTEN"));
        let app_port = OptionFuture::from(app_port).await.transpose()?;
        anyhow::Ok((store, port, app_port, telegram::identify(&bot, RETRIES_AT_START).await?))
    };
    let Some(prepared) = stop.run_until_cancelled(prepare).await else { return Ok(()) };
    let (store, port, app_port, me) = prepared?;

    let (intake, app_inbox) = (watch::Sender::new(None), watch::Sender::new(None));
    let shared = Arc::new(web::Options {
        sign_in: SignIn::telegram(&config.token),
        bot: me.username,
        clock,
        monitor: Arc::new(Monitor::new()),
        inbox: app_inbox.subscribe(),
        viewers: Viewers::default(),
        limiter: Limiter::default(),
        limits_requests: config.flood_limits,
        pool: Pool::start(),
    });
    let service = Service { config, bot, me, intake, shared, app_inbox, stop };
    tokio::select! {
        biased;
        never = http::serve(port, &service) => match never {},
        never = service.serve_app(app_port) => match never {},
        never = backups::keep(&service.config, &service.shared.monitor) => match never {},
        done = service.work(store) => done,
    }
}

impl Service {
    async fn serve_app(&self, port: Option<TcpListener>) -> Infallible {
        let options = self.shared.clone();
        match (port, &self.config.app) {
            (Some(port), _) => app::serve(port, None, options).await,
            (_, Some(AppConfig { listen, acme: Some(acme), .. })) => {
                app::serve_https(*listen, acme, options).await
            }
            _ => std::future::pending().await,
        }
    }

    /// The pages that are open reconnect, to whichever instance is active by then.
    fn close_intakes(&self) {
        self.intake.send_replace(None);
        self.app_inbox.send_replace(None);
        self.shared.viewers.disconnect_all();
    }

    /// Works whenever this instance holds the database. On SQLite that is from start to exit.
    async fn work(&self, mut store: Option<Store>) -> Result<()> {
        loop {
            let has_waited = store.is_none();
            if has_waited {
                store = self.stop.run_until_cancelled(self.stand_by()).await;
            }
            let Some(held) = store.take() else { return Ok(()) };
            let ending = active::work(self, held, has_waited).await;
            self.close_intakes();
            match ending {
                Err(error) if error.is::<DatabaseLost>() => {
                    self.shared.monitor.database.set(false);
                    self.shared.monitor.forget_backlog();
                    warn!("{error:#}; reconnecting");
                }
                ending => return ending,
            }
        }
    }

    async fn stand_by(&self) -> Store {
        let mut last_news = String::new();
        loop {
            let opened = Store::open(&self.config.database, self.config.owner()).await;
            // With the lock in hand, it is for the engine to say whether the database works.
            if !matches!(opened, Ok(Some(_))) {
                self.shared.monitor.database.set(opened.is_ok());
            }
            self.shared.monitor.standby.set(true);
            let news = match opened {
                Ok(Some(store)) => {
                    sleep(HANDOVER).await;
                    return store;
                }
                Ok(None) => "another instance is active".to_owned(),
                Err(error) => format!("{error:#}"),
            };
            if news != last_news {
                info!("standing by: {news}");
                last_news = news;
            }
            sleep(STANDBY_CHECK).await;
        }
    }
}
