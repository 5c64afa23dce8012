//! A game loses its group or inline message. Once a duel or a solo game has had its first move, it
//! goes on in private.

use super::{Event, Result, Transaction, play};
use crate::{
    game::{Forfeit, GameEvent, GameId, Interruption, Move, PlayerId},
    store::{LiveGame, Surface},
};

/// The bot can no longer write where these games are. A tournament's duels don't need their group.
pub async fn cut_off(tx: &mut Transaction, games: Vec<GameId>, by: Option<PlayerId>) -> Result {
    for id in games {
        let game = tx.live_game(id).await?;
        if game.tournament.is_none() {
            obstruct(tx, game, Interruption::ChatLost, by).await?;
        }
    }
    Ok(())
}

/// Interrupts a game, unless one of its duelists brought that about. Then they lose, even if a
/// failed send has already taken the duel to the private chats.
pub async fn obstruct(
    tx: &mut Transaction,
    game: LiveGame,
    cause: Interruption,
    by: Option<PlayerId>,
) -> Result {
    let duelist = game.state().duel().and_then(|duel| duel.players().find(|it| Some(it.id) == by));
    match duelist.cloned() {
        Some(loser) => {
            play::apply(tx, game, Some(&loser), Move::Forfeit(Forfeit::Obstructed)).await
        }
        None => interrupt(tx, game, cause).await,
    }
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
        // A deleted inline message never comes back.
        for gone in game.surfaces.extract_if(.., |surface| surface.chat.is_inline()) {
            tx.store.remove_chat(gone.chat);
        }
        let players = game.state().players().into_iter();
        let private: Vec<_> = players.map(|player| Surface::private(player.id)).collect();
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
