//! `/privacy`, and the question before `/forget`.

use std::time::Duration;

use super::{Read, reply};
use crate::{
    chat::{Context, Refusal, incoming::Caller, render::info},
    game::{Illegal, PlayerId, Time},
    usecases::Command,
};

/// An old question must not erase someone who taps it by accident.
const TIME_TO_CONFIRM: Duration = Duration::from_mins(10);

/// In a group the buttons are anyone's, so neither is marked as chosen.
pub async fn show(ctx: &mut Context<'_>, caller: &Caller) -> Read {
    let hidden = match caller.in_group() {
        true => None,
        false => Some(ctx.tx.store.profile(caller.player.id).await?.hidden),
    };
    reply(ctx, caller, info::privacy(ctx.renderer(caller), hidden))
}

pub fn ask(ctx: &mut Context<'_>, caller: &Caller) -> Read {
    reply(ctx, caller, info::forget_question(ctx.renderer(caller), &caller.player, ctx.tx.wall))
}

pub fn confirm(ctx: &Context<'_>, caller: &Caller, asked_of: PlayerId, asked: Time) -> Read {
    if caller.player.id != asked_of {
        return Err(Refusal::NotYourButton.into());
    }
    if ctx.tx.wall.since(asked) > TIME_TO_CONFIRM {
        return Err(Illegal::Outdated.into());
    }
    Ok(Some(Command::Forget))
}

pub fn decline(ctx: &mut Context<'_>, caller: &Caller, asked_of: PlayerId) -> Read {
    if caller.player.id != asked_of {
        return Err(Refusal::NotYourButton.into());
    }
    ctx.edit(caller, info::remembered(ctx.renderer(caller)));
    Ok(None)
}
