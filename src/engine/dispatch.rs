//! The way of one request: it is read, executed and shown, or else undone and refused.

use super::{
    Reply, Request,
    backlog::Backlog,
    gate,
    limiter::Pace,
    page,
    publish::{self, Played},
};
use crate::{
    chat::{
        self, ChatRefusal, Context, Error,
        incoming::Caller,
        outgoing::Toast,
        read::{self, Read},
        show::Source,
    },
    game::GameId,
    store::StoreError,
    usecases::{self, Command, Departure, Event, Output, Refusal},
};

pub async fn handle(
    ctx: &mut Context,
    request: &Request,
    pace: Pace,
    backlog: Option<&Backlog>,
) -> Result<Reply, StoreError> {
    let mut caller = begin(ctx, request);
    caller.iter_mut().for_each(|caller| caller.is_over_limit = pace != Pace::Fine);
    ctx.checkpoint().await?;
    let (jobs, mut reply) = (ctx.jobs.len(), Reply::default());
    let mut ran = match (gate::admits(ctx, request).await, request) {
        (Ok(true), Request::Page(request)) => page::answer(ctx, request, &mut reply).await,
        (Ok(true), _) => run(ctx, caller.as_mut(), request, backlog).await,
        (Ok(false), _) => return Ok(reply),
        (Err(error), _) => Err(error),
    };
    // A move is never refused for the work that it leads to.
    if let (Ok(Played::No), Some(backlog), Some(player)) = (&ran, backlog, ctx.caused_by)
        && ctx.jobs.len() > jobs
        && let Err(refusal) = backlog.check_jobs(ctx, player)
    {
        ctx.toast = caller.as_ref().and_then(|caller| caller.press.clone()).map(Toast::empty);
        ran = Err(refusal.into());
    }
    let refusal = match ran {
        Ok(_) => None,
        Err(Error::Store(error)) => return Err(error),
        Err(Error::Refused(refusal)) => ctx.undo().await.map(|()| Some(refusal))?,
    };
    match (refusal, pace, &caller) {
        (Some(refusal), Pace::Fine, Some(caller)) => ctx.refuse(caller, &refusal),
        // A move that was owed has been played, but the one notice is still due.
        (refusal, Pace::JustOver, Some(caller)) if refusal.is_some() || caller.press.is_none() => {
            ctx.refuse(caller, &Refusal::TooFast.into());
        }
        (Some(ChatRefusal::UseCase(refusal)), _, None) => reply.found = Err(refusal),
        _ => {}
    }
    Ok(reply)
}

/// Stands in for a request that failed. It reads nothing, since any row may be the damaged one.
pub async fn apologise(
    ctx: &mut Context,
    request: &Request,
    damaged: Option<GameId>,
) -> Result<Reply, StoreError> {
    ctx.undo().await?;
    if let Some(game) = damaged {
        ctx.tx.store.set_aside(game).await?;
    }
    if let Request::Done(job, _) = request {
        ctx.tx.store.remove_job(job.id).await?;
    }
    if let Some(caller) = begin(ctx, request) {
        ctx.refuse(&caller, &Refusal::Sorry.into());
    }
    Ok(Reply { language: None, found: Err(Refusal::Sorry) })
}

/// Returns who is asking, if it is someone in a chat.
fn begin(ctx: &mut Context, request: &Request) -> Option<Caller> {
    ctx.toast = None;
    let caller = match request {
        Request::Message(message) => Some(Caller::author_of(message)),
        Request::Press(press) => {
            ctx.toast = Some(Toast::empty(press.id.clone()));
            Some(Caller::new(&press.origin, &press.presser, Some(press.id.clone())))
        }
        Request::Done(job, output) => {
            let is_admin = matches!(output, Output::IsAdmin(true));
            job.caller.clone().map(|caller| Caller { is_admin, sent_as: None, ..caller })
        }
        _ => None,
    };
    ctx.caused_by = match request {
        Request::Page(request) => Some(request.user.player.id),
        _ => caller.as_ref().map(|caller| caller.player.id),
    };

    caller
}

async fn run(
    ctx: &mut Context,
    mut caller: Option<&mut Caller>,
    request: &Request,
    backlog: Option<&Backlog>,
) -> chat::Result<Played> {
    let Some(command) = read(ctx, caller.as_deref_mut(), request).await? else {
        return Ok(Played::No);
    };
    let actor = caller.as_deref().map(Caller::actor);
    let events = usecases::execute(&mut ctx.tx, actor.as_ref(), command).await?;
    if let Some((backlog, caller)) = backlog.zip(caller.as_deref())
        && events.iter().any(Event::starts_a_game)
    {
        backlog.check_messages(ctx, caller)?;
    }
    publish::events(ctx, caller.as_deref().map_or(Source::System, Source::Chat), events).await
}

async fn read(ctx: &mut Context, caller: Option<&mut Caller>, request: &Request) -> Read {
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
        // A private bot may no longer admit them.
        (Request::System(left @ Command::Left { player, how: Departure::Banned, .. }), _)
            if ctx.tx.access.is_private() =>
        {
            ctx.viewers.disconnect(*player);
            Ok(Some(left.clone()))
        }
        (Request::InlineQuery(query), _) => read::inline::query(ctx, query).await,
        (Request::Report(report), _) => read::delivery::report(ctx, report).await,
        (Request::System(command), _) => Ok(Some(command.clone())),
        (Request::Joined { .. } | Request::Ignored, _) => Ok(None),
        (Request::Message(_) | Request::Press(_) | Request::Done(..) | Request::Page(_), _) => {
            Ok(None)
        }
    }
}
