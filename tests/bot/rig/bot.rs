//! The bot under test, on a thread or in a child process.

use std::{
    iter,
    path::Path,
    thread::{self, JoinHandle},
};

use anyhow::{anyhow, ensure};
use tokio::sync::oneshot;

use super::{
    Clock, Process, eventually,
    process::{BINARY, isolated, let_spawns_finish},
};

pub(super) enum Bot {
    Thread { stop: oneshot::Sender<()>, thread: JoinHandle<anyhow::Result<()>> },
    Child(Process),
}

impl Bot {
    pub fn on_thread(flags: Vec<String>, clock: Clock) -> Self {
        let_spawns_finish();
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || {
            let args = iter::once("bulls-and-cows".to_owned()).chain(flags);
            let run = bulls_and_cows::run(args, move || clock.now(), async { drop(stopped.await) });
            tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(run)
        });
        Self::Thread { stop, thread }
    }

    pub fn in_child(flags: Vec<String>, folder: &Path) -> Self {
        // With SIGXFSZ ignored, a limit on file size fails a write just as a full disk does.
        let script = r#"trap '' XFSZ; exec "$0" "$@""#;
        let mut command = isolated("/bin/sh", folder);
        command
            .args(["-c", script, BINARY])
            .args(flags)
            .env("RUST_LOG", "warn,bulls_and_cows=trace");
        Self::Child(Process::spawn(&mut command))
    }

    pub fn has_ended(&mut self) -> bool {
        match self {
            Self::Thread { thread, .. } => thread.is_finished(),
            Self::Child(process) => process.has_exited(),
        }
    }

    /// Asks it to stop, as SIGTERM does, and tells how it ended. A child's log is added to `log`.
    pub fn stop(self, log: &mut String) -> anyhow::Result<()> {
        match self {
            Self::Thread { stop, thread } => {
                stop.send(()).ok();
                eventually("the bot stops", || thread.is_finished().then_some(()));
                thread.join().map_err(|_| anyhow!("the bot panicked"))?
            }
            Self::Child(mut process) => {
                if !process.has_exited() {
                    process.signal("TERM");
                }
                let status = process.wait();
                log.push_str(&process.log());
                ensure!(status.success(), "{status}");
                Ok(())
            }
        }
    }
}
