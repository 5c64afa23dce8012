//! Hiding from the global boards, and being forgotten.

use std::time::Duration;

use super::{
    Job,
    context::{Caller, Context, Result},
    ending,
};
use crate::{
    chat::{
        action::{Action, GameAction},
        outgoing::{OutboxChange, OutgoingMessage},
        render::{Refusal, info},
    },
    game::{Game, GameId, Name, Player, PlayerId, Time, duel::Forfeit},
};

/// An old question must not erase someone who taps it by accident.
const TIME_TO_CONFIRM: Duration = Duration::from_mins(10);

/// `/privacy`. In a group the buttons are anyone's, so neither is marked as chosen.
pub async fn show(ctx: &mut Context<'_>, caller: &Caller) -> Result {
    let hidden = match caller.in_group() {
        true => None,
        false => Some(ctx.store.profile(caller.player.id).await?.hidden),
    };
    ctx.reply(caller, info::privacy(ctx.render(caller), hidden));
    Ok(())
}

pub async fn hide(ctx: &mut Context<'_>, caller: &Caller, hidden: bool) -> Result {
    let mut profile = ctx.store.profile(caller.player.id).await?;
    profile.hidden = hidden;
    ctx.store.save_profile(&caller.player, &profile);
    ctx.store.hide_standings(caller.player.id, hidden);
    ctx.alert(info::hidden_toast(ctx.render(caller), hidden));
    if !caller.in_group() {
        ctx.edit(caller, info::privacy(ctx.render(caller), Some(hidden)));
    }
    Ok(())
}

fn check_asked(caller: &Caller, asked_of: PlayerId) -> Result {
    if caller.player.id == asked_of { Ok(()) } else { Err(Refusal::NotYourButton.into()) }
}

pub fn remember(ctx: &mut Context<'_>, caller: &Caller, asked_of: PlayerId) -> Result {
    check_asked(caller, asked_of)?;
    ctx.edit(caller, info::remembered(ctx.render(caller)));
    Ok(())
}

pub async fn forget(
    ctx: &mut Context<'_>,
    caller: &Caller,
    asked_of: PlayerId,
    asked: Time,
) -> Result {
    check_asked(caller, asked_of)?;
    if ctx.wall.since(asked) > TIME_TO_CONFIRM {
        return Err(Refusal::StaleButton.into());
    }
    let id = caller.player.id;
    let mut names = vec![caller.player.name.clone(), ctx.store.profile(id).await?.name];
    let tables = ctx.store.tables_of(id).await?;
    let games: Vec<_> = tables.iter().map(|table| table.id).collect();
    for table in tables {
        let own = table.game.players().into_iter().filter(|player| player.id == id);
        names.extend(own.map(|player| player.name.clone()));
        leave(ctx, table.id, id).await?;
    }
    leave_open_tables(ctx, caller).await?;
    for job in ctx.store.jobs::<Job>().await?.iter().filter(|job| job.concerns(id)) {
        ctx.store.remove_job(job.id).await?;
    }
    blot_out(ctx, caller, names, &games).await?;
    ctx.store.erase_player(id);
    ctx.edit(caller, info::forgotten(ctx.render(caller)));
    Ok(())
}

/// A race goes on without the player; anything else is given up.
async fn leave(ctx: &mut Context<'_>, game: GameId, player: PlayerId) -> Result {
    // Read afresh, since ending one game changes those beside it.
    let Some(mut table) = ctx.store.table(game).await? else { return Ok(()) };
    if let Game::Race(race) = &mut table.game {
        race.board.forget(player);
        table.quitting.retain(|&asked| asked != player);
        ctx.store.seat_table(&table);
        return Ok(());
    }
    table.game.forfeit(player, Forfeit::GaveUp)?;
    ending::end(ctx, table, None).await
}

/// These can name a player who has no seat at them.
async fn leave_open_tables(ctx: &mut Context<'_>, caller: &Caller) -> Result {
    let id = caller.player.id;
    for table in ctx.store.open_tables().await? {
        let is_invited =
            matches!(&table.game, Game::Challenge(c) if c.names(id, caller.username.as_deref()));
        if is_invited || table.quitting.contains(&id) {
            leave(ctx, table.id, id).await?;
        }
    }
    Ok(())
}

/// Drops the unsent letters that are the player's alone, and takes their name out of the rest.
async fn blot_out(
    ctx: &mut Context<'_>,
    caller: &Caller,
    names: Vec<Name>,
    games: &[GameId],
) -> Result {
    let id = caller.player.id;
    let aliases: Vec<_> = names.into_iter().map(|name| Player { id, name }).collect();
    let is_theirs = |letter: &OutgoingMessage| {
        letter.chat == id.private_chat()
            || letter.owner == Some(id)
            // An opponent's "which duel?" has the name on a button, and is out of date anyway.
            || games.iter().any(|&game| letter.content.offers(Action::Game(game, GameAction::UseSecret)))
    };
    for mut letter in ctx.unsent().await? {
        if is_theirs(&letter) {
            ctx.store.remove_letters(&[letter.id]);
            ctx.effects.mail.push(OutboxChange::Withdraw(letter.chat, letter.id));
            continue;
        }
        let chat = ctx.store.chat(letter.chat).await?;
        let render = ctx.renderer_of(letter.chat, &chat);
        if render.blot_out(&mut letter.content, &aliases, caller.username.as_deref())
            && !is_a_namesakes(ctx, &letter, id, games).await?
        {
            ctx.effects.mail.push(OutboxChange::Amend(letter));
        }
    }
    Ok(())
}

/// Whether a letter is about a game that the player is known to have had no part in.
async fn is_a_namesakes(
    ctx: &mut Context<'_>,
    letter: &OutgoingMessage,
    player: PlayerId,
    own_games: &[GameId],
) -> Result<bool> {
    let Some(game) = letter.game().filter(|game| !own_games.contains(game)) else {
        return Ok(false);
    };
    let results = ctx.store.results(game).await?;
    let is_known = !results.is_empty() || ctx.store.table(game).await?.is_some();
    Ok(is_known && results.iter().all(|result| result.player != player))
}
