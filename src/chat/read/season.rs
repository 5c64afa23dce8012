//! The question before a season is closed. Whoever gets here is an admin.

use std::time::Duration;

use super::{Read, reply};
use crate::{
    chat::{Context, incoming::Caller, render},
    game::{Illegal, Time},
    store::Chat,
    usecases::{Command, season},
};

/// An old question must not close a season when it is tapped by accident.
const TIME_TO_CONFIRM: Duration = Duration::from_mins(10);

/// A group has one open question, so two admins can't close two seasons by mistake.
pub async fn ask(ctx: &mut Context, caller: &Caller, is_anonymous: bool) -> Read {
    let (number, now) = (season::podium(&mut ctx.tx, caller.here()).await?.season, ctx.tx.wall);
    ctx.tx.store.save_chat(caller.here(), &Chat { season_asked: Some(now), ..caller.chat }).await?;
    reply(ctx, caller, render::season::question(ctx.renderer(caller), number, now, is_anonymous))
}

pub async fn answer(ctx: &mut Context, caller: &Caller, asked: Time, is_confirmed: bool) -> Read {
    if caller.chat.season_asked != Some(asked) || ctx.tx.wall.since(asked) > TIME_TO_CONFIRM {
        let is_press = caller.press.is_some();
        return Err(if is_press {
            Illegal::Outdated.into()
        } else {
            no!("no-season-not-asked").into()
        });
    }
    ctx.tx.store.save_chat(caller.here(), &Chat { season_asked: None, ..caller.chat }).await?;
    if is_confirmed {
        return Ok(Some(Command::CloseSeason));
    }
    ctx.edit(caller, sentence!(ctx.renderer(caller), "season-goes-on"));
    Ok(None)
}
