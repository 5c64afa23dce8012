//! Giving up: at once by command, and after a question by button.

use super::{
    Message,
    admin::{self, Wish},
    context::{Caller, Context, Result},
    ending, moves,
    route::{Intent, route},
    solo,
};
use crate::{
    game::{Game, GameId, Illegal, Length, Table, duel::Forfeit},
    view::{Refusal, info},
};

fn needs_admin(table: &Table, caller: &Caller) -> bool {
    matches!(&table.game, Game::Race(race) if !race.board.was_started_by(caller.player.id))
}

/// `/giveup`
pub async fn command(ctx: &mut Context<'_>, caller: &Caller, message: &Message) -> Result {
    let table = match moves::replied_to(ctx, caller, message).await? {
        Some((table, _)) => table,
        None => {
            let tables = ctx.tables_at_hand(caller).await?;
            route(tables, caller.player.id, caller.here(), Intent::GiveUp).ok_or(Refusal::NoGame)?.0
        }
    };
    moves::check_own(&table, caller)?;
    if needs_admin(&table, caller) {
        admin::check(ctx, caller, Wish::StopRace(table.id));
        return Ok(());
    }
    give_up(ctx, caller, table).await
}

pub async fn give_up(ctx: &mut Context<'_>, caller: &Caller, mut table: Table) -> Result {
    table.game.forfeit(caller.player.id, Forfeit::GaveUp)?;
    ending::end(ctx, table, Some(caller)).await
}

/// `🏳️`
pub fn ask(
    ctx: &mut Context<'_>,
    caller: &Caller,
    table: Table,
    restart: Option<Length>,
) -> Result {
    moves::check_own(&table, caller)?;
    if needs_admin(&table, caller) {
        admin::check(ctx, caller, Wish::StopRace(table.id));
    } else {
        ask_entitled(ctx, caller, table, restart);
    }
    Ok(())
}

/// Carries on for someone who wanted to stop a race, and has turned out to be an admin.
pub async fn as_admin(ctx: &mut Context<'_>, caller: &Caller, game: GameId) -> Result {
    let table = ctx.store.table(game).await?.ok_or(Illegal::GameOver)?;
    match caller.press {
        Some(_) => ask_entitled(ctx, caller, table, None),
        None => give_up(ctx, caller, table).await?,
    }
    Ok(())
}

fn ask_entitled(ctx: &mut Context<'_>, caller: &Caller, mut table: Table, restart: Option<Length>) {
    if !table.quitting.contains(&caller.player.id) {
        table.quitting.push(caller.player.id);
    }
    ctx.reply(caller, info::give_up_question(ctx.voice(caller), table.id, &caller.player, restart));
    ctx.store.update_table(&table);
}

fn check_asked(table: &Table, caller: &Caller) -> Result {
    moves::check_own(table, caller)?;
    if table.quitting.contains(&caller.player.id) {
        Ok(())
    } else {
        Err(Refusal::StaleButton.into())
    }
}

pub async fn confirm(
    ctx: &mut Context<'_>,
    caller: &Caller,
    table: Table,
    restart: Option<Length>,
) -> Result {
    check_asked(&table, caller)?;
    give_up(ctx, caller, table).await?;
    match restart {
        Some(_) => solo::start(ctx, caller, restart).await,
        None => Ok(()),
    }
}

pub fn play_on(ctx: &mut Context<'_>, caller: &Caller, mut table: Table) -> Result {
    check_asked(&table, caller)?;
    table.quitting.retain(|&player| player != caller.player.id);
    ctx.edit(caller, info::plays_on(ctx.voice(caller), &caller.player));
    ctx.store.update_table(&table);
    Ok(())
}
