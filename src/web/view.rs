//! What each screen is drawn from.

use chrono::NaiveDate;

use crate::{
    game::{GameId, Name, Player, PlayerId, Record, Snapshot, Time},
    solver::Review,
    store::{Settings, StoredResult, StoredTournament},
    usecases::{Summary, review::PlayedRound},
};

pub struct Home {
    pub player: Player,
    /// Those of the player's private chat, which a new game follows.
    pub settings: Settings,
    /// Those in which it is the player's move come first, and duels before the rest.
    pub games: Vec<GameView>,
    /// Those that are on, and have the player in their table.
    pub tournaments: Vec<StoredTournament>,
}

pub struct TournamentView {
    /// Names it in a URL, as if it were a game.
    pub token: String,
    pub viewer: PlayerId,
    pub tournament: StoredTournament,
}

pub struct GameView {
    /// Names the game in a URL.
    pub token: String,
    pub viewer: PlayerId,
    pub snapshot: Snapshot,
    /// Once it is over.
    pub summary: Option<Summary>,
    /// Game time, in which the board's deadlines are.
    pub now: Time,
    pub notes: String,
    /// The title of the group in which it is played.
    pub group: Option<Name>,
    pub is_my_move: bool,
    /// Whether the viewer holds a link to the game, and has no part in it.
    pub is_spectator: bool,
    /// Whether the viewer's clock waits for their page to say that it has shown this.
    pub needs_acknowledgement: bool,
    /// Whether it is a challenge that the viewer could take.
    pub can_accept: bool,
    /// The address to send to a friend, for the viewer's own challenge by link.
    pub invitation: Option<String>,
}

/// A game of which only the results are left.
pub struct Finished {
    pub id: GameId,
    pub own: StoredResult,
    /// The viewer's first, then the opponent's. One with no moves is left out.
    pub rounds: Vec<PlayedRound>,
}

pub struct ReviewView {
    pub id: GameId,
    pub rounds: Vec<PlayedRound>,
    /// Which of the rounds is reviewed.
    pub index: usize,
    pub review: Review,
}

pub struct Card {
    pub player: Player,
    pub record: Record,
    /// The moves lost to weaker guesses in each of the latest games, oldest first.
    pub lost: Vec<f64>,
    pub today: NaiveDate,
}
