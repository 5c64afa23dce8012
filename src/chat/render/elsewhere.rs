//! Games seen from a chat other than the one where they are played.

use std::time::Duration;

use super::{Button, Content};
use crate::{
    game::{
        ChatId, Player,
        duel::{Side, Turn},
    },
    store::Surface,
    usecases::view::{Board, GameView, Notice::WentPrivate},
    wording::{Link, Renderer, games, join, lines, notice},
};

/// A link to a message or a topic, which only a supergroup has.
pub fn url(chat: ChatId, message: i32) -> Option<String> {
    Some(format!("https://t.me/c/{}/{message}", chat.supergroup_number()?))
}

/// What a group sees of a game that is played in private.
pub fn scoreboard(render: Renderer, game: &GameView, is_over: bool) -> Content {
    let (heading, progress) = match &game.board {
        Board::Duel(duel) => {
            let name = |side: Side| render.duelist(&duel.duelists[side]);
            let moves = |side: Side| render.moves(duel.rounds[side].moves());
            let progress = if duel.turn() == Turn::Secrets {
                t!(render, "scoreboard-secrets", names = join(duel.awaited().map(name), ", "))
            } else {
                lines(Side::BOTH.map(|side| format!("{}: {}", name(side), moves(side))))
            };
            let title = games::duel_title(render, &duel.duelists);
            (lines([title, games::terms(render, duel.terms)]), progress)
        }
        Board::Solo(solo) => {
            let title = t!(render, "solo-title", name = render.name(&solo.player));
            (format!("{title} · {}", render.moves(solo.round.moves())), String::new())
        }
        _ => Default::default(),
    };
    if is_over {
        return render.content([heading, progress, t!(render, "scoreboard-over")]);
    }
    let why = notice::all(render, game.notices.iter().filter(|it| matches!(it, WentPrivate(_))));
    let open = open_button(render, render.url(Link::Board(game.id)));
    render.content([heading, progress, why, t!(render, "scoreboard-private")]).row([open])
}

/// Leads from a group to the private chat.
pub(super) fn open_button(render: Renderer, url: String) -> Button {
    Button::url(t!(render, "button-open-chat"), url).marked("✉️")
}

/// A player's view of one of their games, and where they play it.
pub type Listed = (GameView, Surface);

/// A game as seen `from` a chat. One group is not told the name of another.
fn line(render: Renderer, (game, surface): &Listed, from: ChatId) -> String {
    let what = match &game.board {
        Board::Solo(solo) => games::kind(render, solo.kind(), None),
        Board::Race(_) => t!(render, "button-race"),
        Board::Think(_) => t!(render, "button-think"),
        Board::Challenge(_) | Board::Finished(_) => t!(render, "games-challenge"),
        Board::Duel(duel) => {
            let own = game.viewer.and_then(|it| duel.side_of(it)).unwrap_or(Side::First);
            t!(render, "games-duel", name = render.duelist(&duel.duelists[own.other()]))
        }
    };
    let place = match surface.chat {
        chat if chat == from => t!(render, "games-here"),
        chat if !chat.is_group() => t!(render, "games-private"),
        _ if from.is_group() || surface.title.as_str().is_empty() => t!(render, "games-elsewhere"),
        _ => render.bold(&surface.title),
    };
    let url = surface.message.filter(|_| !from.is_group()).and_then(|it| url(surface.chat, it.0));
    let place = url.map_or(place.clone(), |url| format!("<a href=\"{url}\">{place}</a>"));
    let turn = either!(render, game.is_own_turn, "games-own-turn", "games-their-turn");
    format!("{what} · {place} — {turn}")
}

/// `/games`
pub fn list(render: Renderer, player: &Player, all: &[Listed], from: ChatId) -> Content {
    const MOST_GAMES: usize = 20;
    if all.is_empty() {
        return sentence!(render, "games-none");
    }
    let count = all.len().saturating_sub(MOST_GAMES);
    let more = (count > 0).then(|| t!(render, "games-more", count));
    let shown = all.iter().take(MOST_GAMES).map(|game| line(render, game, from));
    render
        .content([t!(render, "games-title", name = render.name(player)), lines(shown.chain(more))])
}

/// Tells a player in private that a duel waits for them, with the time `left` if it is a reminder.
pub fn waiting(render: Renderer, duel: &Listed, left: Option<Duration>) -> Content {
    let game = line(render, duel, duel.0.viewer.unwrap_or_default().private_chat());
    let reminder = left.map(|left| t!(render, "duel-reminder", time = render.rough_time(left)));
    render.content([lines([game, reminder.unwrap_or_default(), t!(render, "games-move-there")])])
}

/// Where a forum's admins have confined the bot.
pub fn pointer(render: Renderer, url: &str) -> Content {
    sentence!(render, "topic-pointer")
        .row([Button::url(t!(render, "button-go-to-topic"), url.into())])
}
