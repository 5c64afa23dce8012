//! What the operator can see of a running bot: its health and its metrics.

use std::{
    sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    time::Duration,
};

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

use crate::store::Usage;

/// Failing sends and waiting players are a fault once they have lasted this long.
pub const TOO_LONG: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Monitor {
    registry: Registry,
    pub telegram: Condition,
    pub database: Condition,
    pub standby: Condition,
    pub sends_fail: Condition,
    pub players_wait: Condition,
    pub updates: Counter,
    pub unreadable_updates: Counter,
    pub timing: Timing,
    pub calls_in_flight: Gauge,
    pub outbox_depth: Gauge,
    pub outbox_age: Gauge,
    pub live_games: Gauge,
    pub backup_failed: Gauge,
    pub usage: UsageMetrics,
    send_errors: Family<[(&'static str, &'static str); 1], Counter>,
    work: Gauge,
}

#[derive(Default)]
pub struct Condition(AtomicBool);

impl Condition {
    pub fn holds(&self) -> bool {
        self.0.load(Relaxed)
    }

    /// Returns whether that is a change.
    pub fn set(&self, holds: bool) -> bool {
        self.0.swap(holds, Relaxed) != holds
    }
}

pub struct Timing {
    pub commits: Histogram,
    /// How old messages are when they arrive: the only sign of a backlog that waits with Telegram.
    ages: Histogram,
    /// How many messages in a row were too old, since the last look.
    late: AtomicU32,
}

impl Default for Timing {
    fn default() -> Self {
        // Telegram dates a message in whole seconds.
        let ages = Histogram::new([1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 300.0, 3600.0]);
        Self { commits: Histogram::new(exponential_buckets(0.001, 2.0, 14)), ages, late: 0.into() }
    }
}

impl Timing {
    /// A whole poll. Fewer are just what came while the bot was down.
    const BACKLOG: u32 = 100;

    pub fn observe_age(&self, seconds: f64) {
        self.ages.observe(seconds);
        let is_late = seconds >= TOO_LONG.as_secs_f64();
        let in_a_row = if is_late { self.late.load(Relaxed).saturating_add(1) } else { 0 };
        self.late.store(in_a_row, Relaxed);
    }

    /// Whether the bot has been working through a backlog since this was last asked.
    pub fn take_is_late(&self) -> bool {
        self.late.swap(0, Relaxed) >= Self::BACKLOG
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
        let mut it = Self::default();
        let to = it.registry.sub_registry_with_prefix("bulls");
        to.register("updates", "Updates committed", it.updates.clone());
        let (unreadable, Timing { commits, ages, .. }) = (&it.unreadable_updates, &it.timing);
        to.register("unreadable_updates", "Updates skipped as unreadable", unreadable.clone());
        to.register("update_seconds", "From an update's arrival to its commit", commits.clone());
        to.register("update_age_seconds", "A message's age when it arrives", ages.clone());
        to.register("send_errors", "Failed sends", it.send_errors.clone());
        for (name, help, gauge) in [
            ("calls_in_flight", "Sends not yet answered", &it.calls_in_flight),
            ("outbox_depth", "Messages not yet sent", &it.outbox_depth),
            ("outbox_age_seconds", "The longest wait among them", &it.outbox_age),
            ("live_games", "Games and challenges under way", &it.live_games),
            ("backup_failed", "1 while the daily backup fails", &it.backup_failed),
            ("work_in_progress", "Zero when nothing can be done now", &it.work),
        ] {
            to.register(name, help, gauge.clone());
        }
        it.usage = UsageMetrics::new(to);
        it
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
        for gauge in [&self.outbox_depth, &self.outbox_age, &self.live_games, &self.calls_in_flight]
        {
            gauge.set(0);
        }
        self.usage.set(&Usage::default());
        self.sends_fail.set(false);
        self.players_wait.set(false);
    }

    pub fn count_send_error(&self, class: &'static str) {
        self.send_errors.get_or_create(&[("class", class)]).inc();
    }

    pub fn health(&self) -> Result<&'static str, &'static str> {
        match (self.database.holds(), self.standby.holds(), self.telegram.holds()) {
            (false, ..) => Err("no database"),
            (_, true, _) => Ok("standby"),
            (_, _, false) => Err("no telegram"),
            _ if self.sends_fail.holds() => Err("sends fail"),
            _ if self.players_wait.holds() => Err("players wait"),
            _ => Ok("ok"),
        }
    }

    pub fn metrics(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("writing to a string can't fail");
        text
    }
}

type Gauges = Family<[(&'static str, String); 1], Gauge>;

#[derive(Default)]
pub struct UsageMetrics {
    players: Gauge,
    banned: Gauge,
    active_players: Gauges,
    active_groups: Gauges,
    games: Gauges,
}

impl UsageMetrics {
    pub(super) fn new(registry: &mut Registry) -> Self {
        let all = Self::default();
        registry.register("players", "Players who have finished a game", all.players.clone());
        registry.register("banned_players", "Players whom an owner has banned", all.banned.clone());
        for (name, help, gauges) in [
            ("active_players", "Players who have finished a game lately", &all.active_players),
            ("active_groups", "Groups in which a game has ended lately", &all.active_groups),
            ("finished_games", "Games played to a result", &all.games),
        ] {
            registry.register(name, help, gauges.clone());
        }
        all
    }

    pub fn set(&self, usage: &Usage) {
        self.players.set(usage.players);
        self.banned.set(usage.banned);
        for (index, days) in Usage::DAYS.iter().enumerate() {
            let label = [("days", days.to_string())];
            self.active_players.get_or_create(&label).set(usage.active_players[index]);
            self.active_groups.get_or_create(&label).set(usage.active_groups[index]);
        }
        self.games.clear();
        for (kind, games) in &usage.games {
            self.games.get_or_create(&[("kind", kind.clone())]).set(*games);
        }
    }
}
