//! Tournaments, and the people by whom they are found.

use serde::{Deserialize, Serialize};

use super::{MessageId, Result, Store, Surface, encode};
use crate::game::{ChatId, GameId, PlayerId, Time, tournament::Tournament};

/// Its id is of the games' kind, so that messages and the app can refer to either.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredTournament {
    pub id: GameId,
    /// Where its table is shown.
    pub surface: Surface,
    pub state: Tournament,
}

/// The part that a duel has in a tournament.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct TournamentRound {
    pub tournament: GameId,
    pub number: usize,
}

impl Store {
    pub async fn tournament(&mut self, id: GameId) -> Result<Option<StoredTournament>> {
        let sql = "SELECT id, state FROM tournaments WHERE id = $1";
        Ok(self.readable_rows("tournaments", query!(sql, id)).await?.pop())
    }

    pub async fn tournaments_in(&mut self, group: ChatId) -> Result<Vec<StoredTournament>> {
        let sql = "SELECT id, state FROM tournaments WHERE chat_id = $1 ORDER BY id";
        self.readable_rows("tournaments", query!(sql, group)).await
    }

    /// Those that hold this player's id.
    pub async fn tournaments_of(&mut self, player: PlayerId) -> Result<Vec<StoredTournament>> {
        let sql = "SELECT id, state FROM tournaments WHERE id IN \
                   (SELECT tournament_id FROM entrants WHERE player_id = $1) ORDER BY deadline";
        self.readable_rows("tournaments", query!(sql, player)).await
    }

    pub async fn due_tournaments(&mut self, now: Time) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM tournaments WHERE deadline <= $1 ORDER BY deadline LIMIT 20";
        self.ids(query!(sql, now), GameId).await
    }

    pub async fn save_tournament(&mut self, tournament: &StoredTournament) -> Result<()> {
        let StoredTournament { id, surface, state } = tournament;
        let sql = "INSERT INTO tournaments (id, chat_id, deadline, state) VALUES ($1, $2, $3, $4) \
                   ON CONFLICT (id) DO UPDATE SET chat_id = $2, deadline = $3, state = $4";
        self.write(query!(sql, *id, surface.chat, state.deadline(), encode(tournament))).await?;
        self.remove_entrants(*id).await?;
        let rows = state.people().map(|player| values![player, *id]).collect();
        let sql =
            "INSERT INTO entrants (player_id, tournament_id) VALUES {rows} ON CONFLICT DO NOTHING";
        self.write_rows(sql, rows).await
    }

    /// Notes which message a tournament's table is.
    pub async fn save_table_message(&mut self, id: GameId, message: MessageId) -> Result<()> {
        let Some(mut tournament) = self.tournament(id).await? else { return Ok(()) };
        tournament.surface.message = Some(message);
        self.save_tournament(&tournament).await
    }

    pub async fn remove_tournament(&mut self, id: GameId) -> Result<()> {
        self.write(query!("DELETE FROM tournaments WHERE id = $1", id)).await?;
        self.remove_entrants(id).await
    }

    async fn remove_entrants(&mut self, id: GameId) -> Result<()> {
        self.write(query!("DELETE FROM entrants WHERE tournament_id = $1", id)).await
    }
}
