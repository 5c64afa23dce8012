//! The welcome, the help, the rules, privacy, and the questions that the bot asks.

use super::{Button, Content, Controls, Target, settings};
use crate::{
    chat::callback::{Callback, CoachCallback, HelpPage, Menu},
    game::{Player, Time},
    store::Asked,
    wording::Renderer,
};

/// The button that opens a game or a page.
pub(super) fn opener(render: Renderer, menu: Menu) -> Button {
    let label = match menu {
        Menu::Solo => t!(render, "button-solo"),
        Menu::Duel => t!(render, "button-duel"),
        Menu::Think => t!(render, "button-think"),
        Menu::Daily => t!(render, "button-daily"),
        Menu::Race => t!(render, "button-race"),
        Menu::Rules => t!(render, "button-rules"),
        Menu::Help => t!(render, "button-help"),
        Menu::Top | Menu::Today => t!(render, "button-top"),
        Menu::Languages => t!(render, "button-language"),
    };
    Button::new(label, Callback::Open(menu))
}

fn with_games(render: Renderer, content: Content) -> Content {
    let third = if render.in_group { Menu::Race } else { Menu::Think };
    let rows = [[Menu::Solo, Menu::Duel], [third, Menu::Daily], [Menu::Top, Menu::Help]];
    content.rows(rows.map(|row| row.map(|menu| opener(render, menu))))
}

/// A newcomer gets few buttons, and a lesson among them.
pub fn welcome(render: Renderer, is_newcomer: bool) -> Content {
    let coach = |label, action| Button::new(label, Callback::Coach(action));
    let learn = coach(t!(render, "button-learn"), CoachCallback::Learn).marked("🎓");
    if is_newcomer {
        return render
            .content([t!(render, "welcome"), t!(render, "welcome-learn")])
            .row([opener(render, Menu::Solo).marked("▶️")])
            .row([learn])
            .row([Menu::Duel, Menu::Help].map(|menu| opener(render, menu)));
    }
    let puzzle = coach(t!(render, "button-puzzle"), CoachCallback::Puzzle(None));
    with_games(render, sentence!(render, "welcome")).row([learn, puzzle])
}

pub fn greeting(render: Renderer) -> Content {
    sentence!(render, "greeting")
        .row([Menu::Solo, Menu::Duel, Menu::Race].map(|menu| opener(render, menu)))
        .row([rules_button(render), opener(render, Menu::Languages).marked("🌐")])
}

pub fn with_languages(render: Renderer) -> Content {
    settings::with_languages(render, greeting(render), Callback::Greet)
}

pub fn games(render: Renderer) -> Content {
    with_games(render, sentence!(render, "offer-games"))
}

pub(super) fn rules_button(render: Renderer) -> Button {
    Button::new(t!(render, "button-rules"), Callback::Rules).marked("📖")
}

pub fn rules(render: Renderer) -> Content {
    sentence!(render, "rules").row([Menu::Solo, Menu::Duel].map(|menu| opener(render, menu)))
}

/// A command's line in Telegram's menu.
pub fn menu_entry(render: Renderer, command: &str, is_an_admins: bool) -> String {
    let prefix = if is_an_admins { "menu-admin" } else { "menu" };
    render.locale().get(&format!("{prefix}-{command}"))
}

pub fn privacy(render: Renderer, hidden: Option<bool>) -> Content {
    let choice =
        |label, hide| Button::new(label, Callback::Hide(hide)).chosen_if(hidden == Some(hide));
    sentence!(render, "privacy")
        .row([choice(t!(render, "button-hide"), true), choice(t!(render, "button-show"), false)])
}

pub fn hidden_toast(render: Renderer, hidden: bool) -> String {
    either!(render, hidden, "toast-hidden", "toast-shown")
}

pub fn forget_question(render: Renderer, player: &Player, now: Time) -> Content {
    sentence!(render, "forget-question", name = render.name(player)).row([
        Button::new(t!(render, "button-forget"), Callback::Forget(player.id, now)).marked("✅"),
        Button::new(t!(render, "button-cancel"), Callback::Remember(player.id)).marked("❌"),
    ])
}

pub fn ask(render: Renderer, player: &Player, asked: Asked) -> Content {
    let name = render.name(player);
    let question = match asked {
        Asked::Guess => t!(render, "ask-guess", name),
        Asked::Claim => t!(render, "ask-claim", name),
        Asked::Answer => t!(render, "ask-answer", name),
    };
    Content { controls: Controls::ForceReply, ..render.content([question]) }
}

/// `/help`: one short page, with the rest behind buttons.
pub fn help(render: Renderer, page: HelpPage) -> Content {
    let to = |label, page| Button::new(label, Callback::Help(page));
    let text = match page {
        HelpPage::First => {
            let games = to(t!(render, "button-help-games"), HelpPage::Games);
            let duels = to(t!(render, "button-help-duels"), HelpPage::Duels);
            let results = to(t!(render, "button-help-results"), HelpPage::Results);
            let groups = to(t!(render, "button-help-groups"), HelpPage::Groups);
            let pages = sentence!(render, "help").rows([[games, duels], [results, groups]]);
            return pages.row([opener(render, Menu::Rules)]);
        }
        HelpPage::Games => t!(render, "help-games"),
        HelpPage::Duels => t!(render, "help-duels"),
        HelpPage::Results => t!(render, "help-results"),
        HelpPage::Groups => t!(render, "help-groups"),
    };
    render.content([text]).row([to(t!(render, "button-back"), HelpPage::First)])
}

/// With no target there is no app, and the message stays as it is.
pub fn with_app(render: Renderer, content: Content, target: Option<Target>) -> Content {
    content.row(target.map(|target| Button(t!(render, "button-app"), target)))
}

/// What a link from a group leads to, when it can't open the app itself.
pub fn doorway(render: Renderer, target: Target) -> Content {
    with_app(render, sentence!(render, "open-the-app"), Some(target))
}
