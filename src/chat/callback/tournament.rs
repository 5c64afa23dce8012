//! The buttons of a tournament.

use serde::{Deserialize, Serialize};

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

spelled! { TournamentCallback:
    "join" => [Self::Join],
    "withdraw" => [Self::Withdraw],
    "begin" => [Self::Begin],
    "cancel" => [Self::Cancel],
    "table" => [Self::Table],
    "list" => [Self::OpenList],
    "back" => [Self::BackToList],
    "entrant" entrant => [Self::Entrant(entrant)],
    "void" entrant round => [Self::Void { entrant, round }],
    "drop" entrant => [Self::Drop(entrant)],
}
