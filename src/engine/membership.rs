//! Comings and goings: of players, and of the bot.

use super::{
    Origin,
    context::{Context, Result},
    ending,
};
use crate::{
    chat::{
        outgoing::{OutgoingMessage, Priority, SendMode},
        render::{Renderer, info},
    },
    game::{
        ChatId, Closed, Game, GameId, LiveGame, Place, PlayerId,
        duel::{Forfeit, Void},
    },
    i18n::Language,
};

/// Greets a group in the language of whoever added the bot, unless it has one already.
pub async fn added(ctx: &mut Context<'_>, origin: &Origin, language: Language) -> Result {
    let (id, mut chat) = ctx.chat(origin.chat).await?;
    if std::mem::replace(&mut chat.greeted, true) {
        return Ok(());
    }
    ctx.store.save_chat(id, &chat);
    let render = Renderer {
        language: chat.settings.language.unwrap_or(language),
        ..ctx.renderer_of(id, &chat)
    };
    let place = Place::new(id, origin.thread, origin.title.clone());
    let letter = ctx.letter(&place, SendMode::New, info::greeting(render));
    ctx.send(OutgoingMessage { priority: Priority::Vital, ..letter });
    Ok(())
}

pub async fn removed(ctx: &mut Context<'_>, id: ChatId) -> Result {
    let mut chat = ctx.store.chat(id).await?;
    if std::mem::take(&mut chat.greeted) {
        ctx.store.save_chat(id, &chat);
    }
    unreachable(ctx, id).await
}

/// The bot can't write to a chat. One-player games wait for it; a duel can't.
pub async fn unreachable(ctx: &mut Context<'_>, chat: ChatId) -> Result {
    if !chat.is_group() {
        return left(ctx, chat, PlayerId(chat.0), true).await;
    }
    for table in ctx.store.tables_in(chat).await? {
        void(ctx, table).await?;
    }
    Ok(())
}

pub async fn topic_closed(ctx: &mut Context<'_>, game: GameId) -> Result {
    match ctx.store.table(game).await? {
        Some(table) => void(ctx, table).await,
        None => Ok(()),
    }
}

async fn void(ctx: &mut Context<'_>, mut table: LiveGame) -> Result {
    match &mut table.game {
        Game::Duel(duel) => drop(duel.void(Void::Unreachable)?),
        Game::Challenge(challenge) => challenge.closed = Some(Closed::Withdrawn),
        Game::Solo(_) | Game::Daily(_) | Game::Race(_) | Game::Think(_) => return Ok(()),
    }
    ending::end(ctx, table, None).await
}

/// Leaving loses a duel. A solo game stays, so that leaving doesn't wipe a bad one.
pub async fn left(
    ctx: &mut Context<'_>,
    chat: ChatId,
    player: PlayerId,
    by_choice: bool,
) -> Result {
    let (chat, _) = ctx.chat(chat).await?;
    for mut table in ctx.store.tables_at_hand(player, chat).await? {
        match &mut table.game {
            game if !game.has_player(player) => continue,
            Game::Duel(duel) if !by_choice && let Some(side) = duel.board().side_of(player) => {
                duel.void(Void::Removed(side))?;
            }
            game @ (Game::Duel(_) | Game::Challenge(_)) => game.forfeit(player, Forfeit::Left)?,
            Game::Solo(_) | Game::Daily(_) | Game::Race(_) | Game::Think(_) => continue,
        }
        ending::end(ctx, table, None).await?;
    }
    Ok(())
}
