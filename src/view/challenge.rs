//! The messages of a challenge.

use super::{Button, Post, Voice, voice::lines};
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
    let seek = |label, seek| Button::new(label, Action::Seek(seek, chosen));
    let post = voice
        .post([lines([t!(voice, "duel-menu"), terms(voice, chosen)])])
        .row([seek(t!(voice, "button-friend"), Seek::Link)])
        .row([seek(t!(voice, "button-anyone"), Seek::Queue)]);
    // The bot plays four digits, whatever the chat prefers.
    let standard = Terms { length: Length::STANDARD, ..chosen };
    post.row(
        [Level::Easy, Level::Normal, Level::Master].map(|level| {
            Button::new(voice.bot_name(level), Action::Seek(Seek::Bot(level), standard))
        }),
    )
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
    voice.post([match how {
        Closed::Withdrawn => t!(voice, "challenge-withdrawn", name = name),
        Closed::Declined => t!(voice, "challenge-declined", name = name),
        Closed::Lapsed => t!(voice, "challenge-lapsed", name = name),
    }])
}
