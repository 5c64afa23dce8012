//! A slow duel also calls its players in private, where they won't miss it.

use std::time::Duration;

use super::{boards, surface::Showing};
use crate::{
    chat::{
        Result,
        outgoing::{OutgoingMessage, SendMode},
        render::elsewhere,
    },
    game::GameEvent,
    store::Surface,
};

const SLOW: Duration = Duration::from_hours(1);

pub async fn send(showing: &mut Showing<'_>, event: GameEvent) -> Result {
    let game = &showing.game;
    let Some(duel) = game.state().duel() else { return Ok(()) };
    let is_slow = match duel.terms.clock {
        Some(clock) => clock >= SLOW,
        None if game.is_inline() => true,
        None => matches!(event, GameEvent::Overdue(_) | GameEvent::Reminded { left: Some(_), .. }),
    };
    for player in duel.players().filter(|_| is_slow) {
        let (id, private) = (player.id, player.id.private_chat());
        let is_present = game.chat_of(id) == private
            || showing.source.caller().is_some_and(|caller| caller.player.id == id);
        if is_present || !showing.calls(id, event) {
            continue;
        }
        let ctx = &mut *showing.ctx;
        let chat = ctx.tx.store.chat(private).await?;
        if chat.is_reachable() {
            let left = if let GameEvent::Reminded { left, .. } = event { left } else { None };

            let render = ctx.renderer_of(private, &chat);
            let content = elsewhere::waiting(render, &ctx.listed(game, player), left);
            let message = ctx.message(&Surface::private(id), SendMode::New, content);
            ctx.send(OutgoingMessage { caused_by: None, about: Some(game.reference()), ..message });
            // A number that answers this note must not be charged to a game parked under it.
            boards::mark_not_latest(ctx, id, private).await?;
        }
    }
    Ok(())
}
