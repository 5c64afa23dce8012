//! `/tournament`, and the buttons under its table.

use super::{Read, admin, redraw, reply};
use crate::{
    chat::{
        Context, Result,
        callback::TournamentCallback,
        incoming::Caller,
        job::AdminAction,
        outgoing::{Delivery, Report},
        render::{self, Controls},
    },
    game::{GameId, Illegal, tournament::NotAllowed},
    store::StoredTournament,
    usecases::{Command, Refusal, TournamentCommand, tournament},
};

pub fn command(command: TournamentCommand) -> Read {
    Ok(Some(Command::Tournament(command)))
}

pub async fn button(
    ctx: &mut Context,
    caller: &Caller,
    id: GameId,
    action: TournamentCallback,
) -> Read {
    use TournamentCallback::*;
    let tournament = tournament::find(&mut ctx.tx, id).await?;
    match action {
        Join => command(TournamentCommand::Join(id)),
        Withdraw => command(TournamentCommand::Withdraw(id)),
        Table if tournament.state.presence(caller.player.id).is_some() => {
            let mut table = render::tournament::table(ctx.renderer(caller), id, &tournament.state);
            table.controls = Controls::None;
            reply(ctx, caller, table)
        }
        Table => Err(Illegal::NotAPlayer.into()),
        // Being an admin somewhere else counts for nothing.
        _ if caller.here() != tournament.surface.chat => Err(Illegal::Outdated.into()),
        // Once it has begun, a tap under the sign-up as it was a moment ago is too little to end it.
        Cancel if tournament.state.round() > 0 => Err(Illegal::Outdated.into()),
        Cancel => cancel(ctx, caller, &tournament).await,
        Begin if tournament.state.was_started_by(caller.player.id) => {
            command(TournamentCommand::Begin(id))
        }
        Begin => admin::request(ctx, caller, AdminAction::BeginTournament(id)).await,
        _ if tournament.state.round() == 0 => Err(Illegal::Outdated.into()),
        _ => admin::request(ctx, caller, AdminAction::Referee(id, action)).await,
    }
}

pub async fn cancel(ctx: &mut Context, caller: &Caller, tournament: &StoredTournament) -> Read {
    let action = match tournament.state.round() {
        0 if tournament.state.was_started_by(caller.player.id) => {
            return command(TournamentCommand::Cancel(tournament.id));
        }
        0 => AdminAction::CancelTournament(tournament.id),
        _ => AdminAction::Referee(tournament.id, TournamentCallback::Cancel),
    };
    admin::request(ctx, caller, action).await
}

/// What an admin asks of a tournament that has begun.
pub async fn referee(
    ctx: &mut Context,
    caller: &Caller,
    id: GameId,
    action: TournamentCallback,
) -> Read {
    use TournamentCallback::*;
    let StoredTournament { state, .. } =
        tournament::find_for_referee(&mut ctx.tx, &caller.actor(), id).await?;
    let render = ctx.renderer(caller);
    let page = match action {
        Cancel => return command(TournamentCommand::Cancel(id)),
        Void { entrant, round } => return command(TournamentCommand::Void { id, entrant, round }),
        Drop(entrant) => return command(TournamentCommand::Drop { id, entrant }),
        OpenList => return reply(ctx, caller, render::referee::entrants(render, id, &state)),
        BackToList => render::referee::entrants(render, id, &state),
        Entrant(entrant) => render::referee::entrant(render, id, &state, entrant)
            .ok_or(Refusal::Tournament(NotAllowed::AlreadyDone))?,
        Join | Withdraw | Begin | Table => return Err(Illegal::Outdated.into()),
    };
    redraw(ctx, caller, page)
}

/// The tournament whose table this message replies to.
pub async fn replied_to(ctx: &mut Context, caller: &Caller) -> Result<Option<StoredTournament>> {
    let Some(replied) = caller.reply_to else { return Ok(None) };
    let mut tournaments = ctx.tx.store.tournaments_in(caller.here()).await?.into_iter();
    Ok(tournaments.find(|tournament| tournament.surface.message == Some(replied)))
}

/// Notes which message a tournament's table is, when it first arrives or has been sent anew.
pub async fn delivered(ctx: &mut Context, id: GameId, report: &Report) -> Read {
    let Delivery::Sent(Some(message)) = report.delivery else { return Ok(None) };
    let is_news = |tournament: &StoredTournament| {
        tournament.surface.chat == report.chat && tournament.surface.message != Some(message)
    };
    if !report.chat.is_group() || ctx.tx.store.tournament(id).await?.filter(is_news).is_none() {
        return Ok(None);
    }
    ctx.tx.store.save_table_message(id, message).await?;
    // It may have changed while there was no message to edit.
    command(TournamentCommand::Show(id))
}
