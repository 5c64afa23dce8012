//! Hands each request to its handler, and turns a refusal into a reply.

mod message;
mod press;

use std::time::Duration;

use super::{
    Origin, Person, Request, boards,
    context::{Caller, Context, Result, Stop},
    ending, job,
    limit::Pace,
    membership, supergroup,
};
use crate::{
    chat::{
        outgoing::{Delivery, Report, Toast},
        render::Refusal,
    },
    game::GameId,
    store::{Chat, StoreError},
};

const SWEEP_INTERVAL: Duration = Duration::from_hours(1);

pub async fn handle(
    ctx: &mut Context<'_>,
    request: &Request,
    pace: Pace,
) -> std::result::Result<(), StoreError> {
    let mut caller = caller_of(request);
    ctx.actor = caller.as_ref().map(|caller| caller.player.id);
    ctx.toast = toast_for(request);
    let outcome = handle_as(ctx, caller.as_mut(), request, pace).await;
    match (outcome, &caller) {
        (Err(Stop::Store(error)), _) => return Err(error),
        (Err(Stop::Refused(_)), Some(caller)) if pace == Pace::JustOver => {
            ctx.refuse(caller, &Refusal::TooFast);
        }
        // A move that was owed has been played, but the one notice is still due.
        (Ok(()), Some(caller)) if pace == Pace::JustOver && caller.press.is_none() => {
            ctx.refuse(caller, &Refusal::TooFast);
        }
        (Err(Stop::Refused(refusal)), Some(caller)) if pace == Pace::Fine => {
            ctx.refuse(caller, &refusal)
        }
        _ => {}
    }
    ctx.effects.toasts.extend(ctx.toast.take());
    Ok(())
}

/// Stands in for a request that failed. It reads nothing, since any row may be the damaged one.
pub async fn apologise(
    ctx: &mut Context<'_>,
    request: &Request,
    damaged: Option<GameId>,
) -> std::result::Result<(), StoreError> {
    if let Some(game) = damaged {
        ctx.store.set_aside(game);
    }
    if let Request::Done(job, _) = request {
        ctx.store.remove_job(job.id).await?;
    }
    ctx.toast = toast_for(request);
    if let Some(caller) = caller_of(request) {
        ctx.refuse(&caller, &Refusal::Sorry);
    }
    ctx.effects.toasts.extend(ctx.toast.take());
    Ok(())
}

fn toast_for(request: &Request) -> Option<Toast> {
    if let Request::Press(press) = request { Some(Toast::empty(press.id.clone())) } else { None }
}

/// Until its chat is loaded, a caller speaks their own language.
fn caller_of(request: &Request) -> Option<Caller> {
    let new = |origin: &Origin, person: &Person, press| {
        let mut chat = Chat::default();
        chat.settings.language = Some(person.language);
        let (player, username) = (person.player.clone(), person.username.clone());
        Some(Caller { player, origin: origin.clone(), press, username, chat })
    };
    match request {
        Request::Message(message) => new(&message.origin, &message.author, None),
        Request::Press(press) => new(&press.origin, &press.presser, Some(press.id.clone())),
        Request::Done(job, _) => job.caller.clone(),
        _ => None,
    }
}

async fn handle_as(
    ctx: &mut Context<'_>,
    mut caller: Option<&mut Caller>,
    request: &Request,
    pace: Pace,
) -> Result {
    match (request, &mut caller) {
        (Request::Message(message), Some(caller)) => {
            message::handle(ctx, caller, message, pace).await
        }
        (Request::Press(press), Some(caller)) => press::handle(ctx, caller, press, pace).await,
        (Request::Done(job, output), _) if ctx.store.remove_job(job.id).await? => {
            if let Some(caller) = &mut caller {
                ctx.locate(caller).await?;
            }
            job::done(ctx, caller.as_deref(), &job.task, output).await
        }
        (Request::Added { origin, language, .. }, _) => {
            membership::added(ctx, origin, *language).await
        }
        (&Request::Removed { chat, .. }, _) => membership::removed(ctx, chat).await,
        (&Request::Left { group, player, by }, _) => {
            membership::left(ctx, group, player, by == player).await
        }
        (&Request::Migrated { from, to }, _) => supergroup::migrate(ctx, from, to).await,
        (Request::Report(report), _) => on_report(ctx, report).await,
        (&Request::Tick { after_gap }, _) => on_tick(ctx, after_gap).await,
        (&Request::Due(game), _) => ending::due(ctx, game).await,
        (Request::Message(_) | Request::Press(_) | Request::Done(..) | Request::Ignored, _) => {
            Ok(())
        }
    }
}

/// Loads the caller's chat. The first person to address the bot there gives it their language.
async fn enter(ctx: &mut Context<'_>, caller: &mut Caller) -> Result {
    let own_language = caller.chat.settings.language;
    ctx.locate(caller).await?;
    if caller.chat.settings.language.is_none() {
        caller.chat.settings.language = own_language;
        ctx.store.save_chat(caller.here(), &caller.chat);
    }
    Ok(())
}

async fn on_report(ctx: &mut Context<'_>, report: &Report) -> Result {
    let game = report.note.map(|note| note.game);
    match (report.delivery, game, report.prompt) {
        (Delivery::ChatUnreachable, ..) => membership::unreachable(ctx, report.chat).await,
        (Delivery::TopicClosed, Some(game), _) => membership::topic_closed(ctx, game).await,
        // A dropped prompt starts the clock too, or the duel would never end. The reminder is
        // its second chance.
        (Delivery::Sent(_) | Delivery::Dropped, Some(game), Some(prompt)) => {
            boards::delivered(ctx, game, prompt, report.at).await
        }
        _ => Ok(()),
    }
}

async fn on_tick(ctx: &mut Context<'_>, after_gap: bool) -> Result {
    ctx.moving.timeline.contact(ctx.wall, after_gap);
    ctx.store.set_meta("timeline", &ctx.moving.timeline);
    let due = ctx.store.due(ctx.now()).await?;
    ctx.effects.follow_ups.extend(due.into_iter().map(Request::Due));
    ctx.effects.live_games = Some(ctx.store.count_tables().await?);
    if ctx.wall >= ctx.moving.next_sweep {
        ctx.store.sweep(ctx.wall, ctx.today());
        ctx.moving.next_sweep = ctx.wall + SWEEP_INTERVAL;
    }
    Ok(())
}
