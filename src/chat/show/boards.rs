//! Showing a game on each of its surfaces: by a new message where that must notify, else by an edit.

use super::{
    Source,
    app::{is_from_app, is_shown_in_app, is_told_by_app, place_result},
    surface::{self, Placement},
};
use crate::{
    chat::{
        ChatRefusal, Context, Result,
        incoming::Caller,
        outgoing::{OutgoingMessage, Priority, SendMode},
        render::{self, BoardState, elsewhere},
    },
    game::{ChatId, GameEvent, GameId, GameResult, Interruption, Length, PlayerId, refuse_if},
    store::{GameRef, LiveGame, Surface},
    usecases::view::GameView,
};

pub async fn changed(
    ctx: &mut Context,
    source: Source<'_>,
    mut game: LiveGame,
    event: GameEvent,
    by: Option<PlayerId>,
) -> Result {
    if let (Some(player), GameEvent::SecretSet | GameEvent::Opened) = (by, event) {
        game.input_mut(player).secret.clear();
        ctx.tx.store.save_surfaces(&game);
    }
    if !event.is_news() {
        return Ok(());
    }
    // Before a duel's first move giving up costs nothing, so a question from then is out of date.
    let is_first_move = event.is_guess() && game.state().duel().is_some_and(|it| it.step() == 1);
    for input in &mut game.inputs {
        // Whoever plays on has not given up.
        let plays_on = source.caller().is_some_and(|caller| caller.player.id == input.player);
        input.is_quitting &= !plays_on && !is_first_move;
        let has_guessed =
            by == Some(input.player) && (event.is_guess() || event == GameEvent::Warned);
        // Drafts are stale after a correction.
        if has_guessed || matches!(event, GameEvent::Corrected { .. }) {
            input.guess.clear();
        }
    }
    game.surfaces.iter_mut().for_each(|surface| surface.shows_answers = false);
    send(ctx, source, game, Some(event)).await
}

/// Shows the board everywhere, unless the bot is about to move: then its move will.
pub async fn send(
    ctx: &mut Context,
    source: Source<'_>,
    mut game: LiveGame,
    event: Option<GameEvent>,
) -> Result {
    use GameEvent::{Corrected, Joined, Opened, Started, Swapped, WentPrivate};
    let is_due = (game.state().bot_to_move().is_none() && !game.awaits_coach())
        || matches!(event, Some(Swapped | Corrected { .. } | WentPrivate(_)));
    let priority = match event {
        Some(Started | Joined | Opened | Swapped | Corrected { .. } | WentPrivate(_)) => {
            Priority::Vital
        }
        _ => Priority::Board,
    };
    surface::follow(&mut game, source);
    for shown in game.surfaces.clone().iter().filter(|_| is_due) {
        let Some(placement) = place(ctx, &game, shown, source, event) else { continue };
        let message =
            surface::board(ctx, source, &mut game, shown.chat, placement, (event, None)).await?;
        // Only a challenge, a change of turn and a reminder notify anyone but the caller.
        let notifies = (!shown.chat.is_group()
            && source.caller().is_some_and(|caller| caller.here() == shown.chat))
            || game.state().challenge().is_some()
            || matches!(event, Some(WentPrivate(_)))
            || is_called(ctx, source, &game, shown.chat, event);
        ctx.send(OutgoingMessage { priority, notifies, ..message });
    }
    ctx.tx.store.save_surfaces(&game);
    Ok(())
}

fn is_called(
    ctx: &Context,
    source: Source<'_>,
    game: &LiveGame,
    chat: ChatId,
    event: Option<GameEvent>,
) -> bool {
    game.players_in(chat)
        .filter(|&player| !is_told_by_app(ctx, source, game, player, event))
        .any(|player| game.state().awaits(player) && event.is_some_and(|event| event.calls(player)))
}

/// None if this surface is told nothing.
fn place(
    ctx: &Context,
    game: &LiveGame,
    shown: &Surface,
    source: Source<'_>,
    event: Option<GameEvent>,
) -> Option<Placement> {
    use GameEvent::{Joined, Opened, Reminded, Started, Swapped, WentPrivate};
    let is_called = is_called(ctx, source, game, shown.chat, event);
    let (is_shown_in_app, is_from_app) =
        (is_shown_in_app(ctx, source, game, shown.chat), is_from_app(ctx, source, game));
    let caller = source.caller().filter(|caller| caller.here() == shown.chat);
    let is_edit = match event {
        _ if game.is_silent_on(shown) => return None,
        Some(Reminded { .. }) if !is_called => return None,
        _ if is_shown_in_app && !is_called => return None,
        Some(WentPrivate(Interruption::ChatLost)) if shown.chat.is_group() => return None,
        Some(WentPrivate(_)) => false,
        Some(GameEvent::Undelivered | GameEvent::TermsSet) => {
            return shown.message.map(|_| Placement::Edit);
        }
        _ if shown.chat.is_inline() => true,
        None => false,
        _ if game.is_scoreboard(shown.chat) && shown.board > 0 => {
            return shown.message.map(|_| Placement::Edit);
        }
        _ if is_from_app && shown.chat.is_group() => !is_called,
        Some(Started | Joined | Opened | Swapped | Reminded { .. } | GameEvent::Overdue(_)) => {
            false
        }
        _ if let Some(caller) = caller => shown.has_keypad && caller.press.is_some(),
        // The opponent's move, made in another chat, mustn't bury this player's own board.
        _ => {
            !is_called
                && (shown.has_keypad || game.state().duel().is_some_and(|it| it.terms.together))
        }
    };
    Some(if is_edit { Placement::Edit } else { Placement::New })
}

/// Shows the caller a game that hasn't changed. They may have `wanted` a new one of some length.
pub async fn again(
    ctx: &mut Context,
    caller: &Caller,
    mut game: LiveGame,
    wanted: Option<Length>,
) -> Result {
    surface::follow(&mut game, Source::Chat(caller));
    let here = game.surface(caller.here()).ok_or(ChatRefusal::NoGame)?;
    refuse_if(game.is_silent_on(here), no!("no-played-in-private"))?;
    if game.state().race().is_some() && wanted.is_some() && caller.press.is_some() {
        ctx.alert(t!(ctx.renderer(caller), "race-is-on"));
        return Ok(());
    }
    let is_pressed =
        here.has_keypad && here.message.is_some() && here.message == caller.pressed_message();
    let placement =
        if is_pressed || here.chat.is_inline() { Placement::Edit } else { Placement::New };
    let played_in = game.is_scoreboard(caller.here()).then(|| game.chat_of(caller.player.id));
    for chat in [caller.here()].into_iter().chain(played_in) {
        let message =
            surface::board(ctx, Source::Chat(caller), &mut game, chat, placement, (None, wanted))
                .await?;
        ctx.send(message);
    }
    ctx.tx.store.save_surfaces(&game);
    Ok(())
}

/// Brings the private chat's board up to date, silently, once its player has left the Mini App.
pub async fn catch_up(ctx: &mut Context, mut game: LiveGame, player: PlayerId) -> Result {
    let (chat, source) = (player.private_chat(), Source::System);
    let is_behind =
        game.surface(chat).is_some_and(|it| it.message.is_some() && it.version < game.version());
    if is_behind && !source.is_looking(ctx, game.id, player) {
        let shown = game.surface(chat).map_or(0, |it| it.shown);
        let message =
            surface::board(ctx, source, &mut game, chat, Placement::Edit, (None, None)).await?;
        // An edit calls nobody, and its board stays where it was in the chat.
        game.surface_mut(chat).into_iter().for_each(|surface| surface.shown = shown);
        ctx.send(OutgoingMessage { prompt: None, ..message });
        ctx.tx.store.save_surfaces(&game);
    }
    Ok(())
}

pub async fn ended(
    ctx: &mut Context,
    source: Source<'_>,
    mut game: LiveGame,
    results: &[GameResult],
) -> Result {
    mark_others_not_latest(ctx, &game, source).await?;
    surface::follow(&mut game, source);
    let is_elsewhere =
        |caller: &&Caller| caller.press.is_some() && game.surface(caller.here()).is_none();
    if let Some(caller) =
        source.caller().filter(is_elsewhere).filter(|_| game.state().scored_solo().is_some())
    {
        ctx.edit(caller, sentence!(ctx.renderer(caller), "give-up-other-done"));
    }

    for shown in game.surfaces.iter().filter(|shown| !game.is_silent_on(shown)) {
        let render = surface::renderer(ctx, source, shown.chat).await?;
        let last_board = match game.state().race() {
            _ if shown.message.is_none() => None,
            Some(race) => {
                let view = surface::view_in(ctx, &game, &[], shown.chat);
                Some(render::race::last_board(render, &view, race))
            }
            None if !game.is_scoreboard(shown.chat) => None,
            None => Some(elsewhere::scoreboard(render, &ctx.view(&game), true)),
        };
        let result = place_result(ctx, source, &game, shown).map(|placement| {
            let view = surface::view_in(ctx, &game, results, shown.chat);
            let content = render::game(render, &view, BoardState::default());
            match shown.chat.is_inline() {
                true => (placement, render::inline::with_way_on(render, content)),
                false => (placement, content),
            }
        });
        let last_board = last_board.map(|content| (Placement::Edit, content));
        for (placement, content) in last_board.into_iter().chain(result) {
            let message = surface::address(ctx, source, &game, shown, placement, content);
            let notifies = message.notifies && !is_shown_in_app(ctx, source, &game, shown.chat);
            let may_climb = game.state().scored_solo().is_some()
                && shown.chat == game.home_of(results[0].player.id)
                && (!game.is_scoreboard(shown.chat) || placement == Placement::New);
            let about = GameRef { board: may_climb.then_some(GameRef::RESULT), ..game.reference() };
            let about = Some(about);
            ctx.send(OutgoingMessage { priority: Priority::Vital, notifies, about, ..message });
        }
        if shown.chat.is_inline() {
            ctx.tx.store.remove_chat(shown.chat);
        }
    }
    Ok(())
}

/// Adds the place that a solo game has gained to its result, if that has been delivered. If not, its
/// delivery leads here again.
pub async fn climbed(ctx: &mut Context, game: GameId, chat: ChatId) -> Result {
    let results = ctx.tx.store.named_results(game).await?;
    let viewer = (!chat.is_group()).then_some(PlayerId(chat.0));
    let Some(view) = GameView::finished(game, &results, viewer) else { return Ok(()) };
    let Some(message) = ctx.tx.store.result_message(chat, game).await? else { return Ok(()) };

    let render = surface::renderer(ctx, Source::System, chat).await?;
    let content = render::game(render, &view, BoardState::default());
    let shown = Surface { chat, ..Surface::private(results[0].player.id) };
    let edit = ctx.message(&shown, SendMode::InPlaceOf(message), content);
    ctx.send(OutgoingMessage { owner: Some(results[0].player.id), notifies: false, ..edit });
    Ok(())
}

/// A `/giveup` that comes too late for this game must not end another of its players' unasked.
async fn mark_others_not_latest(ctx: &mut Context, ended: &LiveGame, source: Source<'_>) -> Result {
    let outsider =
        source.caller().map(|caller| &caller.player).filter(|p| !ended.state().has_player(p.id));
    for player in ended.state().players().into_iter().chain(outsider) {
        let chat = ended.chat_of(player.id);
        for other in ctx.tx.store.games_in_chat(player.id, chat).await? {
            mark_not_latest(ctx, other, chat);
        }
    }
    Ok(())
}

/// Notes that its board is no longer the last word in this chat.
pub fn mark_not_latest(ctx: &mut Context, mut game: LiveGame, chat: ChatId) {
    if let Some(surface) = game.surface_mut(chat).filter(|surface| !surface.is_not_latest) {
        surface.is_not_latest = true;
        ctx.tx.store.save_surfaces(&game);
    }
}
