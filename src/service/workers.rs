//! The tasks that run jobs, and hand the results back to the engine.

use anyhow::Result;
use futures::{StreamExt, stream};
use teloxide::Bot;
use tracing::{info, warn};

use super::tasks::Tasks;
use crate::{
    chat::job::{Job, Task},
    engine::{Request, fair_queue, monitor::Busy, pool::Pool, request::Inbox},
    game::PlayerId,
    telegram,
    usecases::Output,
};

const CALLS_AT_ONCE: usize = 8;

type Queue = fair_queue::Sender<Option<PlayerId>, (Job, Busy)>;
type Jobs = fair_queue::Receiver<Option<PlayerId>, (Job, Busy)>;

pub struct Workers {
    pool: Pool,
    /// Calls to Telegram wait for no calculation. Players take turns.
    calls: Queue,
    inbox: Inbox,
}

impl Workers {
    pub fn give(&self, job: Job, busy: Busy) {
        let Task::Calculate(calculation) = job.task.clone() else {
            return drop(self.calls.send((job.player, (job, busy))));
        };
        let (pool, inbox) = (self.pool.clone(), self.inbox.clone());
        tokio::spawn(async move {
            let output = pool.run(job.player, calculation).await;
            inbox.tell(Request::Done(Box::new(job), output), Some(busy));
        });
    }
}

/// With no bot there are no groups, and so no admins to check.
pub fn start(tasks: &mut Tasks, bot: Option<&Bot>, pool: &Pool, inbox: &Inbox) -> Workers {
    let (calls, jobs) = fair_queue::channel();
    if let Some(bot) = bot {
        tasks.spawn(call_telegram(jobs, bot.clone(), inbox.clone()));
    }
    Workers { pool: pool.clone(), calls, inbox: inbox.clone() }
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
                let left = telegram::leave(&bot, group).await;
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
