//! The result of a job.

use super::{Read, admin, coach, leaving};
use crate::{
    chat::{Context, incoming::Caller, job::Task, outgoing::OutgoingMessage, render},
    usecases::{Calculation, Command, Output, progress},
};

pub async fn done(
    ctx: &mut Context,
    caller: Option<&Caller>,
    task: &Task,
    output: &Output,
) -> Read {
    match (task, caller) {
        (Task::CheckAdmin { action, .. }, Some(caller)) => {
            admin::checked(ctx, caller, action.clone(), output).await
        }
        (Task::CheckAdmin { .. }, None) => Ok(None),
        (&Task::Leave(group), _) => leaving::done(ctx, group).await,
        (&Task::Calculate(Calculation::ReviewPage { page, is_turned, .. }), Some(caller))
            if let Output::Review(review) = output =>
        {
            coach::reviewed(ctx, caller, page, is_turned, review).await
        }
        // The caption is worth having even without its picture.
        (Task::Calculate(Calculation::Card { of, record, games, .. }), Some(caller)) => {
            let (picture, lost) = match output {
                Output::Card(png, lost) => (Some(png.clone()), &lost[..]),
                _ => (None, &[][..]),
            };
            progress::keep(&mut ctx.tx, of.id, games, lost).await?;
            let casual = ctx.tx.store.casual_games(of.id).await?;
            let render = ctx.renderer(caller);
            let caption =
                render::card::caption(render, of, (record, &casual), lost, ctx.tx.today());
            let message = ctx.message_to(caller, caption);
            ctx.send(OutgoingMessage { picture, owner: Some(of.id), ..message });
            Ok(None)
        }
        (Task::Calculate(calculation), _) => {
            Ok(Some(Command::Calculated(Box::new((calculation.clone(), output.clone())))))
        }
    }
}
