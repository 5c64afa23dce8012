//! What inline mode offers.

use super::{Button, Content, Target, info};
use crate::{
    chat::{
        callback::Callback,
        invitation::{Invitation, Invited},
    },
    game::{GameId, Player, RaceBoard},
    wording::{Renderer, games},
};

/// A line in the list above the keyboard, and the message that it sends.
pub struct Offer {
    pub title: String,
    pub description: String,
    pub content: Content,
}

pub fn offer(
    render: Renderer,
    host: &Player,
    invitation: &Invitation,
    username: Option<&str>,
) -> Offer {
    let (name, terms) = (render.name(host), invitation.terms);
    let (title, description) = match invitation.to {
        Invited::Race => (t!(render, "button-race"), render.digits(terms.length)),
        _ => (t!(render, "button-duel"), games::terms(render, terms)),
    };
    let call = match (invitation.to, username.map(|it| render.username(it))) {
        (Invited::Race, _) => {
            let time = render.time(terms.clock.unwrap_or(RaceBoard::USUAL_CLOCK));
            t!(render, "race-start", name, time)
        }
        (Invited::Bot(level), _) => {
            t!(render, "duel-title", first = name, second = render.bot_name(level))
        }
        (_, Some(invitee)) => t!(render, "challenge-personal", name, invitee),
        (_, None) => t!(render, "challenge-open", name),
    };
    let is_challenge = matches!(invitation.to, Invited::Duel | Invited::Named);
    let label = either!(render, is_challenge, "button-accept", "button-begin");
    let button = Button(label, Target::Data(invitation.to_string())).marked("✅");
    let content = render
        .content([t!(render, "inline-title"), call, description.clone()])
        .row([button, info::rules_button(render)]);
    Offer { title, description, content }
}

/// An ending with no buttons would leave its message a dead end.
pub fn with_way_on(render: Renderer, ending: Content) -> Content {
    let another = Button(t!(render, "button-new-game"), Target::ChooseChat(String::new()));
    let is_dead_end = ending.buttons().is_empty();
    ending.row(is_dead_end.then(|| another.marked("🔁")))
}

/// A review takes the result's place in an inline message.
pub fn with_way_back(render: Renderer, review: Content, game: GameId) -> Content {
    review.row([Button::new(t!(render, "button-result"), Callback::Result(game))])
}
