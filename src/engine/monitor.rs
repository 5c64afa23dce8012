//! What the operator can see of a running bot: its health and its metrics.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

pub struct Monitor {
    registry: Registry,
    pub telegram: Condition,
    pub database: Condition,
    pub standby: Condition,
    pub updates: Counter,
    pub update_seconds: Histogram,
    pub outbox_depth: Gauge,
    pub outbox_age: Gauge,
    pub live_games: Gauge,
    send_errors: Family<[(&'static str, &'static str); 1], Counter>,
    work: Gauge,
}

#[derive(Default)]
pub struct Condition(AtomicBool);

impl Condition {
    pub fn holds(&self) -> bool {
        self.0.load(Relaxed)
    }

    /// Tells whether that is a change.
    pub fn set(&self, holds: bool) -> bool {
        self.0.swap(holds, Relaxed) != holds
    }
}

/// Counts as work in progress for as long as it lives. Whoever passes work on takes a new one
/// before dropping the old, so the count is zero only when the bot has nothing it could do.
pub struct Busy(Gauge);

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Monitor {
    pub fn new() -> Self {
        fn add<M: prometheus_client::registry::Metric + Clone>(
            to: &mut Registry,
            name: &str,
            help: &str,
            metric: M,
        ) -> M {
            to.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("bulls");
        let to = &mut registry;
        let latency = Histogram::new(exponential_buckets(0.001, 2.0, 14));
        Self {
            updates: add(to, "updates", "Updates committed", Counter::default()),
            update_seconds: add(
                to,
                "update_seconds",
                "From an update's arrival to its commit",
                latency,
            ),
            outbox_depth: add(to, "outbox_depth", "Messages not yet sent", Gauge::default()),
            outbox_age: add(
                to,
                "outbox_age_seconds",
                "The longest wait among them",
                Gauge::default(),
            ),
            live_games: add(to, "live_games", "Games and challenges under way", Gauge::default()),
            send_errors: add(to, "send_errors", "Failed sends", Family::default()),
            work: add(
                to,
                "work_in_progress",
                "Zero when nothing can be done now",
                Gauge::default(),
            ),
            registry,
            telegram: Condition::default(),
            database: Condition::default(),
            standby: Condition::default(),
        }
    }

    pub fn busy(&self) -> Busy {
        self.work.inc();
        Busy(self.work.clone())
    }

    pub fn is_idle(&self) -> bool {
        self.work.get() == 0
    }

    /// Only the active instance can tell, and an alert on a stale figure would never clear.
    pub fn forget_backlog(&self) {
        for gauge in [&self.outbox_depth, &self.outbox_age, &self.live_games] {
            gauge.set(0);
        }
    }

    pub fn count_send_error(&self, class: &'static str) {
        self.send_errors.get_or_create(&[("class", class)]).inc();
    }

    pub fn health(&self) -> Result<&'static str, &'static str> {
        match (self.database.holds(), self.standby.holds(), self.telegram.holds()) {
            (false, ..) => Err("no database"),
            (_, true, _) => Ok("standby"),
            (_, _, false) => Err("no telegram"),
            _ => Ok("ok"),
        }
    }

    pub fn metrics(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("writing to a string can't fail");
        text
    }
}
