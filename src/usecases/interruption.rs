//! A game loses its group or inline message. Once a duel or a solo game has had its first move, it
//! goes on in private.

use super::{Event, Result, Transaction, play};
use crate::{
    game::{Forfeit, GameEvent, GameId, Interruption, Move, Player, PlayerId},
    store::{LiveGame, Surface},
};

/// The player, if it is their duel.
pub fn duelist(game: &LiveGame, player: PlayerId) -> Option<Player> {
    game.state().seat(player)?;
    game.state().player(player).cloned()
}

/// The bot can no longer write where these games are. A duelist who brought that about loses, even
/// if a failed send has already taken the duel to the private chats. A tournament's duels don't
/// need their group.
pub async fn cut_off(tx: &mut Transaction, games: Vec<GameId>, by: Option<PlayerId>) -> Result {
    for id in games {
        let game = tx.live_game(id).await?;
        match by.and_then(|by| duelist(&game, by)) {
            _ if game.tournament.is_some() => {}
            Some(culprit) => {
                play::apply(tx, game, Some(&culprit), Move::Forfeit(Forfeit::Obstructed)).await?
            }
            None => interrupt(tx, game, Interruption::ChatLost).await?,
        }
    }
    Ok(())
}

pub async fn interrupt(tx: &mut Transaction, mut game: LiveGame, cause: Interruption) -> Result {
    let has_begun = game.state().has_begun();
    let is_private = game.shared().is_some_and(|shared| game.is_scoreboard(shared.chat));
    let event = match is_private && (has_begun || cause == Interruption::ChatLost) {
        true => None,
        // A game that can wait for its chat refuses the move.
        false => game.apply(None, Move::Interrupt(cause), tx.now()).ok(),
    };
    if let Some(GameEvent::WentPrivate(_)) = event {
        let players = game.state().players().into_iter().map(|player| player.id);
        let private: Vec<_> = players.map(Surface::private).collect();
        // A deleted inline message never comes back.
        for gone in Vec::from_iter(game.surfaces.extract_if(.., |surface| surface.chat.is_inline()))
        {
            tx.store.remove_chat(gone.chat);
        }
        game.surfaces.extend(private);
    }
    if has_begun && cause == Interruption::CalledOff {
        super::skill::mark(tx, &game).await?;
        game.surfaces.retain(|surface| !surface.chat.is_group());
        tx.store.save_game(&game);
        tx.events.push(Event::CalledOff(game.clone()));
    }
    match event {
        Some(event) => play::settle(tx, game, event, None).await,
        None => Ok(()),
    }
}
