//! Showing a game on each of its surfaces: by a new message where that must notify, else by an edit.

use super::{
    Source,
    surface::{self, Placement, Showing},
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

pub async fn changed(mut showing: Showing<'_>, event: GameEvent, by: Option<PlayerId>) -> Result {
    let Showing { ctx, source, game } = &mut showing;
    if let (Some(player), GameEvent::SecretSet | GameEvent::Opened) = (by, event) {
        game.input_mut(player).secret.clear();
        ctx.tx.store.save_surfaces(game);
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
    send(showing, Some(event)).await
}

/// Shows the board everywhere, unless the bot is about to move: then its move will.
pub async fn send(mut showing: Showing<'_>, event: Option<GameEvent>) -> Result {
    use GameEvent::{Corrected, Joined, Opened, Started, Swapped, WentPrivate};
    let is_due = (showing.game.state().bot_to_move().is_none() && !showing.game.awaits_coach())
        || matches!(event, Some(Swapped | Corrected { .. } | WentPrivate(_)));
    let priority = match event {
        Some(Started | Joined | Opened | Swapped | Corrected { .. } | WentPrivate(_)) => {
            Priority::Vital
        }
        _ => Priority::Board,
    };
    showing.follow();
    for shown in showing.game.surfaces.clone().iter().filter(|_| is_due) {
        let Some(placement) = place(&showing, shown, event) else { continue };
        let message = showing.board(shown.chat, placement, event, None).await?;
        // Only a challenge, a change of turn and a reminder notify anyone but the caller.
        let notifies = (!shown.chat.is_group() && showing.source.caller_in(shown.chat).is_some())
            || showing.game.state().challenge().is_some()
            || matches!(event, Some(WentPrivate(_)))
            || is_called(&showing, shown.chat, event);
        showing.ctx.send(OutgoingMessage { priority, notifies, ..message });
    }
    showing.ctx.tx.store.save_surfaces(&showing.game);
    Ok(())
}

fn is_called(showing: &Showing<'_>, chat: ChatId, event: Option<GameEvent>) -> bool {
    event.is_some_and(|event| showing.game.players_in(chat).any(|it| showing.calls(it, event)))
}

/// None if this surface is told nothing.
fn place(showing: &Showing<'_>, shown: &Surface, event: Option<GameEvent>) -> Option<Placement> {
    use GameEvent::{Joined, Opened, Overdue, Reminded, Started, Swapped, WentPrivate};
    let (game, is_called) = (&showing.game, is_called(showing, shown.chat, event));
    let caller = showing.source.caller_in(shown.chat);
    let is_edit = match event {
        _ if game.is_silent_on(shown) => return None,
        Some(Reminded { .. }) if !is_called => return None,
        _ if showing.is_shown_in_app(shown.chat) && !is_called => return None,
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
        _ if showing.is_from_app() && shown.chat.is_group() => !is_called,
        Some(Started | Joined | Opened | Swapped | Reminded { .. } | Overdue(_)) => false,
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
pub async fn again(mut showing: Showing<'_>, caller: &Caller, wanted: Option<Length>) -> Result {
    showing.follow();
    let Showing { ctx, game, .. } = &mut showing;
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
        let message = showing.board(chat, placement, None, wanted).await?;
        showing.ctx.send(message);
    }
    showing.ctx.tx.store.save_surfaces(&showing.game);
    Ok(())
}

/// Brings the private chat's board up to date, silently, once its player has left the Mini App.
pub async fn catch_up(ctx: &mut Context, game: LiveGame, player: PlayerId) -> Result {
    let chat = player.private_chat();
    let behind =
        game.surface(chat).filter(|it| it.message.is_some() && it.version < game.version());
    if let Some(&Surface { shown, .. }) = behind.filter(|_| !ctx.viewers.has(game.id, player)) {
        let mut showing = Showing { ctx, source: Source::System, game };
        let message = showing.board(chat, Placement::Edit, None, None).await?;
        // An edit calls nobody, and its board stays where it was in the chat.
        showing.game.surface_mut(chat).into_iter().for_each(|surface| surface.shown = shown);
        showing.ctx.send(OutgoingMessage { prompt: None, ..message });
        showing.ctx.tx.store.save_surfaces(&showing.game);
    }
    Ok(())
}

pub async fn ended(mut showing: Showing<'_>, results: &[GameResult]) -> Result {
    let Showing { ctx, source, game } = &mut showing;
    mark_others_not_latest(ctx, game, *source).await?;
    let is_scored_solo = game.state().scored_solo().is_some();
    if let Some(caller) = source.caller().filter(|it| is_scored_solo && it.press.is_some())
        && game.surface(caller.here()).is_none()
    {
        ctx.edit(caller, sentence!(ctx.renderer(caller), "give-up-other-done"));
    }

    showing.follow();
    for shown in &showing.game.surfaces.clone() {
        let (game, chat) = (&showing.game, shown.chat);
        if game.is_silent_on(shown) {
            continue;
        }
        let render = surface::renderer(showing.ctx, showing.source, chat).await?;
        let is_scoreboard = game.is_scoreboard(chat);
        let last_board = match game.state().race() {
            _ if shown.message.is_none() => None,
            Some(race) => Some(render::race::last_board(render, &showing.view_in(&[], chat), race)),
            None if !is_scoreboard => None,
            None => Some(elsewhere::scoreboard(render, &showing.ctx.view(game), true)),
        };
        let result = showing.place_result(shown).map(|placement| {
            let view = showing.view_in(results, chat);
            let content = render::game(render, &view, BoardState::default());
            match chat.is_inline() {
                true => (placement, render::inline::with_way_on(render, content)),
                false => (placement, content),
            }
        });
        let last_board = last_board.map(|content| (Placement::Edit, content));
        let is_solos_home = is_scored_solo && chat == game.home_of(results[0].player.id);
        for (placement, content) in last_board.into_iter().chain(result) {
            let mut message = showing.address(shown, placement, content);
            message.notifies &= !showing.is_shown_in_app(chat);
            let may_climb = is_solos_home && (!is_scoreboard || placement == Placement::New);
            let board = may_climb.then_some(GameRef::RESULT);
            let about = Some(GameRef { board, ..showing.game.reference() });
            showing.ctx.send(OutgoingMessage { priority: Priority::Vital, about, ..message });
        }
        if chat.is_inline() {
            showing.ctx.tx.store.remove_chat(chat);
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
        mark_not_latest(ctx, player.id, ended.chat_of(player.id)).await?;
    }
    Ok(())
}

/// Notes that this player's boards are no longer the last word in this chat.
pub async fn mark_not_latest(ctx: &mut Context, player: PlayerId, chat: ChatId) -> Result {
    for mut game in ctx.tx.store.games_in_chat(player, chat).await? {
        if let Some(surface) = game.surface_mut(chat).filter(|surface| !surface.is_not_latest) {
            surface.is_not_latest = true;
            ctx.tx.store.save_surfaces(&game);
        }
    }
    Ok(())
}
