//! Waiting for the bot, and moving time.

use std::time::Duration;

use super::World;
use crate::rig::{
    Clock, Outcome, eventually, seconds,
    telegram::{Event, State},
};

/// The bot takes a longer gap between two polls for downtime.
const STEP: Duration = seconds(10);

impl World {
    /// Lets time pass with the bot at work, so that its clocks run.
    #[track_caller]
    pub fn pass(&self, time: Duration) -> Outcome {
        self.note(format!("{time:?} pass"));
        for step in 0..time.as_nanos().div_ceil(STEP.as_nanos()) as u32 {
            self.tick(STEP.min(time - STEP * step));
        }
        self.outcome()
    }

    /// Lets days pass quickly with the clocks running: the bot is stopped, and its database then
    /// says that it was at work all the while.
    #[track_caller]
    pub fn fast_forward(&self, time: Duration) -> Outcome {
        self.stop();
        self.note(format!("{time:?} pass at once"));
        self.clock.advance(time);
        let stored = self.db.rows("SELECT value FROM meta WHERE name = 'timeline'");
        let mut timeline: serde_json::Value = serde_json::from_str(&stored[0][0]).unwrap();
        let last_contact = timeline["last_contact"].as_u64().unwrap();
        timeline["last_contact"] = (last_contact + time.as_millis() as u64).into();
        self.db.rows(&format!("UPDATE meta SET value = '{timeline}' WHERE name = 'timeline'"));
        self.start().is_silence();
        self.pass(STEP)
    }

    /// Moves time in one leap. That is quick for a day or a month, but to the bot it is downtime:
    /// the date changes, and the clocks of its games don't run.
    #[track_caller]
    pub fn skip(&self, time: Duration) -> Outcome {
        self.note(format!("{time:?} are skipped"));
        self.tick(time);
        self.outcome()
    }

    #[track_caller]
    fn tick(&self, by: Duration) {
        if !self.can_settle() {
            return self.clock.advance(by);
        }
        let by_webhook = self.telegram.with(|state| state.updates.webhook.is_some());
        assert!(!by_webhook, "only a poll can be hurried: move `clock`, and use `wait_for`");
        self.until("the bot polls", |state| {
            let is_idle = state.updates.is_idle();
            if is_idle {
                state.clock.advance(by);
                state.updates.release_poll();
            }
            is_idle
        });
        self.until("the bot polls again", |state| state.updates.is_idle());
        self.until_settled();
    }

    /// Delivers the updates of several actions together.
    #[track_caller]
    pub fn at_once(&self, actions: impl FnOnce()) -> Outcome {
        self.telegram.with(|state| state.updates.held = true);
        self.without_waiting(actions);
        self.act(|state| state.updates.held = false)
    }

    /// Runs actions that return empty outcomes at once. What comes of them is in the next outcome.
    pub fn without_waiting(&self, actions: impl FnOnce()) {
        let waited = self.waits.replace(false);
        actions();
        self.waits.set(waited);
    }

    /// Waits until the bot has confirmed every update and has nothing ready to send, and returns
    /// all that it has done since the last outcome.
    #[track_caller]
    pub fn settle(&self) -> Outcome {
        self.until_settled();
        let presses = self.presses.take();
        let ignored = self.telegram.with(|s| presses.iter().any(|id| s.unanswered.contains(id)));
        assert!(!ignored, "a button press was not answered");
        Outcome::new(self.take_events())
    }

    /// Waits for a message with this text, for when the bot can't settle or works in real time.
    #[track_caller]
    pub fn wait_for(&self, text: &str) -> Outcome {
        let wanted = |event: &Event| matches!(event, Event::Sent(sent) if sent.text.contains(text));
        self.until(&format!("the bot says {text:?}"), |state| state.journal.iter().any(wanted));
        Outcome::new(self.take_events())
    }

    /// Waits for a condition on Telegram's side, and fails at once if the bot dies.
    #[track_caller]
    pub fn until(&self, what: &str, mut holds: impl FnMut(&mut State) -> bool) {
        let held = eventually(what, || {
            let held = self.telegram.wait(seconds(1) / 10, |state| holds(state).then_some(true));
            held.or_else(|| self.has_died().then_some(false))
        });
        assert!(held, "waiting until {what}, but it has ended: {:?}", self.end());
    }

    /// Waits as [`World::settle`] does, but leaves the journal alone.
    #[track_caller]
    pub fn until_settled(&self) {
        self.until("the bot confirms every update", |state| state.updates.unconfirmed() == 0);
        let settled = eventually("the bot has no work in progress", || {
            let work = self.metric("bulls_work_in_progress");
            if work == Some(0.0) { Some(true) } else { self.has_died().then_some(false) }
        });
        assert!(settled, "the bot has ended: {:?}", self.end());
    }

    /// Changes something on Telegram's side, and returns what came of it.
    #[track_caller]
    pub fn act(&self, action: impl FnOnce(&mut State)) -> Outcome {
        // No two actions share an instant, just as in life.
        if matches!(self.clock, Clock::Manual(_)) {
            self.clock.advance(Duration::from_millis(1));
        }
        self.telegram.with(action);
        self.outcome()
    }

    #[track_caller]
    pub(super) fn outcome(&self) -> Outcome {
        if self.can_settle() { self.settle() } else { Outcome::new(Vec::new()) }
    }

    fn can_settle(&self) -> bool {
        self.waits.get() && self.is_running() && !self.telegram.with(|state| state.outage)
    }

    pub(in crate::rig) fn expect_answer(&self, query: String) {
        self.presses.borrow_mut().push(query);
    }

    pub(super) fn take_events(&self) -> Vec<Event> {
        let events = self.telegram.with(|state| std::mem::take(&mut state.journal));
        self.transcript.borrow_mut().extend(events.iter().map(Event::to_string));
        events
    }
}
