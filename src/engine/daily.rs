//! The daily puzzle.

use std::time::Duration;

use super::{
    boards,
    context::{Caller, Context, Result},
    ending, top,
};
use crate::{
    chat::{
        action::Tab,
        link::Link,
        render::{self, Refusal},
    },
    game::{ChatId, Contest, Daily, Game, Period, Puzzle, Span},
};

/// So soon after midnight, whoever has yesterday's puzzle open is likely still at it.
const GRACE: Duration = Duration::from_hours(1);

pub async fn start(ctx: &mut Context<'_>, caller: &Caller) -> Result {
    if caller.in_group() {
        return invite(ctx, caller).await;
    }
    let today = ctx.today();
    if let Some(mut table) =
        ctx.table_at_hand(caller, |game| matches!(game, Game::Daily(_))).await?
        && let Game::Daily(daily) = &mut table.game
    {
        if daily.board.day >= ctx.fixed.calendar.day(ctx.wall - GRACE) {
            return boards::show(ctx, caller, table, None);
        }
        daily.give_up();
        ending::end(ctx, table, Some(caller)).await?;
    }
    let attempt = ctx.fixed.key.attempt_token(today, caller.player.id);
    if !ctx.store.use_quota(Period::of(Span::Day, today), attempt, 1).await? {
        let wait = ctx.fixed.calendar.until_tomorrow(ctx.wall);
        ctx.reply(caller, render::daily::already_played(ctx.render(caller), wait));
        return Ok(());
    }
    let puzzle = Puzzle::generate(&mut ctx.fixed.key.puzzle_rng(today));
    let daily = Daily::deal(puzzle, caller.player.clone(), today, ctx.now(), ctx.rng);
    let table = ctx.new_table(vec![caller.place()], Game::Daily(daily));
    boards::open(ctx, table, caller, None).await
}

/// Starts from a group's link, which puts the player in that group's standings.
pub async fn start_from(
    ctx: &mut Context<'_>,
    caller: &Caller,
    group: ChatId,
    seal: u64,
) -> Result {
    if seal != ctx.fixed.key.group_seal(group) {
        return Err(Refusal::LinkInvalid.into());
    }
    let (group, _) = ctx.chat(group).await?;
    enrol(ctx, caller, group);
    start(ctx, caller).await
}

fn enrol(ctx: &mut Context<'_>, caller: &Caller, group: ChatId) {
    ctx.store.add_member(group, caller.player.id);
    ctx.store.share_puzzles(caller.player.id);
}

async fn invite(ctx: &mut Context<'_>, caller: &Caller) -> Result {
    let group = caller.here();
    enrol(ctx, caller, group);
    let today = Tab { contest: Contest::Daily, span: Span::Day, global: false };
    let standings = top::leaderboard(ctx, caller, today).await?;
    let link = Link::GroupDaily { group, seal: ctx.fixed.key.group_seal(group) };
    ctx.reply(caller, render::daily::invitation(ctx.render(caller), ctx.today(), link, &standings));
    Ok(())
}
