//! What a page can ask to see. Nothing here changes a game.

use chrono::NaiveDate;

use super::{
    Actor, Calculation, Result, Transaction,
    history::{self, History},
    leaderboard,
    page::{self, Pass},
    progress::{self, Card},
    review::{self, PlayedRound},
    view::GameView,
};
use crate::{
    game::{Game, GameId, Illegal, Leaderboard, Tab},
    store::{Settings, StoredTournament},
};

#[derive(Clone, Copy)]
pub enum Query {
    Home,
    /// A game, live or finished, or else a tournament.
    Game(Pass),
    History {
        page: usize,
    },
    Top(Tab),
    Rounds(GameId),
    Card,
}

pub enum Found {
    Nothing,
    Home(Home),
    Game(Box<GameView>),
    Tournament(Box<StoredTournament>),
    History(History),
    Top(Leaderboard),
    Rounds(Vec<PlayedRound>),
    /// With today's date.
    Card(Box<Card>, NaiveDate),
    /// There is nothing to show until this has been worked out.
    Work(Box<Calculation>),
}

pub struct Home {
    /// Those of the player's private chat, which a new game follows.
    pub settings: Settings,
    /// Those in which it is the player's move come first, and duels before the rest.
    pub games: Vec<GameView>,
    /// Those that are on, and have the player in their table.
    pub tournaments: Vec<StoredTournament>,
}

pub async fn answer(tx: &mut Transaction<'_>, actor: &Actor, query: Query) -> Result<Found> {
    Ok(match query {
        Query::Home => Found::Home(home(tx, actor).await?),
        Query::Game(pass) => game(tx, actor, pass).await?,
        Query::History { page } => Found::History(history::read(tx, actor, None, page).await?),
        Query::Top(tab) => {
            Found::Top(leaderboard::read(tx, &actor.player, actor.surface.chat, tab).await?)
        }
        Query::Rounds(game) => Found::Rounds(review::rounds(tx, actor, game).await?),
        Query::Card => {
            Found::Card(Box::new(progress::card(tx, actor.player.clone()).await?), tx.today())
        }
    })
}

async fn game(tx: &mut Transaction<'_>, actor: &Actor, pass: Pass) -> Result<Found> {
    if let Some(game) = page::find(tx, actor, pass).await? {
        return Ok(Found::Game(Box::new(GameView::of(
            &game,
            &[],
            Some(&actor.player),
            tx.now().game,
        ))));
    }
    let Some(tournament) = tx.store.tournament(pass.game).await? else {
        return Ok(Found::Game(Box::new(finished(tx, actor, pass).await?)));
    };
    if pass.seal.is_none() && tournament.state.people().all(|id| id != actor.id()) {
        return Err(Illegal::NotAPlayer.into());
    }
    Ok(Found::Tournament(Box::new(tournament)))
}

/// A finished game is open to those who could see it live. The pass's seal must have been checked.
async fn finished(tx: &mut Transaction<'_>, actor: &Actor, pass: Pass) -> Result<GameView> {
    let results = tx.store.named_results(pass.game).await?;
    let may_see = pass.seal.is_some() || results.iter().any(|it| it.player.id == actor.id());
    let view = GameView::finished(pass.game, &results, Some(actor.id()));
    Ok(view.filter(|_| may_see).ok_or(Illegal::GameOver)?)
}

async fn home(tx: &mut Transaction<'_>, actor: &Actor) -> Result<Home> {
    let (id, mut games) = (actor.id(), tx.store.games_of(actor.id()).await?);
    let is_duel = |game: &Game| game.duel().is_some() || game.challenge().is_some();
    games.sort_by_key(|game| (!game.state().is_turn_of(id), !is_duel(game.state())));
    let view = |game| GameView::of(game, &[], Some(&actor.player), tx.now().game);
    let games = games.iter().map(view).collect();
    let mut tournaments = tx.store.tournaments_of(id).await?;
    tournaments.retain(|it| it.state.ending().is_none() && it.state.presence(id).is_some());
    Ok(Home { settings: actor.settings, games, tournaments })
}
