//! The result of a job.

use super::{Read, admin, coach, leaving, reply};
use crate::{
    chat::{Context, Refusal, incoming::Caller, job::Task, outgoing::OutgoingMessage, render},
    game::Move,
    usecases::{
        Calculation, Command, Output, progress,
        review::{Guesser, PlayedRound},
    },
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
        (&Task::Leave(group), _) => return leaving::done(ctx, group).await,
    };
    match (calculation, output, caller) {
        (Calculation::Guess { game, rows, .. }, ..) => {
            let guess = if let Output::Guess(guess) = output { *guess } else { None };
            Ok(Some(Command::System(*game, Move::BotGuess { rows: rows.clone(), guess })))
        }
        (Calculation::Hint { game, rows, .. }, &Output::Hint(hint), _) => {
            Ok(Some(Command::System(*game, Move::Hint { rows: rows.clone(), hint })))
        }
        (&Calculation::Position { game, step, .. }, &Output::Position(expected), _) => {
            Ok(Some(Command::System(game, Move::Adjudicate { step, expected })))
        }
        (Calculation::Puzzle(order), Output::Puzzle(puzzle), _) => {
            Ok(Some(Command::DealPuzzle(order.clone(), puzzle.clone())))
        }
        (
            &Calculation::ReviewPage { page, is_turned, .. },
            Output::Review(review),
            Some(caller),
        ) => coach::reviewed(ctx, caller, page, is_turned, review).await,
        (Calculation::Review(transcript), Output::Review(review), Some(caller)) => {
            let guesser = Guesser::Human(caller.player.clone());
            let round = PlayedRound { guesser, is_second: false, transcript: transcript.clone() };
            reply(ctx, caller, render::review::summary(ctx.renderer(caller), &round, review))
        }
        // The caption is worth having even without its picture.
        (Calculation::Card { of, record, games, .. }, _, Some(caller)) => {
            let (picture, lost) = match output {
                Output::Card(png, lost) => (png.clone(), &lost[..]),
                _ => (None, &[][..]),
            };
            progress::keep(&mut ctx.tx, of.id, games, lost).await?;
            let caption =
                render::card::caption(ctx.renderer(caller), of, record, lost, ctx.tx.today());
            let message = ctx.message_to(caller, caption);
            ctx.send(OutgoingMessage { picture, owner: Some(of.id), ..message });
            Ok(None)
        }
        _ => Err(Refusal::Sorry.into()),
    }
}
