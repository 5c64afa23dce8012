//! The counts of `/usage`, as metrics.

use prometheus_client::{
    metrics::{family::Family, gauge::Gauge},
    registry::Registry,
};

use crate::store::Usage;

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
