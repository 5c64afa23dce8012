//! Races.

use super::{
    boards,
    context::{Caller, Context, Result},
};
use crate::{
    chat::render::Refusal,
    game::{Code, Game, Length, LiveGame, Race},
};

pub fn is_race(game: &Game) -> bool {
    matches!(game, Game::Race(_))
}

pub async fn start(ctx: &mut Context<'_>, caller: &Caller, length: Option<Length>) -> Result {
    if !caller.in_group() {
        return Err(Refusal::RaceInPrivate.into());
    }
    if let Some(table) = ctx.table_at_hand(caller, is_race).await? {
        return boards::show(ctx, caller, table, None);
    }
    let race = Race::start(
        caller.player.clone(),
        caller.chat.settings.variant(length),
        ctx.now(),
        ctx.rng,
    );
    let table = ctx.new_table(vec![caller.place()], Game::Race(race));
    boards::open(ctx, table, caller, None).await
}

pub async fn guess(
    ctx: &mut Context<'_>,
    caller: &Caller,
    mut table: LiveGame,
    guess: Code,
) -> Result {
    let is_newcomer = !table.game.has_player(caller.player.id);
    let Game::Race(race) = &mut table.game else { return Err(Refusal::NoGame.into()) };
    race.guess(caller.player.clone(), guess, ctx.now())?;
    if is_newcomer {
        ctx.store.seat_table(&table);
    }
    boards::settle(ctx, table, Some(caller), None).await
}
