//! The engine's task: gathers requests into batches, and hands out what each commit wants done.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, anyhow};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep, timeout, timeout_at},
};
use tokio_util::sync::CancellationToken;
use tracing::{error, info, warn};

use super::workers::Workers;
use crate::{
    engine::{
        Effects, Engine, Input, Request,
        clock::Clock,
        monitor::{Busy, Monitor},
        request::Envelope,
        slow::if_slow,
    },
    telegram::sender::SendBatch,
};

const BATCH: usize = 512;
/// How long delivery reports wait for an update to share their commit.
const LINGER: Duration = Duration::from_millis(50);
/// After this long with no request, work that no player waits for can begin.
const LULL: Duration = Duration::from_millis(5);
const RETRY_PAUSE: Duration = Duration::from_millis(500);
/// How often an idle engine makes sure of its connection to a server, and so of its lock.
const PING_INTERVAL: Duration = Duration::from_secs(1);
/// A server that is silent for this long may be about to give our lock to a standby.
const SILENCE: Duration = Duration::from_secs(3);
/// A batch may be just slow, so it is given longer, while nothing is sent or taken in.
const SERVER_TIMEOUT: Duration = Duration::from_secs(60);

/// The lock went with the connection, so another instance may be active by now.
#[derive(Debug, thiserror::Error)]
#[error("lost the connection to the database")]
pub struct DatabaseLost;

pub struct Writer {
    pub engine: Engine,
    pub clock: Clock,
    pub monitor: Arc<Monitor>,
    pub to_sender: mpsc::UnboundedSender<SendBatch>,
    pub workers: Workers,
}

impl Writer {
    pub async fn run(
        mut self,
        mut inbox: mpsc::UnboundedReceiver<Envelope>,
        close: CancellationToken,
    ) -> Result<()> {
        let mut awaited_lull = None;
        loop {
            let patience = if awaited_lull.is_some() { LULL } else { PING_INTERVAL };
            let Some(batch) = close.run_until_cancelled(gather(&mut inbox, patience)).await else {
                return Ok(self.engine.into_store().close().await?);
            };
            if batch.is_empty() && awaited_lull.is_none() {
                self.check_connection().await?;
            } else {
                awaited_lull = self.handle(batch).await?;
            }
            self.engine.store().scrub_if_due().await;
        }
    }

    /// Stays busy if the engine has work left for the next lull.
    async fn handle(&mut self, mut batch: Vec<Envelope>) -> Result<Option<Busy>> {
        // A page that has stopped waiting asks again if it still wants to.
        batch.retain(|Envelope { request, receipts, .. }| {
            !matches!(request, Request::Page(_)) || receipts.iter().any(|it| !it.is_closed())
        });
        let (mut requests, mut waiting) = (Vec::new(), Vec::new());
        for Envelope { request, update, receipts, busy } in batch {
            if let Request::Message(message) = &request {
                let age = self.clock.now().since(message.dated);
                self.monitor.timing.observe_age(age.as_secs_f64());
            }
            requests.push((update.map(|(id, _)| id), request));
            waiting.push((update, receipts, busy));
        }
        let (mut replies, mut awaited_lull) = (None, None);
        while replies.is_none() || !requests.is_empty() {
            let wall = self.clock.now();
            let admit = |(update, request)| self.engine.admit(update, request, wall);
            let inputs: Vec<_> = requests.into_iter().map(admit).collect();
            let mut effects = self.commit(&inputs).await?;
            replies.get_or_insert(std::mem::take(&mut effects.replies));
            awaited_lull = effects.awaits_lull.then(|| self.monitor.busy());
            requests = self.hand_out(effects).into_iter().map(|request| (None, request)).collect();
        }
        for (reply, (update, receipts, _busy)) in replies.into_iter().flatten().zip(waiting) {
            if let Some((_, arrived)) = update {
                self.monitor.updates.inc();
                self.monitor.timing.commits.observe(arrived.elapsed().as_secs_f64());
            }
            // Only a page reads its reply, and it has one receipt.
            let mut reply = Some(reply);
            for receipt in receipts {
                let _ = receipt.send(reply.take().unwrap_or_default());
            }
        }
        Ok(awaited_lull)
    }

    /// Tries until the batch is stored. Meanwhile nothing is confirmed, so Telegram keeps it all.
    async fn commit(&mut self, inputs: &[Input]) -> Result<Effects> {
        let is_remote = self.engine.store().is_remote();
        loop {
            let applying = self.engine.apply(inputs, self.clock.now());
            let applied = match is_remote {
                true => watch_server(applying, &self.monitor).await?,
                false => applying.await,
            };
            match applied {
                Ok(effects) => {
                    if self.monitor.database.set(true) {
                        info!("the database takes writes again");
                    }
                    return Ok(effects);
                }
                Err(error) if is_remote && error.is_lost_connection() => {
                    return Err(anyhow!("{error}").context(DatabaseLost));
                }
                Err(error) => {
                    self.check_connection().await?;
                    if self.monitor.database.set(false) {
                        error!(%error, "can't write to the database (is the disk full?); retrying");
                    }
                    sleep(RETRY_PAUSE).await;
                }
            }
        }
    }

    async fn check_connection(&mut self) -> Result<()> {
        if !self.engine.store().is_remote() {
            return Ok(());
        }
        let answer =
            timeout(SILENCE, self.engine.store().ping()).await.map_err(|_| DatabaseLost)?;
        answer.map_err(|error| anyhow!("{error}").context(DatabaseLost))
    }

    /// Passes on a commit's effects, and returns the follow-ups, which are the engine's own.
    pub fn hand_out(&self, effects: Effects) -> Vec<Request> {
        let Effects { outbox, answers, jobs, follow_ups, live_games, usage, .. } = effects;
        if let Some(usage) = usage {
            self.monitor.usage.set(&usage);
        }
        if let Some(count) = live_games {
            self.monitor.live_games.set(count);
        }
        // Even an empty batch makes the sender look at the clock, which may have jumped.
        if live_games.is_some() || !outbox.is_empty() || !answers.is_empty() {
            let _ = self.to_sender.send(SendBatch { outbox, answers, busy: self.monitor.busy() });
        }
        for job in jobs {
            self.workers.give(job, self.monitor.busy());
        }
        follow_ups
    }
}

async fn watch_server<T>(work: impl Future<Output = T>, monitor: &Monitor) -> Result<T> {
    let work = if_slow(SILENCE, work, || {
        if monitor.database.set(false) {
            warn!("the database is slow to answer; nothing is sent until it does");
        }
    });
    Ok(timeout(SERVER_TIMEOUT, work).await.map_err(|_| DatabaseLost)?)
}

/// All that is waiting, once any of it is urgent. Empty after an idle spell.
async fn gather(inbox: &mut mpsc::UnboundedReceiver<Envelope>, idle: Duration) -> Vec<Envelope> {
    let mut batch = Vec::new();
    let _ = timeout(idle, inbox.recv_many(&mut batch, BATCH)).await;
    let linger = Instant::now() + LINGER;
    while (1..BATCH).contains(&batch.len()) && batch.iter().all(|envelope| envelope.busy.is_none())
    {
        if !matches!(timeout_at(linger, inbox.recv_many(&mut batch, BATCH)).await, Ok(1..)) {
            break;
        }
    }
    batch
}
