//! Leaderboards and player cards.

use super::{Read, redraw, reply};
use crate::{
    chat::{
        Context,
        incoming::{Caller, Other},
        job::Task,
        parse::{self, TopOptions},
        render,
    },
    game::{Contest, Span, Tab, refuse_if},
    usecases::{
        Calculation, leaderboard,
        progress::{self, Card},
    },
};

/// `/top`. With no contest named it opens on the duels or, if nobody is there, on one that has
/// players.
pub async fn show(ctx: &mut Context, caller: &Caller, options: TopOptions) -> Read {
    let span = options.span.unwrap_or(Span::All);
    let named = options.contest;
    let is_global = options.global || !caller.in_group();
    refuse_if(is_global && matches!(span, Span::Season(_)), no!("no-global-season"))?;
    let tab = Tab { contest: named.unwrap_or(Contest::Duel), span, global: options.global };
    let mut board = leaderboard::read(&mut ctx.tx, &caller.player, caller.here(), tab).await?;
    for contest in [Contest::Solo, Contest::Race, Contest::Daily] {
        if named.is_none() && board.top.is_empty() {
            let tab = Tab { contest, ..tab };
            let other = leaderboard::read(&mut ctx.tx, &caller.player, caller.here(), tab).await?;
            if !other.top.is_empty() {
                board = other;
            }
        }
    }
    reply(ctx, caller, render::top::leaderboard(ctx.renderer(caller), &board))
}

pub async fn turn(ctx: &mut Context, caller: &Caller, tab: Tab) -> Read {
    let board = leaderboard::read(&mut ctx.tx, &caller.player, caller.here(), tab).await?;
    redraw(ctx, caller, render::top::leaderboard(ctx.renderer(caller), &board))
}

/// `/stats`
pub async fn card(ctx: &mut Context, caller: &Caller, argument: &str) -> Read {
    // Telegram doesn't say who has a username, and no profile holds one.
    let is_own =
        |name: &str| caller.player.username.as_ref().is_some_and(|u| u.eq_ignore_ascii_case(name));
    let (named, rest): (Vec<_>, Vec<_>) =
        argument.split_whitespace().partition(|word| word.starts_with('@'));
    parse::no_options(&rest.join(" "))?;
    let names_another = !named.iter().all(|word| is_own(&word[1..]));
    refuse_if(names_another && caller.points_at.is_none(), no!("no-card-by-name"))?;
    let of = match &caller.points_at {
        Some(Other::Player(player)) => player.clone(),
        Some(Other::NoPlayer) => return Err(no!("no-bot-card").into()),
        Some(Other::ThisBot) | None => caller.player.clone(),
    };
    let language = ctx.renderer(caller).language;
    let Card { of, record, games } = progress::card(&mut ctx.tx, of).await?;
    let card = Calculation::Card { of, record, language, games };
    ctx.start_job(Some(caller), Task::Calculate(card)).await?;
    Ok(None)
}
