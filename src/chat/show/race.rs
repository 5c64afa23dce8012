//! What a race says. Its one message follows it by edits, and whoever moves is answered where they
//! are.

use super::surface::{Placement, Showing};
use crate::{
    chat::{
        Context, Result,
        incoming::Caller,
        outgoing::{OutgoingMessage, Priority},
        render,
    },
    game::{GameEvent, PlayerId},
    store::LiveGame,
    usecases::view::GameView,
};

pub async fn changed(mut showing: Showing<'_>, event: GameEvent, by: Option<PlayerId>) -> Result {
    let Showing { ctx, source, game } = &mut showing;
    let mover = source.caller().filter(|caller| by == Some(caller.player.id));
    let typist = mover.filter(|caller| caller.in_group() && caller.press.is_none());
    // Someone who has just been erased must not be stored again.
    if let Some(racer) = by.filter(|&it| !game.state().rows_of(it).is_empty()) {
        let input = game.input_mut(racer);
        (input.guess, input.is_quitting, input.is_typing) = (Vec::new(), false, typist.is_some());
        match (mover, typist) {
            (_, Some(caller)) => reply(ctx, caller, game),
            (Some(caller), _) if caller.in_group() => ctx.alert_own_rows(caller, game),
            _ => {}
        }
    }

    for chat in Vec::from_iter(game.surfaces.iter().map(|surface| surface.chat)) {
        let is_movers = by.is_some_and(|by| by.private_chat() == chat);
        let is_typed_here = mover.is_some_and(|it| it.here() == chat && it.press.is_none());
        let (placement, priority) = match chat.is_group() {
            true if event == GameEvent::Started => (Placement::New, Priority::Vital),
            true => (Placement::Edit, Priority::Paced),
            _ if !is_movers || showing.is_shown_in_app(chat) => continue,
            _ if is_typed_here => (Placement::New, Priority::Board),
            _ => (Placement::Edit, Priority::Board),
        };
        let message = showing.board(chat, placement, Some(event), None).await?;
        let notifies = event == GameEvent::Started || (message.notifies && is_typed_here);
        showing.ctx.send(OutgoingMessage { priority, notifies, ..message });
    }
    showing.ctx.tx.store.save_surfaces(&showing.game);
    Ok(())
}

fn reply(ctx: &mut Context, caller: &Caller, game: &LiveGame) {
    let Some(race) = game.state().race() else { return };
    let is_typing = |player| game.input(player).is_some_and(|input| input.is_typing);
    let view = GameView::of(game, &[], Some(&caller.player), ctx.tx.now().game);
    let content =
        render::race::reply(ctx.renderer(caller), &view, race, caller.player.id, is_typing);
    let message = ctx.message(&caller.surface(), caller.send_mode(), content);
    let about = Some(game.reference());
    ctx.send(OutgoingMessage { about, priority: Priority::Paced, ..message });
}
