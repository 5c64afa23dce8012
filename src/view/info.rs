//! Welcome, help, and the questions that the bot asks.

use serde::{Deserialize, Serialize};

use super::{Button, Controls, Post, Voice, settings};
use crate::{
    action::{Action, Menu},
    game::{Player, Time},
};

/// What a bare command asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Asked {
    Guess,
    Claim,
    Answer,
}

fn with_games(voice: Voice, post: Post) -> Post {
    let open = |label, menu| Button::new(label, Action::Open(menu));
    let third = if voice.in_group {
        open(t!(voice, "button-race"), Menu::Race)
    } else {
        open(t!(voice, "button-think"), Menu::Think)
    };
    post.row([
        open(t!(voice, "button-solo"), Menu::Solo),
        open(t!(voice, "button-duel"), Menu::Duel),
    ])
    .row([third, open(t!(voice, "button-daily"), Menu::Daily)])
    .row([open(t!(voice, "button-rules"), Menu::Rules), open(t!(voice, "button-top"), Menu::Top)])
}

pub fn welcome(voice: Voice) -> Post {
    with_games(voice, voice.post([t!(voice, "welcome")]))
}

pub fn greeting(voice: Voice) -> Post {
    let post = voice.post([t!(voice, "greeting")]).row(settings::languages(voice, Action::Greet));
    with_games(voice, post)
}

pub fn help(voice: Voice) -> Post {
    voice.post([t!(voice, "help")])
}

pub fn rules(voice: Voice) -> Post {
    voice.post([t!(voice, "rules")]).row([
        Button::new(t!(voice, "button-solo"), Action::Open(Menu::Solo)),
        Button::new(t!(voice, "button-duel"), Action::Open(Menu::Duel)),
    ])
}

/// A command's line in Telegram's menu.
pub fn menu_entry(voice: Voice, command: &str) -> String {
    voice.locale().get(&format!("menu-{command}"))
}

pub fn privacy(voice: Voice, hidden: Option<bool>) -> Post {
    let choice =
        |label, hide| Button::new(label, Action::Hide(hide)).chosen_if(hidden == Some(hide));
    voice
        .post([t!(voice, "privacy")])
        .row([choice(t!(voice, "button-hide"), true), choice(t!(voice, "button-show"), false)])
}

pub fn hidden_toast(voice: Voice, hidden: bool) -> String {
    if hidden { t!(voice, "toast-hidden") } else { t!(voice, "toast-shown") }
}

pub fn forget_question(voice: Voice, player: &Player, now: Time) -> Post {
    voice.post([t!(voice, "forget-question", name = voice.name(&player.name))]).row([
        Button::new(t!(voice, "button-forget"), Action::Forget(player.id, now)).marked("✅"),
        Button::new(t!(voice, "button-cancel"), Action::Remember(player.id)).marked("❌"),
    ])
}

pub fn forgotten(voice: Voice) -> Post {
    voice.post([t!(voice, "forget-done")])
}

pub fn remembered(voice: Voice) -> Post {
    voice.post([t!(voice, "forget-kept")])
}

pub fn cancelled(voice: Voice) -> Post {
    voice.post([t!(voice, "cancelled")])
}

pub fn ask(voice: Voice, player: &Player, asked: Asked) -> Post {
    let name = voice.name(&player.name);
    let question = match asked {
        Asked::Guess => t!(voice, "ask-guess", name = name),
        Asked::Claim => t!(voice, "ask-claim", name = name),
        Asked::Answer => t!(voice, "ask-answer", name = name),
    };
    Post { controls: Controls::ForceReply, ..voice.post([question]) }
}
