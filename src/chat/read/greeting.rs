//! The bot comes into a group, and goes.

use super::Read;
use crate::{
    chat::{
        Context,
        incoming::Origin,
        outgoing::{OutgoingMessage, Priority, SendMode},
        render::{Renderer, info},
    },
    game::ChatId,
    i18n::Language,
    store::Surface,
    usecases::Command,
};

/// Greets a group in the language of whoever added the bot, unless it has one already.
pub async fn added(ctx: &mut Context<'_>, origin: &Origin, language: Language) -> Read {
    let (id, mut chat) = ctx.tx.store.current_chat(origin.chat).await?;
    if !std::mem::replace(&mut chat.greeted, true) {
        ctx.tx.store.save_chat(id, &chat).await?;
        let language = chat.settings.language.unwrap_or(language);
        let greeting = info::greeting(Renderer { language, ..ctx.renderer_of(id, &chat) });
        let surface = Surface::new(id, origin.thread, origin.title.clone());
        let message = ctx.message(&surface, SendMode::New, greeting);
        ctx.send(OutgoingMessage { priority: Priority::Vital, ..message });
    }
    Ok(None)
}

pub async fn removed(ctx: &mut Context<'_>, id: ChatId) -> Read {
    let mut chat = ctx.tx.store.chat(id).await?;
    if std::mem::take(&mut chat.greeted) {
        ctx.tx.store.save_chat(id, &chat).await?;
    }
    Ok(Some(Command::Unreachable(id)))
}
