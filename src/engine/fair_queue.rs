//! A channel on which the owners of the items take turns.

use std::{
    collections::{HashMap, VecDeque},
    future::poll_fn,
    hash::Hash,
    task::{Context, Poll},
};

use tokio::sync::mpsc;

pub type Sender<Owner, Item> = mpsc::UnboundedSender<(Owner, Item)>;

pub struct Receiver<Owner, Item> {
    incoming: mpsc::UnboundedReceiver<(Owner, Item)>,
    waiting: HashMap<Owner, VecDeque<Item>>,
    turns: VecDeque<Owner>,
    /// Rejoins the turns only at the next one, behind all who have come meanwhile.
    last_served: Option<Owner>,
}

pub fn channel<Owner, Item>() -> (Sender<Owner, Item>, Receiver<Owner, Item>) {
    let (sender, incoming) = mpsc::unbounded_channel();
    let (waiting, turns) = (HashMap::new(), VecDeque::new());
    (sender, Receiver { incoming, waiting, turns, last_served: None })
}

impl<Owner: Copy + Eq + Hash, Item> Receiver<Owner, Item> {
    /// None once the sender has gone and nothing waits.
    pub async fn recv(&mut self) -> Option<Item> {
        poll_fn(|context| self.poll_recv(context)).await
    }

    pub fn poll_recv(&mut self, context: &mut Context<'_>) -> Poll<Option<Item>> {
        let when_empty = loop {
            match self.incoming.poll_recv(context) {
                Poll::Ready(Some((owner, item))) => self.push(owner, item),
                closed_or_empty => break closed_or_empty.map(|_| None),
            }
        };
        self.pop().map_or(when_empty, |item| Poll::Ready(Some(item)))
    }

    fn push(&mut self, owner: Owner, item: Item) {
        let items = self.waiting.entry(owner).or_insert_with(|| {
            self.turns.push_back(owner);
            VecDeque::new()
        });
        items.push_back(item);
    }

    fn pop(&mut self) -> Option<Item> {
        match self.last_served.take() {
            Some(owner) if self.waiting[&owner].is_empty() => drop(self.waiting.remove(&owner)),
            owner => self.turns.extend(owner),
        }
        self.last_served = self.turns.pop_front();
        self.waiting.get_mut(&self.last_served?)?.pop_front()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn owners_take_turns_and_a_newcomer_goes_before_the_one_just_served() {
        let (sender, mut receiver) = channel();
        let send = |items: &'static str| {
            items.split(' ').for_each(|item| sender.send((item.as_bytes()[0], item)).unwrap());
        };
        send("a1 a2 a3 b1 b2");
        assert_eq!(receiver.recv().await, Some("a1"));
        send("c1");
        drop(sender);
        let mut rest = Vec::new();
        while let Some(item) = receiver.recv().await {
            rest.push(item);
        }
        assert_eq!(rest, ["b1", "c1", "a2", "b2", "a3"]);
        assert!(receiver.waiting.is_empty());
    }
}
