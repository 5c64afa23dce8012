//! What a group's admins do about its players and games. The caller has checked that they are one.

use super::{Actor, Event, Refusal, Result, Transaction, leaderboard, play};
use crate::{
    game::{ChatId, GameId, Move, Person, Player, PlayerId},
    store::LiveGame,
};

/// Returns whether that is a change.
async fn set_excluded(
    tx: &mut Transaction<'_>,
    group: ChatId,
    player: PlayerId,
    is_excluded: bool,
) -> Result<bool> {
    let is_change = tx.store.set_excluded(tx.key.player_token(player), group, is_excluded).await?;
    leaderboard::relist(tx, player).await?;
    Ok(is_change)
}

pub(super) async fn exclude(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    player: Player,
    is_excluded: bool,
) -> Result {
    if !set_excluded(tx, actor.surface.chat, player.id, is_excluded).await? {
        return Err(
            if is_excluded { Refusal::AlreadyExcluded } else { Refusal::NotExcluded }.into()
        );
    }
    tx.events.push(Event::Excluded { player, is_excluded });
    Ok(())
}

/// A member is banned from a group. One who never played there leaves no trace: most are spammers,
/// or newcomers who failed a captcha and will be back.
pub(super) async fn banned_from(
    tx: &mut Transaction<'_>,
    group: ChatId,
    player: PlayerId,
) -> Result {
    tx.store.set_seen(player, group, false).await?;
    let groups = tx.store.memberships(player, tx.key.player_token(player)).await?;
    let games = tx.store.games_at_hand(player, group).await?;
    if groups.iter().any(|&(id, _)| id == group)
        || games.iter().any(|game| game.state().has_player(player))
    {
        set_excluded(tx, group, player, true).await?;
    }
    Ok(())
}

/// Whether this person plays in the game, or is the one whom it challenges.
pub fn has_stake(game: &LiveGame, person: &Person) -> bool {
    game.state().has_player(person.player.id)
        || game.state().challenge().is_some_and(|challenge| challenge.names(person))
}

pub(super) async fn void(tx: &mut Transaction<'_>, actor: &Actor, game: GameId) -> Result {
    let game = tx.live_game(game).await?;
    // They may have joined it while Telegram was being asked about them.
    if has_stake(&game, &actor.person) {
        return Err(Refusal::OwnGame.into());
    }
    play::apply(tx, game, None, Move::Void).await
}
