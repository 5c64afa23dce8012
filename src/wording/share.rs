//! Sharing a result: its answers as a grid, which gives no digit away.

use url::form_urlencoded::byte_serialize;

use super::{Link, Renderer, join, lines};
use crate::{
    game::{Outcome, Row, SharedGame},
    usecases::view::Boast,
};

/// A link holds the whole text, and each row takes up to 75 of its characters.
const MOST_ROWS: usize = 12;

pub fn grid(rows: &[Row]) -> String {
    let row = |row: &Row| {
        let (bulls, cows) = (usize::from(row.answer.bulls()), usize::from(row.answer.cows()));
        let misses = row.guess.length().get() - bulls - cows;
        ["🐂".repeat(bulls), "🐄".repeat(cows), "⬜".repeat(misses)].concat()
    };
    let folded = rows.len().saturating_sub(MOST_ROWS);
    lines((folded > 0).then(|| "…".to_owned()).into_iter().chain(rows[folded..].iter().map(row)))
}

/// The address of Telegram's own dialog for passing a link on.
pub fn dialog(link: &str, text: &str) -> String {
    // Telegram's clients show a `+` as it is.
    let encode =
        |text: &str| String::from_iter(byte_serialize(text.as_bytes())).replace('+', "%20");
    format!("https://t.me/share/url?url={}&text={}", encode(link), encode(text))
}

/// The same for a result. Its text names nobody.
pub fn result(render: Renderer, boast: Boast, rounds: &[Vec<Row>]) -> String {
    let count = rounds.first().map_or(0, Vec::len);
    let (text, link) = match boast {
        Boast::SameSecret(game) => {
            (t!(render, "share-same", moves = render.moves(count)), Some(Link::Same(game)))
        }
        Boast::Found => (t!(render, "share-found", moves = render.moves(count)), None),
        Boast::Duel => (t!(render, "share-duel"), None),
        Boast::Daily { day, time, streak } => {
            let (guesses, days) =
                (t!(render, "guesses", count), t!(render, "days", count = streak));
            let (day, time) = (render.date(day), render.time(time));
            (t!(render, "daily-share", day, guesses, time, days), Some(Link::Daily))
        }
    };
    let url = link.map_or_else(|| format!("https://t.me/{}", render.bot), |link| render.url(link));
    dialog(&url, &format!("{text}\n{}", join(rounds.iter().map(|rows| grid(rows)), "\n\n")))
}

/// How a game at a shared secret has ended for the reader.
pub fn verdict(render: Renderer, outcome: Outcome) -> String {
    match outcome {
        Outcome::Won => format!("🏆 {}", t!(render, "shared-you-win")),
        Outcome::Drawn => format!("🤝 {}", t!(render, "shared-draw")),
        Outcome::Lost | Outcome::Void => t!(render, "shared-friend-wins"),
    }
}

/// What a shared game took: its moves, and its hints if it had any.
pub fn effort(render: Renderer, game: SharedGame) -> String {
    match (render.moves(game.moves), game.hints) {
        (moves, 0) => moves,
        (moves, count) => format!("{moves} + {}", t!(render, "hints", count)),
    }
}
