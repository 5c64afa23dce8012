//! The bot comes into a group, and goes.

use std::time::Duration;

use super::{Read, delivery};
use crate::{
    chat::{
        Context, Result,
        incoming::Origin,
        outgoing::{OutgoingMessage, Priority, SendMode},
        render::info,
    },
    game::{ChatId, PlayerId, Time},
    i18n::Language,
    store::Surface,
    usecases::{Command, Departure},
    wording::Renderer,
};

/// Long enough to hear that the "new" group is an old one with a new id.
pub(super) const WAIT_FOR_MIGRATION: Duration = Duration::from_secs(5);
const POSTPONED: &str = "greetings";

async fn postponed(ctx: &mut Context) -> Result<Vec<(Time, Origin, Language)>> {
    Ok(ctx.tx.store.meta(POSTPONED).await?.unwrap_or_default())
}

pub async fn added(
    ctx: &mut Context,
    origin: &Origin,
    language: Language,
    may_be_migration: bool,
) -> Read {
    if may_be_migration {
        let mut waiting = postponed(ctx).await?;
        waiting.push((ctx.tx.now().game + WAIT_FOR_MIGRATION, origin.clone(), language));
        ctx.tx.store.set_meta(POSTPONED, &waiting).await?;
    } else {
        greet(ctx, origin, language).await?;
    }
    Ok(None)
}

/// Sends the greetings whose wait is over.
pub async fn tick(ctx: &mut Context) -> Read {
    let now = ctx.tx.now().game;
    let (due, waiting): (Vec<_>, Vec<_>) =
        postponed(ctx).await?.into_iter().partition(|(at, ..)| *at <= now);
    if !due.is_empty() {
        ctx.tx.store.set_meta(POSTPONED, &waiting).await?;
    }
    for (_, origin, language) in due {
        greet(ctx, &origin, language).await?;
    }
    Ok(None)
}

/// Greets a group once, in the language of whoever added the bot unless it has one already.
async fn greet(ctx: &mut Context, origin: &Origin, language: Language) -> Result {
    let (id, mut chat) = ctx.tx.store.current_chat(origin.chat).await?;
    if !std::mem::replace(&mut chat.greeted, true) {
        ctx.tx.store.save_chat(id, &chat);
        let language = chat.settings.language.unwrap_or(language);
        let greeting = info::greeting(Renderer::new(language, true, ctx.bot));
        let surface = Surface::new(id, origin.thread, origin.title.clone());
        let message = ctx.message(&surface, SendMode::New, greeting);
        ctx.send(OutgoingMessage { priority: Priority::Vital, ..message });
    }
    Ok(())
}

/// The bot was removed from a group, or blocked in a private chat.
pub async fn removed(ctx: &mut Context, id: ChatId, by: PlayerId) -> Read {
    if !id.is_group() {
        return Ok(Some(Command::Left { chat: id, player: by, by, how: Departure::Left }));
    }
    let mut waiting = postponed(ctx).await?;
    waiting.retain(|(_, origin, _)| origin.chat != id);
    ctx.tx.store.set_meta(POSTPONED, &waiting).await?;
    let mut chat = ctx.tx.store.chat(id).await?;
    if std::mem::take(&mut chat.greeted) {
        ctx.tx.store.save_chat(id, &chat);
    }
    delivery::shut_out(ctx, id, Some(by)).await
}
