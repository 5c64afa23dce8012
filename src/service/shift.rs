//! One stretch as the active instance: starts the pipeline's tasks, and stops them together.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tokio::{
    sync::{mpsc, watch},
    task::coop::unconstrained,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use tracing::info;

use super::{
    Service,
    tasks::{Tasks, cause_of_death},
    workers,
    writer::{DatabaseLost, Writer},
};
use crate::{
    engine::{Engine, Options, Request},
    inbox::Inbox,
    store::Store,
    telegram::{Intake, menus, polling, routes, sender::Sender, webhook},
};

const TIME_TO_FINISH: Duration = Duration::from_secs(5);
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

pub(super) async fn work(service: &Service, store: Store) -> Result<()> {
    let Service { config, bot, me, clock, monitor, stop, .. } = service;
    let is_remote = store.is_remote();
    let options = Options {
        bot: me.username.clone(),
        time_zone: config.time_zone,
        limits_users: config.flood_limits,
    };
    let (engine, unfinished) = match Engine::start(store, options, clock.now()).await {
        Err(error) if is_remote && error.is_lost_connection() => {
            return Err(anyhow!(error).context(DatabaseLost));
        }
        started => started.with_context(|| {
            format!("can't use the database {} (check permissions and free space)", config.database)
        })?,
    };
    monitor.database.set(true);
    monitor.standby.set(false);

    let (inbox, requests) = mpsc::unbounded_channel();
    let inbox = Inbox(inbox);
    let (to_sender, parcels) = mpsc::unbounded_channel();
    let (swamped, is_swamped) = watch::channel(false);
    let (intake, updates) = Intake::new(inbox.clone(), is_swamped, monitor.clone());
    let mut tasks = Tasks::new();
    let workers = workers::start(&mut tasks, bot, &inbox);
    let writer =
        Writer { engine, clock: clock.clone(), monitor: monitor.clone(), to_sender, workers };
    writer.hand_out(unfinished);
    let close = CancellationToken::new();
    let writing = tasks.spawn(writer.run(requests, close.clone())).id();
    let sender = Sender::new(
        bot.clone(),
        inbox.clone(),
        monitor.clone(),
        clock.clone(),
        config.flood_limits,
    );
    tasks.spawn(sender.run(parcels, swamped));
    // Made to yield after 64 updates, the dispatcher would split each full poll over two commits.
    tasks.spawn(unconstrained(routes::run(bot.clone(), me.clone(), intake.clone(), updates)));
    service.intake.send_replace(Some(intake.clone()));

    // A task of its own, so that it shares a thread with the engine instead of waking one.
    let listening = match config.webhook.clone() {
        Some(hook) => tasks.spawn(webhook::run(bot.clone(), intake, hook)),
        None => tasks.spawn(polling::run(bot.clone(), intake)),
    };
    let busy = monitor.busy();
    let register = async {
        menus::register(bot).await;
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
    listening.abort();
    service.intake.send_replace(None);
    let finish = async {
        // Waits before the first look too: updates still in the dispatcher don't count as work.
        loop {
            sleep(Duration::from_millis(10)).await;
            if monitor.is_idle() {
                break;
            }
        }
    };
    let _ = timeout(TIME_TO_FINISH, finish).await;
    // Stores the last reports, so that the next start repeats nothing. What is left is in the outbox.
    let store_reports = async {
        inbox.commit(Request::Ignored, monitor.busy()).await;
        close.cancel();
        while let Some(ended) = tasks.join_next_with_id().await
            && !ended.is_ok_and(|(task, _)| task == writing)
        {}
    };
    let _ = timeout(TIME_TO_CLOSE, store_reports).await;
    Ok(())
}
