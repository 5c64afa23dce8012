//! What came of an action.

use std::{cell::Cell, panic::Location, thread};

use super::{
    Message, Place, Toast,
    telegram::{Event, Failure},
};

/// All that the bot did in answer to an action. A method that returns a new message counts as
/// reading it, and the test fails if an outcome is dropped with one unread.
pub struct Outcome {
    /// Each with whether it has been read.
    sent: Vec<(Message, Cell<bool>)>,
    pub edits: Vec<Message>,
    pub toasts: Vec<Toast>,
    /// The calls that Telegram refused or that a fault struck.
    pub failures: Vec<Failure>,
    posted: Option<Message>,
    action: &'static Location<'static>,
}

impl Outcome {
    #[track_caller]
    pub(super) fn new(events: Vec<Event>) -> Self {
        let mut outcome = Self {
            sent: Vec::new(),
            edits: Vec::new(),
            toasts: Vec::new(),
            failures: Vec::new(),
            posted: None,
            action: Location::caller(),
        };
        for event in events {
            assert!(!event.is_malformed(), "{event}");
            match event {
                Event::Sent(message) => outcome.sent.push((message, Cell::new(false))),
                Event::Edited(message) => outcome.edits.push(message),
                Event::Toast(toast) => outcome.toasts.push(toast),
                Event::Failed(failure) => outcome.failures.push(failure),
            }
        }
        outcome
    }

    pub(super) fn after(mut self, posted: Option<Message>) -> Self {
        self.posted = posted;
        self
    }

    /// The user's own message, to reply to or to edit.
    #[track_caller]
    pub fn posted(&self) -> Message {
        self.posted.clone().expect("the action was not a message")
    }

    /// The only new message.
    #[track_caller]
    pub fn message(&self) -> Message {
        only(self.messages(), "new message")
    }

    /// Every new message, in the order in which they were sent.
    pub fn messages(&self) -> Vec<Message> {
        self.sent.iter().map(read).collect()
    }

    /// The only new message in one chat.
    #[track_caller]
    pub fn to(&self, place: &impl Place) -> Message {
        only(self.all_to(place), "new message in that chat")
    }

    pub fn all_to(&self, place: &impl Place) -> Vec<Message> {
        self.sent.iter().filter(|(message, _)| message.chat == place.id()).map(read).collect()
    }

    /// The first new message with this text, an unread one if there is one.
    #[track_caller]
    pub fn has(&self, text: impl ToString) -> Message {
        let text = text.to_string();
        let found = self.sent.iter().filter(|(message, _)| message.text.contains(&text));
        let Some(first) = found.min_by_key(|(_, is_read)| is_read.get()) else {
            panic!("no new message has {text:?}");
        };
        read(first)
    }

    /// The latest new or edited message with this button.
    #[track_caller]
    pub fn with_button(&self, label: &str) -> Message {
        let fits = |message: &Message| message.find_button(label).is_some();
        let sent = self.sent.iter().rfind(|(message, _)| fits(message)).map(read);
        let Some(message) = sent.or_else(|| self.edits.iter().rfind(|m| fits(m)).cloned()) else {
            panic!("no new or edited message has a button [{label}]");
        };
        message
    }

    /// The only edited message.
    #[track_caller]
    pub fn edit(&self) -> Message {
        only(self.edits.clone(), "edit")
    }

    /// The only answer to a button press.
    #[track_caller]
    pub fn toast(&self) -> Toast {
        only(self.toasts.clone(), "toast")
    }

    /// A toast with these words, and no change in any chat.
    #[track_caller]
    pub fn is_toast(&self, words: impl ToString) -> Toast {
        assert!(self.sent.is_empty() && self.edits.is_empty(), "expected only a toast");
        self.toast().has(words)
    }

    /// One new message, which opens with the mark of a refusal and has these words.
    #[track_caller]
    pub fn is_refusal(&self, words: impl ToString) -> Message {
        let message = self.message();
        assert!(message.is_refusal() && self.edits.is_empty(), "expected a refusal: {message}");
        message.has(words)
    }

    /// Nothing that anyone can see.
    #[track_caller]
    pub fn is_silence(&self) {
        let is_silent = self.sent.is_empty() && self.edits.is_empty();
        assert!(is_silent && self.toasts.iter().all(|t| t.text.is_empty()), "expected silence");
    }

    /// Passes over the messages that this test is not about.
    pub fn ignore(&self) -> &Self {
        self.messages();
        self
    }

    /// The new messages not read so far, which stay unread.
    pub fn unread(&self) -> Vec<Message> {
        let unread = self.sent.iter().filter(|(_, is_read)| !is_read.get());
        unread.map(|(message, _)| message.clone()).collect()
    }
}

impl Drop for Outcome {
    fn drop(&mut self) {
        if let Some(message) = self.unread().first().filter(|_| !thread::panicking()) {
            panic!("nobody read this answer to the action at {}: {message}", self.action);
        }
    }
}

fn read((message, is_read): &(Message, Cell<bool>)) -> Message {
    is_read.set(true);
    message.clone()
}

#[track_caller]
fn only<T>(mut items: Vec<T>, what: &str) -> T {
    assert!(items.len() == 1, "expected one {what}, not {}", items.len());
    items.remove(0)
}
