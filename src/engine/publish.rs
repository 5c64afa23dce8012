//! Showing events in the chats, and to the pages that are open.

use crate::{
    chat::{self, Context, show::Source},
    game::{Arrival, GameEvent, GameId, Move},
    usecases::{self, Command, Event, viewers::Change},
};

/// Whether a request has changed or shown a game.
#[derive(Clone, Copy)]
pub enum Played {
    Yes,
    No,
}

pub async fn events(
    ctx: &mut Context,
    source: Source<'_>,
    events: Vec<Event>,
) -> chat::Result<Played> {
    let (mut changed, mut played, at) = (Vec::new(), Played::No, ctx.tx.now().game);
    for event in &events {
        let is_watched = event.game().is_some_and(|game| ctx.viewers.has_any(game.id));
        match event {
            Event::Changed { event: GameEvent::ClockSet, game, .. } => {
                changed.extend(is_watched.then_some(game.id));
                continue;
            }
            Event::Changed { game, .. } if is_watched => changed.push(game.id),
            Event::Ended { game, results, is_kept } if is_watched || !is_kept => {
                let (results, is_remembered) = (results.clone(), !is_kept);
                ctx.changes.push(Change { results, is_remembered, ..Change::new(game.clone(), at) })
            }
            Event::Forgotten { .. } => {
                ctx.caused_by.into_iter().for_each(|player| ctx.viewers.forget(player))
            }
            Event::NotesSaved(game, player) => ctx
                .changes
                .push(Change { only_for: Some(*player), ..Change::new(game.clone(), at) }),
            Event::Banned { player, is_banned: true } => ctx.viewers.disconnect(player.id),
            _ => {}
        }
        if event.game().is_some() {
            played = Played::Yes;
        }
    }
    chat::show::events(ctx, source, events).await?;
    for id in changed {
        expect_acknowledgements(ctx, id).await?;
        let game = ctx.tx.store.game(id).await?;
        ctx.changes.extend(game.map(|game| Change::new(game, at)));
    }
    Ok(played)
}

/// A stream may be dead, so a prompt that is sent that way counts as lost, and is repeated in the
/// chat, unless its page asks for the game first.
async fn expect_acknowledgements(ctx: &mut Context, id: GameId) -> chat::Result {
    let Some(game) = ctx.tx.store.game(id).await? else { return Ok(()) };
    for player in game.state().players().into_iter().map(|player| player.id) {
        if let Some(prompt) = game.state().undelivered_prompt(player)
            && ctx.viewers.has(id, player)
        {
            let made = Move::Delivery { to: vec![player], prompt, arrival: Arrival::Lost };
            usecases::execute(&mut ctx.tx, None, Command::System(id, made)).await?;
        }
    }
    Ok(())
}
