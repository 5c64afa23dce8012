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
    wording::{Renderer, games, join, share},
};

/// Adds them to a screen. `invitation` is the address by which a friend takes a challenge.
pub fn add(render: Renderer, screen: &mut Screen, view: &GameView, invitation: &str) {
    let (id, mut buttons) = (view.id, Vec::new());
    let mover = |form: String, label: String| html! { button.button data-move=(form) { (label) } };
    let link = |url: String, label: String| {
        html! {
            a.button href=(url) target="_blank" rel="noreferrer" { (label) }
        }
    };
    let opener = |path: String, label: String| html! { button.button data-go=(path) { (label) } };
    for action in &view.actions {
        let (mut tool, mut asks) = (html! {}, html! {});
        match *action {
            // The board has the keypad for these.
            Action::Guess | Action::SetSecret | Action::TellNumber => {}
            // A page has one viewer, and shows their own board already.
            Action::OwnBoard => {}
            Action::Claim => asks = confirmation(render, "claim", &text!(render, "app-claim-question"), &text!(render, "app-claim")),
            Action::ShowSecret => {
                let label = t!(render, "button-my-secret");
                tool = html! {
                    button #ask-secret .pill data-ask="secret" aria-label=(label) title=(label) {
                        "👁️"
                    }
                };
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
                        summary.button { (t!(render, "button-correct")) }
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
                tool = html! {
                    button #exit .pill data-ask=(name) aria-label=(label) title=(label) { "🏳️" }
                };
                asks = confirmation(render, name, &join([question, games::cost(render, view)], " "), &yes);
            }
            Action::Insist { guess, .. } => {
                let insist = mover(format!("do=guess&code={guess}"), t!(render, "button-insist", guess = guess.to_string()));
                screen.body = html! { (screen.body) (insist) };
            }
            Action::GiveUpRival(rival) => screen.body = html! {
                (screen.body) (opener(format!("game/{rival}"), text!(render, "app-other-game")))
            },
            Action::Restart(length) => {
                let start = format!("kind=solo&length={}&replace={id}", length.get());
                screen.body = html! {
                    (screen.body) button.button data-start=(start) { (t!(render, "button-restart")) }
                };
            }
            Action::TakeBack { .. } => buttons.push(mover("do=takeback".into(), t!(render, "button-take-back"))),
            Action::SetTerms(terms) => {
                let switch = |(label, next): (String, Terms)| mover(format!("do=terms&length={}&{}", next.length.get(), mode(next)), label);
                let switches = games::switches(render, terms).map(switch);
                screen.body = html! { (screen.body) .actions { @for button in switches { (button) } } };
            }
            Action::ClaimWin => {
                let claim = mover("do=win".into(), format!("🏁 {}", t!(render, "button-claim-win")));
                screen.body = html! { (screen.body) (claim) };
            }
            Action::GoOn => buttons.push(html! {
                button.button data-move="do=goon" data-of=(id) { "🔍 " (t!(render, "button-go-on")) }
            }),
            Action::Rules => {
                screen.body = html! { (screen.body) (rules_button(render)) };
                asks = rules(render);
            }
            Action::Decline => buttons.insert(0, mover("do=giveup".into(), t!(render, "button-decline"))),
            Action::Withdraw => buttons.insert(0, mover("do=giveup".into(), t!(render, "button-cancel"))),
            Action::Accept => buttons.push(html! {
                button.button.primary data-move="do=accept" data-writes {
                    (t!(render, "button-accept"))
                }
            }),
            Action::Invite => {
                screen.body = html! { (screen.body) p.card.link { (invitation) } };
                let url = share::dialog(invitation, &t!(render, "challenge-invitation"));
                buttons.push(html! {
                    a.button.primary href=(url) target="_blank" rel="noreferrer" {
                        (t!(render, "button-send-link"))
                    }
                });
            }
            Action::PlayBot(terms) => buttons.push(html! {
                button.button data-start={ "kind=bot&length=" (terms.length.get()) "&" (mode(terms)) } { "🤖 " (text!(render, "app-play-bot")) }
            }),
            Action::SeekAgain(terms) => {
                for (kind, label) in [("friend", t!(render, "button-friend")), ("anyone", t!(render, "button-anyone"))] {
                    let form = format!("kind={kind}&length={}&{}", terms.length.get(), mode(terms));
                    buttons.push(html! { button.button data-start=(form) data-writes { (label) } });
                }
            }
            Action::Again | Action::Rematch => {
                let label = if *action == Action::Again { games::again(render, view) } else {
                    t!(render, "button-rematch")
                };
                let has_person = matches!(&view.board, Board::Finished(it) if matches!(it.kind, Kind::Duel {
                    bot: None, ..
                }));
                buttons.push(html! {
                    button.button.primary data-move="do=again" data-of=(id) data-writes[has_person] {
                        "🔁 " (label)
                    }
                });
            }
            Action::Tournament(tournament) => buttons.push(html! {
                button.button.primary data-turn={ "game/" (tournament) } { "🏟 " (t!(render, "tournament-title")) }
            }),
            Action::Start(kind, length) => {
                let kind = match kind { Kind::Think => "think", Kind::Lesson => "learn", _ => "solo" };
                let form = format!("kind={kind}&length={}", length.get());
                buttons.push(html! {
                    button.button.primary data-start=(form) { "🔁 " (t!(render, "button-again")) }
                });
            }
            Action::PlaySolo => buttons.push(html! {
                button.button data-start="kind=solo" { (t!(render, "button-solo")) }
            }),
            Action::Review => buttons.push(opener(format!("review/{id}"), format!("📈 {}", t!(render, "button-review")))),
            Action::Solution => buttons.push(opener(format!("solution/{id}"), format!("🔎 {}", t!(render, "button-solution")))),
            Action::Standings => buttons.push(opener("top?contest=daily&span=day".into(), t!(render, "button-top"))),
            Action::Remind => buttons.push(html! {
                button.button data-move="do=remind" data-of=(id) data-writes {
                    (t!(render, "button-remind"))
                }
            }),
            Action::Share(boast, ref rounds) => buttons.push(link(share::result(render, boast, rounds), format!("📤 {}", t!(render, "button-share")))),
        }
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

/// These terms, but for the length, as fields of the form that starts a duel.
fn mode(terms: Terms) -> String {
    format!("mode={}&clock={}", super::home::mode_name(terms), Terms::seconds(terms.clock))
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
            (keypad::answers(render, choices.iter().copied()))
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
