//! Finished duels, by pair.

use super::{
    LiveGame, Result, Serial, Store, StoredResult,
    history::chat_or_all,
    results::{outcome_name, read_outcome, select_results},
};
use crate::game::{ChatId, GameId, GameResult, Level, Name, Player, PlayerId, Score};

#[derive(Clone, Copy)]
pub enum Rival {
    Human(PlayerId),
    Bot(Level),
}

impl Rival {
    fn id(self) -> i64 {
        match self {
            Self::Human(player) => player.0,
            Self::Bot(Level::Easy) => -1,
            Self::Bot(Level::Normal) => -2,
            Self::Bot(Level::Master) => -3,
        }
    }
}

impl Store {
    pub async fn add_duel(
        &mut self,
        game: &LiveGame,
        own: &GameResult,
        rival: Rival,
        serial: Serial,
    ) -> Result<()> {
        let sql = "INSERT INTO duels (player_id, opponent_id, serial, game_id, chat_id, outcome) \
                   VALUES ($1, $2, $3, $4, $5, $6)";
        let (player, outcome) = (own.player.id, outcome_name(own.outcome));
        self.write(query!(sql, player, rival.id(), serial, game.id, game.home_of(player), outcome))
            .await
    }

    /// In one chat, or in all.
    pub async fn score(
        &mut self,
        player: PlayerId,
        rival: Rival,
        chat: Option<ChatId>,
    ) -> Result<Score> {
        let sql = "SELECT outcome, COUNT(*) AS count FROM duels \
                   WHERE player_id = $1 AND opponent_id = $2 AND ($3 = chat_id OR $3 = 0) \
                   GROUP BY outcome";
        let counts = query!(sql, player, rival.id(), chat_or_all(chat));
        let mut score = Score::default();
        for (outcome, count) in self.all::<(String, i64)>(counts).await? {
            score.add(read_outcome(&outcome), count as usize);
        }
        Ok(score)
    }

    /// The people whom a player has duelled last, each with one of their duels.
    pub async fn latest_opponents(&mut self, player: PlayerId) -> Result<Vec<(Player, GameId)>> {
        let sql = "SELECT opponent_id, name, MAX(game_id) AS game_id FROM duels \
               JOIN players ON id = opponent_id WHERE player_id = $1 \
               GROUP BY opponent_id, name ORDER BY MAX(serial) DESC LIMIT 20";
        let read = |(id, name, game): (_, String, _)| {
            (Player::new(PlayerId(id), Name::new(&name)), GameId(game))
        };
        Ok(self.all(query!(sql, player)).await?.into_iter().map(read).collect())
    }

    /// The player's results against a rival, newest first.
    pub async fn duels(
        &mut self,
        player: PlayerId,
        rival: Rival,
        chat: Option<ChatId>,
        skip: usize,
        take: usize,
    ) -> Result<Vec<StoredResult>> {
        // Sorted here: with an ORDER BY, SQLite would go through all the player's results.
        let sql = select_results!(
            "WHERE (game_id, player_id) IN (SELECT game_id, player_id FROM duels \
             WHERE player_id = $1 AND opponent_id = $2 AND ($3 = chat_id OR $3 = 0) \
             ORDER BY serial DESC LIMIT $4 OFFSET $5)"
        );
        let page = query!(sql, player, rival.id(), chat_or_all(chat), take, skip);
        let mut results = self.stored_results(page).await?;
        results.sort_by_key(|result| std::cmp::Reverse(result.serial));
        Ok(results)
    }
}
