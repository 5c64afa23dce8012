//! Hiding from the global boards, and being forgotten.

use super::{Actor, Event, Result, Transaction, leaderboard, play, tournament};
use crate::game::{Move, Name, Player, PlayerId, Time};

pub(super) async fn hide(tx: &mut Transaction, actor: &Actor, hidden: bool) -> Result {
    let mut profile = tx.store.profile(actor.id()).await?;
    profile.hidden = hidden;
    tx.store.save_profile(&actor.player, &profile).await?;
    leaderboard::relist(tx, actor.id()).await?;
    tx.events.push(Event::Hidden(hidden));
    Ok(())
}

pub(super) async fn forget(tx: &mut Transaction, actor: &Actor) -> Result {
    let id = actor.id();
    let mut games = tx.store.games_of(id).await?;
    let seated: Vec<_> = games.iter().map(|game| game.id).collect();
    // These can name a player who has no seat in them.
    games.extend(tx.store.open_games().await?.into_iter().filter(|game| {
        let is_invited = game.state().challenge().is_some_and(|it| it.names(&actor.player));
        (is_invited || game.input(id).is_some()) && !seated.contains(&game.id)
    }));
    let ids = games.iter().map(|game| game.id).collect();
    // A game takes up the name of whoever moves, so its result goes out without theirs.
    let nameless = Player { name: Name::default(), ..actor.player.clone() };
    for mut game in games {
        game.inputs.retain(|input| input.player != id);
        if game.state().race().is_some() {
            game.surfaces.retain(|surface| surface.chat != id.private_chat());
        }
        play::apply(tx, game, Some(&nameless), Move::Erase).await?;
    }
    tournament::entry::forget(tx, id).await?;
    tx.store.erase_player(id).await?;
    tx.store.set_forgotten(tx.key.player_token(id), tx.wall).await?;
    tx.events.push(Event::Forgotten { games: ids });
    Ok(())
}

/// What seals the inline invitations that this player made on the day that began at `day`. It
/// changes when they are forgotten, so that an older invitation can't bring their name back.
pub async fn invitation_seal(
    tx: &mut Transaction,
    host: PlayerId,
    day: Time,
) -> Result<impl Fn(&str) -> u64 + use<>> {
    let (key, forgotten) = (tx.key, tx.store.forgotten_at(tx.key.player_token(host)).await?);
    let salt = forgotten.filter(|&at| at >= day).map(|at| at.0.to_string()).unwrap_or_default();
    Ok(move |text: &str| key.invitation_seal(&format!("{salt}{text}")))
}
