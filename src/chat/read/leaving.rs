//! A private bot leaves a group that isn't among its own, once it has said why.

use std::time::Duration;

use super::{Read, greeting::WAIT_FOR_MIGRATION};
use crate::{
    chat::{
        Context, Result,
        job::Task,
        outgoing::{Delivery, OutgoingMessage, Priority, Report, SendMode},
    },
    game::{ChatId, Name, Time},
    i18n::Language,
    store::{Chat, Surface, Thread},
    usecases::access,
    wording::Renderer,
};

/// After this a farewell counts as lost, and another may be sent.
const LONGEST_FAREWELL: Duration = Duration::from_hours(1);
const POSTPONED: &str = "farewells";

type Postponed = Vec<(Time, ChatId, Option<Thread>, Language)>;

async fn postponed(ctx: &mut Context) -> Result<Postponed> {
    Ok(ctx.tx.store.meta(POSTPONED).await?.unwrap_or_default())
}

/// An unknown supergroup may yet turn out to be an allowed group with a new id.
pub async fn begin(
    ctx: &mut Context,
    group: ChatId,
    thread: Option<Thread>,
    language: Language,
) -> Result {
    let allowed = access::allowed_groups(&mut ctx.tx).await?;
    let is_supergroup = |id: &ChatId| id.supergroup_number().is_some();
    if !is_supergroup(&group) || allowed.iter().all(is_supergroup) {
        return say_farewell(ctx, group, thread, language).await;
    }
    let mut waiting = postponed(ctx).await?;
    if waiting.iter().all(|&(_, other, ..)| other != group) {
        waiting.push((ctx.tx.now().game + WAIT_FOR_MIGRATION, group, thread, language));
        ctx.tx.store.set_meta(POSTPONED, &waiting).await?;
    }
    Ok(())
}

/// Sends the farewells whose wait is over.
pub async fn tick(ctx: &mut Context) -> Result {
    if !ctx.tx.access.is_private() {
        return Ok(());
    }
    let (now, mut waiting) = (ctx.tx.now().game, postponed(ctx).await?);
    let due: Vec<_> = waiting.extract_if(.., |(at, ..)| *at <= now).collect();
    if !due.is_empty() {
        ctx.tx.store.set_meta(POSTPONED, &waiting).await?;
    }
    for (_, group, thread, language) in due {
        if access::is_forbidden(&mut ctx.tx, group).await? {
            say_farewell(ctx, group, thread, language).await?;
        }
    }
    Ok(())
}

async fn say_farewell(
    ctx: &mut Context,
    group: ChatId,
    thread: Option<Thread>,
    language: Language,
) -> Result {
    let (group, chat) = ctx.tx.store.current_chat(group).await?;
    if chat.farewell_at.is_some_and(|at| at.is_within(LONGEST_FAREWELL, ctx.tx.wall)) {
        return Ok(());
    }
    let render = Renderer::new(chat.settings.language.unwrap_or(language), true, ctx.bot);
    let surface = Surface::new(group, thread, Name::default());
    let farewell = sentence!(render, "farewell", id = group.0.to_string());
    let message = ctx.message(&surface, SendMode::New, farewell);
    let (farewell, farewell_at) = (Some(message.id), Some(ctx.tx.wall));
    ctx.tx.store.save_chat(group, &Chat { farewell, farewell_at, ..chat });
    ctx.send(OutgoingMessage { priority: Priority::Vital, caused_by: None, ..message });
    Ok(())
}

/// The bot leaves whether or not its farewell could be sent. Any other message that arrives, such
/// as an old duel's reminder, shows that the bot is still in the group.
pub async fn reported(ctx: &mut Context, report: &Report) -> Result {
    if ctx.tx.store.chat(report.chat).await?.farewell == Some(report.message) {
        ctx.start_job(None, Task::Leave(report.chat)).await?;
    } else if matches!(report.delivery, Delivery::Sent(_)) {
        begin(ctx, report.chat, report.thread, Language::FALLBACK).await?;
    }
    Ok(ctx.checkpoint().await?)
}

/// If leaving failed, or the bot is added again, it all starts anew.
pub(super) async fn done(ctx: &mut Context, group: ChatId) -> Read {
    let chat = ctx.tx.store.chat(group).await?;
    ctx.tx.store.save_chat(group, &Chat { farewell: None, farewell_at: None, ..chat });
    Ok(None)
}
