//! A player's finished games, and the score between two players.

use super::{Button, Content};
use crate::{
    chat::callback::{Callback, CoachCallback},
    usecases::history::{Entry, History, PAGE},
    wording::{Renderer, games, lines, when},
};

pub fn page(render: Renderer, history: &History) -> Content {
    let History { player, versus, page, games: count, entries } = history;
    let name = render.name(player);
    let title = match versus {
        Some((other, _)) => t!(render, "history-versus", name, other = render.name(other)),
        None => t!(render, "history-title", name),
    };
    let title = lines([title, when(render.in_group, || t!(render, "history-here"))]);
    let Some(newest) = entries.first() else {
        let none = either!(render, versus.is_some(), "history-no-duels", "history-empty");
        return render.content([title, none]);
    };
    let standing = versus.as_ref().map(|(other, counts)| {
        games::score(render, [render.name(player), render.name(other)], *counts)
    });
    let numbered = || (page * PAGE + 1..).zip(entries);
    let list = numbered()
        .map(|(number, entry)| format!("{number}. {}", lines(games::line(render, entry))));
    let pages = count.div_ceil(PAGE);
    let page_of = when(pages > 1, || t!(render, "page-of", page = page + 1, pages));
    let footer = lines([t!(render, "history-tap"), page_of]);
    let content =
        render.content([lines([title, standing.unwrap_or_default()]), lines(list), footer]);

    let buttons: Vec<_> =
        numbered().map(|(number, entry)| Button::new(number.to_string(), opening(entry))).collect();
    let content = content.rows(buttons.chunks(PAGE / 2).map(<[_]>::to_vec));
    let duel = versus.as_ref().map(|_| newest.result.game);
    let turn = |label, page| {
        Button::new(label, Callback::Coach(CoachCallback::History { of: player.id, page, duel }))
    };
    let newer = page.checked_sub(1).map(|page| turn(t!(render, "button-newer"), page));
    let older = (page + 1 < pages).then(|| turn(t!(render, "button-older"), page + 1));
    content.row(newer.into_iter().chain(older))
}

/// A puzzle that was given up without a guess has only its solution to show.
fn opening(Entry { result, .. }: &Entry) -> Callback {
    if result.transcript.moves.is_empty() && !result.transcript.given.is_empty() {
        Callback::Coach(CoachCallback::Solution { game: result.game, page: None })
    } else {
        Callback::Review(result.game)
    }
}
