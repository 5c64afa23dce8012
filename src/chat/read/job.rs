//! The result of a job.

use super::{Read, admin, reply};
use crate::{
    chat::{Context, Refusal, incoming::Caller, job::Task, outgoing::OutgoingMessage, render},
    game::Move,
    usecases::{Calculation, Command, Output},
};

pub async fn done(
    ctx: &mut Context<'_>,
    caller: Option<&Caller>,
    task: &Task,
    output: &Output,
) -> Read {
    let calculation = match (task, caller) {
        (Task::Calculate(calculation), _) => calculation,
        (Task::CheckAdmin { action, .. }, Some(caller)) => {
            return admin::checked(ctx, caller, action.clone(), output).await;
        }
        (Task::CheckAdmin { .. }, None) => return Ok(None),
    };
    match (calculation, output, caller) {
        (Calculation::Guess { game, rows, .. }, ..) => {
            let guess = if let Output::Guess(guess) = output { *guess } else { None };
            Ok(Some(Command::System(*game, Move::BotGuess { rows: rows.clone(), guess })))
        }
        (Calculation::Hint { game, rows, .. }, &Output::Hint(hint), _) => {
            Ok(Some(Command::System(*game, Move::Hint { rows: rows.clone(), hint })))
        }
        (Calculation::Review(transcript), Output::Review(review), Some(caller)) => {
            let render = ctx.renderer(caller);
            reply(
                ctx,
                caller,
                render::review::review(render, &caller.player, transcript.kind, review),
            )
        }
        // The caption is worth having even without its picture.
        (Calculation::Card { of, record, .. }, _, Some(caller)) => {
            let picture = if let Output::Picture(png) = output { Some(png.clone()) } else { None };
            let caption = render::card::caption(ctx.renderer(caller), of, record, ctx.tx.today());
            let message = ctx.message_to(caller, caption);
            ctx.send(OutgoingMessage { picture, owner: Some(of.id), ..message });
            Ok(None)
        }
        _ => Err(Refusal::Sorry.into()),
    }
}
