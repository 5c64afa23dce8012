//! One game's message to one surface.

use crate::{
    chat::{
        Context, Refusal, Result,
        incoming::Caller,
        outgoing::{OutgoingMessage, Priority, SendMode},
        render::{self, Content, Renderer, View, elsewhere},
    },
    game::{ChatId, Game, GameEvent, Length},
    store::{GameRef, LiveGame, Surface, Thread},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Placement {
    New,
    /// Of the latest board, if its message is known.
    Edit,
}

pub async fn renderer<'a>(
    ctx: &mut Context<'a>,
    caller: Option<&Caller>,
    chat: ChatId,
) -> Result<Renderer<'a>> {
    let mut stored = match caller {
        Some(caller) if caller.here() == chat => caller.chat,
        _ => ctx.tx.store.chat(chat).await?,
    };
    // A player who has never written to the bot is addressed as their group is.
    stored.settings.language =
        stored.settings.language.or(caller.and_then(|caller| caller.chat.settings.language));
    Ok(ctx.renderer_of(chat, &stored))
}

/// Draws the board for a chat, and notes that it is the latest there.
pub async fn board(
    ctx: &mut Context<'_>,
    caller: Option<&Caller>,
    game: &mut LiveGame,
    chat: ChatId,
    placement: Placement,
    (event, wanted): (Option<GameEvent>, Option<Length>),
) -> Result<OutgoingMessage> {
    let shown = game.surface_mut(chat).ok_or(Refusal::NoGame)?;
    if !chat.is_inline() && (placement == Placement::New || shown.message.is_none()) {
        (shown.board, shown.message) = (shown.board + 1, None);
    }

    let shown = shown.clone();

    let (state, snapshot) = (game.state(), game.snapshot(None));
    let render = Renderer { has_keypad: shown.has_keypad, ..renderer(ctx, caller, chat).await? };
    let players: Vec<_> = game.players_in(chat).collect();
    let view = View {
        now: ctx.tx.now().game,
        event,
        wanted,
        reader: players.first().copied().filter(|_| !chat.is_group()),
        is_awaited: players.iter().any(|&player| state.awaits(player)),
        board: shown.board,
        takes_guesses: matches!(state, Game::Race(_))
            || players.iter().any(|&player| state.check_guesser(player, false).is_ok()),
        shows_answers: shown.shows_answers,
        quitting: players
            .iter()
            .find(|player| game.quitting.contains(player))
            .and_then(|&player| state.player(player)),
    };
    let content = match game.is_scoreboard(chat) {
        true => elsewhere::scoreboard(render, &snapshot, false),
        false => render::live(render, &snapshot, view),
    };
    let content = match game.tournament.filter(|_| event == Some(GameEvent::Joined)) {
        Some(round) => render::tournament::above_duel(render, round.number, content),
        None => content,
    };
    let content = match event {
        Some(GameEvent::WentPrivate(cause)) => {
            render::moderation::went_private(render, &snapshot, cause, content)
        }
        _ => content,
    };
    let content = render::app::with_button(render, content, ctx.app_target(chat, Some(game.id)));
    // Only a board that may be edited is worth finding again when it has arrived.
    let may_be_edited = shown.has_keypad
        || ctx.app.url.is_some()
        || state.lone_player().is_none()
        || game.is_scoreboard(chat);
    let about = GameRef { board: may_be_edited.then_some(shown.board), ..game.reference() };
    // At a distance, the other player's copy may arrive long before. An edit doesn't call someone
    // who seems to be in the Mini App.
    let is_quiet = placement == Placement::Edit && !chat.is_inline();
    let prompt = (players.iter().filter(|&&it| !is_quiet || !ctx.app.viewers.has(game.id, it)))
        .find_map(|&player| state.undelivered_prompt(player));
    let message = address(ctx, caller, game, &shown, placement, content);
    if let Some(shown) = game.surface_mut(chat) {
        (shown.shown, shown.is_buried) = (message.id.0, false);
    }
    Ok(OutgoingMessage { about: Some(about), prompt, ..message })
}

pub fn address(
    ctx: &mut Context<'_>,
    caller: Option<&Caller>,
    game: &LiveGame,
    shown: &Surface,
    placement: Placement,
    content: Content,
) -> OutgoingMessage {
    // A reply to a message in another topic would drag the board there.
    let is_here =
        |caller: &&Caller| caller.here() == shown.chat && caller.origin.thread == shown.thread;
    let mode = match shown.message.filter(|_| placement == Placement::Edit) {
        Some(message) => SendMode::InPlaceOf(message),
        None => caller.filter(is_here).map_or(SendMode::New, Caller::send_mode),
    };
    OutgoingMessage {
        about: Some(game.reference()),
        owner: game.state().lone_player().map(|player| player.id),
        priority: Priority::Board,
        ..ctx.message(shown, mode, content)
    }
}

/// A game that is one player's goes with them from topic to topic, since theirs may be closed.
pub fn follow(game: &mut LiveGame, caller: Option<&Caller>) {
    let is_own = game.state().lone_player().is_some() && !matches!(game.state(), Game::Duel(_));
    let is_known = |thread| !matches!(thread, Some(Thread::Replies { .. }));
    if let Some(caller) = caller.filter(|caller| is_own && caller.confined_to().is_none())
        && let Some(shown) = game.surface_mut(caller.here())
        && is_known(shown.thread)
        && is_known(caller.origin.thread)
    {
        shown.thread = caller.origin.thread;
    }
}
