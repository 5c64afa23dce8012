//! The controls for each action of a view.

use maud::{Markup, html};

use super::{
    keypad,
    layout::{Screen, confirmation, dialog},
    rows,
};
use crate::{
    game::{Answer, Code, Kind, Terms},
    usecases::view::{Action, Board, GameView},
    wording::{Renderer, actions, games, join, share},
};

/// Adds them to a screen. `invitation` is the address by which a friend takes a challenge.
pub fn add(render: Renderer, screen: &mut Screen, view: &GameView, invitation: &str) {
    let (id, mut buttons) = (view.id, Vec::new());
    let mover =
        |form: &str, label: &str| html! { button.button data-move={ "do=" (form) } { (label) } };
    let pill = |id: &str, asks: &str, label: &str, icon: &str| {
        html! { button.pill id=(id) data-ask=(asks) aria-label=(label) title=(label) { (icon) } }
    };
    for action in &view.actions {
        let label = actions::label(render, view, action);
        let opener = |path: String| html! { button.button data-go=(path) { (label) } };
        let (mut tool, mut asks, mut body) = (html! {}, html! {}, html! {});
        match *action {
            // The board has the keypad for these.
            Action::Guess | Action::SetSecret | Action::TellNumber => {}
            // A page has one viewer, and shows their own board already.
            Action::OwnBoard => {}
            Action::Claim => asks = confirmation(render, "claim", &text!(render, "app-claim-question"), &text!(render, "app-claim")),
            Action::ShowSecret => {
                let label = t!(render, "button-my-secret");
                tool = pill("ask-secret", "secret", &label, "👁️");
                asks = dialog("secret", &label, html! {
                    p.secret { code { @if let Some(secret) = view.secret { (secret) } } }
                    // The keypad is taken by their guess.
                    @if view.offers(&Action::SetSecret) && view.offers(&Action::Guess) {
                        button.button data-move="do=secret" data-needs-code {
                            (text!(render, "app-draft-as-secret"))
                        }
                    }
                    button.button { (text!(render, "app-close")) }
                });
            }
            Action::Answer { guess, ref choices, .. } => screen.dock = answering(render, view.secret, guess, choices),
            Action::Correct { guess, ref choices, step } => {
                let standing = if let Board::Duel(duel) = &view.board { duel.round().rows().last() } else {
                    None
                };
                screen.dock = html! {
                    details id={ "correct-" (step) "-" @if let Some(row) = standing { (row.answer) } } {
                        summary.button { (label) }
                        (answering(render, view.secret, guess, choices))
                    }
                };
            }
            Action::Hint { is_free, .. } => {
                let (label, question) = match is_free {
                    true => (text!(render, "app-hint"), text!(render, "app-hint-free-question")),
                    false => (t!(render, "button-hint"), text!(render, "app-hint-question")),
                };
                tool = html! { button #ask-hint .pill data-ask="hint" { (text!(render, "app-hint")) } };
                asks = confirmation(render, "hint", &question, &label);
            }
            Action::GiveUp(_) | Action::Stop | Action::StopRace => {
                let name = if *action == Action::StopRace { "stop" } else { "giveup" };
                let [label, question, yes] = match action {
                    Action::Stop => [t!(render, "button-stop"), text!(render, "app-stop-question"), t!(render, "button-yes-stop")],
                    Action::StopRace => [t!(render, "button-stop"), text!(render, "app-stop-race-question"), t!(render, "button-yes-stop")],
                    _ => [t!(render, "button-give-up"), text!(render, "app-give-up-question"), t!(render, "button-yes-give-up")],
                };
                tool = pill("exit", name, &label, "🏳️");
                asks = confirmation(render, name, &join([question, games::cost(render, view)], " "), &yes);
            }
            Action::Insist { guess, .. } => body = mover(&format!("guess&code={guess}"), &label),
            Action::GiveUpRival(rival) => body = html! {
                button.button data-go={ "game/" (rival) } { (text!(render, "app-other-game")) }
            },
            Action::Restart(length) => {
                let start = format!("kind=solo&length={}&replace={id}", length.get());
                body = html! { button.button data-start=(start) { (label) } };
            }
            Action::SetTerms(terms) => body = html! {
                .actions { @for (label, next) in games::switches(render, terms) {
                    (mover(&format!("terms&{}", fields(next)), &label))
                } }
            },
            Action::ClaimWin => body = mover("win", &label),
            Action::Rules => (body, asks) = (rules_button(render), rules(render)),
            Action::TakeBack { .. } => buttons.push(mover("takeback", &label)),
            Action::GoOn => buttons.push(html! { button.button data-move="do=goon" data-of=(id) { (label) } }),
            Action::Decline | Action::Withdraw => buttons.insert(0, mover("giveup", &label)),
            Action::Accept => buttons.push(html! { button.button.primary data-move="do=accept" data-writes { (label) } }),
            Action::Invite => {
                body = html! { p.card.link { (invitation) } };
                let url = share::dialog(invitation, &t!(render, "challenge-invitation"));
                buttons.push(html! { a.button.primary href=(url) target="_blank" rel="noreferrer" { (label) } });
            }
            Action::PlayBot(terms) => buttons.push(html! {
                button.button data-start={ "kind=bot&" (fields(terms)) } { "🤖 " (text!(render, "app-play-bot")) }
            }),
            Action::SeekAgain(terms) => {
                for (kind, label) in [("friend", t!(render, "button-friend")), ("anyone", t!(render, "button-anyone"))] {
                    let form = format!("kind={kind}&{}", fields(terms));
                    buttons.push(html! { button.button data-start=(form) data-writes { (label) } });
                }
            }
            Action::Again | Action::Rematch => {
                let has_person = matches!(&view.board, Board::Finished(it) if matches!(it.kind, Kind::Duel { bot: None, .. }));
                buttons.push(html! {
                    button.button.primary data-move="do=again" data-of=(id) data-writes[has_person] { (label) }
                });
            }
            Action::Tournament(it) => buttons.push(html! { button.button.primary data-turn={ "game/" (it) } { (label) } }),
            Action::Start(kind, length) => {
                let kind = match kind { Kind::Think => "think", Kind::Lesson => "learn", _ => "solo" };
                let form = format!("kind={kind}&length={}", length.get());
                buttons.push(html! { button.button.primary data-start=(form) { (label) } });
            }
            Action::PlaySolo => buttons.push(html! { button.button data-start="kind=solo" { (label) } }),
            Action::Review => buttons.push(html! { button.button data-go={ "review/" (id) } { "📈 " (label) } }),
            Action::Solution => buttons.push(opener(format!("solution/{id}"))),
            Action::Standings => buttons.push(opener("top?contest=daily&span=day".into())),
            Action::Remind => buttons.push(html! { button.button data-move="do=remind" data-of=(id) data-writes { (label) } }),
            Action::Share(boast, ref rounds) => buttons.push(html! {
                a.button href=(share::result(render, boast, rounds)) target="_blank" rel="noreferrer" { (label) }
            }),
        }
        screen.body = html! { (screen.body) (body) };
        (screen.tools, screen.dialogs) =
            (html! { (screen.tools) (tool) }, html! { (screen.dialogs) (asks) });
    }
    let leads_on = |it: &Action| {
        matches!(it, Action::Again | Action::Start(..) | Action::Rematch | Action::Tournament(_))
    };
    if view.outcome.is_some() && !view.actions.iter().any(leads_on) {
        buttons
            .push(html! { button.button.primary data-go="home" { (text!(render, "app-home")) } });
    }
    screen.dock = html! {
        (screen.dock)
        @for pair in buttons.chunks(2) { .actions { @for button in pair { (button) } } }
    };
}

/// These terms, as fields of a form.
fn fields(terms: Terms) -> String {
    let (length, mode) = (terms.length.get(), super::home::mode_name(terms));
    format!("length={length}&mode={mode}&clock={}", Terms::seconds(terms.clock))
}

/// The keeper's secret above the guess, digit over digit, and the answers to choose from.
fn answering(render: Renderer, secret: Option<Code>, guess: Code, choices: &[Answer]) -> Markup {
    html! {
        #answering .stack {
            @if let Some(secret) = secret {
                .compare {
                    small { (text!(render, "app-your-secret")) }
                    .row { (rows::tiles(secret, false)) }
                    small { (text!(render, "app-their-guess")) }
                    .row { (rows::tiles(guess, false)) }
                }
            }
            (keypad::answers(render, choices))
        }
    }
}

pub fn rules_button(render: Renderer) -> Markup {
    html! { button.button data-ask="rules" { "📖 " (t!(render, "button-rules")) } }
}

pub fn rules(render: Renderer) -> Markup {
    let content = html! {
        p.prose { (t!(render, "rules-in-brief")) }
        button.button { (text!(render, "app-close")) }
    };
    dialog("rules", &t!(render, "button-rules"), content)
}
