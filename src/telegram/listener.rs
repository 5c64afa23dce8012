//! Our own teloxide listener. The stock ones confirm an update before it is handled; this one
//! hands out a receipt, which comes only when the update is committed.

use std::{collections::HashMap, convert::Infallible, sync::Arc, time::Instant};

use futures::stream::{self, BoxStream, StreamExt};
use parking_lot::Mutex;
use serde_json::value::RawValue;
use teloxide::{
    stop::{StopToken, mk_stop_token},
    types::{AllowedUpdate, Update, UpdateId},
    update_listeners::{AsUpdateStream, UpdateListener},
};
use tokio::sync::{mpsc, oneshot, watch};
use tracing::warn;

use super::trim::{self, Extra, Unreadable};
use crate::engine::{
    Request,
    monitor::Monitor,
    request::{Envelope, Inbox, Receipt},
};

/// Sent with every poll and webhook, since Telegram remembers the last list that anyone gave.
pub const ALLOWED_UPDATES: [AllowedUpdate; 6] = [
    AllowedUpdate::InlineQuery,
    AllowedUpdate::Message,
    AllowedUpdate::EditedMessage,
    AllowedUpdate::CallbackQuery,
    AllowedUpdate::MyChatMember,
    AllowedUpdate::ChatMember,
];

/// An update on its way through the dispatcher.
struct Waiting {
    arrived: Instant,
    extra: Extra,
    /// One for each delivery of it.
    receipts: Vec<Receipt>,
}

impl Waiting {
    fn new(extra: Extra) -> Self {
        Self { arrived: Instant::now(), extra, receipts: Vec::new() }
    }
}

/// Where polling and the webhook put updates, and where the routes pass them on to the engine.
#[derive(Clone)]
pub struct Intake {
    dispatcher: mpsc::UnboundedSender<Update>,
    waiting: Arc<Mutex<HashMap<UpdateId, Waiting>>>,
    pub(super) inbox: Inbox,
    sender_is_swamped: watch::Receiver<bool>,
    pub(super) monitor: Arc<Monitor>,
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

    /// Waits until the sender has caught up, so that a backlog stays with Telegram and not in memory.
    pub(super) async fn room(&self) {
        let _ = self.sender_is_swamped.clone().wait_for(|swamped| !swamped).await;
    }

    /// Queues an update at once. The future tells whether it is committed or deliberately ignored.
    pub(super) fn submit(&self, json: &RawValue) -> impl Future<Output = bool> + use<> {
        let update = trim::parse(json).unwrap_or_else(|Unreadable| {
            // Nothing of the update is logged: it may hold a secret.
            warn!("skipped an unreadable update");
            self.monitor.unreadable_updates.inc();
            None
        });
        let committed = update.map(|(update, extra)| {
            let (receipt, committed) = oneshot::channel();
            let mut waiting = self.waiting.lock();
            waiting.entry(update.id).or_insert(Waiting::new(extra)).receipts.push(receipt);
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

    /// Hands the engine the request that `read` makes of an update, with the receipts of all who
    /// wait for it.
    pub(super) fn pass_on(&self, update: UpdateId, read: impl FnOnce(Extra) -> Option<Request>) {
        let waiting = self.waiting.lock().remove(&update);
        // Without an entry it is a second delivery, which the engine drops.
        let Waiting { arrived, extra, receipts } =
            waiting.unwrap_or_else(|| Waiting::new(Extra::default()));
        let request = read(extra).unwrap_or(Request::Ignored);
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
