//! The rows of one table that a transaction has touched.
//!
//! A statement costs far more than a row. So a batch of requests reads its chats and games
//! together, changes them here, and writes them together at its commit.

use std::collections::BTreeMap;

/// A value of None is a row that isn't there.
pub(super) struct Cache<Id, Value> {
    /// As they are in the table.
    pub stored: BTreeMap<Id, Option<Value>>,
    pub changed: BTreeMap<Id, Option<Value>>,
    /// What each change since the last checkpoint replaced in `changed`.
    undo: Vec<(Id, Option<Option<Value>>)>,
}

impl<Id, Value> Default for Cache<Id, Value> {
    fn default() -> Self {
        Self { stored: BTreeMap::new(), changed: BTreeMap::new(), undo: Vec::new() }
    }
}

impl<Id: Copy + Ord, Value> Cache<Id, Value> {
    pub fn knows(&self, id: Id) -> bool {
        self.changed.contains_key(&id) || self.stored.contains_key(&id)
    }

    pub fn get(&self, id: Id) -> Option<&Value> {
        self.changed.get(&id).or_else(|| self.stored.get(&id))?.as_ref()
    }

    pub fn set(&mut self, id: Id, value: Option<Value>) {
        self.undo.push((id, self.changed.insert(id, value)));
    }

    pub fn checkpoint(&mut self) {
        self.undo.clear();
    }

    pub fn undo(&mut self) {
        while let Some((id, before)) = self.undo.pop() {
            match before {
                Some(value) => self.changed.insert(id, value),
                None => self.changed.remove(&id),
            };
        }
    }
}
