//! Sending a game's board or result to its surfaces.

use crate::{
    chat::{
        Context, Refusal, Result,
        incoming::Caller,
        outgoing::{OutgoingMessage, Priority, SendMode},
        render::{self, Content, Renderer, View},
    },
    game::{ChatId, Game, GameEvent, Length},
    store::{LiveGame, Surface, Thread},
    usecases::Summary,
};

pub async fn changed(
    ctx: &mut Context<'_>,
    caller: Option<&Caller>,
    mut game: LiveGame,
    event: GameEvent,
) -> Result {
    if !event.is_news() {
        return Ok(());
    }
    // Whoever plays on has not given up.
    game.quitting.retain(|&player| caller.is_none_or(|caller| caller.player.id != player));
    // Before a duel's first move giving up costs nothing, so a question from then is out of date.
    let is_guess = matches!(event, GameEvent::Missed | GameEvent::Asked | GameEvent::Swapped);
    if is_guess && matches!(game.state(), Game::Duel(_)) && game.state().step() == 1 {
        game.quitting.clear();
    }
    send(ctx, caller, game, Some(event)).await
}

/// Sends the board to every surface, unless the bot is about to move: then its move will.
pub async fn send(
    ctx: &mut Context<'_>,
    caller: Option<&Caller>,
    mut game: LiveGame,
    event: Option<GameEvent>,
) -> Result {
    use GameEvent::{Corrected, Joined, Opened, Reminded, Started, Swapped};
    let is_due =
        game.state().bot_to_move().is_none() || matches!(event, Some(Swapped | Corrected { .. }));
    let priority = match event {
        Some(Started | Joined | Opened | Swapped | Corrected { .. }) => Priority::Vital,
        _ => Priority::Board,
    };
    follow(&mut game, caller);
    let snapshot = game.snapshot(None);
    for surface in game.surfaces.clone().iter().filter(|_| is_due) {
        let view = view(ctx, &game, surface.chat, event);
        if matches!(event, Some(Reminded { .. })) && !is_called(&game, surface.chat, event) {
            continue;
        }
        let content = render::live(renderer(ctx, caller, surface.chat).await?, &snapshot, view);
        let notifies = notifies(&game, surface.chat, caller, view);
        let message = address(ctx, caller, &mut game, surface, content);
        ctx.send(OutgoingMessage { priority, notifies, ..message });
    }
    Ok(ctx.tx.store.save_game(&game).await?)
}

/// Shows the caller a game that hasn't changed. They may have `wanted` a new one of some length.
pub async fn again(
    ctx: &mut Context<'_>,
    caller: &Caller,
    mut game: LiveGame,
    wanted: Option<Length>,
) -> Result {
    follow(&mut game, Some(caller));
    let surface = game.surface(caller.here()).ok_or(Refusal::NoGame)?.clone();
    let view = View { wanted, ..view(ctx, &game, surface.chat, None) };
    let content = render::live(ctx.renderer(caller), &game.snapshot(None), view);
    let message = address(ctx, Some(caller), &mut game, &surface, content);
    ctx.send(message);
    Ok(ctx.tx.store.save_game(&game).await?)
}

pub async fn ended(
    ctx: &mut Context<'_>,
    caller: Option<&Caller>,
    mut game: LiveGame,
    summary: Summary,
) -> Result {
    bury_others(ctx, &game, caller).await?;
    follow(&mut game, caller);
    if let Some(caller) =
        caller.filter(|caller| caller.press.is_some() && game.surface(caller.here()).is_none())
    {
        ctx.edit(caller, render::give_up::other_given_up(ctx.renderer(caller)));
    }
    let snapshot = game.snapshot(None);
    for surface in game.surfaces.clone() {
        let render = renderer(ctx, caller, surface.chat).await?;
        if let Some(content) = render::result(render, &snapshot, summary) {
            let message = address(ctx, caller, &mut game, &surface, content);
            ctx.send(OutgoingMessage { priority: Priority::Vital, prompt: None, ..message });
        }
    }
    Ok(())
}

/// A game that is one player's goes with them from topic to topic, since theirs may be closed.
fn follow(game: &mut LiveGame, caller: Option<&Caller>) {
    let Some(caller) = caller.filter(|_| game.state().lone_player().is_some()) else { return };
    let is_known = |thread| !matches!(thread, Some(Thread::Replies { .. }));
    if !matches!(game.state(), Game::Duel(_))
        && let Some(surface) = game.surface_mut(caller.here())
        && is_known(surface.thread)
        && is_known(caller.origin.thread)
    {
        surface.thread = caller.origin.thread;
    }
}

/// A `/giveup` that comes too late for this game must not end another of its players' unasked.
async fn bury_others(ctx: &mut Context<'_>, ended: &LiveGame, caller: Option<&Caller>) -> Result {
    let outsider = caller.map(|caller| &caller.player).filter(|p| !ended.state().has_player(p.id));
    for player in ended.state().players().into_iter().chain(outsider) {
        let chat = ended.chat_of(player.id);
        for mut other in ctx.tx.store.games_at_hand(player.id, chat).await? {
            if let Some(surface) = other.surface_mut(chat).filter(|surface| !surface.is_buried) {
                surface.is_buried = true;
                ctx.tx.store.save_game(&other).await?;
            }
        }
    }
    Ok(())
}

async fn renderer<'a>(
    ctx: &mut Context<'a>,
    caller: Option<&Caller>,
    chat: ChatId,
) -> Result<Renderer<'a>> {
    let settings = match caller {
        Some(caller) if caller.here() == chat => caller.chat,
        _ => ctx.tx.store.chat(chat).await?,
    };
    Ok(ctx.renderer_of(chat, &settings))
}

fn view(ctx: &Context<'_>, game: &LiveGame, chat: ChatId, event: Option<GameEvent>) -> View {
    let is_awaited = game.players_in(chat).any(|player| game.state().awaits(player));
    let reader = game.players_in(chat).next().filter(|_| !chat.is_group());
    View { now: ctx.tx.now().game, event, reader, is_awaited, wanted: None }
}

/// Only a challenge, a change of turn and a reminder notify anyone but the caller.
fn notifies(game: &LiveGame, chat: ChatId, caller: Option<&Caller>, view: View) -> bool {
    (!chat.is_group() && caller.is_some_and(|caller| caller.here() == chat))
        || game.state().challenge().is_some()
        || is_called(game, chat, view.event)
}

fn is_called(game: &LiveGame, chat: ChatId, event: Option<GameEvent>) -> bool {
    game.players_in(chat)
        .any(|player| game.state().awaits(player) && event.is_some_and(|event| event.calls(player)))
}

/// Makes a board a message to this surface, and notes that it is the latest there.
fn address(
    ctx: &mut Context<'_>,
    caller: Option<&Caller>,
    game: &mut LiveGame,
    surface: &Surface,
    content: Content,
) -> OutgoingMessage {
    // A reply to a message in another topic would drag the board there.
    let is_here =
        |caller: &&Caller| caller.here() == surface.chat && caller.origin.thread == surface.thread;
    let mode = caller.filter(is_here).map_or(SendMode::New, Caller::send_mode);
    let message = ctx.message(surface, mode, content);
    if let Some(surface) = game.surface_mut(surface.chat) {
        (surface.shown, surface.is_buried) = (message.id.0, false);
    }
    let state = game.state();
    OutgoingMessage {
        about: Some(game.reference()),
        // At a distance, the other player's copy may arrive long before.
        prompt: game.players_in(surface.chat).find_map(|player| state.undelivered_prompt(player)),
        owner: state.lone_player().map(|player| player.id),
        priority: Priority::Board,
        ..message
    }
}
