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
    let (name, terms) = (render.name(host), games::terms(render, invitation.terms));
    let (duel, accept) = (t!(render, "button-duel"), t!(render, "button-accept"));
    let (title, description, call, label) = match (invitation.to, username) {
        (Invited::Race, _) => {
            let time = render.time(invitation.terms.clock.unwrap_or(RaceBoard::USUAL_CLOCK));
            let digits = render.digits(invitation.terms.length);
            let call = t!(render, "race-start", name, time);
            (t!(render, "button-race"), digits, call, t!(render, "button-begin"))
        }
        (Invited::Bot(level), _) => {
            let call = t!(render, "duel-title", first = name, second = render.bot_name(level));
            (duel, terms, call, t!(render, "button-begin"))
        }
        (Invited::Duel | Invited::Named, Some(username)) => {
            let invitee = render.username(username);
            (duel, terms, t!(render, "challenge-personal", name, invitee), accept)
        }
        (Invited::Duel | Invited::Named, None) => {
            (duel, terms, t!(render, "challenge-open", name), accept)
        }
    };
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
