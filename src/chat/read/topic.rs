//! A forum in which the bot is confined to one topic.

use std::time::Duration;

use super::{Read, reply};
use crate::chat::{Context, incoming::Caller, render::elsewhere};

const BETWEEN_POINTERS: Duration = Duration::from_mins(10);

/// Says where to go, unless that was said a moment ago.
pub async fn point(ctx: &mut Context, caller: &mut Caller, topic: i32) -> Read {
    let wall = ctx.tx.wall;
    if caller.chat.pointed_at.is_some_and(|at| at <= wall && wall.since(at) < BETWEEN_POINTERS) {
        return Ok(None);
    }
    caller.chat.pointed_at = Some(wall);
    ctx.tx.store.save_chat(caller.here(), &caller.chat).await?;
    let Some(url) = elsewhere::url(caller.here(), topic) else { return Ok(None) };
    reply(ctx, caller, elsewhere::pointer(ctx.renderer(caller), &url))
}
