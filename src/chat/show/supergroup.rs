//! Following a group to its new id.

use super::{Showing, Source, boards, surface, tournament};
use crate::{
    chat::{
        Context, Result,
        outgoing::{OutboxChange, OutgoingMessage, SendMode},
    },
    game::{ChatId, GameId},
    store::StoredTournament,
};

pub async fn migrated(
    ctx: &mut Context,
    (from, to): (ChatId, ChatId),
    games: Vec<GameId>,
    tournaments: &[StoredTournament],
) -> Result {
    ctx.tx.store.remove_game_refs(from).await?;
    let mut readdressed = Vec::new();
    let unsent = ctx.outbox.unsent(&mut ctx.tx.store).await?;
    for message in unsent.into_iter().filter(|message| message.chat == from) {
        readdressed.push(message.id.0);
        ctx.outbox.0.push(OutboxChange::Withdraw(from, message.id));
        if tournaments.iter().all(|tournament| message.game() != Some(tournament.id)) {
            ctx.send(OutgoingMessage { chat: to, mode: SendMode::New, ..message });
        }
    }
    for moved in tournaments {
        let render = surface::renderer(ctx, Source::System, to).await?;
        tournament::table(ctx, render, moved, true);
    }
    for id in games {
        let mut game = ctx.tx.live_game(id).await?;
        if game.tournament.is_some() {
            continue;
        }
        // A board that was sent can no longer be replied to; one that wasn't is on its way.
        match game.surface_mut(to).filter(|surface| readdressed.contains(&surface.shown)) {
            Some(surface) => {
                surface.shown = ctx.tx.next_serial().0;
                ctx.tx.store.save_surfaces(&game);
            }
            None => boards::send(Showing { ctx, source: Source::System, game }, None).await?,
        }
    }
    Ok(())
}
