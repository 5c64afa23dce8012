//! One stretch as the active instance: starts the pipeline's tasks, and stops them together.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use tokio::{
    sync::{mpsc, watch},
    task::coop::unconstrained,
    time::{Instant, sleep, timeout, timeout_at},
};
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::{
    Service,
    tasks::{Tasks, cause_of_death, until_ended},
    workers,
    writer::{DatabaseLost, Writer},
};
use crate::{
    chat::app::App,
    engine::{Effects, Engine, Options, Request, request::Inbox},
    store::{Owner, Store, StoreError},
    telegram::{
        Intake, descriptions::Descriptions, menus, polling, routes, sender::Sender, webhook,
    },
};

const TIME_TO_START: Duration = Duration::from_secs(10);
/// At a stop: for the work in hand, then for the sends in flight.
const TIME_TO_FINISH: Duration = Duration::from_secs(1);
const TIME_FOR_SENDS: Duration = Duration::from_secs(5);
/// In all, within the ten seconds that Docker allows.
const TIME_TO_STOP: Duration = Duration::from_secs(9);

/// An instance that `has_waited` for the database waits again if it won't take writes; one that has
/// just been started says so and exits.
async fn start_engine(
    service: &Service,
    store: Store,
    has_waited: bool,
) -> Result<(Engine, Effects, Descriptions)> {
    let (Service { config, me, .. }, clock) = (service, &service.shared.clock);
    let url = config.app.as_ref().map(|app| app.url.clone());
    let is_remote = store.is_remote();
    let options = Options {
        bot: me.username,
        has_inline_mode: me.has_inline_mode,
        app: App { url, is_main: me.has_main_app },
        viewers: service.shared.viewers.clone(),
        owner: Owner::Bot(me.id.0),
        access: config.access.clone(),
        time_zone: config.time_zone,
        limiter: config.flood_limits.then(|| service.shared.limiter.clone()),
    };
    let is_lost = |it: &StoreError| it.is_lost_connection() || (has_waited && !it.is_about_data());
    let patience = if is_remote { TIME_TO_START } else { Duration::MAX };
    let start = async {
        let (mut engine, unfinished) = Engine::start(store, options, clock.now()).await?;
        let descriptions = Descriptions::load(engine.store()).await?;
        Ok::<_, StoreError>((engine, unfinished, descriptions))
    };
    match timeout(patience, start).await.map_err(|_| DatabaseLost)? {
        Err(error) if is_remote && is_lost(&error) => Err(anyhow!("{error}").context(DatabaseLost)),
        Err(error @ StoreError::NotOurs(_)) => bail!(
            "can't use the database {} (check TELOXIDE_TOKEN and DATABASE_URL): {error}",
            config.database
        ),
        started => started.with_context(|| {
            format!("can't use the database {} (check permissions and free space)", config.database)
        }),
    }
}

pub(super) async fn work(service: &Service, store: Store, has_waited: bool) -> Result<()> {
    let Service { config, bot, me, stop, shared, .. } = service;
    let (clock, monitor) = (&shared.clock, &shared.monitor);
    let Some(started) = stop.run_until_cancelled(start_engine(service, store, has_waited)).await
    else {
        return Ok(());
    };
    let (engine, unfinished, descriptions) = started?;
    monitor.database.set(true);
    monitor.standby.set(false);

    let (inbox, requests) = mpsc::unbounded_channel();
    let inbox = Inbox(inbox);
    let (to_sender, batches) = mpsc::unbounded_channel();
    let (swamped, is_swamped) = watch::channel(false);
    let (intake, updates) = Intake::new(inbox.clone(), is_swamped, monitor.clone());
    let mut tasks = Tasks::new();
    let workers = workers::start(&mut tasks, Some(bot), &service.shared.pool, &inbox);
    let writer =
        Writer { engine, clock: clock.clone(), monitor: monitor.clone(), to_sender, workers };
    writer.hand_out(unfinished);
    let (wind_down, close) = (CancellationToken::new(), CancellationToken::new());
    let writing = tasks.spawn(writer.run(requests, close.clone()));
    let paced = config.flood_limits;
    let sender = Sender::new(bot.clone(), inbox.clone(), monitor.clone(), clock.clone(), paced);
    let sending = tasks.spawn(sender.run(batches, swamped, wind_down.clone()));
    // Made to yield after 64 updates, the dispatcher would split each full poll over two commits.
    tasks.spawn(unconstrained(routes::run(bot.clone(), me.clone(), intake.clone(), updates)));
    service.intake.send_replace(Some(intake.clone()));
    service.app_inbox.send_replace(Some(inbox.clone()));

    let listening = match config.webhook.clone() {
        Some(hook) => tasks.spawn(webhook::run(bot.clone(), intake, hook, clock.clone())),
        None => tasks.spawn(polling::run(bot.clone(), intake, clock.clone())),
    };
    let busy = monitor.busy();
    let register = async {
        menus::register(bot).await;
        descriptions.register(bot).await;
        drop(busy);
        std::future::pending().await
    };
    let mode = if config.webhook.is_some() { "webhook" } else { "polling" };
    info!(bot = me.username, mode, database = %config.database, "the bot is running");
    // A task that ends takes the others with it, so the bot is never half alive.
    tokio::select! {
        biased;
        Some(ended) = tasks.join_next() => return Err(cause_of_death(&mut tasks, ended).await),
        () = stop.cancelled() => {}
        () = register => {}
    }

    info!("stopping");
    let deadline = Instant::now() + TIME_TO_STOP;
    listening.abort();
    service.close_intakes();
    let finish = async {
        // Waits before the first look too: updates still in the dispatcher don't count as work.
        loop {
            sleep(Duration::from_millis(10)).await;
            if monitor.is_idle() {
                break;
            }
        }
    };
    if timeout(TIME_TO_FINISH, finish).await.is_err() {
        info!("waiting for the sends in flight; the rest will go at the next start");
    }
    wind_down.cancel();
    let sent = timeout(TIME_FOR_SENDS, until_ended(&mut tasks, &sending)).await;
    let store_reports = async {
        inbox.commit(Request::Ignored, monitor.busy()).await;
        close.cancel();
        until_ended(&mut tasks, &writing).await;
    };
    if timeout_at(deadline, store_reports).await.and(sent).is_err() {
        warn!("stopped without waiting any longer; a reply may be repeated at the next start");
    }
    Ok(())
}
