//! From what people write and press to commands. What needs no use case, such as help or a
//! question back, is answered here.

mod admin;
mod answer;
mod challenge;
mod coach;
pub mod delivery;
mod games;
mod give_up;
pub mod greeting;
pub mod inline;
pub mod job;
mod keypad;
pub mod leaving;
pub mod message;
mod moves;
mod owner;
pub mod press;
pub mod privacy;
mod secondhand;
mod secret;
mod talk;
mod top;
mod tournament;

use super::{Context, Result, incoming::Caller, render::Content};
use crate::{
    game::{GameId, Move},
    usecases::Command,
};

/// None means that there is nothing more to do.
pub type Read = Result<Option<Command>>;

fn play(game: GameId, made: Move) -> Read {
    Ok(Some(Command::Play { game, made }))
}

fn reply(ctx: &mut Context, caller: &Caller, content: Content) -> Read {
    ctx.reply(caller, content);
    Ok(None)
}

/// Puts it in place of the message whose button was pressed.
fn redraw(ctx: &mut Context, caller: &Caller, content: Content) -> Read {
    ctx.edit(caller, content);
    Ok(None)
}
