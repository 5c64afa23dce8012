//! One game's message to one surface.

use super::Source;
use crate::{
    chat::{
        ChatRefusal, Context, Result,
        incoming::Caller,
        outgoing::{OutgoingMessage, Priority, SendMode},
        render::{self, BoardState, Content, elsewhere},
    },
    game::{ChatId, GameEvent, GameResult, Length, Name, Player, PlayerId},
    store::{GameRef, LiveGame, Surface, Thread},
    usecases::view::GameView,
    wording::Renderer,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Placement {
    New,
    /// Of the latest board, if its message is known.
    Edit,
}

pub async fn renderer(ctx: &mut Context, source: Source<'_>, chat: ChatId) -> Result<Renderer> {
    let mut stored = match source.caller_in(chat) {
        Some(caller) => caller.chat,
        None => ctx.tx.store.chat(chat).await?,
    };
    // A player who has never written to the bot is addressed as their group is.
    let callers = source.caller().and_then(|caller| caller.chat.settings.language);
    stored.settings.language = stored.settings.language.or(callers);
    Ok(ctx.renderer_of(chat, &stored))
}

/// A game that is being shown, with where the request for that came from.
pub struct Showing<'a> {
    pub ctx: &'a mut Context,
    pub source: Source<'a>,
    pub game: LiveGame,
}

impl Showing<'_> {
    /// Draws the board for a chat, and notes that it is the latest there.
    pub async fn board(
        &mut self,
        chat: ChatId,
        placement: Placement,
        event: Option<GameEvent>,
        wanted: Option<Length>,
    ) -> Result<OutgoingMessage> {
        let shown = self.game.surface_mut(chat).ok_or(ChatRefusal::NoGame)?;
        if !chat.is_inline() && (placement == Placement::New || shown.message.is_none()) {
            (shown.board, shown.message) = (shown.board + 1, None);
        }

        let shown = shown.clone();

        let render = renderer(self.ctx, self.source, chat).await?;
        let (ctx, game, state) = (&*self.ctx, &self.game, self.game.state());
        let (players, mut view) = (Vec::from_iter(game.players_in(chat)), self.view_in(&[], chat));
        if let Some(length) = wanted {
            view = view.instead_of_new(length);
        }
        let is_quitting =
            |player: &&PlayerId| game.input(**player).is_some_and(|it| it.is_quitting);
        // A racer whose board is in private may still tap the group's message.
        let askable = match state.race().filter(|_| chat.is_group()) {
            Some(race) => race.players().iter().map(|it| it.id).collect(),
            None => players.clone(),
        };
        let quitting = askable.iter().find(is_quitting).and_then(|&player| state.player(player));
        let Surface { board: number, has_keypad, shows_answers, .. } = shown;
        let drawn = BoardState { event, number, has_keypad, shows_answers, quitting };
        let content = match game.is_scoreboard(chat) {
            true => elsewhere::scoreboard(render, &view, false),
            false => render::game(render, &view, drawn),
        };
        let content = match game.tournament.filter(|_| event == Some(GameEvent::Joined)) {
            Some(round) => render::tournament::above_duel(render, round.number, content),
            None => content,
        };
        let content = render::info::with_app(render, content, ctx.app_target(chat, Some(game.id)));
        // Only a board that may be edited is worth finding again when it has arrived.
        let is_shared = state.lone_player().is_none() || game.is_scoreboard(chat);
        let may_be_edited = shown.has_keypad || ctx.app.url.is_some() || is_shared;
        let about = GameRef { board: may_be_edited.then_some(shown.board), ..game.reference() };
        // At a distance, the other player's copy may arrive long before. An edit doesn't call someone
        // who seems to be in the Mini App.
        let is_quiet = placement == Placement::Edit && !chat.is_inline();
        let prompt = (players.iter().filter(|&&it| !is_quiet || !ctx.viewers.has(game.id, it)))
            .find_map(|&player| state.undelivered_prompt(player));
        let message = self.address(&shown, placement, content);
        let version = self.game.version();
        if let Some(shown) = self.game.surface_mut(chat) {
            (shown.shown, shown.is_not_latest, shown.version) = (message.id.0, false, version);
        }
        Ok(OutgoingMessage { about: Some(about), prompt, ..message })
    }

    /// A private chat sees a game as its player does, and a group as all its players do.
    pub fn view_in(&self, results: &[GameResult], chat: ChatId) -> GameView {
        let (id, state) = (PlayerId(chat.0), self.game.state());
        // A race's board can be in a private chat before its player has joined.
        let unjoined =
            (state.race().is_some() && !chat.is_group()).then(|| Player::new(id, Name::default()));
        let viewer = state.player(id).or(unjoined.as_ref());
        GameView::of(&self.game, results, viewer, self.ctx.tx.now().game)
    }

    pub fn address(&mut self, shown: &Surface, to: Placement, content: Content) -> OutgoingMessage {
        // A reply to a message in another topic would drag the board there.
        let asker = self.source.caller_in(shown.chat).filter(|it| it.origin.thread == shown.thread);
        let mode = match shown.message.filter(|_| to == Placement::Edit) {
            Some(message) => SendMode::InPlaceOf(message),
            None => asker.map_or(SendMode::New, Caller::send_mode),
        };
        OutgoingMessage {
            about: Some(self.game.reference()),
            owner: self.game.state().lone_player().map(|player| player.id),
            priority: Priority::Board,
            ..self.ctx.message(shown, mode, content)
        }
    }

    /// A game that is one player's goes with them from topic to topic, since theirs may be closed.
    pub fn follow(&mut self) {
        let state = self.game.state();
        let is_own = state.lone_player().is_some() && state.duel().is_none();
        let is_known = |thread| !matches!(thread, Some(Thread::Replies { .. }));
        if let Some(caller) = self.source.caller().filter(|it| is_own && it.confined_to().is_none())
            && let Some(shown) = self.game.surface_mut(caller.here())
            && is_known(shown.thread)
            && is_known(caller.origin.thread)
        {
            shown.thread = caller.origin.thread;
        }
    }
}
