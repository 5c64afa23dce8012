//! Deep links: `t.me/BOT?start=PAYLOAD` opens the private chat and sends `/start PAYLOAD`.

use std::fmt;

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

impl Link {
    pub fn decode(payload: &str) -> Option<Self> {
        Some(match *payload.split('_').collect::<Vec<_>>() {
            ["join", game] => Self::Join(game.parse().ok()?),
            ["secret", game] => Self::Secret(game.parse().ok()?),
            ["board", game] => Self::Board(game.parse().ok()?),
            ["race", game] => Self::Race(game.parse().ok()?),
            ["review", game] => Self::Review(game.parse().ok()?),
            ["app"] => Self::App(None),
            ["app", game, seal] => {
                Self::App(Some((game.parse().ok()?, u64::from_str_radix(seal, 16).ok()?)))
            }
            ["help"] => Self::Help,
            ["same", game] => Self::Same(game.parse().ok()?),
            ["tournament", id] => Self::Tournament(id.parse().ok()?),
            ["daily"] => Self::Daily,
            ["daily", group, seal] => Self::GroupDaily {
                group: ChatId(group.parse().ok()?),
                seal: u64::from_str_radix(seal, 16).ok()?,
            },
            _ => return None,
        })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Join(game) => write!(f, "join_{game}"),
            Self::Secret(game) => write!(f, "secret_{game}"),
            Self::Board(game) => write!(f, "board_{game}"),
            Self::Race(game) => write!(f, "race_{game}"),
            Self::Review(game) => write!(f, "review_{game}"),
            Self::App(None) => write!(f, "app"),
            Self::App(Some((game, seal))) => write!(f, "app_{game}_{seal:x}"),
            Self::Help => write!(f, "help"),
            Self::Same(game) => write!(f, "same_{game}"),
            Self::Tournament(id) => write!(f, "tournament_{id}"),
            Self::Daily => write!(f, "daily"),
            Self::GroupDaily { group, seal } => write!(f, "daily_{}_{seal:x}", group.0),
        }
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
            assert_eq!(
                Link::decode(payload).map(|link| link.to_string()).as_deref(),
                Some(payload)
            );
        }
        for payload in ["", "join", "join_", "join_zz", "daily_1", "secret_1_2"] {
            assert_eq!(Link::decode(payload), None);
        }
    }
}
