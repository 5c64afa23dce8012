//! A tournament's messages.

use super::{Button, Content, elsewhere, info};
use crate::{
    chat::callback::{Callback, TournamentCallback},
    game::{
        GameId,
        tournament::{Line, Tournament},
    },
    store::StoredTournament,
    wording::{
        Renderer, lines,
        tournaments::{legend, mark, medals, stage, terms, tie_breaks, why_ended},
        when,
    },
};

/// Of a message's 4,096 characters, the rest being for what surrounds the list.
const LONGEST_LIST: usize = 3300;

/// As many of these lines as fit in a message.
pub(super) fn list(render: Renderer, all: impl IntoIterator<Item = String>) -> String {
    let (mut shown, mut length, mut left_out) = (Vec::new(), 0, 0_usize);
    for line in all {
        length += Content::new(&line).length() + 1;
        if length <= LONGEST_LIST { shown.push(line) } else { left_out += 1 }
    }
    shown.push(when(left_out > 0, || t!(render, "games-more", count = left_out)));
    lines(shown)
}

pub(super) fn title(render: Renderer, stage: String) -> String {
    format!("🏟 <b>{}</b> · {stage}", t!(render, "tournament-title"))
}

pub(super) fn button(id: GameId, label: String, mark: &str, action: TournamentCallback) -> Button {
    Button::new(label, Callback::Tournament(id, action)).marked(mark)
}

/// The one message that is kept up to date: the sign-up, and then the standings.
pub fn table(render: Renderer, id: GameId, tournament: &Tournament) -> Content {
    let (title, table) = (title(render, stage(render, tournament)), tournament.table());
    let entry = [
        button(id, t!(render, "button-join"), "✅", TournamentCallback::Join),
        button(id, t!(render, "button-withdraw"), "🚪", TournamentCallback::Withdraw),
    ];
    if tournament.round() > 0 {
        let legend = format!("<i>{}</i>", legend(render, &table));
        let table = list(render, table.iter().map(|line| standing(render, line)));
        let late = when(tournament.takes_newcomers(), || t!(render, "tournament-late-entry"));
        let entry = entry.into_iter().filter(|_| tournament.has_rounds_ahead());
        let admins = button(id, t!(render, "button-referee"), "🛠", TournamentCallback::OpenList);
        let admins = tournament.ending().is_none().then_some(admins);
        return render.content([title, table, legend, late]).row(entry.chain(admins));
    }
    if tournament.ending().is_some() {
        return render.content([title, why_ended(render, tournament)]);
    }
    let names = (1..).zip(&table).map(|(at, line)| format!("{at}. {}", render.name(&line.player)));
    let (fewest, most) = Tournament::PLAYERS.into_inner();
    let wait = render.time(Tournament::SIGN_UP);
    let how = t!(render, "tournament-how", fewest, most, time = wait);
    render
        .content([lines([title, terms(render, tournament)]), list(render, names), how])
        .row(entry)
        .row([
            button(id, t!(render, "button-begin"), "▶️", TournamentCallback::Begin),
            button(id, t!(render, "button-cancel"), "❌", TournamentCallback::Cancel),
        ])
        .row([info::rules_button(render)])
}

fn standing(render: Renderer, line: &Line) -> String {
    let Line { place, player, points, .. } = line;
    let (name, tie_breaks) = (render.name(player), tie_breaks(render, line));
    format!("{place}. {name} — {points} ({tie_breaks}) {}", mark(line)).trim_end().into()
}

pub fn pairings(render: Renderer, tournament: &Tournament) -> Content {
    let pairs = tournament.pairings().map(|(_, pair)| pair.map(|it| render.name(&it)).join(" — "));
    let bye = tournament.bye().map(|it| t!(render, "tournament-bye", name = render.name(&it)));
    let title = title(render, stage(render, tournament));
    let pairs = lines([list(render, pairs), bye.unwrap_or_default()]);
    let open = elsewhere::open_button(render, format!("https://t.me/{}", render.bot));
    render.content([title, pairs, t!(render, "tournament-boards")]).row([open])
}

/// The message that ends one which has begun.
pub fn podium(render: Renderer, tournament: &Tournament) -> Content {
    let title = title(render, stage(render, tournament));
    render.content([title, list(render, medals(render, tournament)), why_ended(render, tournament)])
}

pub fn under_way(render: Renderer) -> Content {
    render.content([format!("⚠️ {}", t!(render, "no-second-tournament"))])
}

pub fn joined_toast(render: Renderer, tournament: &Tournament) -> String {
    either!(render, tournament.round() == 0, "tournament-joined", "tournament-joined-late")
}

pub fn withdrawn_toast(render: Renderer, tournament: &Tournament) -> String {
    let way_back = when(tournament.has_rounds_ahead(), || t!(render, "tournament-may-return"));
    lines([t!(render, "tournament-withdrawn"), way_back])
}

/// In private, a message says whose tournament it is.
pub fn private(render: Renderer, tournament: &StoredTournament, text: String) -> Content {
    let group = &tournament.surface.title;
    let group = when(!group.as_str().is_empty(), || render.bold(group));
    render.content([lines([title(render, stage(render, &tournament.state)), group]), text])
}

/// What an admin has done, for the group.
pub fn ruling(render: Renderer, text: String) -> Content {
    render.content([format!("🛠 {text}")])
}

pub fn joined(render: Renderer, tournament: &StoredTournament) -> Content {
    private(render, tournament, joined_toast(render, &tournament.state))
}

pub fn bye(render: Renderer, tournament: &StoredTournament) -> Content {
    private(render, tournament, t!(render, "tournament-own-bye"))
}

pub fn absent(render: Renderer, tournament: &StoredTournament) -> Content {
    let back =
        button(tournament.id, t!(render, "button-come-back"), "✅", TournamentCallback::Join);
    private(render, tournament, t!(render, "tournament-absent"))
        .row(tournament.state.has_rounds_ahead().then_some(back))
}

/// Heads a duel's first board, which comes unasked.
pub fn above_duel(render: Renderer, round: usize, board: Content) -> Content {
    let stage = t!(render, "tournament-own-round", round);
    render.content([title(render, stage)]).followed_by(board)
}
