//! The buttons of a tournament.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Words;

/// An entrant is given by their index among the tournament's entrants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TournamentCallback {
    Join,
    Withdraw,
    Begin,
    Cancel,
    /// Shows one of its players the table, in their private chat.
    Table,
    /// Sends the admins' list of entrants.
    OpenList,
    /// Turns an entrant's page back into that list.
    BackToList,
    /// Turns the list into this entrant's page.
    Entrant(usize),
    Void {
        entrant: usize,
        round: usize,
    },
    Drop(usize),
}

const PLAIN: Words<TournamentCallback> = Words(&[
    (TournamentCallback::Join, "join"),
    (TournamentCallback::Withdraw, "withdraw"),
    (TournamentCallback::Begin, "begin"),
    (TournamentCallback::Cancel, "cancel"),
    (TournamentCallback::Table, "table"),
    (TournamentCallback::OpenList, "list"),
    (TournamentCallback::BackToList, "back"),
]);

impl fmt::Display for TournamentCallback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Entrant(entrant) => write!(f, "entrant:{entrant}"),
            Self::Void { entrant, round } => write!(f, "void:{entrant}:{round}"),
            Self::Drop(entrant) => write!(f, "drop:{entrant}"),
            plain => f.write_str(PLAIN.spell(plain)),
        }
    }
}

impl TournamentCallback {
    pub(super) fn decode(words: &[&str]) -> Option<Self> {
        Some(match *words {
            ["entrant", entrant] => Self::Entrant(entrant.parse().ok()?),
            ["void", entrant, round] => {
                Self::Void { entrant: entrant.parse().ok()?, round: round.parse().ok()? }
            }
            ["drop", entrant] => Self::Drop(entrant.parse().ok()?),
            [plain] => PLAIN.read(plain)?,
            _ => return None,
        })
    }
}
