//! A game of any kind.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::{
    Answer, Applied, Challenge, Code, GameEvent, GameResult, Illegal, Invitee, Kind, Length, Level,
    Mode, Moment, Move, Player, PlayerId, Race, RaceBoard, Row, Solo, SoloGame, Think, Thought,
    Time,
    duel::{Duel, DuelBoard, Side, Turn},
    refuse_if,
};

#[derive(Clone, Serialize, Deserialize)]
pub enum Game {
    Solo(SoloGame),
    Race(Race),
    Think(Think),
    Challenge(Challenge),
    Duel(Box<Duel>),
}

impl Game {
    /// The only way to change a game. With no player, the move is the system's. A refused move
    /// changes nothing.
    pub fn apply(&mut self, by: Option<&Player>, made: Move, now: Moment) -> Applied {
        refuse_if(self.is_over(), Illegal::GameOver)?;
        if let (Self::Duel(_), Move::Accept) = (&self, &made) {
            return Err(Illegal::ChallengeTaken);
        }
        let is_outsider = by.is_some_and(|by| !self.is_open() && !self.has_player(by.id));
        refuse_if(is_outsider || made.needs_player() != by.is_some(), Illegal::NotAPlayer)?;
        match self {
            Self::Solo(solo) => solo.apply(made, now),
            Self::Race(race) => race.apply(by, made, now.game),
            Self::Think(think) => think.apply(made),
            Self::Challenge(challenge) if let (Some(taker), Move::Accept) = (by, &made) => {
                *self = Self::Duel(Box::new(challenge.accept(taker)?));
                Ok(GameEvent::Joined)
            }
            Self::Challenge(challenge) => challenge.apply(by, made, now.game),
            Self::Duel(duel) => duel.apply(by, made, now.game),
        }
    }

    pub fn players(&self) -> Vec<&Player> {
        match self {
            Self::Solo(solo) => vec![&solo.board.player],
            Self::Race(race) => race.board.players(),
            Self::Think(think) => vec![&think.player],
            Self::Challenge(Challenge {
                challenger, invitee: Invitee::Player(invitee), ..
            }) => vec![challenger, invitee],
            Self::Challenge(challenge) => vec![&challenge.challenger],
            Self::Duel(duel) => duel.board().players().collect(),
        }
    }

    pub fn length(&self) -> Length {
        match self {
            Self::Solo(solo) => solo.board.variant.length,
            Self::Race(race) => race.board.variant.length,
            Self::Think(think) => think.length,
            Self::Challenge(challenge) => challenge.terms.length,
            Self::Duel(duel) => duel.board().terms.length,
        }
    }

    /// When it next needs attention without anyone acting.
    pub fn deadline(&self) -> Option<Time> {
        match self {
            Self::Solo(solo) => solo.board.deadline(),
            Self::Race(race) => Some(race.board.ends()),
            Self::Think(_) => None,
            Self::Challenge(challenge) => Some(challenge.lapses),
            Self::Duel(duel) => duel.board().next_alarm(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Solo(solo) => solo.is_over,
            Self::Race(race) => race.board.stop.is_some(),
            Self::Think(think) => think.is_over(),
            Self::Challenge(challenge) => challenge.closed.is_some(),
            Self::Duel(duel) => duel.board().verdict.is_some(),
        }
    }

    /// What it leaves behind, once it is over.
    pub fn results(&self) -> Vec<GameResult> {
        match self {
            Self::Solo(solo) => vec![solo.result()],
            Self::Race(race) => race.results(),
            Self::Think(think) => vec![think.result()],
            Self::Challenge(_) => Vec::new(),
            Self::Duel(duel) => duel.results(),
        }
    }

    /// Refuses a player who may name no code now.
    pub fn check_guesser(&self, id: PlayerId, is_claim: bool) -> Result<(), Illegal> {
        match self {
            Self::Duel(duel) => {
                duel.board().check_guesser(duel.board().side_of(id).ok_or(Illegal::NotAPlayer)?)
            }
            Self::Challenge(_) => Err(Illegal::SecretsNotSet),
            _ if is_claim => Err(Illegal::NoClaims),
            Self::Think(think) if think.thought != Thought::Stumped => Err(Illegal::NotYourTurn),
            Self::Race(race) => race.check_guesser(id),
            Self::Solo(_) | Self::Think(_) => Ok(()),
        }
    }

    /// Refuses a player who may give no answer now.
    pub fn check_keeper(&self, id: PlayerId) -> Result<(), Illegal> {
        match self {
            Self::Duel(duel) => {
                duel.board().check_keeper(duel.board().side_of(id).ok_or(Illegal::NotAPlayer)?)
            }
            Self::Challenge(_) => Err(Illegal::SecretsNotSet),
            Self::Think(think) if think.thought != Thought::Stumped => Ok(()),
            Self::Solo(_) | Self::Race(_) | Self::Think(_) => Err(Illegal::NothingToAnswer),
        }
    }

    pub fn solo(&self) -> Option<&Solo> {
        if let Self::Solo(solo) = self { Some(&solo.board) } else { None }
    }

    /// The ordinary solo game, as against a puzzle or a lesson.
    pub fn scored_solo(&self) -> Option<&Solo> {
        self.solo().filter(|solo| solo.kind() == Kind::Solo)
    }

    pub fn race(&self) -> Option<&RaceBoard> {
        if let Self::Race(race) = self { Some(&race.board) } else { None }
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        if let Self::Challenge(challenge) = self { Some(challenge) } else { None }
    }

    pub fn duel(&self) -> Option<&DuelBoard> {
        if let Self::Duel(duel) = self { Some(duel.board()) } else { None }
    }

    /// A duel's board, and this player's side in it.
    pub fn seat(&self, id: PlayerId) -> Option<(&DuelBoard, Side)> {
        self.duel().zip(self.duel()?.side_of(id))
    }

    pub fn secret_of(&self, id: PlayerId) -> Option<Code> {
        if let Self::Duel(duel) = self { duel.secret_of(id) } else { None }
    }

    pub fn is_same_kind(&self, other: &Self) -> bool {
        let kind = |game: &Self| (discriminant(game), game.solo().map(|it| discriminant(&it.mode)));
        kind(self) == kind(other)
    }

    /// Whether someone who isn't yet one of its players could take part.
    pub fn is_open(&self) -> bool {
        matches!(self, Self::Race(_) | Self::Challenge(_))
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

    /// Whether it is a duel that keeps this player from another. One that waits only for the opponent's secret doesn't.
    pub fn occupies(&self, id: PlayerId) -> bool {
        self.seat(id).is_some_and(|(duel, side)| duel.turn() != Turn::Secrets || duel.awaits(side))
    }

    pub fn is_challenge_by(&self, id: PlayerId) -> bool {
        self.challenge().is_some_and(|challenge| challenge.challenger.id == id)
    }

    /// Whether it is a race in which this player has nothing to give up, and which they can't stop.
    pub fn is_anothers_race(&self, id: PlayerId) -> bool {
        self.race().is_some_and(|race| race.racer(id).is_none() && !race.may_stop(id))
    }

    /// Whether it is a duel or a solo game that has had its first move, and so can't be made void.
    pub fn has_begun(&self) -> bool {
        self.solo().and_then(Solo::score).is_some() || self.duel().is_some_and(DuelBoard::has_begun)
    }

    /// Whether it can count on a leaderboard.
    pub fn is_ranked(&self) -> bool {
        let is_contest = match self {
            Self::Solo(solo) => matches!(solo.board.mode, Mode::Scored { .. } | Mode::Daily(_)),
            Self::Race(_) => true,
            Self::Duel(duel) => duel.board().players().count() == 2,
            Self::Think(_) | Self::Challenge(_) => false,
        };
        is_contest && self.length() == Length::STANDARD
    }

    /// The bot's level, its seed and the rows that it has seen, if it is the bot's move.
    pub fn bot_to_move(&self) -> Option<(Level, u64, &[Row])> {
        if let Self::Think(think @ Think { thought: Thought::Thinking, .. }) = self {
            return Some((Level::Master, think.seed, think.round.rows()));
        }
        let (side, level, seed) = self.duel()?.bot_to_move()?;
        Some((level, seed, self.duel()?.rounds[side].rows()))
    }

    /// Whether it is a duel that waits for this player.
    pub fn awaits(&self, player: PlayerId) -> bool {
        self.seat(player).is_some_and(|(board, side)| board.awaits(side))
    }

    /// Whether this player, who is in it, could act now.
    pub fn is_turn_of(&self, player: PlayerId) -> bool {
        match self {
            Self::Duel(_) => self.awaits(player),
            Self::Race(race) => race.check_guesser(player).is_ok(),
            _ => !self.is_challenge_by(player),
        }
    }

    /// The number of the prompt that must reach this player before their clock starts.
    pub fn undelivered_prompt(&self, player: PlayerId) -> Option<u32> {
        if let Some(Solo { mode: Mode::Daily(daily), .. }) = self.solo() {
            return daily.delivered.is_none().then_some(0);
        }
        let (board, side) = self.seat(player)?;
        (board.awaits(side) && !board.clocks[side].is_running()).then(|| board.prompt())
    }

    /// The rows to which this player's guesses are added.
    pub fn rows_of(&self, player: PlayerId) -> &[Row] {
        match self {
            Self::Solo(solo) => solo.board.round.rows(),
            Self::Race(race) => race.board.racer(player).map_or(&[], |racer| racer.round.rows()),
            _ => self.seat(player).map_or(&[], |(board, side)| board.rounds[side].rows()),
        }
    }

    /// The guess that an answer or a correction would now be for.
    pub fn guess_to_answer(&self) -> Option<Code> {
        if let Self::Think(Think { thought: Thought::Asks(guess), .. }) = self {
            return Some(*guess);
        }
        match self.duel()?.turn() {
            Turn::Answer(guess) => Some(guess),
            _ => self.duel()?.round().rows().last().map(|row| row.guess),
        }
    }

    /// The answers that a keeper may give. In a duel the bot itself announces a hit.
    pub fn answers(&self) -> Vec<Answer> {
        let is_given = |answer: &Answer| self.duel().is_none() || !answer.is_hit(self.length());
        Answer::all(self.length()).filter(is_given).collect()
    }

    /// Names the question that its board asks, for an answer to refer to.
    pub fn step(&self) -> usize {
        let Self::Think(think) = self else { return self.duel().map_or(0, DuelBoard::step) };
        think.step
    }
}
