//! Games in which the bot guesses the player's number.

use rand::RngExt;

use super::{
    boards,
    context::{Caller, Context, Result},
    moves::{self, Typed},
    route::Intent,
};
use crate::{
    chat::render::{Refusal, info::Asked},
    game::{Code, Game, Illegal, Length, LiveGame, Row, Think, Thought},
};

pub fn is_think(game: &Game) -> bool {
    matches!(game, Game::Think(_))
}

pub async fn start(ctx: &mut Context<'_>, caller: &Caller, length: Option<Length>) -> Result {
    if let Some(table) = ctx.table_at_hand(caller, is_think).await? {
        return boards::show(ctx, caller, table, None);
    }
    let length = caller.chat.settings.variant(length).length;
    let think = Think::start(caller.player.clone(), length, ctx.rng.random());
    let table = ctx.new_table(vec![caller.place()], Game::Think(think));
    boards::open(ctx, table, caller, None).await
}

/// The only code that it takes is the player's own number, once the bot is stumped.
pub fn check_can_be_asked(think: &Think, asked: Asked) -> Result {
    match (think.thought == Thought::Stumped, asked == Asked::Answer) {
        (true, true) => Err(Illegal::NothingToAnswer.into()),
        (false, false) => Err(Illegal::NotYourTurn.into()),
        _ => Ok(()),
    }
}

pub fn typed(think: &mut Think, typed: &Typed) -> Result {
    if think.thought == Thought::Stumped && typed.intent != Intent::Answer {
        Ok(think.tell(typed.code(think.length)?)?)
    } else {
        Ok(think.answer(typed.answer(think.length)?, typed.step)?)
    }
}

pub async fn take_back(
    ctx: &mut Context<'_>,
    caller: &Caller,
    mut table: LiveGame,
    step: usize,
) -> Result {
    moves::check_own(&table, caller)?;
    let Game::Think(think) = &mut table.game else { return Err(Refusal::StaleButton.into()) };
    think.take_back(step)?;
    boards::settle(ctx, table, Some(caller), None).await
}

/// Tells whether this is such a game, and was still waiting for the guess that follows these rows.
pub fn take_guess(table: &mut LiveGame, rows: &[Row], guess: Option<Code>) -> bool {
    match &mut table.game {
        Game::Think(think) if think.thought == Thought::Thinking && think.round.rows() == rows => {
            think.ask(guess);
            true
        }
        _ => false,
    }
}
