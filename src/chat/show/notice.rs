//! What a player is told in private without having just asked.

use crate::{
    chat::{
        Context, Result,
        outgoing::{OutgoingMessage, SendMode},
        render::Content,
    },
    game::PlayerId,
    store::Surface,
    wording::Renderer,
};

pub async fn send(
    ctx: &mut Context,
    player: PlayerId,
    notifies: bool,
    content: impl FnOnce(Renderer) -> Content,
) -> Result {
    let surface = Surface::private(player);
    let chat = ctx.tx.store.chat(surface.chat).await?;
    let message =
        ctx.message(&surface, SendMode::New, content(ctx.renderer_of(surface.chat, &chat)));
    ctx.send(OutgoingMessage { notifies, owner: Some(player), ..message });
    Ok(())
}
