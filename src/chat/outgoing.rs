//! What the engine writes, the outbox keeps and the sender delivers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::render::{Content, inline::Offer};
use crate::{
    game::{ChatId, GameId, PlayerId, Time},
    store::{GameRef, MessageId, Serial, Store, StoreError, Thread},
};

/// A message with its address.
#[serde_with::skip_serializing_none]
#[derive(Clone, Serialize, Deserialize)]
pub struct OutgoingMessage {
    pub id: Serial,
    pub chat: ChatId,
    pub thread: Option<Thread>,
    /// The inline message that it replaces, whatever its mode.
    pub inline: Option<String>,
    pub mode: SendMode,
    pub content: Content,
    /// A PNG, to which the content is the caption.
    #[serde(skip)]
    pub picture: Option<Vec<u8>>,
    pub notifies: bool,
    pub priority: Priority,
    pub about: Option<GameRef>,
    /// The prompt's number, if a clock waits for this message's delivery.
    pub prompt: Option<u32>,
    /// The one player that it is for or about, with whom it is forgotten.
    pub owner: Option<PlayerId>,
    /// The player whose action asked for it. None for a reminder, or what a deadline brought about.
    pub caused_by: Option<PlayerId>,
    /// Whether it is kept out of the database, and so is lost in a crash.
    #[serde(skip)]
    pub is_unsaved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SendMode {
    New,
    ReplyTo(MessageId),
    InPlaceOf(MessageId),
}

/// What may become of a message when its group's send budget is spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Priority {
    /// Always sent: results, corrections, round ends.
    Vital,
    /// Gives its place to the next plain board of its game.
    Board,
    /// A race's edit, or its answer to a typed guess. It gives its place to the next of its kind, and
    /// these are spaced out so that they never spend the budget.
    Paced,
    /// Waits behind the games, and lapses after a few minutes: help, menus, leaderboards.
    Aside,
    /// The same, but it lapses sooner: a late refusal only confuses.
    Refusal,
}

/// A change to the sender's queues.
pub enum OutboxChange {
    Send(OutgoingMessage),
    /// Replaces the message with this id, unless it has gone.
    Amend(OutgoingMessage),
    Withdraw(ChatId, Serial),
}

/// What a batch does to the outbox, in order.
#[derive(Default)]
pub struct Outbox(pub Vec<OutboxChange>);

impl Outbox {
    /// Each message that it touches, as it ends up; none for one that is withdrawn.
    fn net(&self) -> BTreeMap<Serial, Option<&OutgoingMessage>> {
        let changes = self.0.iter().map(|change| match change {
            OutboxChange::Send(message) | OutboxChange::Amend(message) => {
                (message.id, Some(message))
            }
            OutboxChange::Withdraw(_, id) => (*id, None),
        });
        changes.collect()
    }

    /// All unsent messages, oldest first, with these changes made.
    pub async fn unsent(&self, store: &mut Store) -> Result<Vec<OutgoingMessage>, StoreError> {
        let stored = store.unsent::<OutgoingMessage>().await?.into_iter();
        let mut all: BTreeMap<_, _> = stored
            .map(|(message, picture)| (message.id, Some(OutgoingMessage { picture, ..message })))
            .collect();
        all.extend(self.net().into_iter().map(|(id, message)| (id, message.cloned())));
        Ok(all.into_values().flatten().collect())
    }

    pub async fn save(&self, store: &mut Store, at: Time) -> Result<(), StoreError> {
        let net = self.net();
        let withdrawn: Vec<_> = net.keys().copied().filter(|id| net[id].is_none()).collect();
        store.remove_unsent(&withdrawn).await?;
        let saved = net.into_values().flatten().filter(|message| !message.is_unsaved);
        store.put_unsent(saved.map(|m| (m.id, m, m.picture.clone())).collect(), at).await
    }
}

/// It is sent once, from memory: a late one is of no use.
pub enum QueryAnswer {
    Press(Toast),
    Inline(InlineAnswer),
}

pub struct InlineAnswer {
    pub query: String,
    pub offers: Vec<Offer>,
    /// Why there are none.
    pub problem: Option<String>,
}

/// The answer to a button press.
pub struct Toast {
    pub press: String,
    pub text: String,
    /// An alert stays until it is dismissed.
    pub alert: bool,
    /// A link to the bot, to be opened.
    pub url: Option<String>,
}

impl Toast {
    /// Only stops the button's spinner.
    pub fn empty(press: String) -> Self {
        Self { press, text: String::new(), alert: false, url: None }
    }
}

/// What became of a message.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub message: Serial,
    pub chat: ChatId,
    pub thread: Option<Thread>,
    pub about: Option<GameRef>,
    pub prompt: Option<u32>,
    pub delivery: Delivery,
    pub at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Sent(Option<MessageId>),
    /// It gave its place to a newer board, or lapsed.
    Skipped,
    /// Telegram wouldn't take this message.
    Dropped,
    TopicClosed,
    ChatUnreachable,
}

impl OutgoingMessage {
    pub fn game(&self) -> Option<GameId> {
        self.about.map(|about| about.game)
    }

    pub fn report(&self, delivery: Delivery, at: Time) -> Report {
        let Self { id: message, chat, thread, about, prompt, .. } = *self;
        Report { message, chat, thread, about, prompt, delivery, at }
    }
}
