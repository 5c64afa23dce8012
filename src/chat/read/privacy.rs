//! `/privacy`, and the question before `/forget`.

use std::time::Duration;

use super::{Read, reply};
use crate::{
    chat::{
        Context,
        callback::Callback,
        command::{Said, SlashCommand},
        incoming::{Caller, Message, Press},
        render::info,
    },
    game::{Illegal, Time, refuse_if},
    usecases::Command,
};

/// An old question must not erase someone who taps it by accident.
const TIME_TO_CONFIRM: Duration = Duration::from_mins(10);

/// Whether it is `/privacy` or `/forget`, which even a stranger or a banned player may use.
pub fn is_command(message: &Message) -> bool {
    matches!(message.said, Said::Command(SlashCommand::Privacy | SlashCommand::Forget, _))
}

/// The same for their buttons.
pub fn is_button(press: &Press) -> bool {
    let action = Callback::decode(&press.data);
    matches!(action, Some(Callback::Hide(_) | Callback::Forget(..) | Callback::Remember(_)))
}

/// In a group the buttons are anyone's, so neither is marked as chosen.
pub(super) async fn show(ctx: &mut Context, caller: &Caller) -> Read {
    let hidden = match caller.in_group() {
        true => None,
        false => Some(ctx.tx.store.profile(caller.player.id).await?.hidden),
    };
    reply(ctx, caller, info::privacy(ctx.renderer(caller), hidden))
}

pub(super) fn ask(ctx: &mut Context, caller: &Caller) -> Read {
    reply(ctx, caller, info::forget_question(ctx.renderer(caller), &caller.player, ctx.tx.wall))
}

pub(super) fn confirm(ctx: &Context, asked: Time) -> Read {
    refuse_if(ctx.tx.wall.since(asked) > TIME_TO_CONFIRM, Illegal::Outdated)?;
    Ok(Some(Command::Forget))
}
