//! The tasks that run jobs, and hand the results back to the engine.

use anyhow::Result;
use futures::{StreamExt, stream};
use teloxide::Bot;
use tokio::task::spawn_blocking;
use tracing::{error, info, warn};

use super::{fair_queue, tasks::Tasks};
use crate::{
    chat::job::{Job, Task},
    engine::{Calculator, Request, inbox::Inbox, monitor::Busy},
    game::PlayerId,
    telegram,
    usecases::Output,
};

const CALLS_AT_ONCE: usize = 8;

type Queue = fair_queue::Sender<Option<PlayerId>, (Job, Busy)>;
type Jobs = fair_queue::Receiver<Option<PlayerId>, (Job, Busy)>;

/// Each queue has its own worker, so a hint never waits for a review, nor a settings button for a
/// search. Within a queue, players take turns.
pub struct Workers {
    urgent: Queue,
    background: Queue,
    calls: Queue,
}

impl Workers {
    pub fn give(&self, job: Job, busy: Busy) {
        self.queue_for(&job.task).send(job.player(), (job, busy));
    }

    fn queue_for(&self, task: &Task) -> &Queue {
        match task {
            Task::Calculate(calculation) if calculation.is_urgent() => &self.urgent,
            Task::Calculate(_) => &self.background,
            Task::CheckAdmin { .. } | Task::Leave(_) => &self.calls,
        }
    }
}

/// With no bot there are no groups, and so no admins to check.
pub fn start(tasks: &mut Tasks, bot: Option<&Bot>, inbox: &Inbox) -> Workers {
    let [urgent, background] = [(); 2].map(|()| {
        let (queue, jobs) = fair_queue::channel();
        tasks.spawn(calculate(jobs, inbox.clone()));
        queue
    });
    let (calls, jobs) = fair_queue::channel();
    if let Some(bot) = bot {
        tasks.spawn(call_telegram(jobs, bot.clone(), inbox.clone()));
    }
    Workers { urgent, background, calls }
}

/// One at a time, on a thread of its own: that bounds the solver's memory, and leaves the other
/// cores to the games.
async fn calculate(mut jobs: Jobs, inbox: Inbox) -> Result<()> {
    let mut idle = None;
    while let Some((job, busy)) = jobs.recv().await {
        let Task::Calculate(calculation) = job.task.clone() else { continue };
        let mut calculator: Calculator = idle.take().unwrap_or_default();
        let output =
            match spawn_blocking(move || (calculator.calculate(&calculation), calculator)).await {
                Ok((output, calculator)) => {
                    idle = Some(calculator);
                    output
                }
                Err(_) => {
                    error!("a calculation panicked; please report it");
                    Output::Failed
                }
            };
        inbox.tell(Request::Done(Box::new(job), output), Some(busy));
    }
    Ok(())
}

async fn call_telegram(mut jobs: Jobs, bot: Bot, inbox: Inbox) -> Result<()> {
    let answer = async |(job, busy): (Job, Busy)| {
        let (group, what, output) = match job.task {
            Task::CheckAdmin { group, player, .. } => {
                let is_admin = telegram::is_admin(&bot, group, player).await;
                (group, "list a group's admins", is_admin.map(Output::IsAdmin))
            }
            Task::Leave(group) => {
                info!(chat = group.0, "leaving a group that isn't in BULLS_ALLOWED_GROUPS");
                let left = telegram::sender::leave(&bot, group).await;
                (group, "leave a group", left.map(|()| Output::Left))
            }
            Task::Calculate(_) => return,
        };
        let output = output.unwrap_or_else(|error| {
            warn!(chat = group.0, %error, "couldn't {what}");
            Output::Failed
        });
        inbox.tell(Request::Done(Box::new(job), output), Some(busy));
    };
    stream::poll_fn(|context| jobs.poll_recv(context))
        .for_each_concurrent(CALLS_AT_ONCE, answer)
        .await;
    Ok(())
}
