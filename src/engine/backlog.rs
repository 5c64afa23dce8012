//! What each player has waiting, so that nobody can pile up messages or slow work.

use std::collections::HashMap;

use super::{
    Request,
    limiter::{CALCULATIONS, Limiter, Pace, Permit},
};
use crate::{
    chat::{
        ChatRefusal, Context,
        incoming::Caller,
        job::Job,
        outgoing::{OutboxChange, OutgoingMessage, Priority},
    },
    game::{ChatId, PlayerId, Time},
    store::Serial,
    usecases::Refusal,
};

/// With this many unsent in a group, a member can start no game there.
const MOST_MESSAGES: usize = 8;

/// As of the last commit.
pub struct Backlog {
    limiter: Limiter,
    messages: HashMap<Serial, (ChatId, PlayerId)>,
    jobs: HashMap<Serial, Permit>,
}

/// Refusals don't count, or being refused would keep a member waiting.
fn charged_to(message: &OutgoingMessage) -> Option<(ChatId, PlayerId)> {
    let counts = message.chat.is_group() && message.priority != Priority::Refusal;
    Some((message.chat, message.caused_by.filter(|_| counts)?))
}

impl Backlog {
    pub fn new(limiter: Limiter) -> Self {
        Self { limiter, messages: HashMap::new(), jobs: HashMap::new() }
    }

    pub fn add(&mut self, outbox: &[OutboxChange], jobs: &[Job]) {
        for change in outbox {
            match change {
                OutboxChange::Send(message) => {
                    self.messages.extend(charged_to(message).map(|to| (message.id, to)))
                }
                OutboxChange::Withdraw(_, id) => drop(self.messages.remove(id)),
                OutboxChange::Amend(_) => {}
            }
        }
        let permit = |job: &Job| Some((job.id, self.limiter.count_calculation(job.player?)));
        self.jobs.extend(jobs.iter().filter_map(permit));
    }

    /// Counts a request against its user's limit, and what it completes as no longer waiting.
    pub fn admit(&mut self, update: Option<i64>, request: &Request, wall: Time) -> Pace {
        match request {
            Request::Report(report) => drop(self.messages.remove(&report.message)),
            Request::Done(job, _) => drop(self.jobs.remove(&job.id)),
            _ => {}
        }
        self.limiter.count_update(update, request, wall)
    }

    pub fn check_messages(&self, ctx: &Context, caller: &Caller) -> Result<(), ChatRefusal> {
        let in_batch = ctx.outbox.0.iter().filter_map(|change| match change {
            OutboxChange::Send(message) => charged_to(message),
            OutboxChange::Amend(_) | OutboxChange::Withdraw(..) => None,
        });
        let all = self.messages.values().copied().chain(in_batch);
        let unsent = all.filter(|&to| to == (caller.here(), caller.player.id)).count();
        if unsent < MOST_MESSAGES { Ok(()) } else { Err(no!("no-backed-up")) }
    }

    /// The batch's jobs, among them the one that has just been asked for, are counted.
    pub fn check_jobs(&self, ctx: &Context, player: PlayerId) -> Result<(), Refusal> {
        let in_batch = ctx.jobs.iter().filter(|job| job.player == Some(player)).count();
        let earlier = self.limiter.count_calculation(player).held() - 1;
        if earlier + in_batch <= CALCULATIONS { Ok(()) } else { Err(Refusal::StillWorking) }
    }
}
