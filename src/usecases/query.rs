//! What a page can ask to see. Nothing here changes a game.

use chrono::NaiveDate;

use super::{
    Actor, Calculation, Result, Transaction,
    history::{self, History},
    leaderboard,
    page::{self, Pass},
    progress::{self, Card},
    review::{self, PlayedRound, WorkedSolution},
    view::GameView,
};
use crate::{
    game::{
        Casual, ChatId, Game, GameId, Illegal, Kind, Leaderboard, Name, Player, Tab, refuse_if,
    },
    store::{Settings, StoredResult, StoredTournament},
};

#[derive(Clone, Copy)]
pub enum Query {
    Home,
    /// A game, live or finished, or else a tournament.
    Game(Pass),
    /// A duel stands for the opponent whose duels alone are listed.
    History {
        page: usize,
        duel: Option<GameId>,
    },
    /// The global board, or that of one of the actor's groups.
    Top(Tab, Option<ChatId>),
    Solution(GameId),
    Rounds(GameId),
    Card,
}

pub enum Found {
    Nothing,
    Home(Box<Home>),
    Game(Box<GameView>),
    Tournament(Box<StoredTournament>),
    /// With the latest opponents, each by one of their duels.
    History(History, Vec<(Player, GameId)>),
    Top(Leaderboard, Groups),
    Solution(WorkedSolution),
    Rounds(Vec<PlayedRound>),
    /// With today's date.
    Card(Box<Card>, Casual, NaiveDate),
    /// There is nothing to show until this has been worked out.
    Work(Box<Calculation>),
}

/// The groups whose boards a player can see.
pub struct Groups {
    pub all: Vec<(ChatId, Name)>,
    pub shown: Option<ChatId>,
}

pub struct Home {
    /// Today's daily puzzle, once they have finished it.
    pub daily: Option<StoredResult>,
    /// Those of the player's private chat, which a new game follows.
    pub settings: Settings,
    /// Those in which it is the player's move come first, and duels before the rest.
    pub games: Vec<GameView>,
    /// Those that have the player in their table, the finished ones last.
    pub tournaments: Vec<StoredTournament>,
}

pub async fn answer(tx: &mut Transaction, actor: &Actor, query: Query) -> Result<Found> {
    Ok(match query {
        Query::Home => Found::Home(Box::new(home(tx, actor).await?)),
        Query::Game(pass) => game(tx, actor, pass).await?,
        Query::History { page, duel } => {
            let versus = match duel {
                Some(duel) => Some(history::opponent_in(tx, actor, duel).await?),
                None => None,
            };
            let history = history::read(tx, actor, versus, page).await?;
            Found::History(history, tx.store.latest_opponents(actor.id()).await?)
        }
        Query::Top(tab, shown) => {
            let all = tx.store.groups_of(actor.id(), tx.key.player_token(actor.id())).await?;
            let is_own = shown.is_none_or(|group| all.iter().any(|(own, _)| *own == group));
            refuse_if(!is_own, Illegal::NotAPlayer)?;
            let chat = shown.unwrap_or(actor.surface.chat);
            let tab = Tab { global: shown.is_none(), ..tab };
            let board = leaderboard::read(tx, &actor.player, chat, tab).await?;
            Found::Top(board, Groups { all, shown })
        }
        Query::Solution(game) => Found::Solution(review::solution(tx, actor, game).await?),
        Query::Rounds(game) => Found::Rounds(review::rounds(tx, actor, game).await?),
        Query::Card => {
            let card = progress::card(tx, actor.player.clone()).await?;
            Found::Card(Box::new(card), tx.store.casual_games(actor.id()).await?, tx.today())
        }
    })
}

/// A finished game is open to those who could see it live. [`page::find`] checks the pass's seal.
async fn game(tx: &mut Transaction, actor: &Actor, pass: Pass) -> Result<Found> {
    let view = if let Some(game) = page::find(tx, actor, pass).await? {
        GameView::of(&game, &[], Some(&actor.player), tx.now().game)
    } else if let Some(tournament) = tx.store.tournament(pass.game).await? {
        let may_see = pass.seal.is_some() || tournament.state.people().any(|id| id == actor.id());
        refuse_if(!may_see, Illegal::NotAPlayer)?;
        return Ok(Found::Tournament(Box::new(tournament)));
    } else {
        let results = tx.store.named_results(pass.game).await?;
        let may_see = pass.seal.is_some() || results.iter().any(|it| it.player.id == actor.id());
        refuse_if(!may_see, Illegal::GameOver)?;
        GameView::finished(pass.game, &results, Some(actor.id())).ok_or(Illegal::GameOver)?
    };
    Ok(Found::Game(Box::new(view)))
}

async fn home(tx: &mut Transaction, actor: &Actor) -> Result<Home> {
    let (id, mut games) = (actor.id(), tx.store.games_of(actor.id()).await?);
    let today = tx.today();
    let is_duel = |game: &Game| game.duel().is_some() || game.challenge().is_some();
    games.sort_by_key(|game| (!game.state().is_turn_of(id), !is_duel(game.state())));
    let view = |game| GameView::of(game, &[], Some(&actor.player), tx.now().game);
    let games = games.iter().map(view).collect();
    let mut tournaments = tx.store.tournaments_of(id).await?;
    tournaments.retain(|it| {
        it.state.presence(id).is_some() && (it.state.ending().is_none() || it.state.round() > 0)
    });
    tournaments.sort_by_key(|it| it.state.ending().is_some());
    let is_todays =
        |it: &StoredResult| matches!(it.transcript.kind, Kind::Daily { day, .. } if day == today);
    let daily = tx.store.last_daily(id).await?.filter(is_todays);
    Ok(Home { daily, settings: actor.settings, games, tournaments })
}
