//! The solo game: the bot keeps a secret, and counts the attempts.

use super::Interruption;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    GameEvent, GameId, GameResult, Hint, Illegal, Kind, Length, Move, Outcome, Player, Round,
    Transcript, Variant, WithSecret,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solo {
    pub player: Player,
    pub variant: Variant,
    pub round: Round,
    pub hints: usize,
    /// The hint for the coming move, once it has been paid for.
    pub hint: Option<Hint>,
    /// The player's other game that counts globally, and so keeps this one from counting. Whoever
    /// could have many open at once would finish only the lucky ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<GameId>,
}

impl Solo {
    const LEAST_SCORE_FOR_QUITTING: usize = 12;
    const PENALTY_FOR_QUITTING: usize = 4;

    pub fn start(player: Player, variant: Variant, rng: &mut impl Rng) -> WithSecret<Self> {
        let board =
            Self { player, variant, round: Round::default(), hints: 0, hint: None, rival: None };
        WithSecret::new(variant.random_secret(rng), board)
    }

    /// Whether it has had its first guess or hint.
    pub fn has_begun(&self) -> bool {
        self.score().is_some()
    }

    pub fn can_be_ranked(&self) -> bool {
        self.variant.length == Length::STANDARD
    }

    /// The score if the game ended now; none for a game that never got going.
    pub fn score(&self) -> Option<usize> {
        let reached = self.round.moves() + self.hints;
        match reached {
            0 => None,
            _ if self.round.is_found() => Some(reached),
            _ => Some(Self::LEAST_SCORE_FOR_QUITTING.max(reached + Self::PENALTY_FOR_QUITTING)),
        }
    }

    pub fn result(&self) -> GameResult {
        GameResult {
            player: self.player.clone(),
            outcome: Outcome::won_if(self.round.is_found()),
            score: self.score().unwrap_or(0),
            ranked: self.has_begun() && self.can_be_ranked(),
            is_global: self.rival.is_none(),
            transcript: Transcript::new(self.variant, &self.round, Kind::Solo),
        }
    }
}

impl AsMut<Round> for Solo {
    fn as_mut(&mut self) -> &mut Round {
        &mut self.round
    }
}

impl WithSecret<Solo> {
    pub(super) fn apply(&mut self, made: Move) -> Result<GameEvent, Illegal> {
        match made {
            Move::Guess(guess) => self.play(guess).inspect(|_| self.board.hint = None),
            // A hint is paid for when it is shown, so one that comes after the next move is free.
            Move::Hint { rows, hint } if rows == self.board.round.rows() => {
                self.board.hints += usize::from(self.board.hint.is_none());
                self.board.hint.get_or_insert(hint);
                Ok(GameEvent::Hinted)
            }
            Move::Rival(rival) if !self.board.has_begun() && self.board.can_be_ranked() => {
                self.board.rival = rival;
                Ok(GameEvent::RivalNoted)
            }
            Move::Interrupt(cause) if self.board.has_begun() => Ok(GameEvent::WentPrivate(cause)),
            Move::Forfeit(_) | Move::Erase | Move::Interrupt(Interruption::CalledOff) => {
                Ok(self.end())
            }
            other => Err(other.refusal()),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::{Code, Guess, Name, PlayerId, Time};

    fn guess(code: Code) -> Move {
        Move::Guess(Guess { code, is_claim: false, dated: Time(0) })
    }

    fn start(variant: Variant, seed: u64) -> (WithSecret<Solo>, Code) {
        let player = Player { id: PlayerId(1), name: Name::new("Ann") };
        let solo = Solo::start(player, variant, &mut StdRng::seed_from_u64(seed));
        let mut peek = solo.clone();
        peek.end();
        (solo, peek.revealed().unwrap())
    }

    fn after_misses(misses: usize) -> (WithSecret<Solo>, Code) {
        let (mut solo, secret) = start(Variant::STANDARD, 1);
        for code in Code::all(Length::STANDARD).filter(|code| *code != secret).take(misses) {
            solo.apply(guess(code)).unwrap();
        }
        (solo, secret)
    }

    #[test]
    fn quitting_never_pays() {
        for (misses, score) in [(0, None), (1, Some(12)), (8, Some(12)), (9, Some(13))] {
            assert_eq!(after_misses(misses).0.board.score(), score);
        }
    }

    #[test]
    fn a_move_pays_for_one_hint_at_most() {
        let (mut solo, secret) = after_misses(2);
        let hint = Hint { guess: secret, candidates: 1, exact: true };
        let hint = Move::Hint { rows: solo.board.round.rows().to_vec(), hint };
        solo.apply(hint.clone()).unwrap();
        solo.apply(hint).unwrap();
        solo.apply(guess(secret)).unwrap();
        assert_eq!(solo.board.score(), Some(4));
    }

    #[test]
    fn the_hundredth_miss_gives_up() {
        assert_eq!(after_misses(99).0.revealed(), None);
        let (solo, secret) = after_misses(100);
        assert_eq!(solo.revealed(), Some(secret));
        let ann = solo.board.player.clone().into();
        let late =
            crate::game::Game::Solo(solo).apply(Some(&ann), guess(secret), Default::default());
        assert_eq!(late, Err(Illegal::GameOver));
    }

    #[test]
    fn only_the_magazine_secret_never_starts_with_zero() {
        let zeros = |leading_zero| {
            let variant = Variant { leading_zero, ..Variant::STANDARD };
            (0..300).filter(|&seed| start(variant, seed).1.digits()[0] == 0).count()
        };
        assert_eq!(zeros(false), 0);
        assert!((15..50).contains(&zeros(true)));
    }
}
