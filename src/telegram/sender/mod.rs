//! The sender: drains the outbox, in order within each chat, and reports what became of each letter.

mod chat_queue;
mod deliver;
mod scheduler;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use anyhow::Result;
use teloxide::Bot;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, mpsc, watch},
    task::JoinSet,
    time::sleep,
};
use tokio_util::sync::CancellationToken;
use tracing::{debug, warn};

use self::{chat_queue::Queued, scheduler::Scheduler};
use super::failure::{self, Failure};
use crate::{
    chat::outgoing::{Delivery, OutboxChange, OutgoingMessage, SendMode, Toast},
    engine::{
        Request,
        clock::Clock,
        inbox::Inbox,
        monitor::{Busy, Monitor},
        slow::if_slow,
    },
    game::Time,
    store::MessageId,
};

const CALLS_AT_ONCE: usize = 32;
/// A call slower than this stops counting, so that a few stuck chats can't hold up the rest.
const SLOW_CALL: Duration = Duration::from_secs(1);
/// With this much ready to go and no call free, the listeners pause.
const SWAMPED: usize = 200;

/// What one committed batch has for the sender.
pub struct SendBatch {
    pub mail: Vec<OutboxChange>,
    pub toasts: Vec<Toast>,
    pub busy: Busy,
}

/// A finished call for a letter.
type Landing = (Queued, Result<Option<MessageId>, Failure>);

pub struct Sender {
    bot: Bot,
    inbox: Inbox,
    monitor: Arc<Monitor>,
    clock: Clock,
    lanes: Scheduler,
    toasts: VecDeque<Toast>,
    calls: JoinSet<Option<Landing>>,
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
            lanes: Scheduler::new(paced),
            toasts: VecDeque::new(),
            calls: JoinSet::new(),
            slots: Arc::new(Semaphore::new(CALLS_AT_ONCE)),
        }
    }

    /// Once told to `wind_down`, it starts no call, and returns when those in flight have landed.
    pub async fn run(
        mut self,
        mut parcels: mpsc::UnboundedReceiver<SendBatch>,
        swamped: watch::Sender<bool>,
        wind_down: CancellationToken,
    ) -> Result<()> {
        let (mut busy, mut age_seen) = (None, Time(0));
        loop {
            let winds_down = wind_down.is_cancelled();
            // Without the database a send can't be ticked off, and a standby may have taken over.
            let may_send = !winds_down && self.monitor.database.holds();
            if may_send {
                self.launch();
            }
            for letter in self.lanes.take_skipped() {
                self.report(&letter, Delivery::Skipped);
            }
            if winds_down && self.calls.is_empty() {
                return Ok(());
            }
            self.monitor.outbox_depth.set(self.lanes.depth() as i64);
            // It takes a look at every lane, so once a second is enough.
            if self.lanes.depth() == 0 {
                self.monitor.outbox_age.set(0);
            } else if self.now.since(age_seen).as_secs() > 0 {
                self.monitor.outbox_age.set(self.lanes.longest_wait(self.now).as_secs() as i64);
                age_seen = self.now;
            }
            let is_swamped = self.lanes.ready() + self.toasts.len() > SWAMPED;
            swamped.send_if_modified(|was| std::mem::replace(was, is_swamped) != is_swamped);
            busy.take_if(|_| self.calls.is_empty());

            let pause = if may_send && self.slots.available_permits() > 0 {
                self.lanes.next_wake().map_or(Duration::from_mins(1), |wake| wake.since(self.now))
            } else {
                SLOW_CALL / 10
            };
            tokio::select! {
                parcel = parcels.recv() => {
                    let Some(parcel) = parcel else { return Ok(()) };
                    self.look_at_clock();
                    busy = Some(parcel.busy);
                    self.toasts.extend(parcel.toasts);
                    parcel.mail.into_iter().for_each(|mail| self.lanes.accept(mail, self.now));
                }
                Some(call) = self.calls.join_next() => {
                    self.look_at_clock();
                    match call? {
                        Some((_, Err(Failure::BadToken))) => return Err(failure::bad_token()),
                        Some(landing) => self.land(landing),
                        None => {}
                    }
                }
                () = wind_down.cancelled(), if !winds_down => {}
                () = sleep(pause) => {
                    self.look_at_clock();
                    busy.get_or_insert_with(|| self.monitor.busy());
                }
            }
        }
    }

    fn look_at_clock(&mut self) {
        let wall = self.clock.now();
        self.now = self.now + wall.since(std::mem::replace(&mut self.wall, wall));
    }

    /// Starts as many calls as may be made now. Answers to presses go first, and aren't paced.
    fn launch(&mut self) {
        while let Ok(slot) = self.slots.clone().try_acquire_owned() {
            let bot = self.bot.clone();
            if let Some(toast) = self.toasts.pop_front() {
                let monitor = self.monitor.clone();
                self.calls.spawn(holding(slot, async move {
                    if let Err(failure) = deliver::toast(&bot, toast).await {
                        debug!(%failure, "a button press went unanswered");
                        monitor.count_send_error("toast");
                    }
                    None
                }));
            } else if let Some(queued) = self.lanes.take(self.now) {
                self.calls.spawn(holding(slot, async move {
                    let outcome = deliver::letter(&bot, &queued.letter).await;
                    Some((queued, outcome))
                }));
            } else {
                return;
            }
        }
    }

    fn land(&mut self, (mut queued, outcome): Landing) {
        let failure = match outcome {
            Ok(message) => return self.finish(&queued, Delivery::Sent(message)),
            Err(Failure::NotModified) => return self.finish(&queued, Delivery::Sent(None)),
            Err(failure) => failure,
        };
        self.monitor.count_send_error(failure.class());
        let letter = &mut queued.letter;
        let chat = letter.chat;
        let pause = match &failure {
            &Failure::Migrated(to) if chat.is_group() && to.is_group() && to != chat => {
                // The letters are still in the outbox: the engine will address them anew.
                self.lanes.clear(chat, self.now);
                self.inbox.tell(Request::Migrated { from: chat, to }, Some(self.monitor.busy()));
                return;
            }
            Failure::ChatUnreachable(_) => return self.finish(&queued, Delivery::ChatUnreachable),
            Failure::TopicClosed => return self.finish(&queued, Delivery::TopicClosed),
            Failure::TopicGone if letter.thread.take().is_some() => Some(Duration::ZERO),
            Failure::NothingToEdit
                if std::mem::replace(&mut letter.mode, SendMode::New) != SendMode::New =>
            {
                Some(Duration::ZERO)
            }
            // A group may forbid pictures, and still take the caption.
            Failure::Refused(_) if letter.picture.take().is_some() => Some(Duration::ZERO),
            &Failure::RetryAfter(pause) => Some(pause),
            Failure::Transient(_) => queued.back_off(self.monitor.telegram.holds()),
            _ => None,
        };
        match pause.filter(|_| !queued.is_hopeless(self.now)) {
            Some(pause) => {
                debug!(chat = chat.0, %failure, ?pause, "a message will be tried again");
                self.lanes.put_back(queued, pause, self.now);
            }
            None => {
                warn!(chat = chat.0, %failure, "a message was dropped");
                self.finish(&queued, Delivery::Dropped);
            }
        }
    }

    fn finish(&mut self, queued: &Queued, delivery: Delivery) {
        self.lanes.landed(queued.letter.chat, self.now);
        self.report(&queued.letter, delivery);
    }

    fn report(&self, letter: &OutgoingMessage, delivery: Delivery) {
        let ends_games = matches!(delivery, Delivery::ChatUnreachable | Delivery::TopicClosed);
        self.inbox.tell(
            Request::Report(letter.report(delivery, self.wall)),
            ends_games.then(|| self.monitor.busy()),
        );
    }
}

async fn holding<T>(slot: OwnedSemaphorePermit, call: impl Future<Output = T>) -> T {
    if_slow(SLOW_CALL, call, || drop(slot)).await
}
