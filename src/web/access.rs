//! Who may see a game, and what of it.

use std::{fmt, num::ParseIntError, str::FromStr};

use super::view::GameView;
use crate::{
    game::{GameId, Invitee, Person, Time},
    store::LiveGame,
    usecases::Summary,
};

/// Names a game in a URL. The seal comes from a button, and lets in whoever could see that button.
#[derive(Clone, Copy)]
pub struct Token {
    pub game: GameId,
    pub seal: Option<u64>,
}

impl From<GameId> for Token {
    fn from(game: GameId) -> Self {
        Self { game, seal: None }
    }
}

impl FromStr for Token {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        Ok(match text.split_once('_') {
            Some((game, seal)) => {
                Self { game: game.parse()?, seal: Some(u64::from_str_radix(seal, 16)?) }
            }
            None => text.parse::<GameId>()?.into(),
        })
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.game)?;
        self.seal.map_or(Ok(()), |seal| write!(f, "_{seal:x}"))
    }
}

/// The token's seal, if it has one, must have been checked.
pub fn may_see(game: &LiveGame, person: &Person, token: Token) -> bool {
    // Knowing the id of a challenge by link is holding its link.
    let is_invited = (game.state().challenge())
        .is_some_and(|challenge| challenge.invitee == Invitee::Link || challenge.names(person));
    token.seal.is_some() || is_invited || game.state().has_player(person.player.id)
}

/// The invitation is left for whoever draws it, since its address depends on how the app is run.
pub fn view(
    game: &LiveGame,
    person: &Person,
    token: Token,
    summary: Option<Summary>,
    now: Time,
) -> GameView {
    let (viewer, state) = (person.player.id, game.state());
    GameView {
        token: token.to_string(),
        viewer,
        snapshot: game.snapshot(Some(viewer)),
        summary,
        now,
        notes: game.app_state(viewer).map(|own| own.notes.clone()).unwrap_or_default(),
        group: game.group().map(|group| group.title.clone()),
        is_my_move: summary.is_none() && state.is_turn_of(viewer),
        is_spectator: !state.admits(viewer),
        needs_acknowledgement: summary.is_none() && state.undelivered_prompt(viewer).is_some(),
        can_accept: summary.is_none()
            && state.challenge().is_some_and(|challenge| challenge.check_taker(person).is_ok()),
        invitation: None,
    }
}
