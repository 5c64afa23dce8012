//! What the bot says to its owners, and of what they and a group's admins do.

use super::{Content, elsewhere};
use crate::{
    game::{GameId, Player},
    store::Usage,
    wording::{
        Link, Renderer, lines,
        name::{Named, escape, mark},
        when,
    },
};

pub fn banned(render: Renderer, player: &Player, is_banned: bool) -> Content {
    let id = mark(&Named::Player(player.id), &player.id.0.to_string());
    let name = match player.name.as_str() {
        "" => t!(render, "unknown-user", id = id.as_str()),
        _ => render.name(player),
    };
    render.content([match is_banned {
        true => t!(render, "banned", name, id),
        false => t!(render, "unbanned", name),
    }])
}

fn kind_name(render: Renderer, stored: &str) -> String {
    match stored {
        "solo" => t!(render, "top-solo"),
        "duel" => t!(render, "top-duel"),
        "race" => t!(render, "top-race"),
        "daily" => t!(render, "button-daily"),
        "think" => t!(render, "button-think"),
        "lesson" => t!(render, "history-lesson"),
        "puzzle" => t!(render, "button-puzzle"),
        "continued" => t!(render, "history-continued"),
        "shared" => t!(render, "history-shared"),
        other => escape(other),
    }
}

pub fn usage(render: Renderer, usage: &Usage, live_games: i64) -> Content {
    let lately = |[day, week, month]: [i64; 3]| t!(render, "usage-lately", day, week, month);
    let finished: i64 = usage.games.iter().map(|(_, games)| games).sum();
    let kinds =
        usage.games.iter().map(|(kind, games)| format!("• {}: {games}", kind_name(render, kind)));
    render.content([
        lines([
            t!(render, "usage-players", count = usage.players),
            lately(usage.active_players),
            when(usage.banned > 0, || t!(render, "usage-banned", count = usage.banned)),
        ]),
        lines([t!(render, "usage-groups"), lately(usage.active_groups)]),
        lines([t!(render, "usage-games", count = finished)].into_iter().chain(kinds)),
        t!(render, "usage-live", count = live_games),
    ])
}

pub fn excluded(render: Renderer, player: &Player, is_excluded: bool) -> Content {
    let name = render.name(player);
    render.content([either!(render, is_excluded, "excluded", "included", name)])
}

/// For the group, when an admin calls off a game that has begun.
pub fn goes_on_elsewhere(render: Renderer, game: GameId) -> Content {
    let open = elsewhere::open_button(render, render.url(Link::Board(game)));
    sentence!(render, "called-off-here").row([open])
}
