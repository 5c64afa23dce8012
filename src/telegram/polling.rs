//! Long polling. An update is confirmed by the next poll, which waits for its receipt.
//!
//! The time from one poll's answer to the next poll bounds how many updates the bot can take, so
//! ticks, sends and delivery reports are left until a poll is under way.

use std::{
    mem,
    time::{Duration, Instant},
};

use anyhow::Result;
use futures::future::join;
use serde::Deserialize;
use serde_json::{json, value::RawValue};
use teloxide::{Bot, prelude::Requester};

use super::{Intake, api, contact::Contact, failure::Failure, listener::ALLOWED_UPDATES};
use crate::engine::{Request, clock::Clock, slow::if_slow};

/// Short, because each poll that returns is the proof of contact on which deadlines fire.
const POLL_SECONDS: u32 = 5;
const BATCH: usize = 100;
const BUSY_TICK: Duration = Duration::from_secs(1);
/// A poll that has taken this long leaves time for a commit.
const SLOW_POLL: Duration = Duration::from_millis(5);

#[derive(Deserialize)]
struct Numbered {
    update_id: i64,
}

pub async fn run(bot: Bot, intake: Intake, clock: Clock) -> Result<()> {
    let mut contact = Contact::new(&intake);
    // Updates that the webhook hadn't delivered stay, and come by polling.
    while let Err(error) = bot.delete_webhook().await {
        contact.failed(&error.into()).await?;
    }
    contact.succeeded();

    let (mut offset, mut last_tick, mut ticks) = (None, None::<Instant>, false);
    loop {
        let tick = async {
            if mem::take(&mut ticks) {
                contact.drained().await;
                last_tick = Some(Instant::now());
            }
        };
        // Commits the delivery reports that wait, or they would lengthen the next updates' commit.
        let store_reports = || {
            if offset.is_some() {
                intake.inbox.tell(Request::Ignored, Some(intake.monitor.busy()));
            }
        };
        let next = async {
            intake.room().await;
            let mut query = json!({ "timeout": POLL_SECONDS, "limit": BATCH, "allowed_updates": ALLOWED_UPDATES });
            offset.into_iter().for_each(|offset: i64| query["offset"] = offset.into());
            let poll = api::raw::<Vec<Box<RawValue>>>(&bot, &clock, "getUpdates", &query);
            if_slow(SLOW_POLL, poll, store_reports).await
        };
        let updates = match join(tick, next).await.1 {
            Ok(updates) => updates,
            Err(failure) => {
                contact.failed(&failure).await?;
                continue;
            }
        };
        let receipts: Vec<_> = updates.iter().map(|update| intake.submit(update)).collect();
        for receipt in receipts {
            if !receipt.await {
                // The engine has stopped, and tells why itself.
                return Ok(());
            }
        }
        // None after an empty poll: after an idle week, ids start again at a random number.
        offset = updates.iter().rev().find_map(|update| {
            serde_json::from_str::<Numbered>(update.get()).ok()?.update_id.checked_add(1)
        });
        if offset.is_none() && !updates.is_empty() {
            contact.failed(&Failure::not_the_api()).await?;
            continue;
        }
        contact.succeeded();
        let is_due = last_tick.is_none_or(|tick| tick.elapsed() >= BUSY_TICK);
        ticks = updates.is_empty() || (is_due && updates.len() < BATCH);
    }
}
