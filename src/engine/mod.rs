//! The engine: the one writer, which applies requests to stored games.
//!
//! A batch of requests is one transaction. What has to happen outside the database comes back as
//! [`Effects`], only once it is committed.

mod admin;
mod boards;
mod calculator;
mod calendar;
mod challenge;
pub mod clock;
mod context;
mod daily;
mod dispatch;
mod duel;
mod ending;
#[cfg(test)]
mod formats;
mod give_up;
pub mod inbox;
mod job;
mod key;
mod limit;
mod membership;
pub mod monitor;
mod moves;
mod privacy;
mod race;
mod replay;
mod request;
mod route;
mod secret;
mod settings;
pub mod slow;
mod solo;
mod supergroup;
mod tally;
mod think;
mod timeline;
mod top;

use std::{collections::HashMap, panic::AssertUnwindSafe, time::Duration};

use chrono_tz::Tz;
use futures::FutureExt;
use rand::rngs::StdRng;
use tracing::error;

pub use self::{
    calculator::Calculator,
    job::{Calculation, Job, Output, Task},
    request::{Message, Origin, Other, Person, Press, Request, StandIn},
};
use self::{
    calendar::Calendar,
    context::{Context, Fixed, Moving},
    key::Key,
    limit::{Limit, Pace},
    timeline::Timeline,
};
use crate::{
    chat::outgoing::{Delivery, OutboxChange, Toast},
    game::{GameId, Time},
    store::{Owner, Store, StoreError, Wanted},
};

/// Long enough for the jobs and letters of the last run to be done before they look dead.
const FIRST_SWEEP: Duration = Duration::from_mins(10);

pub struct Options {
    /// The bot's username.
    pub bot: String,
    pub owner: Owner,
    pub time_zone: Tz,
    pub limits_users: bool,
}

pub struct Engine {
    store: Store,
    fixed: Fixed,
    moving: Moving,
    rng: StdRng,
    limit: Option<Limit>,
}

/// A request that has been let in.
pub struct Input {
    update: Option<i64>,
    request: Request,
    pace: Pace,
}

/// What a committed batch wants done.
#[derive(Default)]
pub struct Effects {
    pub mail: Vec<OutboxChange>,
    pub toasts: Vec<Toast>,
    pub jobs: Vec<Job>,
    /// Requests for the engine itself, to be applied next.
    pub follow_ups: Vec<Request>,
    /// Counted at every tick.
    pub live_games: Option<i64>,
}

/// The requests of a batch that can't be applied, each with the damaged game that is to blame.
type Failures = HashMap<usize, Option<GameId>>;

enum Abort {
    /// A request failed on its data, or else panicked.
    Request(usize, Option<StoreError>),
    Batch(StoreError),
}

impl From<StoreError> for Abort {
    fn from(error: StoreError) -> Self {
        Self::Batch(error)
    }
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
        let key = store.meta("key").await?.unwrap_or_else(|| Key::random(&mut rng));
        store.set_meta("key", &key);
        let moving = Moving {
            timeline: store.meta("timeline").await?.unwrap_or(Timeline::starting(wall)),
            serial: store.last_serial().await?,
            next_sweep: wall + FIRST_SWEEP,
        };
        let unfinished = Effects {
            mail: store.letters().await?.into_iter().map(OutboxChange::Send).collect(),
            jobs: store.jobs().await?,
            ..Effects::default()
        };
        let fixed = Fixed { bot: options.bot, calendar: Calendar(options.time_zone), key };
        let limit = options.limits_users.then(Limit::default);
        Ok((Self { store, fixed, moving, rng, limit }, unfinished))
    }

    pub fn store(&mut self) -> &mut Store {
        &mut self.store
    }

    pub fn into_store(self) -> Store {
        self.store
    }

    /// Counts a request against its user's limit: once, however often its batch is tried.
    pub fn admit(&mut self, update: Option<i64>, request: Request, wall: Time) -> Input {
        let pace = self.limit.as_mut().map_or(Pace::Fine, |limit| {
            if matches!(request, Request::Tick { .. }) {
                limit.forget_past_minutes(wall);
            }
            limit.count(&request, wall)
        });
        Input { update, request, pace }
    }

    /// Applies a batch, wholly or not at all.
    ///
    /// When a request fails, the batch is rolled back and run again with an apology in that
    /// request's place. That is rare, and spares every other request a savepoint.
    pub async fn apply(&mut self, inputs: &[Input], wall: Time) -> Result<Effects, StoreError> {
        let (mut failures, mut stepwise) = (Failures::new(), false);
        loop {
            let abort = match self.attempt(inputs, &failures, stepwise, wall).await {
                Ok(effects) => return Ok(effects),
                Err(abort) => abort,
            };
            self.store.rollback().await;
            match abort {
                Abort::Batch(error) if !error.is_about_data() => return Err(error),
                // Writes are queued, so the error may be an earlier request's.
                _ if !stepwise => stepwise = true,
                Abort::Batch(error) => return Err(error),
                Abort::Request(index, error) => {
                    let update = inputs[index].update;
                    match &error {
                        Some(error) => error!(update, %error, "a request was skipped"),
                        None => {
                            error!(update, "a request was skipped after a panic; please report it")
                        }
                    }
                    failures.insert(index, error.and_then(|error| error.damaged_game()));
                }
            }
        }
    }

    /// Going `stepwise`, each request's writes are made apart from all others.
    async fn attempt(
        &mut self,
        inputs: &[Input],
        failures: &Failures,
        stepwise: bool,
        wall: Time,
    ) -> Result<Effects, Abort> {
        self.store.begin();
        let news = self.take_in(inputs, wall).await?;
        let mut context =
            Context::new(&mut self.store, &self.fixed, self.moving, &mut self.rng, wall);
        for (index, Input { request, pace, .. }) in news.into_iter().map(|i| (i, &inputs[i])) {
            if let Some(&damaged) = failures.get(&index) {
                dispatch::apologise(&mut context, request, damaged).await?;
                continue;
            }
            if stepwise {
                context.store.flush().await?;
            }
            let handled = AssertUnwindSafe(dispatch::handle(&mut context, request, *pace));
            let mut handled = handled.catch_unwind().await.or(Err(Abort::Request(index, None)))?;
            if handled.is_ok() && stepwise {
                handled = context.store.flush().await;
            }
            match handled {
                Ok(()) => {}
                Err(error) if error.is_about_data() => {
                    return Err(Abort::Request(index, Some(error)));
                }
                Err(error) => return Err(error.into()),
            }
        }
        let (effects, moving) = context.finish();
        self.store.commit().await?;
        self.moving = moving;
        Ok(effects)
    }

    /// Does the bookkeeping for a whole batch in a few statements, and returns the indexes of the
    /// requests that are news: not redelivered updates, nor reports on letters since erased.
    async fn take_in(&mut self, inputs: &[Input], wall: Time) -> Result<Vec<usize>, StoreError> {
        let updates: Vec<_> = inputs.iter().filter_map(|input| input.update).collect();
        let report = |input: &Input| match input.request {
            Request::Report(report) => Some(report),
            _ => None,
        };
        let letters: Vec<_> =
            inputs.iter().filter_map(report).map(|report| report.letter).collect();
        let mut wanted = Wanted::default();
        inputs.iter().for_each(|input| input.request.foresee(&mut wanted));
        let mut stale = self.store.open_batch(&updates, &letters, wanted, wall).await?;

        let (mut news, mut notes) = (Vec::new(), Vec::new());
        for (index, input) in inputs.iter().enumerate() {
            let is_news = match report(input) {
                Some(report) if !stale.letters.contains(&report.letter) => {
                    if let (Delivery::Sent(Some(message)), Some(note)) =
                        (report.delivery, report.note)
                    {
                        notes.push((report.chat, message, note));
                    }
                    true
                }
                Some(_) => false,
                None => input.update.is_none_or(|update| stale.updates.insert(update)),
            };
            news.extend(is_news.then_some(index));
        }
        self.store.add_notes(&notes, wall);
        Ok(news)
    }
}
