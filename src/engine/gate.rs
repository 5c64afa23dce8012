//! Keeps out the banned and, if the bot is private, other groups and strangers.

use super::Request;
use crate::{
    chat::{
        Context, Result,
        command::Said,
        incoming::{Caller, Message, Origin},
        read::{inline, leaving, privacy},
    },
    game::PlayerId,
    usecases::{Refusal, access, membership},
};

enum Status {
    Admitted,
    Stranger,
    Banned,
}

/// Whether a request goes on. One that doesn't is ignored, unless this refuses it.
pub async fn admits(ctx: &mut Context, request: &Request) -> Result<bool> {
    let (origin, user, is_for_anyone) = match request {
        Request::Message(message) => {
            (&message.origin, &message.author, privacy::is_command(message))
        }
        Request::Press(press) => (&press.origin, &press.presser, privacy::is_button(press)),
        _ => return admits_other(ctx, request).await,
    };
    if access::is_forbidden(&mut ctx.tx, origin.chat).await? {
        leaving::begin(ctx, origin.chat, origin.thread, user.language).await?;
        ctx.checkpoint().await?;
        let is_press = matches!(request, Request::Press(_));
        return if is_press { Err(Refusal::PrivateBot.into()) } else { Ok(false) };
    }
    if matches!(request, Request::Message(message) if message.sent_as.is_some()) {
        return Ok(true);
    }
    // Even an outsider can press a button in a public group, or edit an old message.
    if matches!(request, Request::Message(message) if !message.is_edit) {
        membership::note_member(&mut ctx.tx, origin.chat, user.player.id).await?;
    }
    match status(ctx, user.player.id, Some(origin)).await? {
        Status::Admitted => Ok(true),
        _ if is_for_anyone => Ok(true),
        // The refusal gives their id, which an operator needs in order to become an owner.
        Status::Stranger if is_for_owners(request) => {
            Err(Refusal::OwnersOnly(user.player.id).into())
        }
        Status::Stranger => Err(Refusal::PrivateBot.into()),
        Status::Banned => Ok(false),
    }
}

fn is_for_owners(request: &Request) -> bool {
    matches!(request, Request::Message(Message { said: Said::Command(command, _), .. }) if command.is_for_owners())
}

async fn admits_other(ctx: &mut Context, request: &Request) -> Result<bool> {
    match request {
        Request::InlineQuery(query) => {
            let refusal = match status(ctx, query.user.player.id, None).await? {
                Status::Admitted => return Ok(true),
                Status::Stranger => Some(Refusal::PrivateBot.into()),
                Status::Banned => None,
            };
            inline::offer_nothing(ctx, query, refusal);
        }
        // A page must be told something.
        Request::Page(request) => {
            return match status(ctx, request.user.player.id, None).await? {
                Status::Admitted => Ok(true),
                Status::Stranger => Err(Refusal::PrivateBot.into()),
                Status::Banned => Err(Refusal::Banned.into()),
            };
        }
        Request::Added { origin, language, .. }
            if access::is_forbidden(&mut ctx.tx, origin.chat).await? =>
        {
            leaving::begin(ctx, origin.chat, origin.thread, *language).await?
        }
        Request::Joined { group, players }
            if group.is_group() && !access::is_forbidden(&mut ctx.tx, *group).await? =>
        {
            for &player in players {
                access::note_seen(&mut ctx.tx, player, *group).await?;
                membership::note_member(&mut ctx.tx, *group, player).await?;
                ctx.tx.store.set_has_left(*group, player, false).await?;
            }
        }
        Request::Report(report) if access::is_forbidden(&mut ctx.tx, report.chat).await? => {
            leaving::reported(ctx, report).await?;
            return Ok(true);
        }
        // A job that was asked for before the ban may still start a game.
        Request::Done(job, _)
            if let Some(Caller { player, .. }) = &job.caller
                && access::is_banned(&mut ctx.tx, player.id).await? =>
        {
            ctx.tx.store.remove_job(job.id).await?;
        }
        _ => return Ok(true),
    }
    Ok(false)
}

async fn status(ctx: &mut Context, player: PlayerId, origin: Option<&Origin>) -> Result<Status> {
    let tx = &mut ctx.tx;
    if access::is_banned(tx, player).await? {
        return Ok(Status::Banned);
    }
    let group =
        origin.map(|origin| origin.chat).filter(|chat| chat.is_group() && !chat.is_inline());
    let is_admitted = match group {
        Some(group) => access::note_seen(tx, player, group).await.map(|()| true)?,
        None => access::is_admitted(tx, player).await?,
    };
    // They have been seen, even if what they ask is refused.
    ctx.checkpoint().await?;
    Ok(if is_admitted { Status::Admitted } else { Status::Stranger })
}
