//! The task that keeps the daily copies of a SQLite database, and lets all copies expire.

use std::{convert::Infallible, time::Duration};

use tracing::error;

use super::config::Config;
use crate::{
    engine::monitor::Monitor,
    store::{Database, backups},
};

pub async fn keep(config: &Config, monitor: &Monitor) -> Infallible {
    let Database::Sqlite(_) = config.database else { return std::future::pending().await };
    loop {
        let busy = monitor.busy();
        let kept = match config.daily_backups {
            true => backups::keep_daily_copy(&config.database).await,
            false => backups::tidy(&config.database).map(drop).map_err(Into::into),
        };
        monitor.backup_failed.set(kept.is_err().into());
        if let Err(error) = kept {
            error!("{error:#}; trying again in an hour");
        }
        drop(busy);
        tokio::time::sleep(Duration::from_hours(1)).await;
    }
}
