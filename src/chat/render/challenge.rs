//! The messages of a challenge.

use super::{
    Button, Content, Renderer, Target, history,
    renderer::{lines, when},
};
use crate::{
    chat::{
        action::{Action, GameAction, Seek},
        link::Link,
    },
    game::{Challenge, Closed, GameId, Invitee, Length, Level, Terms},
};

pub fn terms(render: Renderer, terms: Terms) -> String {
    let (digits, clock) = (render.digits(terms.length), render.time(terms.clock));
    let usual = match terms.manual {
        true => t!(render, "terms-manual", digits = digits, clock = clock),
        false => t!(render, "terms", digits = digits, clock = clock),
    };
    let extras = [
        terms.together.then(|| t!(render, "terms-together")),
        terms.private.then(|| t!(render, "terms-private")),
    ];
    extras.into_iter().flatten().fold(usual, |line, extra| format!("{line} · {extra}"))
}

/// The choice of opponents in a private chat.
/// `inline` is the query for picking a chat, where inline mode is on.
pub fn menu(render: Renderer, chosen: Terms, inline: Option<&str>) -> Content {
    let pick = inline
        .map(|query| Button(t!(render, "button-pick-chat"), Target::ChooseChat(query.into())));
    menu_after(render, t!(render, "duel-menu"), chosen).row(pick)
}

fn menu_after(render: Renderer, heading: String, chosen: Terms) -> Content {
    let seek = |label, seek| Button::new(label, Action::Seek(seek, chosen));
    let standard = Terms { length: Length::STANDARD, ..chosen };
    let note = when(chosen != standard, || t!(render, "duel-menu-bot-length"));
    render
        .content([lines([heading, terms(render, chosen), note])])
        .row([seek(t!(render, "button-friend"), Seek::Link)])
        .row([seek(t!(render, "button-anyone"), Seek::Queue)])
        .row(bots(render, chosen))
}

fn bots(render: Renderer, chosen: Terms) -> [Button; 3] {
    let standard = Terms { length: Length::STANDARD, ..chosen };
    let levels = [
        (t!(render, "button-easy"), Level::Easy),
        (t!(render, "button-normal"), Level::Normal),
        (t!(render, "button-master"), Level::Master),
    ];
    levels.map(|(label, level)| {
        Button::new(label, Action::Seek(Seek::Bot(level), standard)).marked("🤖")
    })
}

/// `for_challenger` says that this is the challenger's own private chat.
pub fn board(
    render: Renderer,
    game: GameId,
    challenge: &Challenge,
    for_challenger: bool,
) -> Content {
    let name = render.name(&challenge.challenger);
    let link = render.url(Link::Join(game));
    let score = match &challenge.invitee {
        Invitee::Player(invitee) if challenge.score.games() > 0 => {
            format!(
                "\n{}",
                history::score(render, [name.clone(), render.name(invitee)], challenge.score)
            )
        }
        _ => String::new(),
    };
    let call = match &challenge.invitee {
        Invitee::Anyone => t!(render, "challenge-open", name = name),
        Invitee::Player(invitee) if for_challenger => {
            t!(render, "challenge-sent", invitee = render.name(invitee))
        }
        Invitee::Player(invitee) if challenge.rematch_of.is_some() => {
            t!(render, "challenge-rematch", invitee = render.mention(invitee), name = name)
        }
        Invitee::Player(invitee) => {
            t!(render, "challenge-personal", invitee = render.mention(invitee), name = name)
        }
        Invitee::Username(username) => {
            t!(render, "challenge-personal", invitee = render.username(username), name = name)
        }
        Invitee::Link => lines([t!(render, "challenge-link"), link.clone()]),
        Invitee::Queue => t!(render, "challenge-queue"),
    } + &score;
    let wait = t!(render, "challenge-wait", time = render.time(challenge.wait()));
    let content = render.content([call, lines([terms(render, challenge.terms), wait])]);

    let go = match challenge.invitee {
        Invitee::Link => Some(Button::share(
            t!(render, "button-send-link"),
            &link,
            &t!(render, "challenge-invitation"),
        )),
        _ if for_challenger => None,
        _ => Some(
            Button::new(t!(render, "button-accept"), Action::Game(game, GameAction::Accept))
                .marked("✅"),
        ),
    };
    let stop = if for_challenger || challenge.invitee == Invitee::Anyone {
        t!(render, "button-cancel")
    } else {
        t!(render, "button-decline")
    };
    let stop = Button::new(stop, Action::Game(game, GameAction::Decline)).marked("❌");
    let meanwhile = (challenge.invitee == Invitee::Queue).then(|| bots(render, challenge.terms));
    content.row(go.into_iter().chain([stop])).row(meanwhile.into_iter().flatten())
}

pub fn closed(render: Renderer, challenge: &Challenge, how: Closed) -> Content {
    let name = render.name(&challenge.challenger);
    let declined =
        |invitee: String| t!(render, "challenge-declined", name = name.as_str(), invitee = invitee);
    render.content([match (how, &challenge.invitee) {
        (Closed::Lapsed, Invitee::Queue) => {
            return menu_after(render, t!(render, "challenge-queue-lapsed"), challenge.terms);
        }
        (Closed::Lapsed, _) => t!(render, "challenge-lapsed", name = name),
        (Closed::Declined, Invitee::Player(invitee)) => declined(render.name(invitee)),
        (Closed::Declined, Invitee::Username(username)) => declined(render.username(username)),
        (_, Invitee::Queue) => t!(render, "challenge-queue-left"),
        _ => t!(render, "challenge-withdrawn", name = name),
    }])
}
