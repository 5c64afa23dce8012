//! Taking a forgotten player out of what is still to be sent or worked out.

use crate::{
    chat::{
        Context, Result,
        callback::{Callback, GameCallback},
        incoming::Caller,
        job::Job,
        outgoing::{OutboxChange, OutgoingMessage},
    },
    game::GameId,
};

/// Drops the unsent messages that are the player's alone, and takes their name out of the rest.
pub async fn forgotten(ctx: &mut Context, caller: &Caller, games: &[GameId]) -> Result {
    let id = caller.player.id;
    for job in ctx.tx.store.jobs::<Job>().await?.iter().filter(|job| job.concerns(id)) {
        ctx.tx.store.remove_job(job.id).await?;
    }
    let is_theirs = |message: &OutgoingMessage| {
        message.chat == id.private_chat()
            || message.owner == Some(id)
            // An opponent's "which duel?" has the name on a button, and is out of date anyway.
            || games.iter().any(|&game| message.content.offers(Callback::Game(game, GameCallback::UseSecret)))
    };
    for mut message in ctx.outbox.unsent(&mut ctx.tx.store).await? {
        if is_theirs(&message) {
            ctx.outbox.0.push(OutboxChange::Withdraw(message.chat, message.id));
            continue;
        }
        let chat = ctx.tx.store.chat(message.chat).await?;
        let render = ctx.renderer_of(message.chat, &chat);
        let was_named = message.content.erase(render, &caller.player);
        if message.caused_by.take_if(|player| *player == id).is_some() || was_named {
            ctx.outbox.0.push(OutboxChange::Amend(message));
        }
    }
    ctx.caused_by = None;
    // A private chat's id is its player's, so even this must not be stored.
    let farewell = ctx.replacement(caller, sentence!(ctx.renderer(caller), "forget-done"));
    ctx.send(OutgoingMessage { is_unsaved: true, ..farewell });
    Ok(())
}
