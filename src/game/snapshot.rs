//! What one viewer may see of a game.

use super::{
    Challenge, Code, Daily, Game, GameId, PlayerId, Practice, Race, Solo, Think,
    duel::{DuelBoard, Pair},
};

/// Every board is drawn from one of these. It has no `Debug`, since it may hold the viewer's secret.
#[derive(Clone)]
pub struct Snapshot {
    pub id: GameId,
    /// Rises with every change to the game.
    pub version: u64,
    pub board: Board,
    /// What the viewer has tapped on the keypad so far.
    pub draft: Vec<u8>,
}

/// A secret is here only if it is the viewer's own, or the game is over.
#[derive(Clone)]
pub enum Board {
    Solo(Solo, Option<Code>),
    Daily(Daily, Option<Code>),
    Race(Race, Option<Code>),
    Practice(Practice, Option<Code>),
    Think(Think),
    Challenge(Challenge),
    Duel(Box<DuelBoard>, Pair<Option<Code>>),
}

impl Snapshot {
    /// With no viewer, it is what anyone may see.
    pub fn of(game: &Game, id: GameId, version: u64, viewer: Option<PlayerId>) -> Self {
        let mut draft = Vec::new();
        let board = match game {
            Game::Solo(solo) => Board::Solo(solo.board.clone(), solo.revealed()),
            Game::Daily(daily) => Board::Daily(daily.board.clone(), daily.revealed()),
            Game::Race(race) => Board::Race(race.board.clone(), race.revealed()),
            Game::Practice(game) => Board::Practice(game.board.clone(), game.revealed()),
            Game::Think(think) => Board::Think(think.clone()),
            Game::Challenge(challenge) => Board::Challenge(challenge.clone()),
            Game::Duel(duel) => {
                let side = viewer.and_then(|viewer| duel.board().side_of(viewer));
                draft.extend(side.into_iter().flat_map(|side| duel.draft_of(side)));
                Board::Duel(Box::new(duel.board().clone()), duel.secrets_seen_by(side))
            }
        };
        Self { id, version, board, draft }
    }

    /// The secret that this player keeps, if they are the viewer and have set one.
    pub fn secret_of(&self, player: PlayerId) -> Option<Code> {
        let Board::Duel(duel, secrets) = &self.board else { return None };
        secrets[duel.side_of(player)?]
    }
}
