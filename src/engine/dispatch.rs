//! The way of one request: it is read, executed and shown, or else undone and refused.

use super::{Outcome, Request, backlog::Backlog, gate, limit::Pace, publish};
use crate::usecases::Departure;
use crate::{
    chat::{
        self, Context, Error, Refusal,
        incoming::Caller,
        outgoing::Toast,
        read::{self, Read},
    },
    game::{GameId, Snapshot},
    store::StoreError,
    usecases::{self, Command, Event},
};

pub async fn handle(
    ctx: &mut Context<'_>,
    request: &Request,
    pace: Pace,
    backlog: Option<&Backlog>,
) -> Result<Outcome, StoreError> {
    let mut caller = begin(ctx, request);
    caller.iter_mut().for_each(|caller| caller.is_over_limit = pace != Pace::Fine);
    ctx.checkpoint().await?;
    let jobs = ctx.jobs.len();
    let mut ran = match gate::admits(ctx, request).await {
        Ok(true) => run(ctx, caller.as_mut(), request, backlog).await,
        Ok(false) => return Ok(Ok(None)),
        Err(error) => Err(error),
    };
    // A move is never refused for the work that it leads to.
    if let (Ok(None), Some(backlog), Some(caller)) = (&ran, backlog, &caller)
        && ctx.jobs.len() > jobs
        && let Err(refusal) = backlog.check_jobs(ctx, caller)
    {
        ctx.toast = caller.press.clone().map(Toast::empty);
        ran = Err(refusal.into());
    }
    let outcome = match ran {
        Ok(snapshot) => Ok(snapshot),
        Err(Error::Store(error)) => return Err(error),
        Err(Error::Refused(refusal)) => ctx.undo().await.map(|()| Err(refusal))?,
    };
    match (&outcome, pace, &caller) {
        (Err(refusal), Pace::Fine, Some(caller)) => ctx.refuse(caller, refusal),
        // A move that was owed has been played, but the one notice is still due.
        (_, Pace::JustOver, Some(caller)) if outcome.is_err() || caller.press.is_none() => {
            ctx.refuse(caller, &Refusal::TooFast);
        }
        _ => {}
    }
    Ok(outcome)
}

/// Stands in for a request that failed. It reads nothing, since any row may be the damaged one.
pub async fn apologise(
    ctx: &mut Context<'_>,
    request: &Request,
    damaged: Option<GameId>,
) -> Result<Outcome, StoreError> {
    ctx.undo().await?;
    if let Some(game) = damaged {
        ctx.tx.store.set_aside(game).await?;
    }
    if let Request::Done(job, _) = request {
        ctx.tx.store.remove_job(job.id).await?;
    }
    if let Some(caller) = begin(ctx, request) {
        ctx.refuse(&caller, &Refusal::Sorry);
    }
    Ok(Err(Refusal::Sorry))
}

/// Returns who is asking, if it is someone in a chat.
fn begin(ctx: &mut Context<'_>, request: &Request) -> Option<Caller> {
    ctx.toast = None;
    let caller = match request {
        Request::Message(message) => Some(Caller::new(&message.origin, &message.author, None)),
        Request::Press(press) => {
            ctx.toast = Some(Toast::empty(press.id.clone()));
            Some(Caller::new(&press.origin, &press.presser, Some(press.id.clone())))
        }
        Request::Done(job, _) => job.caller.clone(),
        _ => None,
    };
    ctx.in_app = if let Request::App(request) = request { Some(request.player()) } else { None };
    ctx.caused_by = caller.as_ref().map(|caller| caller.player.id).or(ctx.in_app);
    caller
}

async fn run(
    ctx: &mut Context<'_>,
    mut caller: Option<&mut Caller>,
    request: &Request,
    backlog: Option<&Backlog>,
) -> chat::Result<Option<Snapshot>> {
    let Some(command) = read(ctx, caller.as_deref_mut(), request).await? else { return Ok(None) };
    let actor = match request {
        Request::Command(actor, _) => actor.as_deref().cloned(),
        _ => caller.as_deref().map(Caller::actor),
    };
    let events = usecases::execute(&mut ctx.tx, actor.as_ref(), command).await?;
    if let Some((backlog, caller)) = backlog.zip(caller.as_deref())
        && events.iter().any(Event::starts_a_game)
    {
        backlog.check_messages(ctx, caller)?;
    }
    let viewer = actor.map(|actor| actor.person.player.id);
    let snapshot = events.iter().rev().find_map(Event::game).map(|game| game.snapshot(viewer));
    publish::events(ctx, caller.as_deref(), events).await?;
    Ok(snapshot)
}

async fn read(ctx: &mut Context<'_>, caller: Option<&mut Caller>, request: &Request) -> Read {
    match (request, caller) {
        (Request::Message(message), Some(caller)) => {
            read::message::read(ctx, caller, message).await
        }
        (Request::Press(press), Some(caller)) => read::press::read(ctx, caller, press).await,
        (Request::Done(job, output), mut caller) if ctx.tx.store.remove_job(job.id).await? => {
            ctx.checkpoint().await?;
            if let Some(caller) = &mut caller {
                ctx.locate(caller).await?;
            }
            read::job::done(ctx, caller.as_deref(), &job.task, output).await
        }
        (Request::Added { origin, language, may_be_migration }, _) => {
            read::greeting::added(ctx, origin, *language, *may_be_migration).await
        }
        (&Request::Removed { chat, by }, _) => read::greeting::removed(ctx, chat, by).await,
        (&Request::Muted { group, by }, _) => read::delivery::shut_out(ctx, group, Some(by)).await,
        (&Request::TopicClosed { group, thread, by }, _) => {
            read::delivery::topic_closed(ctx, group, thread, by).await
        }
        (Request::Tick { .. }, _) => {
            read::leaving::tick(ctx).await?;
            read::greeting::tick(ctx).await
        }
        (&Request::Left { group, player, by, how }, _) => {
            // A private bot may no longer admit them.
            if ctx.tx.access.is_private() && how == Departure::Banned {
                ctx.app.viewers.disconnect(player);
            }
            Ok(Some(Command::Left { chat: group, player, by, how }))
        }
        (&Request::Migrated { from, to }, _) => Ok(Some(Command::Migrate { from, to })),
        (Request::InlineQuery(query), _) => read::inline::query(ctx, query).await,
        (Request::Report(report), _) => read::delivery::report(ctx, report).await,
        (Request::App(request), _) => request.run(ctx).await.map(|()| None),
        (Request::Command(_, command), _) => Ok(Some(command.clone())),
        (
            Request::Message(_)
            | Request::Press(_)
            | Request::Done(..)
            | Request::Joined { .. }
            | Request::Ignored,
            _,
        ) => Ok(None),
    }
}
