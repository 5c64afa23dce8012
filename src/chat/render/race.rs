//! A race's message, and what each racer is told of their own board.

use super::{Content, board};
use crate::{
    game::{PlayerId, RaceBoard, Racer},
    usecases::view::{GameView, Notice},
    wording::{Renderer, join, lines, name::plain, notice, race, when},
};

/// With more, the message and its keypad would no longer fit a phone's screen.
const MOST_LINES: usize = 16;
/// Telegram's limit, in UTF-16 units.
const LONGEST_ALERT: usize = 200;

pub(super) fn title(render: Renderer) -> String {
    format!("<b>{}</b>", t!(render, "race-title"))
}

fn time_left(render: Renderer, view: &GameView, race: &RaceBoard) -> String {
    format!("⏱ {}", render.short_time(race.ends().since(view.now)))
}

fn rows_of(render: Renderer, racer: &Racer) -> String {
    let heading = join([render.name(&racer.player), race::finish(render, racer)], " ");
    lines([heading, board::rows(render, racer.round.rows())])
}

/// For a group, everyone's rows while they fit, and then a line each. For one player, their own
/// rows below a line for each of the others.
pub fn board(render: Renderer, view: &GameView, race: &RaceBoard) -> String {
    let all_lines: usize = race.racers.iter().map(|racer| 2 + racer.round.moves()).sum();
    let racers = match view.viewer {
        Some(viewer) => own_and_others(render, view, race, viewer, |_| true),
        None if all_lines <= MOST_LINES => {
            join(race.racers.iter().map(|it| rows_of(render, it)), "\n\n")
        }
        None => race::standings(render, &race.standings()),
    };
    join([title(render), racers], "\n\n")
}

fn own_and_others(
    render: Renderer,
    view: &GameView,
    race: &RaceBoard,
    viewer: PlayerId,
    is_listed: impl Fn(PlayerId) -> bool,
) -> String {
    let mut others = race.standings();
    others.retain(|racer| racer.player.id != viewer && is_listed(racer.player.id));
    let own =
        race.racer(viewer).map(|own| lines([rows_of(render, own), time_left(render, view, race)]));
    join([race::standings(render, &others), own.unwrap_or_default()], "\n\n")
}

/// What takes the place of the group's message at the end.
pub fn last_board(render: Renderer, view: &GameView, race: &RaceBoard) -> Content {
    render.content([board(render, view, race), t!(render, "scoreboard-over")])
}

/// The answer to a guess that was typed in the group. It has the latest rows of the others who
/// type, since it may take the place of their answers in a busy group.
pub fn reply(
    render: Renderer,
    view: &GameView,
    race: &RaceBoard,
    viewer: PlayerId,
    is_typing: impl Fn(PlayerId) -> bool,
) -> Content {
    let racers = own_and_others(render, view, race, viewer, is_typing);
    let how = when(race.is_racing(viewer), || t!(render, "race-reply"));
    render.content([title(render), racers, lines([notice::all(render, &view.notices), how])])
}

/// The viewer's latest rows, as many as fit an alert.
pub fn alert(render: Renderer, view: &GameView, race: &RaceBoard) -> String {
    let Some(own) = view.viewer.and_then(|viewer| race.racer(viewer)) else {
        return t!(render, "race-no-rows");
    };
    let is_own =
        |it: &&Notice| matches!(it, Notice::Finished(_) | Notice::Spelt(_) | Notice::MissesLeft(_));
    let told = plain(&notice::all(render, view.notices.iter().filter(is_own)));
    let rows: Vec<_> =
        (1..).zip(own.round.rows()).map(|(number, &row)| race::plain_row(number, row)).collect();
    let text = |skipped: usize, last| lines(rows[skipped..].iter().cloned().chain([last]));
    // The rows matter more than the words below them.
    let endings = [told, time_left(render, view, race)].into_iter().filter(|it| !it.is_empty());
    let whole = endings.map(|last| text(0, last));
    let cut = (0..rows.len()).map(|skipped| text(skipped, race::finish(render, own)));
    whole.chain(cut).find(|text| text.encode_utf16().count() <= LONGEST_ALERT).unwrap_or_default()
}
