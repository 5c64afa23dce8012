//! What the chat leaves unsaid, because the Mini App shows it.

use super::surface::{Placement, Showing};
use crate::{
    chat::incoming::Caller,
    game::{ChatId, GameEvent, PlayerId},
    store::Surface,
};

/// Where the request that brought some events about came from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Chat(&'a Caller),
    Page(PlayerId),
    System,
}

impl<'a> Source<'a> {
    pub fn caller(self) -> Option<&'a Caller> {
        if let Self::Chat(caller) = self { Some(caller) } else { None }
    }

    pub fn caller_in(self, chat: ChatId) -> Option<&'a Caller> {
        self.caller().filter(|caller| caller.here() == chat)
    }
}

impl Showing<'_> {
    /// Whether this player sees the game in the Mini App just now.
    pub fn is_looking(&self, player: PlayerId) -> bool {
        matches!(self.source, Source::Page(of) if of == player)
            || self.ctx.viewers.has(self.game.id, player)
    }

    /// Whether the chat must notify this player. A reminder goes there anyway: a page may be open
    /// with nobody before it, or may not have acknowledged its prompt.
    pub fn calls(&self, player: PlayerId, event: GameEvent) -> bool {
        let is_reminder = matches!(event, GameEvent::Reminded { .. } | GameEvent::Overdue(_));
        let is_due = self.game.state().awaits(player) && event.calls(player);
        is_due && (is_reminder || !self.is_looking(player))
    }

    /// Whether it comes of play in the Mini App: a move there, or the hint or the bot's move after one.
    pub fn is_from_app(&self) -> bool {
        match self.source {
            Source::Chat(_) => false,
            Source::Page(_) => true,
            Source::System => self.game.state().players().iter().any(|it| self.is_looking(it.id)),
        }
    }

    /// Whether it is a private chat whose player sees the game in the Mini App instead.
    pub fn is_shown_in_app(&self, chat: ChatId) -> bool {
        !chat.is_group()
            && self.source.caller_in(chat).is_none()
            && self.is_looking(PlayerId(chat.0))
    }

    /// A result that its players have seen in the Mini App only takes the place of its board.
    pub fn place_result(&self, shown: &Surface) -> Option<Placement> {
        if self.is_shown_in_app(shown.chat) {
            // No page acknowledges a result, so one that someone else brought about is left here too.
            let is_own_doing = self.game.state().lone_player().is_some()
                || matches!(self.source, Source::Page(of) if of.private_chat() == shown.chat);
            return match shown.message {
                Some(_) => Some(Placement::Edit),
                None => (!is_own_doing).then_some(Placement::New),
            };
        }
        let is_seen = self.is_from_app()
            && !self.game.is_scoreboard(shown.chat)
            && self.game.state().race().is_none()
            && self.game.players_in(shown.chat).all(|player| self.is_looking(player));
        Some(if is_seen { Placement::Edit } else { Placement::New })
    }
}
