//! A player's finished games, and the score between two players.

use chrono::NaiveDate;

use super::{Actor, Result, Transaction};
use crate::{
    game::{ChatId, GameId, GameResult, Illegal, Kind, Outcome, Player, Score},
    store::{LiveGame, Rival, Serial, StoredResult},
};

/// As many as have a button each in two rows.
pub const PAGE: usize = 8;

/// One page of a player's games, newest first.
pub struct History {
    pub player: Player,
    /// If these are only the duels with one person: who, and the player's score in them.
    pub versus: Option<(Player, Score)>,
    /// From 0.
    pub page: usize,
    /// On all the pages.
    pub games: usize,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub result: StoredResult,
    pub day: NaiveDate,
    /// In a duel with a person, unless they have been forgotten.
    pub opponent: Option<Player>,
}

/// A group is shown only its own games.
pub(super) fn scope(actor: &Actor) -> Option<ChatId> {
    Some(actor.surface.chat).filter(|chat| chat.is_group())
}

/// A page past the end is the last.
pub async fn read(
    tx: &mut Transaction,
    actor: &Actor,
    versus: Option<Player>,
    page: usize,
) -> Result<History> {
    let (id, chat) = (actor.id(), scope(actor));
    let page_of = |games: usize| page.min(games.saturating_sub(1) / PAGE);
    let (versus, games, results) = if let Some(other) = versus.filter(|other| other.id != id) {
        let rival = Rival::Human(other.id);
        let score = tx.store.score(id, rival, chat).await?;
        let results = tx.store.duels(id, rival, chat, page_of(score.games()) * PAGE, PAGE).await?;
        (Some((other, score)), score.games(), results)
    } else {
        let games = tx.store.count_history(id, chat).await?;
        (None, games, tx.store.history(id, chat, page_of(games) * PAGE, PAGE).await?)
    };
    let mut entries = Vec::new();
    for result in results {
        let opponent = match &versus {
            Some((other, _)) => Some(other.clone()),
            None => opponent(tx, &result).await?.map(|(player, _)| player),
        };
        entries.push(Entry { day: tx.calendar.day(result.ended), result, opponent });
    }
    Ok(History { player: actor.player.clone(), versus, page: page_of(games), games, entries })
}

/// The actor's result in a finished game, wherever it was played.
pub async fn own_result(tx: &mut Transaction, actor: &Actor, game: GameId) -> Result<StoredResult> {
    let results = tx.store.results(game).await?;
    let refusal = if results.is_empty() { Illegal::Outdated } else { Illegal::NotAPlayer };
    Ok(results.into_iter().find(|result| result.player == actor.id()).ok_or(refusal)?)
}

/// The other person in a duel and their result, unless they have been forgotten.
pub(super) async fn opponent(
    tx: &mut Transaction,
    own: &StoredResult,
) -> Result<Option<(Player, StoredResult)>> {
    let Kind::Duel { bot: None, .. } = own.transcript.kind else { return Ok(None) };
    let mut results = tx.store.results(own.game).await?.into_iter();
    let Some(other) = results.find(|other| other.player != own.player) else { return Ok(None) };
    Ok(Some((tx.store.player(other.player).await?, other)))
}

/// Whom the actor played in one of their duels.
pub async fn opponent_in(tx: &mut Transaction, actor: &Actor, duel: GameId) -> Result<Player> {
    let own = own_result(tx, actor, duel).await?;
    Ok(opponent(tx, &own).await?.ok_or(Illegal::Outdated)?.0)
}

/// Adds a duel to its pair's score, and returns that as the first side counts it.
pub(super) async fn count_duel(
    tx: &mut Transaction,
    game: &LiveGame,
    results: &[GameResult],
    serial: Serial,
) -> Result<Option<Score>> {
    let Some(one) = results.first().filter(|it| it.outcome != Outcome::Void) else {
        return Ok(None);
    };
    let Kind::Duel { guessed_first, bot, .. } = one.transcript.kind else { return Ok(None) };
    let rival = match (bot, results.get(1)) {
        (Some(level), _) => Rival::Bot(level),
        (None, Some(other)) => {
            tx.store.add_duel(game, other, Rival::Human(one.player.id), serial).await?;
            Rival::Human(other.player.id)
        }
        (None, None) => return Ok(None),
    };
    tx.store.add_duel(game, one, rival, serial).await?;
    let score = tx.store.score(one.player.id, rival, None).await?;
    Ok(Some(if guessed_first { score } else { score.reversed() }))
}

/// Whether the actor has yet to finish a game.
pub async fn is_newcomer(tx: &mut Transaction, actor: &Actor) -> Result<bool> {
    Ok(tx.store.last_played(actor.id()).await?.is_none())
}
