//! The messages of a challenge.

use super::{
    Button, Post, Voice,
    voice::{lines, when},
};
use crate::{
    action::{Action, GameAction, Seek},
    game::{Challenge, Closed, GameId, Invitee, Length, Level, Terms},
    link::Link,
};

pub(super) fn terms(voice: Voice, terms: Terms) -> String {
    let (digits, clock) = (voice.digits(terms.length), voice.time(terms.clock));
    if terms.manual {
        t!(voice, "terms-manual", digits = digits, clock = clock)
    } else {
        t!(voice, "terms", digits = digits, clock = clock)
    }
}

/// The choice of opponents in a private chat.
pub fn menu(voice: Voice, chosen: Terms) -> Post {
    menu_after(voice, t!(voice, "duel-menu"), chosen)
}

fn menu_after(voice: Voice, heading: String, chosen: Terms) -> Post {
    let seek = |label, seek| Button::new(label, Action::Seek(seek, chosen));
    let standard = Terms { length: Length::STANDARD, ..chosen };
    let note = when(chosen != standard, || t!(voice, "duel-menu-bot-length"));
    let bots = [
        (t!(voice, "button-easy"), Level::Easy),
        (t!(voice, "button-normal"), Level::Normal),
        (t!(voice, "button-master"), Level::Master),
    ];
    voice
        .post([lines([heading, terms(voice, chosen), note])])
        .row([seek(t!(voice, "button-friend"), Seek::Link)])
        .row([seek(t!(voice, "button-anyone"), Seek::Queue)])
        .row(bots.map(|(label, level)| {
            Button::new(label, Action::Seek(Seek::Bot(level), standard)).marked("🤖")
        }))
}

/// `for_challenger` says that this is the challenger's own private chat.
pub fn board(voice: Voice, game: GameId, challenge: &Challenge, for_challenger: bool) -> Post {
    let name = voice.name(&challenge.challenger.name);
    let link = voice.url(Link::Join(game));
    let call = match &challenge.invitee {
        Invitee::Anyone => t!(voice, "challenge-open", name = name),
        Invitee::Player(invitee) if for_challenger => {
            t!(voice, "challenge-sent", invitee = voice.name(&invitee.name))
        }
        Invitee::Player(invitee) if challenge.rematch_of.is_some() => {
            t!(voice, "challenge-rematch", invitee = voice.mention(invitee), name = name)
        }
        Invitee::Player(invitee) => {
            t!(voice, "challenge-personal", invitee = voice.mention(invitee), name = name)
        }
        Invitee::Username(username) => {
            t!(voice, "challenge-personal", invitee = voice.username(username), name = name)
        }
        Invitee::Link => lines([t!(voice, "challenge-link"), link.clone()]),
        Invitee::Queue => t!(voice, "challenge-queue"),
    };
    let wait = t!(voice, "challenge-wait", time = voice.time(challenge.wait()));
    let post = voice.post([call, lines([terms(voice, challenge.terms), wait])]);

    let go = match challenge.invitee {
        Invitee::Link => Some(Button::share(
            t!(voice, "button-send-link"),
            &link,
            &t!(voice, "challenge-invitation"),
        )),
        _ if for_challenger => None,
        _ => Some(
            Button::new(t!(voice, "button-accept"), Action::Game(game, GameAction::Accept))
                .marked("✅"),
        ),
    };
    let stop = if for_challenger || challenge.invitee == Invitee::Anyone {
        t!(voice, "button-cancel")
    } else {
        t!(voice, "button-decline")
    };
    let stop = Button::new(stop, Action::Game(game, GameAction::Decline)).marked("❌");
    post.row(go.into_iter().chain([stop]))
}

pub fn closed(voice: Voice, challenge: &Challenge, how: Closed) -> Post {
    let name = voice.name(&challenge.challenger.name);
    let declined =
        |invitee: String| t!(voice, "challenge-declined", name = name.as_str(), invitee = invitee);
    voice.post([match (how, &challenge.invitee) {
        (Closed::Lapsed, Invitee::Queue) => {
            return menu_after(voice, t!(voice, "challenge-queue-lapsed"), challenge.terms);
        }
        (Closed::Lapsed, _) => t!(voice, "challenge-lapsed", name = name),
        (Closed::Declined, Invitee::Player(invitee)) => declined(voice.name(&invitee.name)),
        (Closed::Declined, Invitee::Username(username)) => declined(voice.username(username)),
        (_, Invitee::Queue) => t!(voice, "challenge-queue-left"),
        _ => t!(voice, "challenge-withdrawn", name = name),
    }])
}
