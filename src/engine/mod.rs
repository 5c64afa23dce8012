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
pub mod limiter;
pub mod monitor;
mod page;
pub mod pool;
mod publish;
pub mod request;
pub mod slow;

use chrono_tz::Tz;
use rand::rngs::StdRng;

use self::{
    backlog::Backlog,
    batch::Chores,
    limiter::{Limiter, Pace},
};
use crate::{
    chat::{
        Context,
        app::App,
        job::Job,
        outgoing::{Outbox, OutboxChange},
    },
    game::Time,
    store::{Owner, Store, StoreError},
    usecases::{Access, Calendar, InstallationKey, Timeline, Transaction, viewers::Viewers},
};

pub use self::{
    batch::{Effects, Input},
    request::{Ask, PageRequest, Reply, Request},
};

pub struct Options {
    /// The bot's username.
    pub bot: &'static str,
    pub has_inline_mode: bool,
    pub app: App,
    pub viewers: Viewers,
    pub owner: Owner,
    pub access: Access,
    pub time_zone: Tz,
    /// None if users have no limits.
    pub limiter: Option<Limiter>,
}

impl Options {
    /// For `play`, which has no Telegram and no limits.
    pub fn local() -> Self {
        let (app, viewers, access, limiter) = Default::default();
        let (owner, time_zone) = (Owner::Terminal, Tz::UTC);
        Self { bot: "bot", has_inline_mode: true, app, viewers, owner, access, time_zone, limiter }
    }
}

pub struct Engine {
    ctx: Context,
    backlog: Option<Backlog>,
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
        let unsent = Outbox::default().unsent(&mut store).await?;
        let unfinished = Effects {
            outbox: unsent.into_iter().map(OutboxChange::Send).collect(),
            jobs: store.jobs().await?,
            ..Effects::default()
        };
        let mut backlog = options.limiter.map(Backlog::new);
        backlog.iter_mut().for_each(|backlog| backlog.add(&unfinished.outbox, &unfinished.jobs));
        let tx = Transaction {
            timeline: store.meta("timeline").await?.unwrap_or(Timeline::starting(wall)),
            serial: store.reserve_serials(wall).await?,
            access: options.access,
            calendar: Calendar(options.time_zone),
            events: Vec::new(),
            store,
            key,
            rng,
            wall,
        };
        let Options { bot, has_inline_mode, app, viewers, .. } = options;
        let ctx = Context::new(tx, bot, has_inline_mode, app, viewers);
        let chores = Chores::starting(wall, unfinished.jobs.iter().any(Job::is_scoring));
        Ok((Self { ctx, backlog, chores }, unfinished))
    }

    pub fn store(&mut self) -> &mut Store {
        &mut self.ctx.tx.store
    }

    pub fn into_store(self) -> Store {
        self.ctx.tx.store
    }

    /// Counts a request against its user's limit: once, however often its batch is tried.
    pub fn admit(&mut self, update: Option<i64>, request: Request, wall: Time) -> Input {
        let pace = self.backlog.as_mut().map_or(Pace::Fine, |it| it.admit(update, &request, wall));
        // A query changes nothing, so it needs no record against a second delivery.
        let update = update.filter(|_| !matches!(request, Request::InlineQuery(_)));
        Input { update, request, pace }
    }

    /// Applies a batch, wholly or not at all.
    pub async fn apply(&mut self, inputs: &[Input], wall: Time) -> Result<Effects, StoreError> {
        let Self { ctx, backlog, chores } = self;
        let before = (ctx.tx.timeline, *chores);
        ctx.tx.wall = wall;
        let applied = batch::apply(ctx, inputs, backlog.as_ref(), chores).await;
        if let Ok(effects) = &applied {
            ctx.changes.drain(..).for_each(|change| ctx.viewers.publish(change));
            backlog.iter_mut().for_each(|backlog| backlog.add(&effects.outbox, &effects.jobs));
        } else {
            (ctx.tx.timeline, *chores) = before;
            ctx.rollback().await;
        }
        applied
    }
}
