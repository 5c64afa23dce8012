//! One transaction: skips what was handled before, applies the rest, and commits.

use std::{mem, panic::AssertUnwindSafe, time::Duration};

use futures::FutureExt;
use tracing::error;

use super::{Reply, Request, backlog::Backlog, dispatch, limiter::Pace};
use crate::{
    chat::{
        Context,
        job::{Job, Task},
        outgoing::{Delivery, OutboxChange, QueryAnswer},
    },
    game::Time,
    store::{StoreError, Usage},
    usecases::{Command, TournamentCommand, reminder, skill},
};

/// After a start or a jump of the clock: time for old work to be done before it looks dead, and
/// for the clock to be put right.
const FIRST_SWEEP: Duration = Duration::from_mins(10);
const SWEEP_INTERVAL: Duration = Duration::from_hours(1);
const COUNT_INTERVAL: Duration = Duration::from_mins(1);

/// A batch has this many updates only when hundreds come a second.
const CROWD: usize = 32;

/// When the work that isn't done at every tick is next due.
#[derive(Clone, Copy)]
pub(super) struct Chores {
    sweep: Time,
    count: Time,
    /// Whether a job is working out a skill. There is one at a time.
    is_scoring: bool,
    /// Skills wait until then, so that their reviews take no time from a crowd's moves.
    calm: Time,
}

impl Chores {
    pub fn starting(wall: Time, is_scoring: bool) -> Self {
        Self { sweep: wall + FIRST_SWEEP, count: wall, is_scoring, calm: wall }
    }
}

/// A request that has been let in.
pub struct Input {
    pub(super) update: Option<i64>,
    pub(super) request: Request,
    pub(super) pace: Pace,
}

/// What a committed batch wants done.
#[derive(Default)]
pub struct Effects {
    /// One for each input.
    pub replies: Vec<Reply>,
    pub outbox: Vec<OutboxChange>,
    pub answers: Vec<QueryAnswer>,
    pub jobs: Vec<Job>,
    /// Requests for the engine itself, to be applied next.
    pub follow_ups: Vec<Request>,
    /// Whether a skill is to be worked out by the next batch with no update or tick, even an empty one.
    pub awaits_lull: bool,
    /// Counted at every tick.
    pub live_games: Option<i64>,
    /// Counted once a minute.
    pub usage: Option<Usage>,
}

pub(super) async fn apply(
    ctx: &mut Context,
    inputs: &[Input],
    backlog: Option<&Backlog>,
    chores: &mut Chores,
) -> Result<Effects, StoreError> {
    ctx.tx.store.begin().await?;
    let callers = inputs.iter().filter_map(|input| match &input.request {
        Request::Message(it) if it.is_addressed() => Some((it.author.player.id, it.origin.chat)),
        Request::Press(press) => Some((press.presser.player.id, press.origin.chat)),
        _ => None,
    });
    match ctx.tx.store.read_ahead(&Vec::from_iter(callers)).await {
        // A damaged row fails again, for the one request that needs it.
        Err(error) if error.is_about_data() => {}
        read => read?,
    }
    let mut effects = Effects::default();
    for (input, is_new) in inputs.iter().zip(deduplicate(ctx, inputs).await?) {
        match &input.request {
            &Request::Tick { after_gap } => tick(ctx, after_gap, chores, &mut effects).await?,
            Request::Done(job, _) if job.is_scoring() => chores.is_scoring = false,
            Request::Message(message) if input.update.is_some() && !message.is_edit => {
                ctx.tx.timeline.hear(ctx.tx.wall, message.dated)
            }
            _ => {}
        }
        let reply = if is_new { handle(ctx, input, backlog).await? } else { Reply::default() };
        effects.replies.push(reply);
        effects.answers.append(&mut ctx.answers);
        effects.answers.extend(ctx.toast.take().map(QueryAnswer::Press));
    }
    let updates = inputs.iter().filter(|input| input.update.is_some()).count();
    if updates >= CROWD {
        chores.calm = ctx.tx.wall + Duration::from_secs(1);
    }
    let may_score =
        ctx.tx.store.may_have_unscored && !chores.is_scoring && ctx.tx.wall >= chores.calm;
    // A tick is sent along with the next poll, whose updates may be about to come.
    let is_lull =
        updates == 0 && !inputs.iter().any(|it| matches!(it.request, Request::Tick { .. }));
    effects.awaits_lull = may_score && !is_lull;
    if may_score
        && is_lull
        && let Some(calculation) = skill::next_job(&mut ctx.tx).await?
    {
        (ctx.caused_by, chores.is_scoring) = (None, true);
        ctx.start_job(None, Task::Calculate(calculation)).await?;
    }
    effects.follow_ups.extend(ctx.follow_ups.drain(..).map(Request::System));
    ctx.outbox.save(&mut ctx.tx.store, ctx.tx.wall).await?;
    ctx.tx.store.commit().await?;
    Ok(Effects { outbox: mem::take(&mut ctx.outbox.0), jobs: mem::take(&mut ctx.jobs), ..effects })
}

/// A request that panics, or fails on its own data, is undone and gets an apology.
async fn handle(
    ctx: &mut Context,
    Input { update, request, pace }: &Input,
    backlog: Option<&Backlog>,
) -> Result<Reply, StoreError> {
    let handled = AssertUnwindSafe(dispatch::handle(ctx, request, *pace, backlog)).catch_unwind();
    let damaged = match handled.await {
        Ok(Err(error)) if error.is_about_data() => {
            error!(update, %error, "a request was skipped");
            error.damaged_game()
        }
        Ok(handled) => return handled,
        Err(_) => {
            error!(update, "a request was skipped after a panic; please report it");
            None
        }
    };
    dispatch::apologise(ctx, request, damaged).await
}

/// Does the bookkeeping for a whole batch in a few statements. Returns whether each request is
/// new: not a redelivered update, nor a report on a message that has since been erased.
async fn deduplicate(ctx: &mut Context, inputs: &[Input]) -> Result<Vec<bool>, StoreError> {
    let report = |input: &Input| {
        if let Request::Report(report) = input.request { Some(report) } else { None }
    };
    let updates: Vec<_> = inputs.iter().filter_map(|input| input.update).collect();
    let reported: Vec<_> = inputs.iter().filter_map(report).map(|report| report.message).collect();
    let mut new_updates = ctx.tx.store.mark_handled(&updates, ctx.tx.wall).await?;
    let were_unsent = ctx.tx.store.remove_unsent(&reported).await?;

    let reports = inputs.iter().filter_map(report).filter(|r| were_unsent.contains(&r.message));
    let refs = reports.filter_map(|report| match report.delivery {
        Delivery::Sent(id) => Some((report.chat, id?, report.about?)),
        _ => None,
    });
    ctx.tx.store.add_game_refs(&refs.collect::<Vec<_>>(), ctx.tx.wall).await?;
    let is_new = |input: &Input| match report(input) {
        Some(report) => were_unsent.contains(&report.message),
        None => input.update.is_none_or(|update| new_updates.remove(&update)),
    };
    Ok(inputs.iter().map(is_new).collect())
}

async fn tick(
    ctx: &mut Context,
    after_gap: bool,
    chores: &mut Chores,
    effects: &mut Effects,
) -> Result<(), StoreError> {
    let tx = &mut ctx.tx;
    if tx.timeline.contact(tx.wall, after_gap) {
        *chores = Chores::starting(tx.wall, chores.is_scoring);
    }
    tx.store.set_meta("timeline", &tx.timeline).await?;
    let games = tx.store.due(tx.now().game).await?.into_iter();
    ctx.follow_ups.extend(games.map(Command::CheckDeadline));
    let tournaments = tx.store.due_tournaments(tx.now().game).await?.into_iter();
    ctx.follow_ups.extend(tournaments.map(TournamentCommand::Advance).map(Command::Tournament));
    ctx.follow_ups.extend(reminder::due(tx).await?);
    effects.live_games = Some(tx.store.count_games().await?);
    if tx.wall >= chores.count {
        effects.usage = Some(tx.store.usage(tx.wall).await?);
        chores.count = tx.wall + COUNT_INTERVAL;
    }
    if let Some(past) = tx.timeline.surely_past(tx.wall).filter(|_| tx.wall >= chores.sweep) {
        tx.store.sweep(past, tx.calendar.day(past)).await?;
        chores.sweep = tx.wall + SWEEP_INTERVAL;
    }
    Ok(())
}
