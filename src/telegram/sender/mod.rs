//! The sender: makes the calls that drain the outbox, and reports what became of each message.

mod answers;
mod chat_queue;
mod deliver;
mod health;
mod queued;
mod rate_limit;
mod scheduler;
#[cfg(test)]
mod tests;
mod throttle;

use std::{mem, sync::Arc, time::Duration};

use anyhow::Result;
use teloxide::Bot;
use tokio::{
    sync::{Semaphore, mpsc, watch},
    task::{JoinSet, yield_now},
    time::sleep,
};
use tokio_util::sync::CancellationToken;
use tracing::{debug, warn};

use self::{answers::Answers, health::Health, queued::Queued, scheduler::Scheduler};
use super::failure::{self, Failure};
use crate::{
    chat::outgoing::{Delivery, OutboxChange, OutgoingMessage, QueryAnswer, SendMode},
    engine::{
        Request,
        clock::Clock,
        monitor::{Busy, Monitor},
        request::Inbox,
        slow::if_slow,
    },
    game::Time,
    store::MessageId,
    usecases::Command,
};

/// For messages, and as many again for answers. A poll brings at most 100 updates in the time of one
/// call, so more would add little but memory, and calls that are refused when Telegram sets a limit.
const CALLS_AT_ONCE: usize = 128;
/// A call slower than this stops counting, so that a few stuck chats can't hold up the rest.
const SLOW_CALL: Duration = Duration::from_secs(1);
/// Messages, slow ones included. Each takes a file descriptor.
const MOST_CALLS: usize = 192;
/// How often to look again when no call can be started.
const BLOCKED_CHECK: Duration = Duration::from_millis(100);
/// How often to look at the health while it may change with time alone.
const HEALTH_CHECK: Duration = Duration::from_secs(1);

/// What one committed batch has for the sender.
pub struct SendBatch {
    pub outbox: Vec<OutboxChange>,
    pub answers: Vec<QueryAnswer>,
    pub busy: Busy,
}

/// A finished call for a message.
type Outcome = (Queued, Result<Option<MessageId>, Failure>);

pub struct Sender {
    bot: Bot,
    inbox: Inbox,
    monitor: Arc<Monitor>,
    clock: Clock,
    scheduler: Scheduler,
    answers: Answers,
    health: Health,
    calls: JoinSet<Outcome>,
    slots: Arc<Semaphore>,
    /// The wall clock at the last look, and a time that never runs backwards with it.
    wall: Time,
    now: Time,
}

impl Sender {
    pub fn new(bot: Bot, inbox: Inbox, monitor: Arc<Monitor>, clock: Clock, paced: bool) -> Self {
        Self {
            bot,
            inbox,
            monitor,
            wall: clock.now(),
            now: Time(0),
            clock,
            scheduler: Scheduler::new(paced),
            answers: Answers::default(),
            health: Health::default(),
            calls: JoinSet::new(),
            slots: Arc::new(Semaphore::new(CALLS_AT_ONCE)),
        }
    }

    /// Once told to `wind_down`, it starts no call, and returns when those in flight have ended.
    pub async fn run(
        mut self,
        mut batches: mpsc::UnboundedReceiver<SendBatch>,
        swamped: watch::Sender<bool>,
        wind_down: CancellationToken,
    ) -> Result<()> {
        let mut busy = None;
        loop {
            let winds_down = wind_down.is_cancelled();
            // Without the database a send can't be ticked off, and a standby may have taken over.
            let may_send = !winds_down && self.monitor.database.holds();
            self.scheduler.wake(self.now);
            if may_send {
                self.start_calls();
            }
            for message in self.scheduler.take_skipped() {
                self.report(&message, Delivery::Skipped);
            }
            let in_flight = self.calls.len() + self.answers.calls.len();
            if winds_down && in_flight == 0 {
                return Ok(());
            }
            self.monitor.calls_in_flight.set(in_flight as i64);
            self.health.publish(&self.monitor, &self.scheduler, self.calls.len(), self.now);
            let pause = health::is_swamped(&self.scheduler, self.answers.waiting(), self.now);
            swamped.send_if_modified(|was| mem::replace(was, pause) != pause);
            busy.take_if(|_| in_flight == 0);

            let time_to_sleep = self.time_to_sleep(may_send);
            tokio::select! {
                batch = batches.recv() => {
                    let Some(batch) = batch else { return Ok(()) };
                    self.look_at_clock();
                    busy = Some(batch.busy);
                    self.answers.add(batch.answers, self.now);
                    batch.outbox.into_iter().for_each(|change| self.scheduler.accept(change, self.now));
                }
                Some(call) = self.calls.join_next() => {
                    self.look_at_clock();
                    match call? {
                        (_, Err(Failure::BadToken)) => return Err(failure::bad_token()),
                        outcome => self.handle_outcome(outcome),
                    }
                }
                Some(call) = self.answers.calls.join_next() => {
                    self.look_at_clock();
                    call?;
                }
                () = wind_down.cancelled(), if !winds_down => {}
                () = sleep(time_to_sleep) => {
                    self.look_at_clock();
                    busy.get_or_insert_with(|| self.monitor.busy());
                }
            }
        }
    }

    fn look_at_clock(&mut self) {
        let wall = self.clock.now();
        self.now = self.now + wall.since(mem::replace(&mut self.wall, wall));
    }

    fn time_to_sleep(&self, may_send: bool) -> Duration {
        if !may_send || self.slots.available_permits() == 0 || self.calls.len() == MOST_CALLS {
            return BLOCKED_CHECK;
        }
        let next = self.scheduler.next_wake();
        next.map_or(HEALTH_CHECK, |wake| wake.since(self.now).min(HEALTH_CHECK))
    }

    fn start_calls(&mut self) {
        self.answers.start_calls(&self.bot, &self.monitor, self.now);
        while self.calls.len() < MOST_CALLS
            && let Ok(slot) = self.slots.clone().try_acquire_owned()
            && let Some(queued) = self.scheduler.take(self.now)
        {
            self.health.call_started(self.now);
            let bot = self.bot.clone();
            self.calls.spawn(async move {
                // Lets the next poll go out first, since every later reply waits for it.
                yield_now().await;
                let call = deliver::message(&bot, &queued.message);
                let outcome = if_slow(SLOW_CALL, call, || drop(slot)).await;
                (queued, outcome)
            });
        }
    }

    fn handle_outcome(&mut self, (mut queued, outcome): Outcome) {
        let failure = match outcome {
            Ok(id) => return self.finish(&queued, Delivery::Sent(id)),
            Err(Failure::NotModified) => return self.finish(&queued, Delivery::Sent(None)),
            Err(failure) => failure,
        };
        self.monitor.count_send_error(failure.class());
        let message = &mut queued.message;
        let chat = message.chat;
        let pause = match &failure {
            &Failure::Migrated(to) if chat.is_group() && to.is_group() && to != chat => {
                // The messages are still in the outbox: the engine will address them anew.
                self.scheduler.clear(chat, self.now);
                let migrate = Command::Migrate { from: chat, to };
                self.inbox.tell(Request::System(migrate), Some(self.monitor.busy()));
                return;
            }
            Failure::ChatUnreachable(_) => return self.finish(&queued, Delivery::ChatUnreachable),
            Failure::TopicClosed => return self.finish(&queued, Delivery::TopicClosed),
            Failure::TopicGone if message.thread.take().is_some() => Some(Duration::ZERO),
            Failure::NothingToEdit if message.mode != SendMode::New => {
                message.mode = SendMode::New;
                Some(Duration::ZERO)
            }
            // A group may forbid pictures, and still take the caption.
            Failure::Refused(_) if message.picture.take().is_some() => Some(Duration::ZERO),
            &Failure::RetryAfter(pause) => {
                if !self.scheduler.note_429(chat, pause, self.now) {
                    self.health.call_answered();
                }
                Some(pause)
            }
            Failure::Transient(_) => queued.back_off(self.monitor.telegram.holds()),
            _ => None,
        };
        match pause.filter(|_| !queued.is_hopeless(self.now)) {
            Some(pause) => {
                debug!(chat = chat.0, %failure, ?pause, "a message will be tried again");
                self.scheduler.put_back(queued, pause, self.now);
            }
            None => {
                warn!(chat = chat.0, %failure, "a message was dropped");
                self.finish(&queued, Delivery::Dropped);
            }
        }
    }

    fn finish(&mut self, queued: &Queued, delivery: Delivery) {
        if delivery != Delivery::Dropped {
            self.health.call_answered();
        }
        self.scheduler.finish(queued.message.chat, self.now);
        self.report(&queued.message, delivery);
    }

    fn report(&self, message: &OutgoingMessage, delivery: Delivery) {
        let ends_games = matches!(delivery, Delivery::ChatUnreachable | Delivery::TopicClosed);
        let busy = ends_games.then(|| self.monitor.busy());
        self.inbox.tell(Request::Report(message.report(delivery, self.wall)), busy);
    }
}
