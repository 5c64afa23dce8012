//! How the players of a tournament stand.

use std::cmp::Ordering;

use super::{
    Earned, Presence, Round, Tournament,
    rounds::{DRAW, WIN},
};
use crate::game::Player;

/// One player's line in the table.
#[derive(Clone, Debug)]
pub struct Line {
    pub(super) entrant: usize,
    /// Those whom nothing separates share it.
    pub place: usize,
    pub player: Player,
    pub presence: Presence,
    pub is_playing: bool,
    pub unplaced: Option<Unplaced>,
    pub points: u32,
    /// The first tie-break: the sum of their opponents' points, with stand-ins for unplayed rounds.
    pub opponents_points: u32,
    /// The second: their mean moves in the duels in which they found the number. A duel stops once
    /// it is lost, so a count of all moves would reward losing.
    pub mean_moves: Option<f64>,
}

/// Why a line is at the foot of the table, and off the podium.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplaced {
    /// They are out of the group, as a cheater may be.
    Gone,
    /// An admin has dropped them, or has excluded them from the group's boards.
    ByAdmin,
    /// It is over, and any points they have came from a bye or a forfeit.
    NoMove,
}

impl Line {
    /// The better line comes first.
    fn compare(&self, other: &Self) -> Ordering {
        let moves = |line: &Self| line.mean_moves.unwrap_or(f64::INFINITY);
        let key = |line: &Self| (line.unplaced.is_none(), line.points, line.opponents_points);
        key(other).cmp(&key(self)).then(moves(self).total_cmp(&moves(other)))
    }
}

impl Tournament {
    /// The leader first. During the sign-up, in the order of joining.
    pub fn table(&self) -> Vec<Line> {
        let entrants = 0..self.entrants.len();
        let worth: Vec<_> = entrants.clone().map(|entrant| self.worth(entrant)).collect();
        let line = |entrant| {
            let earned = self.duels_of(entrant).filter_map(|(_, earned)| earned);
            let finds: Vec<_> =
                earned.filter(|it| it.has_found).map(|it| it.moves as f64).collect();
            let opponents = self.duels_of(entrant).map(|(other, _)| worth[other]);
            Line {
                entrant,
                place: 1,
                player: self.player(entrant),
                presence: self.entrants[entrant].presence,
                is_playing: self.ending.is_none()
                    && self.duels_of(entrant).any(|(_, earned)| earned.is_none()),
                unplaced: self.unplaced(entrant),
                points: points(&self.rounds, entrant),
                opponents_points: opponents.chain(self.virtual_opponent(entrant)).sum(),
                mean_moves: (!finds.is_empty())
                    .then(|| finds.iter().sum::<f64>() / finds.len() as f64),
            }
        };
        let mut lines: Vec<_> = entrants.map(line).collect();
        lines.sort_by(Line::compare);
        for index in 1..lines.len() {
            let is_tied = lines[index].compare(&lines[index - 1]).is_eq();
            lines[index].place = if is_tied { lines[index - 1].place } else { index + 1 };
        }
        lines
    }

    /// The first three places, once it has been played to its end.
    pub fn podium(&self) -> impl Iterator<Item = Line> {
        let is_placed = |line: &Line| {
            self.has_podium() && line.place <= 3 && line.points > 0 && line.unplaced.is_none()
        };
        self.table().into_iter().filter(is_placed)
    }

    /// Those who earn a title.
    pub fn winners(&self) -> impl Iterator<Item = Player> {
        self.podium().filter(|line| line.place == 1).map(|line| line.player)
    }

    fn unplaced(&self, entrant: usize) -> Option<Unplaced> {
        let has_moved = self.duels_of(entrant).any(|(_, it)| it.is_some_and(|it| it.moves > 0));
        match self.entrants[entrant].presence {
            Presence::Gone => Some(Unplaced::Gone),
            Presence::Dropped => Some(Unplaced::ByAdmin),
            // Until the end they may yet move or be included, and are paired by their points.
            _ if !self.has_podium() => None,
            _ if self.entrants[entrant].is_excluded => Some(Unplaced::ByAdmin),
            _ => (!has_moved).then_some(Unplaced::NoMove),
        }
    }

    /// What an entrant adds to each opponent's tie-break: their points, and a draw for each round
    /// that they missed, so that nobody pays for an opponent who left early or came late.
    fn worth(&self, entrant: usize) -> u32 {
        let is_missed =
            |round: &&Round| round.bye != Some(entrant) && round.duel_of(entrant).is_none();
        points(&self.rounds, entrant)
            + self.rounds.iter().filter(is_missed).map(|_| DRAW).sum::<u32>()
    }

    /// The points of the opponent who stands in for an entrant's bye, as on lichess: one who was
    /// level with them before that round, lost it, and has drawn every round since.
    fn virtual_opponent(&self, entrant: usize) -> Option<u32> {
        let bye = self.rounds.iter().position(|round| round.bye == Some(entrant))?;
        let since: u32 = self.rounds[bye + 1..].iter().map(|_| DRAW).sum();
        Some(points(&self.rounds[..bye], entrant) + since)
    }

    /// Each of an entrant's opponents, and what they took from that duel if it is over.
    pub(super) fn duels_of(&self, entrant: usize) -> impl Iterator<Item = (usize, Option<Earned>)> {
        self.rounds.iter().filter_map(move |round| {
            let (pairing, side) = round.duel_of(entrant)?;
            Some((pairing.entrants[side.other()], pairing.score().map(|earned| earned[side])))
        })
    }
}

fn points(rounds: &[Round], entrant: usize) -> u32 {
    let points = |round: &Round| match round.duel_of(entrant) {
        Some((pairing, side)) => pairing.score().map(|earned| earned[side].points),
        None => (round.bye == Some(entrant)).then_some(WIN),
    };
    rounds.iter().filter_map(points).sum()
}
