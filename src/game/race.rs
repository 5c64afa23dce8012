//! The race: any number of players look for a secret each, and fewest moves wins.

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Applied, Code, Forfeit, GameEvent, GameResult, Guess, Illegal, Interruption, Kind, Moment,
    Move, Outcome, Player, PlayerId, Round, Row, Stop, Time, Transcript, Variant,
};

/// A race, secrets and all. It has no `Debug`, so that it can't reach a log.
#[derive(Clone, Serialize, Deserialize)]
pub struct Race {
    pub board: RaceBoard,
    /// Those of the racers, in their order.
    secrets: Vec<Code>,
    /// The secret and the first rows for each place that is still free.
    undealt: Vec<(Code, Round)>,
}

/// The part of a race that everyone may see.
#[derive(Clone, Serialize, Deserialize)]
pub struct RaceBoard {
    /// None once they have asked to be forgotten.
    pub starter: Option<Player>,
    pub variant: Variant,
    /// In the order in which they joined.
    pub racers: Vec<Racer>,
    pub clock: Duration,
    /// By the wall clock. The other times are game time.
    pub posted: Time,
    clock_runs_out: Time,
    /// The time of the latest move.
    moved: Time,
    /// It is set only as the race ends, and a game that is over isn't stored.
    #[serde(skip)]
    pub stop: Option<Stop>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Racer {
    pub player: Player,
    pub round: Round,
    first_guess: Time,
    /// From then to the latest guess.
    pub seconds: u64,
    has_quit: bool,
}

/// How a race went for one player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceResult {
    /// None if they didn't find their secret. Equals share a place.
    pub place: Option<usize>,
    pub seconds: u64,
    /// One for each player beaten.
    pub points: usize,
    /// Which race it was of those that followed one another, from 1, and their points in all.
    pub number: usize,
    pub total: usize,
    pub clock: Duration,
}

impl Racer {
    pub fn has_finished(&self) -> bool {
        self.has_quit || self.round.is_found() || self.round.is_exhausted()
    }

    /// Lowest for the best. All who haven't found their secret are equal.
    fn rank(&self) -> (usize, u64) {
        if self.round.is_found() { (self.round.moves(), self.seconds) } else { (usize::MAX, 0) }
    }
}

impl RaceBoard {
    pub const MOST_PLAYERS: usize = 50;
    pub const USUAL_CLOCK: Duration = Duration::from_mins(10);
    /// How long a latecomer has to join once everyone has finished.
    pub const LAST_CALL: Duration = Duration::from_secs(15);

    pub fn racer(&self, id: PlayerId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.player.id == id)
    }

    /// Whether they have joined, and are still guessing.
    pub fn is_racing(&self, id: PlayerId) -> bool {
        self.racer(id).is_some_and(|racer| !racer.has_finished())
    }

    /// Whether this is its starter, and nobody has a find to lose by that.
    pub fn may_stop(&self, id: PlayerId) -> bool {
        self.starter.as_ref().is_some_and(|starter| starter.id == id)
            && self.racers.iter().all(|racer| !racer.round.is_found())
    }

    /// The racers, and the starter if they aren't one.
    pub fn players(&self) -> Vec<&Player> {
        let starter = self.starter.iter().filter(|starter| self.racer(starter.id).is_none());
        self.racers.iter().map(|racer| &racer.player).chain(starter).collect()
    }

    /// The racers, best first. Those who haven't found their secret stay in their order.
    pub fn standings(&self) -> Vec<&Racer> {
        let mut racers = Vec::from_iter(&self.racers);
        racers.sort_by_key(|racer| racer.rank());
        racers
    }

    /// A lone player's race waits for others until its clock runs out.
    pub fn is_closing(&self) -> bool {
        self.racers.len() > 1 && self.racers.iter().all(Racer::has_finished)
    }

    pub fn ends(&self) -> Time {
        match self.is_closing() {
            true => self.clock_runs_out.min(self.moved + Self::LAST_CALL),
            false => self.clock_runs_out,
        }
    }
}

impl Race {
    pub fn start(
        starter: Player,
        variant: Variant,
        clock: Duration,
        now: Moment,
        rng: &mut impl Rng,
    ) -> Self {
        let board = RaceBoard {
            starter: Some(starter),
            variant,
            racers: Vec::new(),
            clock,
            posted: now.wall,
            clock_runs_out: now.game + clock,
            moved: now.game,
            stop: None,
        };
        let deal = |_| (variant.random_secret(rng), Round::default());
        let undealt = (0..RaceBoard::MOST_PLAYERS).map(deal).collect();
        Self { board, secrets: Vec::new(), undealt }
    }

    /// Refuses someone who has finished, or for whom there is no place.
    pub fn check_guesser(&self, id: PlayerId) -> Result<(), Illegal> {
        match self.board.racer(id) {
            Some(racer) if racer.has_finished() => Err(Illegal::Finished),
            None if self.undealt.is_empty() => Err(Illegal::RaceFull),
            _ => Ok(()),
        }
    }

    pub(super) fn apply(&mut self, by: Option<&Player>, made: Move, now: Time) -> Applied {
        let index = by.and_then(|by| self.board.racers.iter().position(|it| it.player.id == by.id));
        let event = match (by, made) {
            (Some(player), Move::Guess(guess)) => self.guess(player, index, guess, now)?,
            (Some(player), Move::Forfeit(how)) if how != Forfeit::Banned => {
                let index = index.ok_or(Illegal::NotAPlayer)?;
                self.check_guesser(player.id)?;
                self.board.racers[index].has_quit = true;
                GameEvent::Quit
            }
            (Some(erased), Move::Erase | Move::Forfeit(_)) => {
                self.board.starter.take_if(|starter| starter.id == erased.id);
                if let Some(index) = index {
                    self.board.racers.remove(index);
                    self.secrets.remove(index);
                }
                GameEvent::Quit
            }
            (_, Move::CheckClock { .. }) if self.board.ends() <= now => self.end(Stop::Lapsed),
            (_, Move::Interrupt(Interruption::CalledOff)) => self.end(Stop::CalledOff),
            (_, Move::Stop) => self.end(Stop::Stopped),
            (_, other) => return Err(other.refusal()),
        };
        self.board.moved = now;
        Ok(event)
    }

    fn end(&mut self, stop: Stop) -> GameEvent {
        self.board.stop = Some(stop);
        GameEvent::Ended
    }

    /// A first guess joins. `index` is that of a player who has joined already.
    fn guess(&mut self, player: &Player, index: Option<usize>, guess: Guess, now: Time) -> Applied {
        self.check_guesser(player.id)?;
        let RaceBoard { racers, variant, .. } = &mut self.board;
        let round = index.map_or_else(|| &self.undealt[0].1, |index| &racers[index].round);
        round.check(guess, variant.length)?;
        let index = index.unwrap_or_else(|| {
            let (secret, round) = self.undealt.remove(0);
            self.secrets.push(secret);
            let player = player.clone();
            racers.push(Racer { player, round, first_guess: now, seconds: 0, has_quit: false });
            racers.len() - 1
        });
        let racer = &mut racers[index];
        racer.round.0.push(Row::truthful(self.secrets[index], guess.code));
        racer.seconds = now.since(racer.first_guess).as_secs();
        Ok(if racer.round.is_found() { GameEvent::Found } else { GameEvent::Missed })
    }

    /// A result for each racer, as if it were the first race of its series.
    pub(super) fn results(&self) -> Vec<GameResult> {
        let RaceBoard { racers, variant, clock, stop, .. } = &self.board;
        let result = |(racer, &secret): (&Racer, &Code)| {
            let ahead = racers.iter().filter(|other| other.rank() < racer.rank()).count();
            let points = racers.iter().filter(|other| other.rank() > racer.rank()).count();
            let place = racer.round.is_found().then_some(ahead + 1);
            let outcome = match stop {
                Some(Stop::CalledOff) => Outcome::Void,
                _ => Outcome::won_if(place == Some(1)),
            };
            let transcript = Transcript::new(*variant, racer.round.rows(), Kind::Race);
            let mut result =
                GameResult::new(&racer.player, outcome, transcript.with_secret(secret));
            let (seconds, clock) = (racer.seconds, *clock);
            result.ending.race =
                Some(RaceResult { place, seconds, points, number: 1, total: points, clock });
            result.ending.stop = *stop;
            result
        };
        racers.iter().zip(&self.secrets).map(result).collect()
    }
}
