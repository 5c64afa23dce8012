//! Solo games, and their hints.

use super::{
    Calculation, Message, Task, boards,
    context::{Caller, Context, Result},
    moves,
};
use crate::{
    chat::render::{self, Refusal},
    game::{Game, GameId, Hint, Length, LiveGame, Row, Solo},
};

pub fn is_solo(game: &Game) -> bool {
    matches!(game, Game::Solo(_))
}

pub async fn start(ctx: &mut Context<'_>, caller: &Caller, length: Option<Length>) -> Result {
    let variant = caller.chat.settings.variant(length);
    if let Some(table) = ctx.table_at_hand(caller, is_solo).await?
        && let Game::Solo(solo) = &table.game
    {
        let content =
            render::solo::under_way(ctx.render(caller), table.id, &solo.board, variant.length);
        return boards::show(ctx, caller, table, Some(content));
    }
    let solo = Solo::start(caller.player.clone(), variant, ctx.rng);
    let table = ctx.new_table(vec![caller.place()], Game::Solo(solo));
    boards::open(ctx, table, caller, None).await
}

/// `/hint`
pub async fn hint_command(ctx: &mut Context<'_>, caller: &Caller, message: &Message) -> Result {
    let table = match moves::replied_to(ctx, caller, message).await? {
        Some((table, _)) => table,
        None => ctx.table_at_hand(caller, is_solo).await?.ok_or(Refusal::HintOutsideSolo)?,
    };
    hint(ctx, caller, table, None)
}

/// `step` is the number of moves on the board whose button was pressed.
pub fn hint(
    ctx: &mut Context<'_>,
    caller: &Caller,
    table: LiveGame,
    step: Option<usize>,
) -> Result {
    moves::check_own(&table, caller)?;
    let Game::Solo(solo) = &table.game else { return Err(Refusal::HintOutsideSolo.into()) };
    let Solo { variant, ref round, hint, .. } = solo.board;
    if step.is_some_and(|step| step != round.moves()) {
        return Err(Refusal::StaleButton.into());
    }
    if hint.is_some() {
        return boards::show(ctx, caller, table, None);
    }
    let hint = Calculation::Hint { game: table.id, variant, rows: round.rows().to_vec() };
    ctx.start_job(Some(caller), Task::Calculate(hint));
    Ok(())
}

/// A hint is paid for when it is shown, so one that comes after the next move is free.
pub async fn take_hint(
    ctx: &mut Context<'_>,
    caller: &Caller,
    game: GameId,
    rows: &[Row],
    hint: Hint,
) -> Result {
    if let Some(mut table) = ctx.store.table(game).await?
        && let Game::Solo(solo) = &mut table.game
        && solo.board.round.rows() == rows
    {
        solo.board.take_hint(hint);
        return boards::settle(ctx, table, Some(caller), None).await;
    }
    Ok(())
}
