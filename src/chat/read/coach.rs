//! The history, reviews, practice games and the reminder: their commands, buttons and jobs.

use super::{Read, redraw, reply, secret};
use crate::{
    chat::{
        ChatRefusal, Context,
        callback::CoachCallback,
        incoming::{Caller, Other},
        parse, render,
    },
    game::{Illegal, refuse_if},
    solver::Review,
    usecases::{
        Command, history,
        review::{self, Page, Wanted},
    },
};

/// `/history`, perhaps with a page.
pub async fn history(ctx: &mut Context, caller: &Caller, argument: &str) -> Read {
    let (versus, page) = match &caller.points_at {
        Some(Other::NoPlayer) => return Err(no!("no-opponent-is-bot").into()),
        // The words of a mention are a name, which may be anything.
        Some(Other::Player(player)) => {
            (Some(player.clone()), parse::count_option(argument).unwrap_or_default())
        }
        _ if argument.contains('@') => return Err(no!("no-history-by-name").into()),
        Some(Other::ThisBot) | None => (None, parse::count_option(argument)?),
    };
    let page = page.unwrap_or(1) - 1;
    let history = history::read(&mut ctx.tx, &caller.actor(), versus, page).await?;
    reply(ctx, caller, render::history::page(ctx.renderer(caller), &history))
}

pub async fn button(ctx: &mut Context, caller: &mut Caller, action: CoachCallback) -> Read {
    if matches!(action, CoachCallback::Learn | CoachCallback::Puzzle(_)) {
        refuse_if(caller.confined_to().is_some(), no!("no-other-topic"))?;
        secret::stop_waiting(ctx, caller).await?;
    }
    let (render, actor) = (ctx.renderer(caller), caller.actor());
    match action {
        CoachCallback::Learn => Ok(Some(Command::StartLesson(None))),
        CoachCallback::Puzzle(level) => Ok(Some(Command::StartPuzzle(level))),
        CoachCallback::History { of, .. } if of != caller.player.id => {
            Err(ChatRefusal::NotYourButton.into())
        }
        CoachCallback::History { page, duel, .. } => {
            let versus = match duel {
                Some(duel) => Some(history::opponent_in(&mut ctx.tx, &actor, duel).await?),
                None => None,
            };
            let history = history::read(&mut ctx.tx, &actor, versus, page).await?;
            redraw(ctx, caller, render::history::page(render, &history))
        }
        CoachCallback::Review { game, is_second, page } => {
            Ok(Some(Command::Review(Wanted::Turn(Page { game, is_second, number: page }))))
        }
        CoachCallback::Solution { game, page } => {
            let solution = review::solution(&mut ctx.tx, &actor, game).await?;
            let content = render::solution::page(render, game, &solution, page.unwrap_or(0));
            if page.is_some() { redraw(ctx, caller, content) } else { reply(ctx, caller, content) }
        }
        CoachCallback::Remind(is_wanted) => Ok(Some(Command::Remind(is_wanted))),
    }
}

/// A review has been worked out. Its names are read only now, in case someone has been forgotten.
pub async fn reviewed(
    ctx: &mut Context,
    caller: &Caller,
    page: Page,
    is_turned: bool,
    review: &Review,
) -> Read {
    let rounds = review::rounds(&mut ctx.tx, &caller.actor(), page.game).await?;
    let round =
        rounds.iter().find(|round| round.is_second == page.is_second).ok_or(Illegal::Outdated)?;
    let content = render::review::page(ctx.renderer(caller), round, review, page, rounds.len() > 1);
    if caller.here().is_inline() {
        // A rematch may have begun there meanwhile.
        if ctx.tx.store.games_in(caller.here()).await?.is_empty() {
            let content = render::inline::with_way_back(ctx.renderer(caller), content, page.game);
            ctx.edit(caller, content);
        }
        return Ok(None);
    }
    if is_turned { redraw(ctx, caller, content) } else { reply(ctx, caller, content) }
}
