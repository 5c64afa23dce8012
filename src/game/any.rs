//! A game of any kind.

use serde::{Deserialize, Serialize};

use super::{
    Challenge, Code, Daily, Exercise, GameEvent, GameResult, Hint, Illegal, Invitee, Length, Level,
    Moment, Move, Person, Player, PlayerId, Practice, Race, Round, Row, Solo, Think, Thought, Time,
    Variant, WithSecret,
    duel::{Duel, DuelBoard, Side, Turn},
};

#[derive(Clone, Serialize, Deserialize)]
pub enum Game {
    Solo(WithSecret<Solo>),
    Daily(WithSecret<Daily>),
    Race(WithSecret<Race>),
    Practice(WithSecret<Practice>),
    Think(Think),
    Challenge(Challenge),
    Duel(Box<Duel>),
}

impl Game {
    /// The only way to change a game. With no player, the move is the system's. A refused move
    /// changes nothing.
    pub fn apply(
        &mut self,
        by: Option<&Person>,
        made: Move,
        now: Moment,
    ) -> Result<GameEvent, Illegal> {
        if self.is_over() {
            return Err(Illegal::GameOver);
        }
        let player = by.map(|person| &person.player);
        let is_outsider =
            player.is_some_and(|player| !self.is_open() && !self.has_player(player.id));
        if let (Self::Duel(_), Move::Accept) = (&self, &made) {
            return Err(Illegal::ChallengeTaken);
        }
        if is_outsider || made.needs_player() != by.is_some() {
            return Err(Illegal::NotAPlayer);
        }
        match self {
            Self::Solo(solo) => solo.apply(made),
            Self::Daily(daily) => daily.apply(made, now),
            Self::Race(race) => race.apply(player, made, now.game),
            Self::Practice(practice) => practice.apply(made),
            Self::Think(think) => think.apply(made),
            Self::Challenge(challenge) if let (Some(taker), Move::Accept) = (by, &made) => {
                *self = Self::Duel(Box::new(challenge.accept(taker)?));
                Ok(GameEvent::Joined)
            }
            Self::Challenge(challenge) => challenge.apply(by, made, now.game),
            Self::Duel(duel) => {
                let event = duel.apply(player.map(|player| player.id), made, now.game)?;
                player.into_iter().for_each(|player| duel.rename(player));
                Ok(event)
            }
        }
    }

    /// Whether someone who isn't yet one of its players could take part.
    pub fn is_open(&self) -> bool {
        match self {
            Self::Race(_) | Self::Challenge(_) => true,
            Self::Solo(_) | Self::Practice(_) | Self::Daily(_) | Self::Think(_) | Self::Duel(_) => {
                false
            }
        }
    }

    pub fn players(&self) -> Vec<&Player> {
        match self {
            Self::Solo(solo) => vec![&solo.board.player],
            Self::Daily(daily) => vec![&daily.board.player],
            Self::Race(race) => race.board.players(),
            Self::Practice(practice) => vec![&practice.board.player],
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
        match self.players()[..] {
            [player] if !self.is_open() => Some(player),
            _ => None,
        }
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players().into_iter().find(|player| player.id == id)
    }

    pub fn has_player(&self, id: PlayerId) -> bool {
        self.player(id).is_some()
    }

    /// Whether it is this player's own game, or a race, which is everyone's.
    pub fn admits(&self, id: PlayerId) -> bool {
        matches!(self, Self::Race(_)) || self.has_player(id)
    }

    /// Whether it is a duel or a solo game that has had its first move, and so can't be made void.
    pub fn has_begun(&self) -> bool {
        match self {
            Self::Solo(solo) => solo.board.has_begun(),
            Self::Duel(duel) => duel.board().has_begun(),
            _ => false,
        }
    }

    /// Whether it can count on a leaderboard.
    pub fn is_ranked(&self) -> bool {
        let is_contest = match self {
            Self::Solo(_) | Self::Daily(_) | Self::Race(_) => true,
            Self::Duel(duel) => duel.board().players().count() == 2,
            Self::Practice(_) | Self::Think(_) | Self::Challenge(_) => false,
        };
        is_contest && self.length() == Length::STANDARD
    }

    pub fn takes_hints(&self) -> bool {
        self.hinted().is_some()
    }

    pub fn is_same_kind(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Practice(one), Self::Practice(other)) => one.board.is_same_kind(&other.board),
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// Its variant and round, and the hint for the coming move, if it is a game that has hints.
    pub fn hinted(&self) -> Option<(Variant, &Round, Option<Hint>)> {
        match self {
            Self::Solo(solo) => Some((solo.board.variant, &solo.board.round, solo.board.hint)),
            Self::Practice(practice) if let Exercise::Lesson(lesson) = practice.board.exercise => {
                // A warning stands where the hint was, so asking again must bring it back.
                let hint = lesson.hint.filter(|_| lesson.warned.is_none());
                Some((practice.board.variant, &practice.board.round, hint))
            }
            Self::Practice(_)
            | Self::Daily(_)
            | Self::Race(_)
            | Self::Think(_)
            | Self::Challenge(_)
            | Self::Duel(_) => None,
        }
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        if let Self::Challenge(challenge) = self { Some(challenge) } else { None }
    }

    pub fn is_challenge_by(&self, id: PlayerId) -> bool {
        self.challenge().is_some_and(|challenge| challenge.challenger.id == id)
    }

    pub fn is_anothers_race(&self, id: PlayerId) -> bool {
        matches!(self, Self::Race(race) if !race.board.was_started_by(id))
    }

    /// A duel's board, and this player's side in it.
    pub fn seat(&self, id: PlayerId) -> Option<(&DuelBoard, Side)> {
        let Self::Duel(duel) = self else { return None };
        Some((duel.board(), duel.board().side_of(id)?))
    }

    /// Refuses a player who may name no code now.
    pub fn check_guesser(&self, id: PlayerId, is_claim: bool) -> Result<(), Illegal> {
        match self {
            Self::Duel(_) => self
                .seat(id)
                .map_or(Err(Illegal::NotAPlayer), |(board, side)| board.check_guesser(side)),
            Self::Challenge(_) => Err(Illegal::SecretsNotSet),
            _ if is_claim => Err(Illegal::NoClaims),
            Self::Think(think) if think.thought != Thought::Stumped => Err(Illegal::NotYourTurn),
            Self::Solo(_) | Self::Practice(_) | Self::Daily(_) | Self::Race(_) | Self::Think(_) => {
                Ok(())
            }
        }
    }

    /// Refuses a player who may give no answer now.
    pub fn check_keeper(&self, id: PlayerId) -> Result<(), Illegal> {
        match self {
            Self::Duel(_) => self
                .seat(id)
                .map_or(Err(Illegal::NotAPlayer), |(board, side)| board.check_keeper(side)),
            Self::Challenge(_) => Err(Illegal::SecretsNotSet),
            Self::Think(think) if think.thought != Thought::Stumped => Ok(()),
            Self::Solo(_) | Self::Practice(_) | Self::Daily(_) | Self::Race(_) | Self::Think(_) => {
                Err(Illegal::NothingToAnswer)
            }
        }
    }

    pub fn length(&self) -> Length {
        match self {
            Self::Solo(solo) => solo.board.variant.length,
            Self::Daily(_) => Length::STANDARD,
            Self::Race(race) => race.board.variant.length,
            Self::Practice(practice) => practice.board.variant.length,
            Self::Think(think) => think.length,
            Self::Challenge(challenge) => challenge.terms.length,
            Self::Duel(duel) => duel.board().terms.length,
        }
    }

    /// When it next needs attention without anyone acting.
    pub fn deadline(&self) -> Option<Time> {
        match self {
            Self::Solo(_) | Self::Practice(_) | Self::Think(_) => None,
            Self::Daily(daily) => Some(daily.board.lapses()),
            Self::Race(race) => Some(race.board.lapses),
            Self::Challenge(challenge) => Some(challenge.lapses),
            Self::Duel(duel) => duel.board().next_alarm(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Solo(solo) => solo.revealed().is_some(),
            Self::Daily(daily) => daily.revealed().is_some(),
            Self::Race(race) => race.revealed().is_some(),
            Self::Practice(practice) => practice.revealed().is_some(),
            Self::Think(think) => think.is_over(),
            Self::Challenge(challenge) => challenge.closed.is_some(),
            Self::Duel(duel) => duel.is_over(),
        }
    }

    /// What it leaves behind, once it is over.
    pub fn results(&self) -> Vec<GameResult> {
        match self {
            Self::Solo(solo) => vec![solo.board.result().with_secret(solo.revealed())],
            Self::Daily(daily) => vec![daily.board.result().with_secret(daily.revealed())],
            Self::Race(race) => {
                race.board.results().into_iter().map(|it| it.with_secret(race.revealed())).collect()
            }
            Self::Practice(practice) => {
                vec![practice.board.result().with_secret(practice.revealed())]
            }
            Self::Think(think) => vec![think.result()],
            Self::Challenge(_) => Vec::new(),
            Self::Duel(duel) => duel.results(),
        }
    }

    /// The bot's level, its seed and the rows that it has seen, if it is the bot's move.
    pub fn bot_to_move(&self) -> Option<(Level, u64, &[Row])> {
        match self {
            Self::Think(think) => (think.thought == Thought::Thinking)
                .then(|| (Level::Master, think.seed, think.round.rows())),
            Self::Duel(duel) => {
                let (side, level, seed) = duel.board().bot_to_move()?;
                Some((level, seed, duel.board().rounds[side].rows()))
            }
            Self::Solo(_)
            | Self::Practice(_)
            | Self::Daily(_)
            | Self::Race(_)
            | Self::Challenge(_) => None,
        }
    }

    /// Whether it is a duel that waits for this player.
    pub fn awaits(&self, player: PlayerId) -> bool {
        self.seat(player).is_some_and(|(board, side)| board.awaits(side))
    }

    /// Whether this player, who is in it, could act now.
    pub fn is_turn_of(&self, player: PlayerId) -> bool {
        match self {
            Self::Duel(_) => self.awaits(player),
            Self::Challenge(challenge) => challenge.challenger.id != player,
            Self::Solo(_) | Self::Practice(_) | Self::Daily(_) | Self::Race(_) | Self::Think(_) => {
                true
            }
        }
    }

    pub fn is_played_together(&self) -> bool {
        matches!(self, Self::Duel(duel) if duel.board().terms.together)
    }

    /// The number of the prompt that must reach this player before their clock starts.
    pub fn undelivered_prompt(&self, player: PlayerId) -> Option<u32> {
        match self {
            Self::Duel(_) => {
                let (board, side) = self.seat(player)?;
                (board.awaits(side) && !board.clocks[side].is_running()).then(|| board.prompt())
            }
            Self::Daily(daily) => daily.board.delivered.is_none().then_some(0),
            Self::Solo(_)
            | Self::Practice(_)
            | Self::Race(_)
            | Self::Think(_)
            | Self::Challenge(_) => None,
        }
    }

    /// The player of a game in which one person looks for the bot's secret.
    pub fn lone_guesser(&self) -> Option<&Player> {
        match self {
            Self::Solo(_) | Self::Practice(_) | Self::Daily(_) => self.lone_player(),
            Self::Race(_) | Self::Think(_) | Self::Challenge(_) | Self::Duel(_) => None,
        }
    }

    /// The guesses that this player has made, where they have a round of their own.
    pub fn moves_of(&self, player: PlayerId) -> usize {
        match self {
            Self::Solo(solo) => solo.board.round.moves(),
            Self::Practice(practice) => practice.board.round.moves(),
            Self::Daily(daily) => daily.board.round.moves(),
            Self::Duel(_) => {
                self.seat(player).map_or(0, |(board, side)| board.rounds[side].moves())
            }
            Self::Race(_) | Self::Think(_) | Self::Challenge(_) => 0,
        }
    }

    /// The guess that an answer or a correction would now be for.
    pub fn guess_to_answer(&self) -> Option<Code> {
        match self {
            Self::Think(Think { thought: Thought::Asks(guess), .. }) => Some(*guess),
            Self::Duel(duel) => match duel.board().turn() {
                Turn::Answer(guess) => Some(guess),
                _ => duel.board().round().rows().last().map(|row| row.guess),
            },
            Self::Solo(_)
            | Self::Practice(_)
            | Self::Daily(_)
            | Self::Race(_)
            | Self::Think(_)
            | Self::Challenge(_) => None,
        }
    }

    /// Names the question that its board asks, for an answer to refer to.
    pub fn step(&self) -> usize {
        match self {
            Self::Think(think) => think.step,
            Self::Duel(duel) => duel.board().step(),
            Self::Solo(_)
            | Self::Practice(_)
            | Self::Daily(_)
            | Self::Race(_)
            | Self::Challenge(_) => 0,
        }
    }
}
