//! Games seen from a chat other than the one where they are played.

use super::{Button, Content};
use crate::{
    game::{
        Name, Player,
        duel::{Side, Turn},
    },
    usecases::view::{Board, GameView, Notice},
    wording::{Link, Renderer, games, lines, notice},
};

/// One of a player's live games.
pub struct Listed {
    pub game: GameView,
    pub place: Place,
    /// A link to its board.
    pub url: Option<String>,
    pub is_own_turn: bool,
}

pub enum Place {
    Here,
    Private,
    Group(Name),
    /// An inline message, or a group that isn't to be named here.
    Other,
}

/// What a group sees of a game that is played in private.
pub fn scoreboard(render: Renderer, game: &GameView, is_over: bool) -> Content {
    let moves = |name, count| format!("{name}: {}", render.moves(count));
    let paragraphs = match &game.board {
        Board::Duel(duel) => {
            let count =
                |side| moves(render.duelist(&duel.duelists[side]), duel.rounds[side].moves());
            let progress = match duel.turn() {
                Turn::Secrets => {
                    let awaited = Side::BOTH.into_iter().filter(|&side| duel.awaits(side));
                    let names: Vec<_> =
                        awaited.map(|side| render.duelist(&duel.duelists[side])).collect();
                    t!(render, "scoreboard-secrets", names = names.join(", "))
                }
                _ => lines(Side::BOTH.map(count)),
            };
            vec![
                lines([
                    games::duel_title(render, &duel.duelists),
                    games::terms(render, duel.terms),
                ]),
                progress,
            ]
        }
        Board::Solo(solo) => {
            let title = t!(render, "solo-title", name = render.name(&solo.player));
            vec![format!("{title} · {}", render.moves(solo.round.moves()))]
        }
        _ => Vec::new(),
    };
    if is_over {
        return render.content(paragraphs.into_iter().chain([t!(render, "scoreboard-over")]));
    }
    let why = notice::all(
        render,
        &Vec::from_iter(
            game.notices.iter().filter(|it| matches!(it, Notice::WentPrivate(_))).cloned(),
        ),
    );
    let open = Button::url(t!(render, "button-open-chat"), render.url(Link::Board(game.id)));
    render
        .content(paragraphs.into_iter().chain([why, t!(render, "scoreboard-private")]))
        .row([open.marked("✉️")])
}

fn line(
    render: Renderer,
    player: &Player,
    Listed { game, place, url, is_own_turn }: &Listed,
) -> String {
    let what = match &game.board {
        Board::Solo(solo) => games::kind(render, solo.kind(), None),
        Board::Finished(board) => games::kind(render, board.kind, None),
        Board::Race(..) => t!(render, "button-race"),
        Board::Think(_) => t!(render, "button-think"),
        Board::Challenge(_) => t!(render, "games-challenge"),
        Board::Duel(duel) => {
            let opponent = &duel.duelists[duel.side_of(player.id).unwrap_or(Side::First).other()];
            t!(render, "games-duel", name = render.duelist(opponent))
        }
    };
    let place = match place {
        Place::Here => t!(render, "games-here"),
        Place::Private => t!(render, "games-private"),
        Place::Group(title) if !title.as_str().is_empty() => render.bold(title),
        Place::Group(_) | Place::Other => t!(render, "games-elsewhere"),
    };
    let place = url.as_ref().map_or(place.clone(), |url| format!("<a href=\"{url}\">{place}</a>"));
    let turn =
        if *is_own_turn { t!(render, "games-own-turn") } else { t!(render, "games-their-turn") };
    format!("{what} · {place} — {turn}")
}

/// `/games`
pub fn list(render: Renderer, player: &Player, all: &[Listed]) -> Content {
    const MOST_GAMES: usize = 20;
    if all.is_empty() {
        return render.content([t!(render, "games-none")]);
    }
    let more = all
        .len()
        .checked_sub(MOST_GAMES + 1)
        .map(|more| t!(render, "games-more", count = (more + 1)));
    let shown = all.iter().take(MOST_GAMES).map(|game| line(render, player, game));
    render
        .content([t!(render, "games-title", name = render.name(player)), lines(shown.chain(more))])
}

/// Tells a player in private that a duel waits for them, with the time `left` if it is a reminder.
pub fn waiting(
    render: Renderer,
    player: &Player,
    duel: &Listed,
    left: Option<std::time::Duration>,
) -> Content {
    let reminder = left.map(|left| t!(render, "duel-reminder", time = render.rough_time(left)));
    render.content([lines([
        line(render, player, duel),
        reminder.unwrap_or_default(),
        t!(render, "games-move-there"),
    ])])
}

/// Where a forum's admins have confined the bot.
pub fn pointer(render: Renderer, url: &str) -> Content {
    render
        .content([t!(render, "topic-pointer")])
        .row([Button::url(t!(render, "button-go-to-topic"), url.into())])
}
