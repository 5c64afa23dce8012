//! `/ban`, `/unban` and `/usage`.

use super::{Read, reply};
use crate::{
    chat::{
        Context,
        incoming::{Caller, Other},
        parse, render,
    },
    game::{Name, Player, refuse_if},
    usecases::Command,
};

pub fn ban(ctx: &Context, caller: &Caller, argument: &str, is_banned: bool) -> Read {
    ctx.tx.access.check_owner(caller.player.id)?;
    refuse_if(argument.contains('@'), no!("no-whom-to-ban"))?;
    let player = match (&caller.points_at, parse::id_option(argument)?) {
        (Some(Other::Player(player)), Some(id)) if player.id != id => Err(no!("no-two-targets")),
        (Some(Other::Player(player)), _) => Ok(player.clone()),
        (_, Some(id)) => Ok(Player::new(id, Name::default())),
        (_, None) => Err(no!("no-whom-to-ban")),
    }?;
    Ok(Some(Command::Ban(player, is_banned)))
}

pub async fn usage(ctx: &mut Context, caller: &Caller, argument: &str) -> Read {
    ctx.tx.access.check_owner(caller.player.id)?;
    parse::no_options(argument)?;
    let usage = ctx.tx.store.usage(ctx.tx.wall).await?;
    let live_games = ctx.tx.store.count_games().await?;
    reply(ctx, caller, render::moderation::usage(ctx.renderer(caller), &usage, live_games))
}
