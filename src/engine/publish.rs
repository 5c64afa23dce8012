//! Showing events in the chats and to the Mini App's viewers.

use crate::game::Arrival;
use crate::{
    chat::{self, Context, app::Change, incoming::Caller},
    game::{GameId, Move},
    usecases::{self, Command, Event},
};

pub async fn events(
    ctx: &mut Context<'_>,
    caller: Option<&Caller>,
    events: Vec<Event>,
) -> chat::Result {
    let (mut changed, at) = (Vec::new(), ctx.tx.now().game);
    for event in &events {
        match event {
            Event::Changed { game, .. }
                if ctx.in_app.is_some() || ctx.app.viewers.has_any(game.id) =>
            {
                changed.push(game.id)
            }
            Event::Ended { game, summary } if ctx.app.viewers.has_any(game.id) => {
                let (game, summary) = (game.clone(), Some(*summary));
                ctx.changes.push(Change { game, summary, at, only_for: None });
            }
            Event::Banned { player, is_banned: true } => ctx.app.viewers.disconnect(player.id),
            _ => {}
        }
    }
    chat::show::events(ctx, caller, events).await?;
    for game in changed {
        start_clocks(ctx, game).await?;
        if let Some(game) = ctx.tx.store.game(game).await? {
            ctx.changes.push(Change { game, summary: None, at, only_for: None });
        }
    }
    Ok(())
}

/// A prompt reaches the player whose request this is. A stream may be dead, so one sent that way
/// counts as lost, and is repeated in the chat, unless its page asks for the game first.
/// Returns whether any clock was waiting.
pub async fn start_clocks(ctx: &mut Context<'_>, id: GameId) -> chat::Result<bool> {
    let Some(game) = ctx.tx.store.game(id).await? else { return Ok(false) };
    let mut has_started = false;
    for player in game.state().players().into_iter().map(|player| player.id) {
        if let Some(prompt) = game.state().undelivered_prompt(player)
            && ctx.is_looking(id, player)
        {
            let arrival =
                if ctx.in_app == Some(player) { Arrival::At(ctx.tx.now()) } else { Arrival::Lost };
            let made = Move::Delivery { to: vec![player], prompt, arrival };
            let events = usecases::execute(&mut ctx.tx, None, Command::System(id, made)).await?;
            has_started |= !events.is_empty();
        }
    }
    Ok(has_started)
}
