//! Starting and stopping the bot.

use std::{cell::RefMut, process::Command};

use anyhow::ensure;

use super::World;
use crate::rig::{
    Clock, Outcome, Process,
    bot::Bot,
    eventually,
    process::{BINARY, isolated},
    telegram::{Event, State},
};

pub const WEBHOOK_SECRET: &str = "known-only-to-telegram";

impl World {
    /// Starts the bot, which then works off whatever has waited for it.
    #[track_caller]
    pub fn start(&self) -> Outcome {
        let by_webhook = !self.flags.borrow()["--webhook-url"].is_empty();
        let contacts = |state: &State| match state.calls.get("setwebhook") {
            Some(&calls) if by_webhook && state.updates.webhook.is_some() => calls,
            _ if by_webhook => 0,
            _ => state.updates.polls,
        };
        let before = self.telegram.with(|state| contacts(state));
        self.launch();
        self.until("the bot asks for updates", |state| contacts(state) > before);
        self.outcome()
    }

    /// Starts the bot, and doesn't wait for it.
    #[track_caller]
    pub fn launch(&self) {
        assert!(!self.is_running(), "the bot is running already");
        self.note("the bot starts".into());
        self.bot.replace(Some(match self.clock {
            Clock::Real => Bot::in_child(self.flags(), self.folder.path()),
            Clock::Manual(_) => Bot::on_thread(self.flags(), self.clock.clone()),
        }));
    }

    /// Stops the bot cleanly; a child process gets SIGTERM. Until it starts again, updates wait.
    #[track_caller]
    pub fn stop(&self) {
        self.end().expect("the bot didn't stop cleanly");
    }

    /// Ends the child process with SIGKILL.
    #[track_caller]
    pub fn kill(&self) {
        self.note("SIGKILL".into());
        assert!(!self.has_died(), "the bot has ended by itself");
        self.process().kill();
        self.end().expect_err("a killed process has no exit code");
        self.presses.take();
    }

    #[track_caller]
    pub fn restart(&self) -> Outcome {
        self.stop();
        self.start()
    }

    /// Waits for the bot to end by itself, and tells how it did.
    #[track_caller]
    pub fn exit(&self) -> anyhow::Result<()> {
        eventually("the bot exits", || self.has_died().then_some(()));
        self.end()
    }

    #[track_caller]
    pub fn process(&self) -> RefMut<'_, Process> {
        let child = RefMut::filter_map(self.bot.borrow_mut(), |bot| match bot {
            Some(Bot::Child(process)) => Some(process),
            _ => None,
        });
        child.ok().expect("the bot isn't running in a child process")
    }

    /// The binary with no arguments, in an empty folder. All that its environment holds is the
    /// fake server's address, so that no slip in a test leads to the real one.
    pub fn command(&self) -> Command {
        let mut command = isolated(BINARY, self.folder.path());
        command.env("TELOXIDE_API_URL", self.telegram.url());
        command
    }

    /// The arguments that the bot is started with.
    pub fn flags(&self) -> Vec<String> {
        let flags = self.flags.borrow();
        flags.iter().flat_map(|(&flag, value)| [flag.into(), value.clone()]).collect()
    }

    /// Changes a flag from the next start on. An empty value unsets it.
    pub fn set_flag(&self, flag: &'static str, value: &str) {
        self.flags.borrow_mut().insert(flag, value.into());
    }

    /// Chooses between the webhook and polling, from the next start on.
    pub fn use_webhook(&self, on: bool) {
        let url = self.url("/telegram");
        self.set_flag("--webhook-url", if on { &url } else { "" });
        self.set_flag("--webhook-secret", if on { WEBHOOK_SECRET } else { "" });
    }

    pub(super) fn is_running(&self) -> bool {
        self.bot.borrow().is_some()
    }

    pub(super) fn has_died(&self) -> bool {
        self.bot.borrow_mut().as_mut().is_some_and(Bot::has_ended)
    }

    pub(super) fn end(&self) -> anyhow::Result<()> {
        let Some(bot) = self.bot.take() else { return Ok(()) };
        self.note("the bot stops".into());
        bot.stop(&mut self.past_logs.borrow_mut())
    }

    /// The checks at the end of every test.
    pub(super) fn finish(&self) -> anyhow::Result<()> {
        self.end()?;
        for event in self.take_events() {
            ensure!(!matches!(event, Event::Sent(_)), "nobody read this: {event}");
            ensure!(!event.is_malformed(), "{event}");
        }
        Ok(())
    }
}
