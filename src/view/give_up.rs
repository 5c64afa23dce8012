//! The question before a game is given up.

use super::{Button, Post, Voice};
use crate::{
    action::{Action, GameAction},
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
    voice: Voice,
    (game, stake): (GameId, Stake),
    player: &Player,
    restart: Option<Length>,
) -> Post {
    let name = voice.name(&player.name);
    let question = match stake {
        Stake::Solo => t!(voice, "give-up-solo", name = name),
        Stake::Daily => t!(voice, "give-up-daily", name = name),
        Stake::Think => t!(voice, "give-up-think", name = name),
        Stake::Duel => t!(voice, "give-up-duel", name = name),
        Stake::Race => t!(voice, "give-up-race", name = name),
    };
    let yes = match stake {
        Stake::Solo | Stake::Daily | Stake::Duel => t!(voice, "button-yes-give-up"),
        Stake::Think | Stake::Race => t!(voice, "button-yes-stop"),
    };
    let button = |label, action| Button::new(label, Action::Game(game, action));
    voice.post([question]).row([
        button(yes, GameAction::Quit(restart)).marked("✅"),
        button(t!(voice, "button-play-on"), GameAction::PlayOn).marked("❌"),
    ])
}

pub fn plays_on(voice: Voice, stake: Stake, player: &Player) -> Post {
    voice.post([match stake {
        Stake::Race => t!(voice, "race-goes-on"),
        _ => t!(voice, "give-up-declined", name = voice.name(&player.name)),
    }])
}
