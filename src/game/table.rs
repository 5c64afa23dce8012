//! A live game of any kind, and where it is played.

use serde::{Deserialize, Serialize};

use super::{
    Challenge, ChatId, Closed, Daily, GameId, GameResult, Illegal, Invitee, Length, Name, Player,
    PlayerId, Race, Solo, Think, Thought, Thread, Time, WithSecret,
    duel::{Duel, Forfeit},
};

#[derive(Clone, Serialize, Deserialize)]
pub enum Game {
    Solo(WithSecret<Solo>),
    Daily(WithSecret<Daily>),
    Race(WithSecret<Race>),
    Think(Think),
    Challenge(Challenge),
    Duel(Box<Duel>),
}

impl Game {
    pub fn players(&self) -> Vec<&Player> {
        match self {
            Self::Solo(solo) => vec![&solo.board.player],
            Self::Daily(daily) => vec![&daily.board.player],
            Self::Race(race) => race.board.players(),
            Self::Think(think) => vec![&think.player],
            Self::Challenge(Challenge {
                challenger, invitee: Invitee::Player(invitee), ..
            }) => {
                vec![challenger, invitee]
            }
            Self::Challenge(challenge) => vec![&challenge.challenger],
            Self::Duel(duel) => duel.board().players().collect(),
        }
    }

    /// The player of a game that no other person has, or could take, a part in.
    pub fn lone_player(&self) -> Option<&Player> {
        match (self, &self.players()[..]) {
            (Self::Race(_) | Self::Challenge(_), _) => None,
            (_, &[player]) => Some(player),
            _ => None,
        }
    }

    pub fn has_player(&self, id: PlayerId) -> bool {
        self.players().iter().any(|player| player.id == id)
    }

    pub fn length(&self) -> Length {
        match self {
            Self::Solo(solo) => solo.board.variant.length,
            Self::Daily(_) => Length::STANDARD,
            Self::Race(race) => race.board.variant.length,
            Self::Think(think) => think.length,
            Self::Challenge(challenge) => challenge.terms.length,
            Self::Duel(duel) => duel.board().terms.length,
        }
    }

    /// When it next needs attention without anyone acting.
    pub fn deadline(&self) -> Option<Time> {
        match self {
            Self::Solo(_) | Self::Think(_) => None,
            Self::Daily(daily) => Some(daily.board.lapses()),
            Self::Race(race) => Some(race.board.lapses),
            Self::Challenge(challenge) => Some(challenge.lapses),
            Self::Duel(duel) => duel.board().clock.next_alarm(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Solo(solo) => solo.revealed().is_some(),
            Self::Daily(daily) => daily.revealed().is_some(),
            Self::Race(race) => race.revealed().is_some(),
            Self::Think(think) => think.is_over(),
            Self::Challenge(challenge) => challenge.closed.is_some(),
            Self::Duel(duel) => duel.revealed().is_some(),
        }
    }

    /// What it leaves behind, once it is over.
    pub fn results(&self) -> Vec<GameResult> {
        match self {
            Self::Solo(solo) => vec![solo.board.result()],
            Self::Daily(daily) => vec![daily.board.result()],
            Self::Race(race) => race.board.results(),
            Self::Think(think) => vec![think.result()],
            Self::Challenge(_) => Vec::new(),
            Self::Duel(duel) => duel.results(),
        }
    }

    /// Ends it because of what a player did. Anyone's forfeit stops a race.
    pub fn forfeit(&mut self, player: PlayerId, how: Forfeit) -> Result<(), Illegal> {
        match self {
            Self::Solo(solo) => solo.give_up(),
            Self::Daily(daily) => daily.give_up(),
            Self::Race(race) => race.give_up(),
            Self::Think(think) => think.thought = Thought::Abandoned,
            Self::Challenge(challenge) if challenge.challenger.id == player => {
                challenge.closed = Some(Closed::Withdrawn);
            }
            Self::Challenge(challenge) => challenge.closed = Some(Closed::Declined),
            Self::Duel(duel) => {
                let side = duel.board().side_of(player).ok_or(Illegal::NotYourTurn)?;
                duel.forfeit(side, how)?;
            }
        }
        Ok(())
    }

    /// Names the question that its board asks, for an answer to refer to.
    pub fn step(&self) -> usize {
        match self {
            Self::Think(think) => think.step,
            Self::Duel(duel) => duel.board().step(),
            Self::Solo(_) | Self::Daily(_) | Self::Race(_) | Self::Challenge(_) => 0,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct LiveGame {
    pub id: GameId,
    /// One, or each player's private chat for a duel at a distance.
    pub places: Vec<Place>,
    pub game: Game,
    /// Who has been asked whether they really give up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub quitting: Vec<PlayerId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Place {
    pub chat: ChatId,
    #[serde(rename = "topic")]
    pub thread: Option<Thread>,
    /// A group's title, to tell a player where to go back to.
    pub title: Name,
    /// Orders the games of a chat by when their boards were last shown.
    pub shown: i64,
    /// Whether one of its players has seen another game end here since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub upstaged: bool,
}

impl Place {
    pub fn new(chat: ChatId, thread: Option<Thread>, title: Name) -> Self {
        Self { chat, thread, title, shown: 0, upstaged: false }
    }

    pub fn private(player: PlayerId) -> Self {
        Self::new(player.private_chat(), None, Name::default())
    }
}

/// A way to find a game: by whom it concerns, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Player(PlayerId, ChatId),
    Anyone(ChatId),
    Queue,
}

impl LiveGame {
    pub fn group(&self) -> Option<&Place> {
        self.places.iter().find(|place| place.chat.is_group())
    }

    /// The chat from which this player plays.
    pub fn chat_of(&self, player: PlayerId) -> ChatId {
        self.group().map_or(player.private_chat(), |group| group.chat)
    }

    fn place_in(&self, chat: ChatId) -> Option<&Place> {
        self.places.iter().find(|place| place.chat == chat)
    }

    pub fn is_upstaged_in(&self, chat: ChatId) -> bool {
        self.place_in(chat).is_some_and(|place| place.upstaged)
    }

    pub fn shown_in(&self, chat: ChatId) -> Option<i64> {
        self.place_in(chat).map(|place| place.shown)
    }

    pub fn seats(&self) -> Vec<Seat> {
        let anyone = || self.group().map(|group| Seat::Anyone(group.chat));
        let open = match &self.game {
            Game::Race(_) => anyone(),
            Game::Challenge(challenge) => match challenge.invitee {
                Invitee::Anyone | Invitee::Username(_) => anyone(),
                Invitee::Queue => Some(Seat::Queue),
                Invitee::Player(_) | Invitee::Link => None,
            },
            Game::Solo(_) | Game::Daily(_) | Game::Think(_) | Game::Duel(_) => None,
        };
        let players = self.game.players().into_iter();
        players.map(|player| Seat::Player(player.id, self.chat_of(player.id))).chain(open).collect()
    }
}
