//! Where a player's games are, as seen from some chat.

use super::render::elsewhere::{Listed, Place};
use crate::{
    game::{ChatId, PlayerId, Time},
    store::LiveGame,
    usecases::view::GameView,
};

/// A link to a message or a topic, which only a supergroup has.
pub fn url(chat: ChatId, message: i32) -> Option<String> {
    let id = chat.supergroup_number()?;
    Some(format!("https://t.me/c/{id}/{message}"))
}

/// One group is not told the name of another.
pub fn listed(game: &LiveGame, player: PlayerId, from: ChatId) -> Listed {
    let chat = game.chat_of(player);
    let surface = game.surface(chat).filter(|_| !from.is_group());
    let place = match surface {
        _ if chat == from => Place::Here,
        _ if !chat.is_group() => Place::Private,
        Some(group) if !chat.is_inline() => Place::Group(group.title.clone()),
        _ => Place::Other,
    };
    let url = surface.and_then(|surface| url(chat, surface.message?.0));
    Listed {
        game: GameView::of(game, &[], None, Time::default()),
        place,
        url,
        is_own_turn: game.state().is_turn_of(player),
    }
}
