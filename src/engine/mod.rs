//! The engine: the one writer, which applies requests in batches.
//!
//! A batch is one transaction. What has to happen outside the database comes back as [`Effects`],
//! only once it is committed.

mod backlog;
mod batch;
mod calculator;
pub mod clock;
mod dispatch;
pub mod fair_queue;
#[cfg(test)]
mod formats;
mod gate;
pub mod inbox;
pub mod limiter;
pub mod monitor;
mod page;
pub mod pool;
mod publish;
mod request;
pub mod slow;

mod usage_metrics;

use chrono_tz::Tz;
use rand::rngs::StdRng;

use self::{
    backlog::Backlog,
    batch::Chores,
    limiter::{Limiter, Pace},
};
use crate::chat::job::Job;
use crate::{
    chat::{
        Context,
        app::App,
        outgoing::{Outbox, OutboxChange},
    },
    game::Time,
    store::{Owner, Serial, Store, StoreError},
    usecases::{Access, Calendar, InstallationKey, Timeline, Transaction, viewers::Viewers},
};

pub use self::{
    batch::{Effects, Input},
    calculator::Calculator,
    request::{Ask, PageRequest, Reply, Request},
};

pub struct Options {
    /// The bot's username.
    pub bot: String,
    pub has_inline_mode: bool,
    pub app: App,
    pub viewers: Viewers,
    pub owner: Owner,
    pub access: Access,
    pub time_zone: Tz,
    /// None if users have no limits.
    pub limiter: Option<Limiter>,
}

pub struct Engine {
    store: Store,
    options: Options,
    key: InstallationKey,
    rng: StdRng,
    backlog: Option<Backlog>,
    // These change only with a commit.
    timeline: Timeline,
    serial: Serial,
    chores: Chores,
}

impl Engine {
    /// Also returns the work that the last run left unfinished.
    pub async fn start(
        mut store: Store,
        options: Options,
        wall: Time,
    ) -> Result<(Self, Effects), StoreError> {
        store.claim(options.owner).await?;
        let mut rng: StdRng = rand::make_rng();
        let key = store.meta("key").await?.unwrap_or_else(|| InstallationKey::random(&mut rng));
        store.set_meta("key", &key).await?;
        let unfinished = Effects {
            outbox: Outbox::default()
                .unsent(&mut store)
                .await?
                .into_iter()
                .map(OutboxChange::Send)
                .collect(),
            jobs: store.jobs().await?,
            ..Effects::default()
        };
        let mut backlog = options.limiter.clone().map(Backlog::new);
        backlog.iter_mut().for_each(|backlog| backlog.add(&unfinished.outbox, &unfinished.jobs));
        let engine = Self {
            backlog,
            timeline: store.meta("timeline").await?.unwrap_or(Timeline::starting(wall)),
            serial: store.reserve_serials(wall).await?,
            chores: Chores::starting(wall, unfinished.jobs.iter().any(Job::is_scoring)),

            store,
            options,
            key,
            rng,
        };
        Ok((engine, unfinished))
    }

    pub fn store(&mut self) -> &mut Store {
        &mut self.store
    }

    pub fn into_store(self) -> Store {
        self.store
    }

    /// Counts a request against its user's limit: once, however often its batch is tried.
    pub fn admit(&mut self, update: Option<i64>, request: Request, wall: Time) -> Input {
        let pace = self
            .options
            .limiter
            .as_ref()
            .map_or(Pace::Fine, |it| it.count_update(update, &request, wall));
        self.backlog.iter_mut().for_each(|backlog| backlog.remove(&request));
        // A query changes nothing, so it needs no record against a second delivery.
        let update = update.filter(|_| !matches!(request, Request::InlineQuery(_)));
        Input { update, request, pace }
    }

    /// Applies a batch, wholly or not at all.
    pub async fn apply(&mut self, inputs: &[Input], wall: Time) -> Result<Effects, StoreError> {
        let Self { store, options, key, rng, .. } = self;
        let (calendar, timeline, serial) =
            (Calendar(options.time_zone), self.timeline, self.serial);
        let access = &options.access;
        let tx = Transaction {
            store,
            key,
            access,
            calendar,
            rng,
            wall,
            timeline,
            serial,
            events: Vec::new(),
        };
        let (mut ctx, mut chores) = (
            Context::new(
                tx,
                &options.bot,
                options.has_inline_mode,
                (&options.app, &options.viewers),
            ),
            self.chores,
        );
        let applied = batch::apply(&mut ctx, inputs, self.backlog.as_ref(), &mut chores).await;
        match &applied {
            Ok(effects) => {
                ctx.changes.drain(..).for_each(|change| options.viewers.publish(change));
                self.backlog
                    .iter_mut()
                    .for_each(|backlog| backlog.add(&effects.outbox, &effects.jobs));
                (self.timeline, self.serial, self.chores) = (ctx.tx.timeline, ctx.tx.serial, chores)
            }
            Err(_) => ctx.tx.store.rollback().await,
        }
        applied
    }
}
