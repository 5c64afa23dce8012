//! A game as it is stored: its state, its version, and where it is shown.

use crate::game::Interruption;
use serde::{Deserialize, Serialize};

use super::{GameRef, Surface, TournamentRound, app_state::AppState};
use crate::game::{
    ChatId, Game, GameEvent, GameId, Illegal, Invitee, Moment, Move, Person, PlayerId, Snapshot,
};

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
    /// The digits that each player has tapped towards a guess.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drafts: Vec<(PlayerId, Vec<u8>)>,
    /// Who has tapped `🎯` once, and has been shown what it would claim.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub claiming: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    app: Vec<AppState>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentRound>,
    /// Only a game that has just ended can be, and that is not stored.
    #[serde(skip)]
    is_void: bool,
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
        let (quitting, drafts, claiming, app) = Default::default();
        Self {
            id,
            surfaces,
            state,
            version: 0,
            quitting,
            drafts,
            claiming,
            app,
            tournament: None,
            is_void: false,
        }
    }

    pub fn state(&self) -> &Game {
        &self.state
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    /// Whether an admin has called it off.
    pub fn is_void(&self) -> bool {
        self.is_void
    }

    pub fn apply(
        &mut self,
        by: Option<&Person>,
        made: Move,
        now: Moment,
    ) -> Result<GameEvent, Illegal> {
        let is_void = matches!(made, Move::Interrupt(Interruption::CalledOff));
        let event = self.state.apply(by, made, now)?;
        self.is_void = is_void && event == GameEvent::Ended;
        self.version += 1;
        for state in &mut self.app {
            state.note(by.map(|person| person.player.id), event, self.version);
        }
        Ok(event)
    }

    pub fn app_state(&self, player: PlayerId) -> Option<&AppState> {
        self.app.iter().find(|state| state.player == player)
    }

    /// Made at first use. Someone who only watches has none.
    pub fn app_state_mut(&mut self, player: PlayerId) -> Option<&mut AppState> {
        if self.app_state(player).is_none() && self.state.admits(player) {
            self.app.push(AppState::new(player, self.version));
        }
        self.app.iter_mut().find(|state| state.player == player)
    }

    pub fn forget_app_state(&mut self, player: PlayerId) {
        self.app.retain(|state| state.player != player);
    }

    /// With no viewer, it is what anyone may see.
    pub fn snapshot(&self, viewer: Option<PlayerId>) -> Snapshot {
        Snapshot::of(&self.state, self.id, self.version, viewer)
    }

    /// For a message that shows it as it is now.
    pub fn reference(&self) -> GameRef {
        GameRef { game: self.id, step: self.state.step(), asked: None, prompt: None, board: None }
    }

    pub fn take_draft(&mut self, player: PlayerId) -> Vec<u8> {
        self.drafts.extract_if(.., |(of, _)| *of == player).flat_map(|(_, draft)| draft).collect()
    }

    /// The group or inline message that its players share.
    pub fn shared(&self) -> Option<&Surface> {
        self.surfaces.iter().find(|surface| surface.chat.is_group())
    }

    /// The group for which it counts.
    pub fn group(&self) -> Option<&Surface> {
        self.shared().filter(|surface| !surface.chat.is_inline())
    }

    /// Whether this is its group, and it is played in private.
    pub fn is_scoreboard(&self, chat: ChatId) -> bool {
        chat.is_group() && self.surfaces.len() > 1
    }

    /// Whether a surface has no messages of it. A tournament's table speaks for its duels.
    pub fn is_silent_on(&self, surface: &Surface) -> bool {
        self.tournament.is_some() && surface.chat.is_group()
    }

    /// The chat from which this player plays.
    pub fn chat_of(&self, player: PlayerId) -> ChatId {
        let private = player.private_chat();
        self.surface(private).or(self.shared()).map_or(private, |surface| surface.chat)
    }

    /// The chat to which this player's result belongs.
    pub fn home_of(&self, player: PlayerId) -> ChatId {
        self.shared().map_or(player.private_chat(), |surface| surface.chat)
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
        let anyone = || self.shared().map(|group| Seat::Anyone(group.chat));
        let open = match &self.state {
            Game::Race(_) => anyone(),
            Game::Challenge(challenge) => match challenge.invitee {
                Invitee::Anyone | Invitee::Username(_) => anyone(),
                Invitee::Queue => Some(Seat::Queue),
                Invitee::Player(_) | Invitee::Link => None,
            },
            Game::Solo(_) | Game::Practice(_) | Game::Daily(_) | Game::Think(_) | Game::Duel(_) => {
                None
            }
        };
        let seats = |player: PlayerId| {
            [self.chat_of(player), self.home_of(player)].map(|chat| Seat::Player(player, chat))
        };
        let mut seats: Vec<_> = self
            .state
            .players()
            .into_iter()
            .flat_map(|player| seats(player.id))
            .chain(open)
            .collect();
        seats.dedup();
        seats
    }
}
