//! Hiding from the global boards, and being forgotten.

use super::{Actor, Event, Result, Transaction, leaderboard, play, tournament};
use crate::game::Move;

pub async fn hide(tx: &mut Transaction<'_>, actor: &Actor, hidden: bool) -> Result {
    let mut profile = tx.store.profile(actor.id()).await?;
    profile.hidden = hidden;
    tx.store.save_profile(&actor.person.player, &profile).await?;
    leaderboard::relist(tx, actor.id()).await?;
    tx.events.push(Event::Hidden(hidden));
    Ok(())
}

pub async fn forget(tx: &mut Transaction<'_>, actor: &Actor) -> Result {
    let (person, id) = (&actor.person, actor.id());
    let mut names = vec![person.player.name.clone(), tx.store.profile(id).await?.name];
    let mut games = tx.store.games_of(id).await?;
    // These can name a player who has no seat in them.
    games.extend(tx.store.open_games().await?.into_iter().filter(|game| {
        let is_invited = game.state().challenge().is_some_and(|challenge| challenge.names(person));
        let has_begun =
            game.drafts.iter().any(|draft| draft.0 == id) || game.app_state(id).is_some();
        (is_invited || game.quitting.contains(&id) || has_begun) && !game.state().has_player(id)
    }));
    let ids = games.iter().map(|game| game.id).collect();
    for mut game in games {
        names.extend(game.state().player(id).map(|player| player.name.clone()));
        game.quitting.retain(|&asked| asked != id);
        game.forget_app_state(id);
        game.take_draft(id);
        play::apply(tx, game, Some(person), Move::Erase).await?;
    }
    tournament::entry::forget(tx, id).await?;
    tx.store.erase_player(id).await?;
    tx.events.push(Event::Forgotten { names, games: ids });
    Ok(())
}
