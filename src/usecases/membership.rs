//! Comings and goings: of players, and of the bot.

use super::{Departure, Result, Transaction, moderation, play, tournament};
use crate::{
    game::{ChatId, Forfeit, Game, GameId, Move, Person, PlayerId},
    store::{Chat, LiveGame},
};

fn duelist(game: &LiveGame, player: PlayerId) -> Option<Person> {
    game.state().seat(player)?;
    game.state().player(player).cloned().map(Into::into)
}

/// These games can no longer be shown. A duelist who brought that about loses. A tournament's
/// duels don't need their group.
pub async fn cut_off(tx: &mut Transaction<'_>, games: Vec<GameId>, by: Option<PlayerId>) -> Result {
    for id in games {
        let game = tx.live_game(id).await?;
        match by.and_then(|by| duelist(&game, by)) {
            _ if game.tournament.is_some() => {}
            Some(culprit) => {
                play::apply(tx, game, Some(&culprit), Move::Forfeit(Forfeit::Obstructed)).await?
            }
            None => play::by_system(tx, id, Move::Unreachable).await?,
        }
    }
    Ok(())
}

/// Leaving loses a duel, and so does removing the opponent. A solo game stays, so that leaving
/// doesn't wipe a bad one.
pub async fn left(
    tx: &mut Transaction<'_>,
    chat: ChatId,
    player: PlayerId,
    by: PlayerId,
    how: Departure,
) -> Result {
    let (chat, stored) = tx.store.current_chat(chat).await?;
    if chat == player.private_chat() && stored.is_reachable() {
        tx.store.save_chat(chat, &Chat { is_blocked: true, ..stored }).await?;
    }
    if chat == player.private_chat() {
        tx.store.remove_reminder(player).await?;
    }
    if how == Departure::Banned {
        moderation::banned_from(tx, chat, player).await?;
    }
    let mut games = tx.store.games_at_hand(player, chat).await?;
    if how == Departure::Muted {
        // A tournament is played in private.
        games.retain(|game| game.tournament.is_none());
    } else {
        tournament::entry::left(tx, chat, player).await?;
    }
    for game in games {
        let Some(person) = game.state().player(player).cloned().map(Into::into) else { continue };
        let (person, made) = match duelist(&game, by) {
            _ if by == player => (person, Move::Forfeit(Forfeit::Left)),
            Some(opponent) => (opponent, Move::Forfeit(Forfeit::Obstructed)),
            None => (person, Move::Removed),
        };
        match game.state() {
            Game::Duel(_) | Game::Challenge(_) => {
                play::apply(tx, game, Some(&person), made).await?
            }
            Game::Solo(_) | Game::Practice(_) | Game::Daily(_) | Game::Race(_) | Game::Think(_) => {
            }
        }
    }
    Ok(())
}
