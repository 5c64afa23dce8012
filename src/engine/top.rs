//! Leaderboards and player cards.

use super::{
    Calculation, Other, Task,
    context::{Caller, Context, Result},
};
use crate::{
    chat::{
        action::Tab,
        parse::TopOptions,
        render::{
            self, Refusal,
            top::{Asker, Leaderboard},
        },
    },
    game::{Contest, Ladder, Period, Span},
};

/// `/top`. With no contest named it opens on the duels, or on solo if only that has players.
pub async fn show(ctx: &mut Context<'_>, caller: &Caller, options: TopOptions) -> Result {
    let span = options.span.unwrap_or(Span::All);
    let named = options.contest.or((span == Span::Day).then_some(Contest::Daily));
    let tab = Tab { contest: named.unwrap_or(Contest::Duel), span, global: options.global };
    let mut board = leaderboard(ctx, caller, tab).await?;
    if named.is_none() && board.top.is_empty() {
        let solo = leaderboard(ctx, caller, Tab { contest: Contest::Solo, ..tab }).await?;
        if !solo.top.is_empty() {
            board = solo;
        }
    }
    ctx.reply(caller, render::top::leaderboard(ctx.render(caller), &board));
    Ok(())
}

pub async fn turn(ctx: &mut Context<'_>, caller: &Caller, tab: Tab) -> Result {
    let board = leaderboard(ctx, caller, tab).await?;
    ctx.edit(caller, render::top::leaderboard(ctx.render(caller), &board));
    Ok(())
}

pub async fn leaderboard(
    ctx: &mut Context<'_>,
    caller: &Caller,
    Tab { contest, span, global }: Tab,
) -> Result<Leaderboard> {
    let span = if contest.spans().contains(&span) { span } else { Span::Week };
    let global = global || !caller.in_group();
    let ladder = Ladder {
        group: (!global).then(|| caller.here()),
        contest,
        period: Period::of(span, ctx.today()),
    };
    let player = &caller.player;
    ctx.store.rename(player);
    let (top, below) = ctx.store.leaderboard(ladder, player).await?;
    let asker = if top.iter().any(|placing| placing.player.id == player.id) {
        Asker::InTheTop
    } else if let Some(placing) = below {
        Asker::Below(placing)
    } else if global && ctx.store.profile(player.id).await?.hidden {
        Asker::Hidden(player.name.clone())
    } else {
        Asker::Absent(player.name.clone())
    };
    Ok(Leaderboard { tab: Tab { contest, span, global }, top, asker })
}

/// `/stats`
pub async fn card(
    ctx: &mut Context<'_>,
    caller: &Caller,
    argument: &str,
    pointed_at: Option<&Other>,
) -> Result {
    // Telegram doesn't say who has a username, and no profile holds one.
    let is_own =
        |name: &str| caller.username.as_ref().is_some_and(|u| u.eq_ignore_ascii_case(name));
    let mut named = argument.split_whitespace().filter_map(|word| word.strip_prefix('@'));
    if pointed_at.is_none() && !named.all(is_own) {
        return Err(Refusal::CardByName.into());
    }
    let of = match pointed_at {
        Some(Other::Player(player)) => player.clone(),
        Some(Other::NoPlayer) => return Err(Refusal::BotCard.into()),
        Some(Other::ThisBot) | None => caller.player.clone(),
    };
    let record = ctx.store.profile(of.id).await?.record;
    let card = Calculation::Card { of, record, language: ctx.render(caller).language };
    ctx.start_job(Some(caller), Task::Calculate(card));
    Ok(())
}
