//! A game as it is stored: its state, its version, and where it is shown.

use serde::{Deserialize, Serialize};

use super::{GameRef, MessageId};
use crate::game::{
    ChatId, Game, GameEvent, GameId, Illegal, Invitee, Moment, Move, Name, Person, PlayerId,
    Snapshot,
};

/// The part of a group in which a conversation takes place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Thread {
    /// A topic of a forum.
    Topic(i32),
    /// A thread that only a reply stays in, such as the comments under a channel's post.
    Replies { to: MessageId },
    /// One person's conversation in a channel's direct messages.
    DirectMessages { topic: i64 },
}

/// A place where a game is shown. Use cases look only at its chat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Surface {
    pub chat: ChatId,
    #[serde(rename = "topic")]
    pub thread: Option<Thread>,
    /// A group's title, to tell a player where to go back to.
    pub title: Name,
    /// Orders the games of a chat by when their boards were last shown.
    pub shown: i64,
    /// Whether one of its players has seen another game end here since.
    #[serde(rename = "upstaged", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_buried: bool,
}

impl Surface {
    pub fn new(chat: ChatId, thread: Option<Thread>, title: Name) -> Self {
        Self { chat, thread, title, shown: 0, is_buried: false }
    }

    pub fn private(player: PlayerId) -> Self {
        Self::new(player.private_chat(), None, Name::default())
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct LiveGame {
    pub id: GameId,
    #[serde(rename = "places")]
    pub surfaces: Vec<Surface>,
    /// Private, so that only a move changes it.
    #[serde(rename = "game")]
    state: Game,
    #[serde(default)]
    version: u64,
    /// Who has been asked whether they really give up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub quitting: Vec<PlayerId>,
}

/// A way to find a game: by whom it concerns, and where.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seat {
    Player(PlayerId, ChatId),
    Anyone(ChatId),
    Queue,
}

impl LiveGame {
    pub fn new(id: GameId, surfaces: Vec<Surface>, state: Game) -> Self {
        Self { id, surfaces, state, version: 0, quitting: Vec::new() }
    }

    pub fn state(&self) -> &Game {
        &self.state
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn apply(
        &mut self,
        by: Option<&Person>,
        made: Move,
        now: Moment,
    ) -> Result<GameEvent, Illegal> {
        self.state.apply(by, made, now).inspect(|_| self.version += 1)
    }

    /// With no viewer, it is what anyone may see.
    pub fn snapshot(&self, viewer: Option<PlayerId>) -> Snapshot {
        Snapshot::of(&self.state, self.id, self.version, viewer)
    }

    /// For a message that shows it as it is now.
    pub fn reference(&self) -> GameRef {
        GameRef { game: self.id, step: self.state.step(), asked: None, prompt: None }
    }

    /// The group for which it counts.
    pub fn group(&self) -> Option<&Surface> {
        self.surfaces.iter().find(|surface| surface.chat.is_group())
    }

    /// The chat from which this player plays.
    pub fn chat_of(&self, player: PlayerId) -> ChatId {
        self.group().map_or(player.private_chat(), |group| group.chat)
    }

    /// Those who play from this chat.
    pub fn players_in(&self, chat: ChatId) -> impl Iterator<Item = PlayerId> {
        let players = self.state.players().into_iter().map(|player| player.id);
        players.filter(move |&player| self.chat_of(player) == chat)
    }

    pub fn surface(&self, chat: ChatId) -> Option<&Surface> {
        self.surfaces.iter().find(|surface| surface.chat == chat)
    }

    pub fn surface_mut(&mut self, chat: ChatId) -> Option<&mut Surface> {
        self.surfaces.iter_mut().find(|surface| surface.chat == chat)
    }

    pub(super) fn seats(&self) -> Vec<Seat> {
        let anyone = || self.group().map(|group| Seat::Anyone(group.chat));
        let open = match &self.state {
            Game::Race(_) => anyone(),
            Game::Challenge(challenge) => match challenge.invitee {
                Invitee::Anyone | Invitee::Username(_) => anyone(),
                Invitee::Queue => Some(Seat::Queue),
                Invitee::Player(_) | Invitee::Link => None,
            },
            Game::Solo(_) | Game::Daily(_) | Game::Think(_) | Game::Duel(_) => None,
        };
        let players = self.state.players().into_iter();
        players.map(|player| Seat::Player(player.id, self.chat_of(player.id))).chain(open).collect()
    }
}
