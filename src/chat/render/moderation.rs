//! What a group is told when an admin excludes a player or calls a game off.

use super::{Button, Content};
use crate::{
    game::{GameId, Player},
    wording::{Link, Renderer},
};

pub fn excluded(render: Renderer, player: &Player, is_excluded: bool) -> Content {
    let name = render.name(player);
    render.content([match is_excluded {
        true => t!(render, "excluded", name),
        false => t!(render, "included", name),
    }])
}

/// For the group, when an admin calls off a game that has begun.
pub fn goes_on_elsewhere(render: Renderer, game: GameId) -> Content {
    let open = Button::url(t!(render, "button-open-chat"), render.url(Link::Board(game)));
    sentence!(render, "called-off-here").row([open.marked("✉️")])
}
