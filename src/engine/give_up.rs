//! Giving up: at once by command, and after a question by button.

use super::{
    Message,
    admin::{self, AdminAction},
    challenge,
    context::{Caller, Context, Result},
    ending, moves,
    route::{Intent, route},
    solo,
};
use crate::{
    chat::render::{self, Refusal, give_up::Stake},
    game::{Game, Length, LiveGame, duel::Forfeit},
};

fn needs_admin(table: &LiveGame, caller: &Caller) -> bool {
    matches!(&table.game, Game::Race(race) if !race.board.was_started_by(caller.player.id))
}

/// Whether it is a game under way that the caller may end on their own.
fn may_end(table: &LiveGame, caller: &Caller) -> bool {
    !matches!(table.game, Game::Challenge(_)) && !needs_admin(table, caller)
}

fn stake(game: &Game) -> Stake {
    match game {
        Game::Solo(_) => Stake::Solo,
        Game::Daily(_) => Stake::Daily,
        Game::Think(_) => Stake::Think,
        Game::Challenge(_) | Game::Duel(_) => Stake::Duel,
        Game::Race(_) => Stake::Race,
    }
}

/// Whether its board is the last that the caller has seen of any game here.
pub async fn is_on_the_screen(
    ctx: &mut Context<'_>,
    caller: &Caller,
    table: &LiveGame,
) -> Result<bool> {
    let shown = |table: &LiveGame| table.shown_in(caller.here());
    let is_last =
        ctx.tables_at_hand(caller).await?.iter().all(|other| shown(other) <= shown(table));
    Ok(is_last && !table.is_upstaged_in(caller.here()))
}

/// `/giveup`. It can't be undone, so unless it plainly means the game on the screen, it asks first.
pub async fn command(ctx: &mut Context<'_>, caller: &Caller, message: &Message) -> Result {
    let (player, chat) = (caller.player.id, caller.here());
    let table = match moves::replied_to(ctx, caller, message).await? {
        Some((table, _)) => table,
        None => {
            let tables = ctx.tables_at_hand(caller).await?;
            let shown = tables.iter().max_by_key(|table| table.shown_in(chat)).cloned();
            let routed = route(tables, player, chat, Intent::GiveUp);
            let (shown, (routed, _)) = shown.zip(routed).ok_or(Refusal::NoGame)?;
            if challenge::is_by(&shown, player) || is_on_the_screen(ctx, caller, &routed).await? {
                shown
            } else if may_end(&shown, caller) {
                return ask(ctx, caller, shown, None);
            } else if challenge::is_by(&routed, player) {
                routed
            } else {
                return ask(ctx, caller, routed, None);
            }
        }
    };
    moves::check_own(&table, caller)?;
    if needs_admin(&table, caller) {
        admin::check(ctx, caller, AdminAction::StopRace(table.id));
        return Ok(());
    }
    give_up(ctx, caller, table).await
}

pub async fn give_up(ctx: &mut Context<'_>, caller: &Caller, mut table: LiveGame) -> Result {
    table.game.forfeit(caller.player.id, Forfeit::GaveUp)?;
    ending::end(ctx, table, Some(caller)).await
}

/// `🏳️`
pub fn ask(
    ctx: &mut Context<'_>,
    caller: &Caller,
    table: LiveGame,
    restart: Option<Length>,
) -> Result {
    moves::check_own(&table, caller)?;
    if needs_admin(&table, caller) {
        admin::check(ctx, caller, AdminAction::AskToStopRace(table.id));
    } else {
        ask_entitled(ctx, caller, table, restart);
    }
    Ok(())
}

/// Asks someone who is known to have the right to end the game.
pub fn ask_entitled(
    ctx: &mut Context<'_>,
    caller: &Caller,
    mut table: LiveGame,
    restart: Option<Length>,
) {
    if !table.quitting.contains(&caller.player.id) {
        table.quitting.push(caller.player.id);
    }
    let game = (table.id, stake(&table.game));
    ctx.reply(caller, render::give_up::question(ctx.render(caller), game, &caller.player, restart));
    ctx.store.update_table(&table);
}

fn check_asked(table: &LiveGame, caller: &Caller) -> Result {
    moves::check_own(table, caller)?;
    match &table.quitting[..] {
        asked if asked.contains(&caller.player.id) => Ok(()),
        [] => Err(Refusal::StaleButton.into()),
        _ => Err(Refusal::NotYourButton.into()),
    }
}

pub async fn confirm(
    ctx: &mut Context<'_>,
    caller: &Caller,
    table: LiveGame,
    restart: Option<Length>,
) -> Result {
    check_asked(&table, caller)?;
    give_up(ctx, caller, table).await?;
    match restart {
        Some(_) => solo::start(ctx, caller, restart).await,
        None => Ok(()),
    }
}

pub fn play_on(ctx: &mut Context<'_>, caller: &Caller, mut table: LiveGame) -> Result {
    check_asked(&table, caller)?;
    table.quitting.retain(|&player| player != caller.player.id);
    ctx.edit(
        caller,
        render::give_up::plays_on(ctx.render(caller), stake(&table.game), &caller.player),
    );
    ctx.store.update_table(&table);
    Ok(())
}
