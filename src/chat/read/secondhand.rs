//! Edits and forwards. Neither is a move, except that a keeper may edit their standing answer.

use super::{
    Read,
    answer::{self, Sent},
    moves,
};
use crate::{
    chat::{
        Context,
        command::Said,
        incoming::{Caller, Message},
        parse::{self, Shape},
        select::{self, Selected},
    },
    game::refuse_if,
    usecases::Refusal,
};

fn looks_like_a_move(said: &Said) -> bool {
    match said {
        Said::Command(command, _) => command.is_a_move(),
        Said::Text(text) => {
            moves::shape_within(text) != Shape::Talk || parse::may_hold_answer(text)
        }
        _ => false,
    }
}

pub async fn edit(ctx: &mut Context, caller: &mut Caller, message: &Message) -> Read {
    if !looks_like_a_move(&message.said) || message.sent_as.is_some() {
        return Ok(None);
    }
    ctx.locate(caller).await?;
    refuse_if(caller.is_over_limit, Refusal::TooFast)?;
    match select::for_edit(ctx, caller).await? {
        Some(game) => {
            answer::typed(ctx, caller, message, (Selected { game, replied: None }, Sent::AsAnswer))
        }
        None if message.is_addressed() && select::has_game(ctx, caller).await? => {
            Err(no!("no-edited").into())
        }
        None => Ok(None),
    }
}

pub async fn forward(ctx: &mut Context, caller: &mut Caller, message: &Message) -> Read {
    let is_order = matches!(message.said, Said::Command(..)) || looks_like_a_move(&message.said);
    if !message.is_addressed() || (caller.in_group() && !is_order) {
        return Ok(None);
    }
    ctx.enter(caller).await?;
    Err(no!("no-forwarded").into())
}
