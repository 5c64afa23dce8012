//! Noticing that a wait has gone on for long.

use std::{pin::pin, time::Duration};

/// Waits for `work` to its end, and calls `notice` if that takes longer than `limit`.
pub async fn if_slow<T>(
    limit: Duration,
    work: impl Future<Output = T>,
    notice: impl FnOnce(),
) -> T {
    let mut work = pin!(work);
    if let Ok(done) = tokio::time::timeout(limit, &mut work).await {
        return done;
    }
    notice();
    work.await
}
