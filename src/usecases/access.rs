//! Who may use the bot: the operator's lists of groups and owners, and the bans.

use super::{Refusal, Result, Transaction};
use crate::game::{ChatId, PlayerId};

/// The operator's choices.
#[derive(Clone, Default)]
pub struct Access {
    /// With none, the bot is open to all.
    pub groups: Vec<ChatId>,
    pub owners: Vec<PlayerId>,
}

impl Access {
    pub fn is_private(&self) -> bool {
        !self.groups.is_empty()
    }

    pub fn is_owner(&self, player: PlayerId) -> bool {
        self.owners.contains(&player)
    }

    pub fn check_owner(&self, player: PlayerId) -> Result {
        if self.is_owner(player) { Ok(()) } else { Err(Refusal::OwnersOnly(player).into()) }
    }
}

/// An owner never is, or nobody might be left to lift the ban.
pub async fn is_banned(tx: &mut Transaction, player: PlayerId) -> Result<bool> {
    Ok(!tx.access.is_owner(player) && tx.store.is_banned(|| tx.key.player_token(player)).await?)
}

/// The allowed groups, under the ids that they have now.
pub async fn allowed_groups(tx: &mut Transaction) -> Result<Vec<ChatId>> {
    let mut groups = Vec::new();
    for &listed in &tx.access.groups {
        groups.push(tx.store.current_id(listed).await?);
    }
    Ok(groups)
}

/// Whether this is a group in which the bot must not stay. Either of its ids may be the listed one.
pub async fn is_forbidden(tx: &mut Transaction, chat: ChatId) -> Result<bool> {
    if !tx.access.is_private() || !chat.is_group() || chat.is_inline() {
        return Ok(false);
    }
    let allowed = allowed_groups(tx).await?;
    Ok(!allowed.contains(&chat) && !allowed.contains(&tx.store.current_chat(chat).await?.0))
}

/// Notes that a player is in a group that isn't forbidden.
pub async fn note_seen(tx: &mut Transaction, player: PlayerId, group: ChatId) -> Result {
    if tx.access.is_private() {
        let group = tx.store.current_id(group).await?;
        if !tx.store.was_seen(player, &[group]).await? {
            tx.store.set_seen(player, group, true).await?;
        }
    }
    Ok(())
}

/// Whether a player may use the private chat, inline mode and the app, if they aren't banned.
pub async fn is_admitted(tx: &mut Transaction, player: PlayerId) -> Result<bool> {
    if !tx.access.is_private() || tx.access.is_owner(player) {
        return Ok(true);
    }
    let allowed = allowed_groups(tx).await?;
    if tx.store.was_seen(player, &allowed).await? {
        return Ok(true);
    }
    // They may have played there before the bot was made private.
    let mut played_in =
        tx.store.memberships(player, tx.key.player_token(player)).await?.into_iter();
    match played_in.find(|(group, is_excluded)| !is_excluded && allowed.contains(group)) {
        Some((group, _)) => note_seen(tx, player, group).await.map(|()| true),
        None => Ok(false),
    }
}
