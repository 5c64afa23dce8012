//! The welcome, the rules, privacy, and the questions that the bot asks.

use super::{Button, Content, Controls, settings};
use crate::{
    chat::callback::{Callback, CoachCallback, Menu},
    game::{Player, Time},
    store::Asked,
    wording::Renderer,
};

fn with_games(render: Renderer, content: Content) -> Content {
    let open = |label, menu| Button::new(label, Callback::Open(menu));
    let third = if render.in_group {
        open(t!(render, "button-race"), Menu::Race)
    } else {
        open(t!(render, "button-think"), Menu::Think)
    };
    content
        .row([
            open(t!(render, "button-solo"), Menu::Solo),
            open(t!(render, "button-duel"), Menu::Duel),
        ])
        .row([third, open(t!(render, "button-daily"), Menu::Daily)])
        .row([
            open(t!(render, "button-top"), Menu::Top),
            open(t!(render, "button-help"), Menu::Help),
        ])
}

/// A newcomer gets few buttons, and a lesson among them.
pub fn welcome(render: Renderer, is_newcomer: bool) -> Content {
    let learn =
        Button::new(t!(render, "button-learn"), Callback::Coach(CoachCallback::Learn)).marked("🎓");
    if is_newcomer {
        let open = |label, menu| Button::new(label, Callback::Open(menu));
        return render
            .content([t!(render, "welcome"), t!(render, "welcome-learn")])
            .row([open(t!(render, "button-solo"), Menu::Solo).marked("▶️")])
            .row([learn])
            .row([
                open(t!(render, "button-duel"), Menu::Duel),
                open(t!(render, "button-help"), Menu::Help),
            ]);
    }
    let puzzle =
        Button::new(t!(render, "button-puzzle"), Callback::Coach(CoachCallback::Puzzle(None)));
    with_games(render, render.content([t!(render, "welcome")])).row([learn, puzzle])
}

pub fn greeting(render: Renderer) -> Content {
    let open = |label, menu| Button::new(label, Callback::Open(menu));
    render
        .content([t!(render, "greeting")])
        .row([
            open(t!(render, "button-solo"), Menu::Solo),
            open(t!(render, "button-duel"), Menu::Duel),
            open(t!(render, "button-race"), Menu::Race),
        ])
        .row([
            rules_button(render),
            open(t!(render, "button-language"), Menu::Languages).marked("🌐"),
        ])
}

pub fn with_languages(render: Renderer) -> Content {
    settings::with_languages(render, greeting(render), Callback::Greet)
}

pub fn games(render: Renderer) -> Content {
    with_games(render, render.content([t!(render, "offer-games")]))
}

pub(super) fn rules_button(render: Renderer) -> Button {
    Button::new(t!(render, "button-rules"), Callback::Rules).marked("📖")
}

/// It fits an alert, so it costs a group no message.
pub fn rules_in_brief(render: Renderer) -> String {
    t!(render, "rules-in-brief")
}

pub fn rules(render: Renderer) -> Content {
    render.content([t!(render, "rules")]).row([
        Button::new(t!(render, "button-solo"), Callback::Open(Menu::Solo)),
        Button::new(t!(render, "button-duel"), Callback::Open(Menu::Duel)),
    ])
}

/// A command's line in Telegram's menu.
pub fn menu_entry(render: Renderer, command: &str, is_an_admins: bool) -> String {
    let prefix = if is_an_admins { "menu-admin" } else { "menu" };
    render.locale().get(&format!("{prefix}-{command}"))
}

pub fn privacy(render: Renderer, hidden: Option<bool>) -> Content {
    let choice =
        |label, hide| Button::new(label, Callback::Hide(hide)).chosen_if(hidden == Some(hide));
    render
        .content([t!(render, "privacy")])
        .row([choice(t!(render, "button-hide"), true), choice(t!(render, "button-show"), false)])
}

pub fn hidden_toast(render: Renderer, hidden: bool) -> String {
    if hidden { t!(render, "toast-hidden") } else { t!(render, "toast-shown") }
}

pub fn forget_question(render: Renderer, player: &Player, now: Time) -> Content {
    render.content([t!(render, "forget-question", name = render.name(player))]).row([
        Button::new(t!(render, "button-forget"), Callback::Forget(player.id, now)).marked("✅"),
        Button::new(t!(render, "button-cancel"), Callback::Remember(player.id)).marked("❌"),
    ])
}

pub fn forgotten(render: Renderer) -> Content {
    render.content([t!(render, "forget-done")])
}

pub fn remembered(render: Renderer) -> Content {
    render.content([t!(render, "forget-kept")])
}

pub fn cancelled(render: Renderer) -> Content {
    render.content([t!(render, "cancelled")])
}

pub fn ask(render: Renderer, player: &Player, asked: Asked) -> Content {
    let name = render.name(player);
    let question = match asked {
        Asked::Guess => t!(render, "ask-guess", name = name),
        Asked::Claim => t!(render, "ask-claim", name = name),
        Asked::Answer => t!(render, "ask-answer", name = name),
    };
    Content { controls: Controls::ForceReply, ..render.content([question]) }
}
