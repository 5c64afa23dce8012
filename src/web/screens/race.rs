//! A race's board: one's own rows, below the standings.

use maud::html;

use super::{
    game::Play,
    layout::{Screen, prose},
    rows::Rows,
};
use crate::{
    game::RaceBoard,
    usecases::view::{Action, GameView},
    wording::{Renderer, race},
};

/// Adds the standings and the clock to a screen, and returns the viewer's round for its middle.
pub fn play<'a>(
    render: Renderer,
    screen: &mut Screen,
    view: &GameView,
    race: &'a RaceBoard,
) -> Play<'a> {
    let (racers, left) = (race.standings(), race.ends().since(view.now));
    let found = racers.iter().filter(|racer| racer.round.is_found()).count();
    screen.banner = html! {
        @if !racers.is_empty() {
            details #rival .rival open {
                summary {
                    b.clip { (text!(render, "app-standings")) }
                    small aria-live="polite" { (text!(render, "app-found-by", found = found, count = racers.len())) }
                }
                section.prose tabindex="0" { (prose(&race::standings(render, &racers))) }
            }
        }
    };
    screen.tools = html! {
        span #clock .pill role="timer" aria-label=(text!(render, "app-time-left")) data-left=(left.as_millis()) {
            (render.short_time(left))
        }
    };
    let own = view.viewer.and_then(|viewer| race.racer(viewer));
    let rows = Rows { moves: own.map_or(&[], |own| own.round.rows()), ..Rows::default() };
    let is_guesser = view.offers(&Action::Guess);
    Play { rows, length: race.variant.length, is_guesser, status: String::new() }
}
