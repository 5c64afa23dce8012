//! The way into the engine, for the tasks around it.

use std::time::Instant;

use tokio::sync::{mpsc, oneshot};

use super::{Reply, Request, monitor::Busy};

/// Gets the reply once a request is committed; dropped unsent if the engine stops first.
pub type Receipt = oneshot::Sender<Reply>;

pub struct Envelope {
    pub request: Request,
    /// Telegram's id for the update, and when it arrived.
    pub update: Option<(i64, Instant)>,
    pub receipts: Vec<Receipt>,
    /// None for a request that may be delayed to share a batch: nobody waits for what it leads to.
    pub busy: Option<Busy>,
}

/// Unbounded, since listeners wait for their receipts, and there is one report for each message.
#[derive(Clone)]
pub struct Inbox(pub mpsc::UnboundedSender<Envelope>);

impl Inbox {
    /// A send fails only once the engine has stopped, and then the whole service does.
    pub fn put(&self, envelope: Envelope) {
        let _ = self.0.send(envelope);
    }

    pub fn tell(&self, request: Request, busy: Option<Busy>) {
        self.put(Envelope { request, update: None, receipts: Vec::new(), busy });
    }

    /// Returns when the request, and all that was put in before it, is committed: with its
    /// reply, or with none if the engine stops first.
    pub async fn commit(&self, request: Request, busy: Busy) -> Option<Reply> {
        let (receipt, committed) = oneshot::channel();
        self.put(Envelope { request, update: None, receipts: vec![receipt], busy: Some(busy) });
        committed.await.ok()
    }
}
