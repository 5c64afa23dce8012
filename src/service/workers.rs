//! The tasks that run jobs, and hand the results back to the engine.

use anyhow::Result;
use futures::{StreamExt, stream};
use teloxide::Bot;
use tokio::{sync::mpsc, task::spawn_blocking};
use tracing::{error, warn};

use super::tasks::Tasks;
use crate::{
    chat::job::{Job, Task},
    engine::{Calculator, Request, inbox::Inbox, monitor::Busy},
    telegram,
    usecases::Output,
};

const QUESTIONS_AT_ONCE: usize = 8;

type Jobs = mpsc::UnboundedReceiver<(Job, Busy)>;

/// Two queues, so that a settings button never waits behind a search.
pub struct Workers {
    calculations: mpsc::UnboundedSender<(Job, Busy)>,
    questions: mpsc::UnboundedSender<(Job, Busy)>,
}

impl Workers {
    pub fn give(&self, job: Job, busy: Busy) {
        let queue = match job.task {
            Task::Calculate(_) => &self.calculations,
            Task::CheckAdmin { .. } => &self.questions,
        };
        let _ = queue.send((job, busy));
    }
}

pub fn start(tasks: &mut Tasks, bot: &Bot, inbox: &Inbox) -> Workers {
    let (calculations, to_calculate) = mpsc::unbounded_channel();
    let (questions, to_ask) = mpsc::unbounded_channel();
    tasks.spawn(calculate(to_calculate, inbox.clone()));
    tasks.spawn(ask(to_ask, bot.clone(), inbox.clone()));
    Workers { calculations, questions }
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

async fn ask(mut jobs: Jobs, bot: Bot, inbox: Inbox) -> Result<()> {
    let answer = async |(job, busy): (Job, Busy)| {
        let Task::CheckAdmin { group, player, .. } = job.task else { return };
        let output = telegram::is_admin(&bot, group, player).await.map_or_else(
            |error| {
                warn!(chat = group.0, %error, "couldn't list a group's admins");
                Output::Failed
            },
            Output::IsAdmin,
        );
        inbox.tell(Request::Done(Box::new(job), output), Some(busy));
    };
    stream::poll_fn(|context| jobs.poll_recv(context))
        .for_each_concurrent(QUESTIONS_AT_ONCE, answer)
        .await;
    Ok(())
}
