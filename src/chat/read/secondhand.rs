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

/// The part of a message that would be a move, if it looks like one.
fn move_in(said: &Said) -> Option<&str> {
    match said {
        Said::Command(command, text) if command.is_a_move() => Some(text),
        Said::Text(text) if moves::shape_within(text) != Shape::Talk => Some(text),
        Said::Text(text) if parse::may_hold_answer(text) => Some(text),
        _ => None,
    }
}

pub async fn edit(ctx: &mut Context, caller: &mut Caller, message: &Message) -> Read {
    let Some(text) = move_in(&message.said).filter(|_| message.sent_as.is_none()) else {
        return Ok(None);
    };
    ctx.locate(caller).await?;
    refuse_if(caller.is_over_limit, Refusal::TooFast)?;
    match select::for_edit(ctx, caller).await? {
        Some(game) => {
            let attempt = (Selected { game, replied: None }, Sent::AsAnswer);
            answer::typed(ctx, caller, message, attempt, text)
        }
        None if message.is_addressed() && select::has_game(ctx, caller).await? => {
            Err(no!("no-edited").into())
        }
        None => Ok(None),
    }
}

pub async fn forward(ctx: &mut Context, caller: &mut Caller, message: &Message) -> Read {
    let is_order = matches!(message.said, Said::Command(..)) || move_in(&message.said).is_some();
    if !message.is_addressed() || (caller.in_group() && !is_order) {
        return Ok(None);
    }
    ctx.enter(caller).await?;
    Err(no!("no-forwarded").into())
}
