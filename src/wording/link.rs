//! Deep links: `t.me/BOT?start=PAYLOAD` opens the private chat and sends `/start PAYLOAD`.

use std::fmt;

use super::Spelled;
use crate::game::{ChatId, GameId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// Accepts a challenge.
    Join(GameId),
    /// Enters the secret for a group's duel.
    Secret(GameId),
    /// Opens a group's game that is played in private.
    Board(GameId),
    /// Moves one's board in a race to the private chat.
    Race(GameId),
    Review(GameId),
    /// Asks for a button that opens the Mini App, perhaps at a game with its seal.
    App(Option<(GameId, u64)>),
    Help,
    /// Deals the secret of a finished solo game, or goes on with that of a duel or a race.
    Same(GameId),
    /// Joins a tournament, for someone who has asked to in its group.
    Tournament(GameId),
    Daily,
    /// The daily puzzle, from a group whose standings the player joins. The seal stops anyone
    /// from making such a link for a group that they aren't in.
    GroupDaily {
        group: ChatId,
        seal: u64,
    },
}

spelled! { Link:
    "join" game => [Self::Join(game)],
    "secret" game => [Self::Secret(game)],
    "board" game => [Self::Board(game)],
    "race" game => [Self::Race(game)],
    "review" game => [Self::Review(game)],
    "app" game seal => [Self::App(Some((game, seal)))],
    "app" => [Self::App(None)],
    "help" => [Self::Help],
    "same" game => [Self::Same(game)],
    "tournament" id => [Self::Tournament(id)],
    "daily" group seal => [Self::GroupDaily { group, seal }],
    "daily" => [Self::Daily],
}

impl Link {
    pub fn decode(payload: &str) -> Option<Self> {
        Self::from_spelling(payload, "_")
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spell("_"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_payload_is_read_and_spelled_the_same() {
        for payload in [
            "help",
            "app",
            "app_1f_ff",
            "join_1f",
            "board_1f",
            "same_1f",
            "race_1f",
            "review_1f",
            "tournament_1f",
            "secret_7fffffffffffffff",
            "daily",
            "daily_-1001234567890_ff",
        ] {
            let decoded = Link::decode(payload).map(|link| link.to_string());
            assert_eq!(decoded.as_deref(), Some(payload));
        }
        for payload in ["", "join", "join_", "join_zz", "daily_1", "secret_1_2"] {
            assert_eq!(Link::decode(payload), None);
        }
    }
}
