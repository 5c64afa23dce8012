//! Comings and goings: of players, and of the bot.

use super::{Departure, Refusal, Result, Transaction, interruption, leaderboard, play, tournament};
use crate::{
    game::{ChatId, Forfeit, Game, Interruption, Move, PlayerId, refuse_if},
    store::{Chat, LiveGame},
};

/// Leaving loses a duel or gives up a race, and removing the opponent loses a duel too. A solo game
/// waits for whoever leaves, so that leaving doesn't wipe a bad one.
pub(super) async fn left(
    tx: &mut Transaction,
    chat: ChatId,
    player: PlayerId,
    by: PlayerId,
    how: Departure,
) -> Result {
    let (chat, stored) = tx.store.current_chat(chat).await?;
    if chat == player.private_chat() {
        if stored.is_reachable() {
            tx.store.save_chat(chat, &Chat { is_blocked: true, ..stored });
        }
        tx.store.remove_reminder(player).await?;
    }
    if how == Departure::Banned {
        removed(tx, chat, player).await?;
    }
    let mut games = tx.store.games_in_chat(player, chat).await?;
    if how == Departure::Muted {
        // A tournament is played in private.
        games.retain(|game| game.tournament.is_none());
    } else {
        tournament::entry::left(tx, chat, player).await?;
    }
    for game in games {
        let Some(person) = game.state().player(player).cloned() else { continue };
        let gives_up = match game.state() {
            Game::Race(race) => {
                race.board.is_racing(player) && chat.is_group() && how != Departure::Muted
            }
            Game::Duel(_) | Game::Challenge(_) => by == player,
            Game::Solo(_) | Game::Think(_) => false,
        };
        if gives_up {
            play::apply(tx, game, Some(&person), Move::Forfeit(Forfeit::Left)).await?;
        } else if by != player && game.state().race().is_none() {
            interruption::obstruct(tx, game, Interruption::Removed(player), Some(by)).await?;
        }
    }
    if how == Departure::Left {
        tx.store.set_has_left(chat, player, true).await?;
    }
    Ok(())
}

/// A member is removed from a group. One who never played there, and has no game there to join,
/// leaves no trace: most are spammers, or newcomers who failed a captcha.
async fn removed(tx: &mut Transaction, group: ChatId, player: PlayerId) -> Result {
    tx.store.set_seen(player, group, false).await?;
    let token = tx.key.player_token(player);
    let has_played = tx.store.memberships(player, token).await?.iter().any(|&(id, _)| id == group);
    if has_played || !tx.store.games_in_chat(player, group).await?.is_empty() {
        tx.store.set_removed(token, group, true).await?;
        leaderboard::relist(tx, player).await?;
    }
    Ok(())
}

/// A player has joined a group or written there, so they are a member.
pub async fn note_member(tx: &mut Transaction, group: ChatId, player: PlayerId) -> Result {
    if tx.store.is_removed(|| tx.key.player_token(player), group).await? {
        tx.store.set_removed(tx.key.player_token(player), group, false).await?;
        leaderboard::relist(tx, player).await?;
    }
    Ok(())
}

/// Refuses someone who is removed from the group whose open game this is. They may still hold its
/// link to the app.
pub async fn check_member(tx: &mut Transaction, game: &LiveGame, player: PlayerId) -> Result {
    let Some(group) = game.group().filter(|_| game.state().is_open()) else { return Ok(()) };
    let is_removed = tx.store.is_removed(|| tx.key.player_token(player), group.chat).await?;
    Ok(refuse_if(is_removed, Refusal::RemovedFromGroup)?)
}
