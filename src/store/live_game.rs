//! A game as it is stored: its state, its version, and where it is shown.

use serde::{Deserialize, Serialize};

use super::{GameRef, PlayerInput, Surface, TournamentRound};
use crate::{
    game::{
        Applied, ChatId, Game, GameEvent, GameId, Interruption, Invitee, Kind, Moment, Move,
        Player, PlayerId, RatingChange,
    },
    solver::Findings,
};

#[serde_with::skip_serializing_none]
#[derive(Clone, Serialize, Deserialize)]
pub struct LiveGame {
    pub id: GameId,
    /// Private, so that only a move changes it.
    state: Game,
    version: u64,
    pub tournament: Option<TournamentRound>,
    /// The duel or race whose `🔁` started it.
    pub rematch_of: Option<GameId>,
    /// Why it has left its group or inline message, until the next guess.
    pub interruption: Option<Interruption>,
    #[serde(default)]
    pub has_beginner: bool,
    /// What the first answer to a rated puzzle did.
    pub puzzle_rating: Option<RatingChange>,
    /// What a lesson's coach found after so many moves.
    pub findings: Option<(usize, Findings)>,
    // The surfaces' own state, which has a column beside the game's.
    #[serde(skip)]
    pub surfaces: Vec<Surface>,
    #[serde(skip)]
    pub inputs: Vec<PlayerInput>,
}

/// The seat of a game that anyone may join.
pub(super) const ANYONE: PlayerId = PlayerId(0);
/// Where a challenge waits for any opponent.
pub(super) const QUEUE: ChatId = ChatId(0);

impl LiveGame {
    pub fn new(id: GameId, surfaces: Vec<Surface>, state: Game) -> Self {
        let (tournament, rematch_of, interruption, findings, inputs) = Default::default();
        Self {
            id,
            state,
            version: 0,
            has_beginner: false,
            puzzle_rating: None,
            tournament,
            rematch_of,
            interruption,
            findings,
            surfaces,
            inputs,
        }
    }

    pub fn state(&self) -> &Game {
        &self.state
    }

    /// Rises with every move.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn apply(&mut self, by: Option<&Player>, made: Move, now: Moment) -> Applied {
        use GameEvent::{Asked, Corrected, Joined, Swapped, WentPrivate};
        let event = self.state.apply(by, made, now)?;
        self.version += 1;
        match event {
            WentPrivate(cause) => self.interruption = Some(cause),
            _ if event.is_guess() => self.interruption = None,
            _ => {}
        }
        // A page is made stale by its player's own move, and by one that changes what they are
        // asked. A rival's guess or a clock's start must not spoil a move that crosses it.
        let asks_anew = matches!(event, Joined | Asked | Corrected { .. } | Swapped);
        for input in &mut self.inputs {
            if asks_anew || by.is_some_and(|by| by.id == input.player) {
                input.oldest_version = self.version;
            }
        }
        Ok(event)
    }

    /// A page shows only what is newer than its screen, so the version rises.
    pub fn set_findings(&mut self, moves: usize, found: Findings) {
        (self.findings, self.version) = (Some((moves, found)), self.version + 1);
    }

    /// Whether it is a lesson whose latest move the coach has yet to look at.
    pub fn awaits_coach(&self) -> bool {
        let lesson = self.state.solo().filter(|solo| solo.kind() == Kind::Lesson);
        lesson
            .is_some_and(|it| it.round.moves() != self.findings.as_ref().map_or(0, |found| found.0))
    }

    pub fn is_inline(&self) -> bool {
        self.shared().is_some_and(|shared| shared.chat.is_inline())
    }

    pub fn input(&self, player: PlayerId) -> Option<&PlayerInput> {
        self.inputs.iter().find(|input| input.player == player)
    }

    /// Made at first use.
    pub fn input_mut(&mut self, player: PlayerId) -> &mut PlayerInput {
        let Some(index) = self.inputs.iter().position(|input| input.player == player) else {
            let new = PlayerInput { player, oldest_version: self.version, ..Default::default() };
            return self.inputs.push_mut(new);
        };
        &mut self.inputs[index]
    }

    /// For a message that shows it as it is now.
    pub fn reference(&self) -> GameRef {
        GameRef { game: self.id, step: self.state.step(), asked: None, prompt: None, board: None }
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
        chat.is_group() && self.surfaces.len() > 1 && self.state.race().is_none()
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

    /// The ways to find it: by whom it concerns, and where.
    pub(super) fn seats(&self) -> Vec<(PlayerId, ChatId)> {
        let anyone = || self.shared().map(|group| (ANYONE, group.chat));
        let open = match &self.state {
            Game::Race(_) => anyone(),
            Game::Challenge(challenge) => match challenge.invitee {
                Invitee::Anyone | Invitee::Username(_) => anyone(),
                Invitee::Queue => Some((ANYONE, QUEUE)),
                Invitee::Player(_) | Invitee::Link => None,
            },
            Game::Solo(_) | Game::Think(_) | Game::Duel(_) => None,
        };
        let seats = |player| [(player, self.chat_of(player)), (player, self.home_of(player))];
        let players = self.state.players().into_iter().map(|player| player.id);
        // A board can be taken to the private chat before the guess that joins a race.
        let private =
            self.surfaces.iter().filter(|it| !it.chat.is_group()).map(|it| PlayerId(it.chat.0));
        let waiting =
            private.filter(|&id| self.state.race().is_some() && !self.state.has_player(id));
        let mut seats: Vec<_> = players.chain(waiting).flat_map(seats).chain(open).collect();
        seats.dedup();
        seats
    }
}
