//! The moves of a duel.

use super::{
    boards,
    context::{Caller, Context, Result},
    moves::Typed,
    route::Intent,
    secret,
};
use crate::{
    chat::{
        outgoing::Note,
        parse::Shape,
        render::{self, Refusal, info::Asked},
    },
    game::{
        Answer, Code, Game, LiveGame, PlayerId, Row, Time,
        duel::{Duel, Event, Move, Reply, Side, Turn},
    },
};

/// The duel at a table, and the caller's side in it.
pub fn seat<'t>(table: &'t mut LiveGame, caller: &Caller) -> Result<(&'t mut Duel, Side)> {
    let Game::Duel(duel) = &mut table.game else { return Err(Refusal::StaleButton.into()) };
    let side = duel.board().side_of(caller.player.id).ok_or(Refusal::NotYourButton)?;
    Ok((duel, side))
}

/// Whether this is a duel that waits for the player, who must be heard however much they send.
pub fn is_owed_by(table: &LiveGame, player: PlayerId) -> bool {
    let Game::Duel(duel) = &table.game else { return false };
    let board = duel.board();
    board.side_of(player).is_some_and(|side| board.awaits(side) || board.may_correct(side))
}

pub fn check_can_be_asked(duel: &Duel, caller: &Caller, asked: Asked) -> Result {
    let side = duel.board().side_of(caller.player.id).ok_or(Refusal::NotYourGame)?;
    match asked {
        Asked::Guess | Asked::Claim => Ok(duel.board().check_guesser(side)?),
        Asked::Answer => Ok(duel.board().check_keeper(side)?),
    }
}

pub async fn typed(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    mut table: LiveGame,
    typed: &Typed<'_>,
) -> Result {
    let (duel, side) = seat(&mut table, caller)?;
    let (board, dated) = (duel.board(), typed.message.dated);
    let length = board.terms.length;
    let is_answer = match typed.intent {
        Intent::Answer | Intent::Text(Shape::Answer) => true,
        Intent::Guess | Intent::Claim | Intent::GiveUp => false,
        Intent::Text(_) if side != board.keeper() || board.turn() == Turn::Secrets => false,
        Intent::Text(Shape::Short | Shape::Zero) => true,
        Intent::Text(Shape::Code) => board.awaits(side),
        Intent::Text(Shape::Talk) => board.check_keeper(side).is_ok(),
    };
    let event = if is_answer {
        board.check_keeper(side)?;
        duel.answer(
            side,
            Reply { answer: typed.answer(length)?, step: typed.step, dated: Some(dated) },
        )?
    } else if board.turn() == Turn::Secrets && matches!(typed.intent, Intent::Text(_)) {
        return secret::set_typed(ctx, caller, table, typed.text).await;
    } else {
        board.check_guesser(side)?;
        let made =
            Move { code: typed.code(length)?, is_claim: typed.intent == Intent::Claim, dated };
        duel.guess(side, made, ctx.now())?
    };
    // A keeper may reply to the guess itself rather than to its board.
    if let (Event::Asked, Some(message)) = (event, caller.origin.message) {
        let note = Note { game: table.id, step: table.game.step(), asked: None };
        ctx.store.add_notes(&[(caller.here(), message, note)], ctx.wall);
    }
    boards::settle(ctx, table, Some(caller), Some(event)).await
}

pub async fn answer_button(
    ctx: &mut Context<'_>,
    caller: &Caller,
    mut table: LiveGame,
    answer: Answer,
    step: usize,
) -> Result {
    let (duel, side) = seat(&mut table, caller)?;
    let event = duel.answer(side, Reply { answer, step: Some(step), dated: None })?;
    if let (Some(secret), Some(&row)) = (duel.secret_of(side), duel.board().round().rows().last()) {
        ctx.alert(render::secret::answer_toast(ctx.render(caller), secret, row));
    }
    boards::settle(ctx, table, Some(caller), Some(event)).await
}

/// Plays the guess that follows these rows, if the duel is still waiting for it.
pub async fn take_bots_guess(
    ctx: &mut Context<'_>,
    mut table: LiveGame,
    caller: Option<&Caller>,
    rows: &[Row],
    guess: Option<Code>,
) -> Result {
    let Game::Duel(duel) = &mut table.game else { return Ok(()) };
    let board = duel.board();
    if board.bot_to_move().is_none() || board.round().rows() != rows {
        return Ok(());
    }
    // When nothing fits, the keeper has slipped, and any guess will call the referee.
    let untried =
        || Code::all(board.terms.length).find(|code| rows.iter().all(|row| row.guess != *code));
    let Some(code) = guess.or_else(untried) else { return Ok(()) };
    // Telegram dates messages by its own clock, which ours can't be compared with.
    let made = Move { code, is_claim: false, dated: Time::default() };
    let event = duel.guess(board.guesser(), made, ctx.now())?;
    boards::settle(ctx, table, caller, Some(event)).await
}
