//! Our own teloxide listener. The stock ones confirm an update before it is handled; this one
//! hands out a receipt, which comes only when the update is committed.

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{Arc, Mutex, PoisonError},
    time::Instant,
};

use futures::stream::{self, BoxStream, StreamExt};
use serde::Deserialize;
use serde_json::value::RawValue;
use teloxide::{
    stop::{StopToken, mk_stop_token},
    types::{AllowedUpdate, Update, UpdateId, UpdateKind},
    update_listeners::{AsUpdateStream, UpdateListener},
};
use tokio::sync::{mpsc, oneshot, watch};
use tracing::warn;

use crate::engine::{
    Request,
    inbox::{Envelope, Inbox, Receipt},
    monitor::Monitor,
};

/// Sent with every poll and webhook, since Telegram remembers the last list that anyone gave.
pub const ALLOWED_UPDATES: [AllowedUpdate; 4] = [
    AllowedUpdate::Message,
    AllowedUpdate::CallbackQuery,
    AllowedUpdate::MyChatMember,
    AllowedUpdate::ChatMember,
];

/// When an update arrived, and a receipt for each delivery of it.
type Waiting = (Instant, Vec<Receipt>);

/// Where polling and the webhook put updates, and where the routes pass them on to the engine.
#[derive(Clone)]
pub struct Intake {
    dispatcher: mpsc::UnboundedSender<Update>,
    waiting: Arc<Mutex<HashMap<UpdateId, Waiting>>>,
    pub(super) inbox: Inbox,
    sender_is_swamped: watch::Receiver<bool>,
    pub(super) monitor: Arc<Monitor>,
}

/// An update taken apart just enough that one which teloxide can't parse harms no other.
#[derive(Deserialize)]
struct RawUpdate<'a> {
    update_id: u32,
    #[serde(borrow)]
    message: Option<&'a RawValue>,
    callback_query: Option<&'a RawValue>,
    my_chat_member: Option<&'a RawValue>,
    chat_member: Option<&'a RawValue>,
}

fn parse(json: &RawValue) -> Option<Update> {
    fn part<T: serde::de::DeserializeOwned>(json: Option<&RawValue>) -> Option<T> {
        // The error would quote the update, which may hold a secret.
        serde_json::from_str(json?.get())
            .inspect_err(|_| warn!("skipped an unreadable update"))
            .ok()
    }
    let raw: RawUpdate = serde_json::from_str(json.get()).ok()?;
    let kind = (part(raw.message).map(UpdateKind::Message))
        .or_else(|| part(raw.callback_query).map(UpdateKind::CallbackQuery))
        .or_else(|| part(raw.my_chat_member).map(UpdateKind::MyChatMember))
        .or_else(|| part(raw.chat_member).map(UpdateKind::ChatMember))?;
    Some(Update { id: UpdateId(raw.update_id), kind })
}

impl Intake {
    pub fn new(
        inbox: Inbox,
        sender_is_swamped: watch::Receiver<bool>,
        monitor: Arc<Monitor>,
    ) -> (Self, mpsc::UnboundedReceiver<Update>) {
        let (dispatcher, updates) = mpsc::unbounded_channel();
        (Self { dispatcher, waiting: Arc::default(), inbox, sender_is_swamped, monitor }, updates)
    }

    pub(super) fn can_store(&self) -> bool {
        self.monitor.database.holds()
    }

    /// How many updates have been committed.
    pub(super) fn count(&self) -> u64 {
        self.monitor.updates.get()
    }

    /// Waits until the sender has caught up, so that a backlog stays with Telegram and not in memory.
    pub(super) async fn room(&self) {
        let _ = self.sender_is_swamped.clone().wait_for(|swamped| !swamped).await;
    }

    /// Queues an update at once. The future tells whether it is committed or deliberately ignored.
    pub(super) fn submit(&self, json: &RawValue) -> impl Future<Output = bool> + use<> {
        let committed = parse(json).map(|update| {
            let (receipt, committed) = oneshot::channel();
            let mut waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
            waiting.entry(update.id).or_insert((Instant::now(), Vec::new())).1.push(receipt);
            let _ = self.dispatcher.send(update);
            committed
        });
        async move {
            match committed {
                Some(committed) => committed.await.is_ok(),
                None => true,
            }
        }
    }

    /// Hands the engine an update's request, with the receipts of all who wait for it.
    pub(super) fn pass_on(&self, update: UpdateId, request: Request) {
        let waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner).remove(&update);
        let (arrived, receipts) = waiting.unwrap_or((Instant::now(), Vec::new()));
        let update = Some((update.0.into(), arrived));
        self.inbox.put(Envelope { request, update, receipts, busy: Some(self.monitor.busy()) });
    }
}

/// The submitted updates, as the dispatcher wants them.
pub struct Listener<'a>(pub &'a mut mpsc::UnboundedReceiver<Update>);

impl<'a> AsUpdateStream<'a> for Listener<'_> {
    type StreamErr = Infallible;
    type Stream = BoxStream<'a, Result<Update, Infallible>>;

    fn as_stream(&'a mut self) -> Self::Stream {
        stream::poll_fn(|context| self.0.poll_recv(context)).map(Ok).boxed()
    }
}

impl UpdateListener for Listener<'_> {
    type Err = Infallible;

    /// Never used: the service stops the pipeline as a whole.
    fn stop_token(&mut self) -> StopToken {
        mk_stop_token().0
    }
}
