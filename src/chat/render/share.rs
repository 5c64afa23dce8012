//! Sharing a result: its answers as a grid, which gives no digit away.

use super::{Button, Content, Renderer, renderer::lines};
use crate::{
    chat::link::Link,
    game::{Outcome, Player, Round, Row, SharedGame},
};

/// A link holds the whole text, and each row takes up to 75 of its characters.
const MOST_ROWS: usize = 12;

fn grid(rows: &[Row]) -> String {
    let row = |row: &Row| {
        let (bulls, cows) = (usize::from(row.answer.bulls()), usize::from(row.answer.cows()));
        let misses = row.guess.length().get() - bulls - cows;
        ["🐂".repeat(bulls), "🐄".repeat(cows), "⬜".repeat(misses)].concat()
    };
    let folded = rows.len().saturating_sub(MOST_ROWS);
    lines((folded > 0).then(|| "…".to_owned()).into_iter().chain(rows[folded..].iter().map(row)))
}

/// `boast` is plain text, and names nobody. With no link, it leads to the bot.
pub(super) fn button(
    render: Renderer,
    boast: &str,
    rounds: &[&Round],
    link: Option<Link>,
) -> Button {
    of_rows(render, boast, &Vec::from_iter(rounds.iter().map(|round| round.rows())), link)
}

/// The same for rounds of which only the rows are left.
pub fn of_rows(render: Renderer, boast: &str, rounds: &[&[Row]], link: Option<Link>) -> Button {
    let grids: Vec<_> =
        rounds.iter().filter(|rows| !rows.is_empty()).map(|rows| grid(rows)).collect();
    let url = link.map_or_else(|| format!("https://t.me/{}", render.bot), |link| render.url(link));
    Button::share(t!(render, "button-share"), &url, &format!("{boast}\n{}", grids.join("\n\n")))
        .marked("📤")
}

/// The button for a round that ended in a hit.
pub(super) fn found(render: Renderer, round: &Round, link: Option<Link>) -> Option<Button> {
    let moves = render.moves(round.moves());
    let boast = match link {
        Some(_) => t!(render, "share-same", moves = moves),
        None => t!(render, "share-found", moves = moves),
    };
    round.is_found().then(|| button(render, &boast, &[round], link))
}

/// What a shared game took: its moves, and its hints if it had any.
pub fn effort(render: Renderer, game: SharedGame) -> String {
    match (render.moves(game.moves), game.hints) {
        (moves, 0) => moves,
        (moves, count) => format!("{moves} + {}", t!(render, "hints", count = count)),
    }
}

/// For whoever shared the secret.
pub fn report(render: Renderer, game: SharedGame, friend: &Player, round: &Round) -> Content {
    let (name, moves) = (render.name(friend), render.moves(round.moves()));
    let theirs = match round.is_found() {
        true => t!(render, "shared-report-found", name = name, moves = moves),
        false => t!(render, "shared-report-not-found", name = name, moves = moves),
    };
    let verdict = match game.outcome_of(round) {
        Outcome::Lost => format!("🏆 {}", t!(render, "shared-you-win")),
        Outcome::Drawn => format!("🤝 {}", t!(render, "shared-draw")),
        Outcome::Won => t!(render, "shared-friend-wins"),
    };
    let own = t!(render, "shared-report-own", moves = effort(render, game));
    render.content([lines([theirs, own, verdict]), grid(round.rows())])
}
