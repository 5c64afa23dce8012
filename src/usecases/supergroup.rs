//! A group becomes a supergroup, and gets a new id.

use super::{Event, Result, Transaction, leaderboard, tournament};
use crate::{
    game::{ChatId, Contest, Ladder},
    store::{Chat, Settings},
};

/// Telegram says so up to three times, in any order, and people may play under the new id before
/// it does. So this merges, and does nothing the second time.
pub async fn migrate(tx: &mut Transaction, from: ChatId, to: ChatId) -> Result {
    let (old, new) = (tx.store.chat(from).await?, tx.store.chat(to).await?);
    if from == to || !from.is_group() || !to.is_group() || old.moved_to.or(new.moved_to).is_some() {
        return Ok(());
    }
    let was_changed = Settings { language: None, ..new.settings } != Settings::default();
    let mut settings = if was_changed { new.settings } else { old.settings };
    settings.language = old.settings.language.or(new.settings.language);
    tx.store.save_chat(to, &Chat { settings, greeted: true, ..new });
    tx.store.save_chat(from, &Chat { moved_to: Some(to), ..Chat::default() });

    for (player, ladder, standing) in tx.store.take_standings(from).await? {
        let ladder = Ladder { group: Some(to), ..ladder };
        let before = tx.store.standings(player, &[ladder]).await?[0];
        // Every group has a copy of the same puzzles.
        let after =
            if ladder.contest == Contest::Daily { standing } else { standing.merge(before) };
        let unlisted = leaderboard::unlisted(tx, player, false).await?;
        tx.store.save_standings(player, unlisted, &[(ladder, after)]).await?;
        if ladder.contest == Contest::Solo {
            tx.store.mark_unscored(player, Some(to), tx.serial).await?;
        }
    }
    tx.store.move_group(from, to).await?;
    // An exclusion or a season under either id now holds for what was played under both.
    for player in tx.store.members(to).await? {
        leaderboard::share_puzzles(tx, player).await?;
        leaderboard::relist(tx, player).await?;
    }

    let mut games = Vec::new();
    for mut game in tx.store.games_in(from).await? {
        game.surface_mut(from).into_iter().for_each(|surface| surface.move_to(to));
        tx.store.save_game(&game);
        games.push(game.id);
    }
    let tournaments = tournament::migrate(tx, from, to).await?;
    tx.events.push(Event::Migrated { from, to, games, tournaments });
    Ok(())
}
