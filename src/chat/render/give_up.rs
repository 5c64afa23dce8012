//! The question before a game is given up.

use super::{Button, Content, Renderer};
use crate::{
    chat::action::{Action, GameAction},
    game::{GameId, Length, Player},
};

/// What would be given up. A player may have several games at hand, so the question names it.
#[derive(Clone, Copy)]
pub enum Stake {
    Solo,
    Daily,
    Think,
    Duel,
    Race,
}

pub fn question(
    render: Renderer,
    (game, stake): (GameId, Stake),
    player: &Player,
    restart: Option<Length>,
) -> Content {
    let name = render.name(&player.name);
    let question = match stake {
        Stake::Solo => t!(render, "give-up-solo", name = name),
        Stake::Daily => t!(render, "give-up-daily", name = name),
        Stake::Think => t!(render, "give-up-think", name = name),
        Stake::Duel => t!(render, "give-up-duel", name = name),
        Stake::Race => t!(render, "give-up-race", name = name),
    };
    let yes = match stake {
        Stake::Solo | Stake::Daily | Stake::Duel => t!(render, "button-yes-give-up"),
        Stake::Think | Stake::Race => t!(render, "button-yes-stop"),
    };
    let button = |label, action| Button::new(label, Action::Game(game, action));
    render.content([question]).row([
        button(yes, GameAction::Quit(restart)).marked("✅"),
        button(t!(render, "button-play-on"), GameAction::PlayOn).marked("❌"),
    ])
}

pub fn plays_on(render: Renderer, stake: Stake, player: &Player) -> Content {
    render.content([match stake {
        Stake::Race => t!(render, "race-goes-on"),
        _ => t!(render, "give-up-declined", name = render.name(&player.name)),
    }])
}
