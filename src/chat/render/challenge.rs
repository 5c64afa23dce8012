//! The messages of a challenge.

use super::{Button, Content, Target};
use crate::{
    chat::callback::{Callback, Seek},
    game::{Challenge, Invitee, Terms},
    usecases::view::{Action, GameView},
    wording::{Link, Renderer, games, join, lines, when},
};

/// The choice of opponents in a private chat.
/// `inline` is the query for picking a chat, where inline mode is on.
pub fn menu(render: Renderer, chosen: Terms, inline: Option<&str>) -> Content {
    let pick = inline
        .map(|query| Button(t!(render, "button-pick-chat"), Target::ChooseChat(query.into())));

    let text = lines([t!(render, "duel-menu"), games::terms(render, chosen)]);
    with_opponents(render, render.content([text]), chosen).row(pick)
}

pub fn with_opponents(render: Renderer, content: Content, chosen: Terms) -> Content {
    let seek = |label, seek| [Button::new(label, Callback::Seek(seek, chosen))];
    content
        .row(seek(t!(render, "button-friend"), Seek::Link))
        .row(seek(t!(render, "button-anyone"), Seek::Queue))
        .row(bots(render, chosen))
}

pub fn bots(render: Renderer, chosen: Terms) -> [Button; 3] {
    let seek = |level| Callback::Seek(Seek::Bot(level), chosen);
    games::LEVELS
        .map(|level| Button::new(games::bot_level(render, level), seek(level)).marked("🤖"))
}

pub fn call(render: Renderer, view: &GameView, challenge: &Challenge) -> String {
    let name = render.name(&challenge.challenger);

    let score = match &challenge.invitee {
        Invitee::Player(invitee) if challenge.score.games() > 0 => {
            games::score(render, [name.clone(), render.name(invitee)], challenge.score)
        }
        _ => String::new(),
    };
    let call = match &challenge.invitee {
        Invitee::Anyone => t!(render, "challenge-open", name),
        Invitee::Player(invitee) if view.viewer == Some(challenge.challenger.id) => {
            t!(render, "challenge-sent", invitee = render.name(invitee))
        }
        Invitee::Player(invitee) if challenge.is_rematch => {
            t!(render, "challenge-rematch", invitee = render.mention(invitee), name)
        }
        Invitee::Player(invitee) => {
            t!(render, "challenge-personal", invitee = render.mention(invitee), name)
        }
        Invitee::Username(username) => {
            t!(render, "challenge-personal", invitee = render.username(username), name)
        }
        Invitee::Link => lines([t!(render, "challenge-link"), render.url(Link::Join(view.id))]),
        Invitee::Queue => t!(render, "challenge-queue"),
    };
    let wait = t!(render, "challenge-wait", time = render.time(challenge.wait()));
    let patience = when(challenge.terms.clock.is_none(), || t!(render, "challenge-no-clock"));
    let how =
        when(view.offers(&Action::SetTerms(challenge.terms)), || t!(render, "challenge-terms"));
    let terms = games::terms(render, challenge.terms);
    join([lines([call, score]), lines([terms, patience, wait, how])], "\n\n")
}
