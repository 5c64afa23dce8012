//! How the players of a tournament stand.

use std::cmp::Ordering;

use super::{Earned, Presence, Tournament, rounds::WIN};
use crate::game::{Player, duel::Side};

/// One player's line in the table.
#[derive(Clone, Debug)]
pub struct Line {
    pub(super) entrant: usize,
    /// Those whom nothing separates share it.
    pub place: usize,
    pub player: Player,
    pub presence: Presence,
    pub is_playing: bool,
    pub points: u32,
    /// The first tie-break: the sum of the points of everyone they have been paired with.
    pub opponents_points: u32,
    /// The second: their mean moves in the duels in which they found the number. A duel stops once
    /// it is lost, so a count of all moves would reward losing.
    pub mean_moves: Option<f64>,
}

impl Line {
    /// The better line comes first. Whoever is out of the group, as a cheater may be, comes last.
    fn compare(&self, other: &Self) -> Ordering {
        let moves = |line: &Self| line.mean_moves.unwrap_or(f64::INFINITY);
        let key =
            |line: &Self| (line.presence != Presence::Gone, line.points, line.opponents_points);
        key(other).cmp(&key(self)).then(moves(self).total_cmp(&moves(other)))
    }
}

impl Tournament {
    /// The leader first. During the sign-up, in the order of joining.
    pub fn table(&self) -> Vec<Line> {
        let entrants = 0..self.entrants.len();
        let points: Vec<_> = entrants.clone().map(|entrant| self.points(entrant)).collect();
        let line = |entrant| {
            let earned = self.duels_of(entrant).filter_map(|(_, earned)| earned);
            let finds: Vec<_> =
                earned.filter(|it| it.has_found).map(|it| it.moves as f64).collect();
            Line {
                entrant,
                place: 1,
                player: self.player(entrant),
                presence: self.entrants[entrant].presence,
                is_playing: self.ending.is_none()
                    && self.duels_of(entrant).any(|(_, earned)| earned.is_none()),
                points: points[entrant],
                opponents_points: self.duels_of(entrant).map(|(other, _)| points[other]).sum(),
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
            self.has_podium()
                && line.place <= 3
                && line.points > 0
                && line.presence != Presence::Gone
        };
        self.table().into_iter().filter(is_placed)
    }

    /// Those who earn a title.
    pub fn winners(&self) -> impl Iterator<Item = Player> {
        self.podium().filter(|line| line.place == 1).map(|line| line.player)
    }

    fn points(&self, entrant: usize) -> u32 {
        let byes = self.rounds.iter().filter(|round| round.bye == Some(entrant)).map(|_| WIN);
        self.duels_of(entrant).filter_map(|(_, earned)| Some(earned?.points)).chain(byes).sum()
    }

    /// Each of an entrant's opponents, and what they took from that duel if it is over.
    pub(super) fn duels_of(&self, entrant: usize) -> impl Iterator<Item = (usize, Option<Earned>)> {
        self.rounds.iter().flat_map(|round| &round.pairings).filter_map(move |pairing| {
            let side = Side::BOTH.into_iter().find(|&side| pairing.entrants[side] == entrant)?;
            Some((pairing.entrants[side.other()], pairing.earned.map(|earned| earned[side])))
        })
    }
}
