//! What only the player who has just moved is told.

use crate::{
    chat::{
        Context, Result,
        incoming::Caller,
        outgoing::{OutgoingMessage, Priority},
        render,
    },
    game::{Code, GameEvent},
    store::{GameRef, LiveGame, Prompt},
    wording::marks,
};

pub async fn acknowledge(
    ctx: &mut Context,
    caller: &Caller,
    game: &LiveGame,
    event: GameEvent,
) -> Result {
    let (render, state, player) = (ctx.renderer(caller), game.state(), caller.player.id);
    match event {
        GameEvent::Started | GameEvent::Joined if caller.here().is_inline() => {
            // It speaks this language for as long as the game lasts.
            ctx.tx.store.save_chat(caller.here(), &caller.chat);
        }
        // The edit may have to wait for a busy group's next minute. A racer is told all their rows.
        GameEvent::Missed | GameEvent::Found
            if caller.press.is_some() && state.race().is_none() =>
        {
            let row = state.rows_of(player).last();
            let row = row.map(|row| format!("{}  {}", row.guess, marks::answer(row.answer)));
            ctx.toast(row.unwrap_or_default());
        }

        GameEvent::SecretSet | GameEvent::Opened if let Some(secret) = state.secret_of(player) => {
            secret_set(ctx, caller, game, secret).await?;
        }
        GameEvent::Answered | GameEvent::Corrected { .. } if caller.press.is_some() => {
            if let Some((duel, secret)) = state.duel().zip(state.secret_of(player))
                && let Some(&row) = duel.round().rows().last()
            {
                ctx.alert(render::secret::answer_toast(render, secret, row));
            }
        }
        // A keeper may reply to the guess itself rather than to its board, or edit their answer.
        GameEvent::Asked | GameEvent::Answered | GameEvent::Corrected { .. }
            if let (Some(message), None) = (caller.origin.message, &caller.press)
                && let Some((board, _)) = state.seat(player) =>
        {
            let prompt = (event != GameEvent::Asked).then(|| board.prompt());
            let about = GameRef { prompt, ..game.reference() };
            ctx.tx.store.add_game_refs(&[(caller.here(), message, about)], ctx.tx.wall).await?;
        }
        _ => {}
    }
    Ok(())
}

async fn secret_set(ctx: &mut Context, caller: &Caller, game: &LiveGame, secret: Code) -> Result {
    let was_typed =
        caller.press.is_none() || matches!(caller.chat.prompt, Some(Prompt::WhichDuel(_)));
    // Whoever tapped `✉️` first no longer expects their next number to be this secret.
    let private = caller.player.id.private_chat();
    let mut chat = ctx.tx.store.chat(private).await?;
    let is_met =
        |prompt| was_typed || [Prompt::SecretFor(game.id), Prompt::Secret].contains(&prompt);
    if chat.prompt.take().is_some_and(is_met) {
        ctx.tx.store.save_chat(private, &chat);
    }
    // A bot that guesses first leaves no time to think again.
    let (render, is_replaceable) = (ctx.renderer(caller), game.state().bot_to_move().is_none());
    if was_typed {
        let group =
            game.group().filter(|group| !game.is_scoreboard(group.chat)).map(|group| &group.title);
        let message =
            ctx.message_to(caller, render::secret::set(render, secret, is_replaceable, group));
        ctx.send(OutgoingMessage { priority: Priority::Vital, ..message });
    } else {
        ctx.alert(render::secret::toast(render, secret, is_replaceable));
    }
    Ok(())
}
