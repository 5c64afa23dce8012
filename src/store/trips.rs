//! Getting statements to the database in few round trips, since a trip costs far more than a row.
//!
//! A write waits in a queue until something is read or the transaction commits, and goes ahead of
//! that. So order is kept, but a write's error may come back with a later statement.

use std::{mem, ops::Range};

use futures::TryStreamExt;
use sqlx::{Either, Executor, any::AnyRow};

use super::{Query, Result, Store, Value};

/// From this many rows on, statements come in a few fixed sizes, and aren't joined: every distinct
/// text takes a place in sqlx's cache of a hundred prepared statements.
const BULKY: usize = 4;
const MOST_ROWS: usize = 32;
/// Enough for one move. Longer chains seldom recur, and would fill that cache too.
const MOST_JOINED: usize = 10;

#[derive(Default)]
pub(super) struct Queue {
    queries: Vec<Query>,
    is_bulky: bool,
}

/// Names queued statements, to find their rows among the next [`Replies`].
pub(super) struct Ticket(Range<usize>);

#[derive(Default)]
struct Reply {
    rows: Vec<AnyRow>,
    changed: u64,
}

pub(super) struct Replies(Vec<Reply>);

impl Replies {
    pub fn rows(&mut self, ticket: Ticket) -> impl Iterator<Item = AnyRow> {
        self.0[ticket.0].iter_mut().flat_map(|reply| mem::take(&mut reply.rows))
    }
}

impl Store {
    pub(super) fn queue(&mut self, query: Query) -> Ticket {
        let first = self.queue.queries.len();
        self.queue.queries.push(query);
        Ticket(first..first + 1)
    }

    /// Queues `sql` with `{rows}` replaced by these tuples. With none, it queues nothing.
    pub(super) fn queue_rows<Row: IntoIterator<Item = Value>>(
        &mut self,
        sql: &str,
        rows: impl IntoIterator<Item = Row, IntoIter: ExactSizeIterator>,
    ) -> Ticket {
        let (first, mut rows) = (self.queue.queries.len(), rows.into_iter());
        self.queue.is_bulky |= rows.len() >= BULKY;
        while let left @ 1.. = rows.len() {
            let size = if left < BULKY { left } else { 1 << left.min(MOST_ROWS).ilog2() };
            self.queue(Query::of_rows(sql, rows.by_ref().take(size)));
        }
        Ticket(first..self.queue.queries.len())
    }

    /// Runs all that is queued, and stops at the first error.
    ///
    /// sqlx runs SQLite on a thread of its own, and one query with several statements wakes it only
    /// once. sqlx has deprecated such queries; sending them singly would be slower, and as right.
    pub(super) async fn send(&mut self) -> Result<Replies> {
        let Queue { mut queries, is_bulky } = mem::take(&mut self.queue);
        if (2..=MOST_JOINED).contains(&queries.len()) && !is_bulky && !self.is_remote() {
            queries = vec![Query::join(queries)];
        }
        let (mut replies, mut reply) = (Vec::new(), Reply::default());
        for query in queries {
            let mut results = self.db.fetch_many(query.into_sqlx());
            while let Some(result) = results.try_next().await? {
                match result {
                    Either::Right(row) => reply.rows.push(row),
                    Either::Left(done) => {
                        reply.changed = done.rows_affected();
                        replies.push(mem::take(&mut reply));
                    }
                }
            }
        }
        Ok(Replies(replies))
    }

    pub(super) async fn fetch(&mut self, query: Query) -> Result<Vec<AnyRow>> {
        let ticket = self.queue(query);
        Ok(self.send().await?.rows(ticket).collect())
    }

    pub(super) async fn fetch_first(&mut self, query: Query) -> Result<Option<AnyRow>> {
        Ok(self.fetch(query).await?.into_iter().next())
    }

    /// Runs a write now, and tells whether it changed any row.
    pub(super) async fn execute(&mut self, query: Query) -> Result<bool> {
        self.queue(query);
        Ok(self.send().await?.0.pop().is_some_and(|reply| reply.changed > 0))
    }
}
