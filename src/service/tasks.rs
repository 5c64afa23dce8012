//! The pipeline's tasks, which live and die together.

use anyhow::{Error, Result, anyhow};
use tokio::task::{AbortHandle, JoinError, JoinSet};
use tracing::warn;

/// A task returns `Ok` when a neighbour has gone, and an error only for a fault of its own.
pub type Tasks = JoinSet<Result<()>>;

/// Stops the others once one task has `ended`, and tells why. The first to end may not be the
/// cause: a failing task closes its channels before it returns, and its neighbours see that first.
pub async fn cause_of_death(tasks: &mut Tasks, ended: Result<Result<()>, JoinError>) -> Error {
    let fault = |ended: Result<Result<()>, JoinError>| match ended {
        Ok(ended) => ended.err(),
        Err(error) => error.is_panic().then(|| error.into()),
    };
    // A task on its way out has no `await` left at which this could stop it.
    tasks.abort_all();
    let mut cause = fault(ended);
    while let Some(ended) = tasks.join_next().await {
        cause = cause.or(fault(ended));
    }
    cause.unwrap_or_else(|| anyhow!("a task stopped unexpectedly"))
}

/// Waits for this task, whatever becomes of the others.
pub async fn until_ended(tasks: &mut Tasks, task: &AbortHandle) {
    while !task.is_finished()
        && let Some(ended) = tasks.join_next().await
    {
        if let Ok(Err(error)) = ended {
            warn!("while stopping: {error:#}");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{future::pending, sync::mpsc};

    use futures::FutureExt;
    use tokio::sync::oneshot;

    use super::*;

    /// The verdict on a task that meets its `end` only after its neighbour was seen to stop.
    async fn verdict(end: fn() -> Result<()>) -> String {
        let (channel, closed) = oneshot::channel::<()>();
        let (neighbour_seen, wait) = mpsc::channel();
        let mut tasks = Tasks::new();
        tasks.spawn(pending());
        tasks.spawn(async move {
            drop(channel);
            tokio::task::block_in_place(|| wait.recv())?;
            end()
        });
        tasks.spawn(async { closed.await.or(Ok(())) });

        let first = tasks.join_next().await.unwrap();
        neighbour_seen.send(()).unwrap();
        cause_of_death(&mut tasks, first).await.to_string()
    }

    #[tokio::test(flavor = "multi_thread")]
    async fn the_task_at_fault_is_blamed_though_its_neighbour_ends_first() {
        assert_eq!(verdict(|| Err(anyhow!("no database"))).await, "no database");
        assert!(verdict(|| panic!("a bug")).await.contains("a bug"));
        assert_eq!(verdict(|| Ok(())).await, "a task stopped unexpectedly");
    }

    #[tokio::test]
    async fn a_task_that_ended_during_the_wait_for_another_is_not_waited_for() {
        let mut tasks = Tasks::new();
        tasks.spawn(pending());
        let early = tasks.spawn(async { Err(anyhow!("no database")) });
        tasks.join_next().await;
        assert!(until_ended(&mut tasks, &early).now_or_never().is_some());
    }
}
