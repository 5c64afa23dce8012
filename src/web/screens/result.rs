//! How a game ended.

use maud::{Markup, html};

use super::{
    layout::{Screen, Subject, chat_html, duelist_name, remark},
    names::{racers, title},
    next_steps::{Next, next_steps},
    refusal::without_commands,
    rows::{Rows, is_found},
};
use crate::{
    chat::render::{self as chat, Renderer, Target},
    game::{
        Board, Code, Exercise, Outcome, Row,
        duel::{DuelBoard, Pair, Side, Verdict},
    },
    usecases::Summary,
    web::view::GameView,
};

/// The result of a game that has just ended.
pub fn result(render: Renderer, game: &GameView, summary: Summary) -> Markup {
    let alone = |clues, moves: &[Row], authors, secret: &Option<Code>, words: String| {
        let rows = Rows { clues, moves, authors, ..Rows::default() };
        let secret = secret.filter(|_| !is_found(moves)).map(|secret| secret_was(render, secret));
        let words = Vec::from_iter(secret.into_iter().chain([words])).join("\n");
        let body = html! { (remark(words.trim())) (rows.draw(render)) };
        (found_heading(render, moves), body, !moves.is_empty())
    };
    let (heading, body, has_moves) = match &game.snapshot.board {
        board
            if summary.is_void
                && let Some(why) = chat::moderation::called_off(render, board) =>
        {
            (text!(render, "app-over"), remark(&why), false)
        }
        Board::Solo(solo, secret) => {
            alone(&[], solo.round.rows(), Vec::new(), secret, chat::solo::score(render, solo))
        }
        Board::Daily(daily, secret) => {
            let days = t!(render, "days", count = summary.streak);
            let words = match daily.round.is_found() {
                true => format!(
                    "⏱ {}\n{}",
                    render.short_time(daily.took),
                    t!(render, "daily-streak", days = days)
                ),
                false => t!(render, "daily-unsolved"),
            };
            alone(&daily.clues, daily.round.rows(), Vec::new(), secret, words)
        }
        Board::Practice(practice, secret) => {
            alone(practice.clues(), practice.round.rows(), Vec::new(), secret, String::new())
        }
        Board::Race(race, secret) => {
            let winner = race.winner().map(|winner| format!("🏆 {}", render.name(winner)));
            let words = winner.unwrap_or_else(|| t!(render, "race-stopped"));
            alone(&[], race.round.rows(), racers(render, race), secret, words)
        }
        Board::Think(think) => {
            alone(&[], think.round.rows(), Vec::new(), &None, chat::think::thought(render, think))
        }
        Board::Duel(duel, secrets) => {
            let me = duel.side_of(game.viewer).unwrap_or(Side::First);
            let heading = match duel.verdict.filter(|_| !game.is_spectator) {
                Some(Verdict::Won { winner, .. }) if winner == me => heading(render, Outcome::Won),
                Some(Verdict::Won { .. }) => heading(render, Outcome::Lost),
                Some(Verdict::Drawn) => heading(render, Outcome::Drawn),
                _ => text!(render, "app-over"),
            };
            (heading, duel_body(render, duel, *secrets, me, summary), duel.has_begun())
        }
        Board::Challenge(_) => (text!(render, "app-over"), html! {}, false),
    };

    // The same text and link as the chat would share.
    let in_chat = chat::result(render, &game.snapshot, summary);
    let share = in_chat.iter().flat_map(|content| content.buttons()).flatten().find(
        |button| matches!(&button.1, Target::Url(url) if url.starts_with("https://t.me/share/")),
    );
    let (next, is_kept) = match &game.snapshot.board {
        _ if game.is_spectator => (Next::Home, false),
        Board::Race(race, _) => {
            (Next::Home, !summary.is_void && race.players().iter().any(|it| it.id == game.viewer))
        }
        Board::Duel(duel, _) => {
            let is_kept = !matches!(duel.verdict, Some(Verdict::Void(_)));
            let next = match summary.scored {
                Some(scored) => Next::Tournament(scored.tournament),
                None if is_kept => Next::Again(t!(render, "button-rematch")),
                None => Next::Home,
            };
            (next, is_kept)
        }
        _ if summary.is_void => (Next::Home, false),
        Board::Practice(practice, _) if matches!(practice.exercise, Exercise::Shared(_)) => {
            (Next::Home, true)
        }
        Board::Daily(..) => (Next::Home, true),
        Board::Challenge(_) => (Next::Home, false),
        Board::Solo(..) | Board::Practice(..) | Board::Think(_) => {
            (Next::Again(t!(render, "button-again")), true)
        }
    };
    let id = game.snapshot.id;
    Screen {
        title: heading,
        subtitle: html! { (title(render, game)) },
        body,
        dock: next_steps(render, id, has_moves && is_kept, share.filter(|_| is_kept), next),
        subject: Subject::Over(id),
        ..Screen::default()
    }
    .draw(render)
}

fn duel_body(
    render: Renderer,
    duel: &DuelBoard,
    secrets: Pair<Option<Code>>,
    me: Side,
    summary: Summary,
) -> Markup {
    let why = duel.verdict.map(|verdict| chat::duel_result::why(render, duel, verdict, summary));
    let cancelled = t!(render, "duel-cancelled");
    let why = why.unwrap_or_default().replace(&cancelled, &without_commands(&cancelled));
    html! {
        (remark(&why))
        (remark(&chat::duel_result::scored(render, duel, summary)))
        (remark(&chat::duel_result::ratings(render, duel, summary)))
        @for side in [me, me.other()].into_iter().filter(|_| duel.has_begun()) {
            h2 {
                (duelist_name(render, &duel.duelists[side])) " · "
                (render.moves(duel.rounds[side].moves()))
                @if let Some(secret) = secrets[side.other()].filter(|_| !duel.rounds[side].is_found()) {
                    " · " (chat_html(&secret_was(render, secret)))
                }
            }
            (Rows { moves: duel.rounds[side].rows(), is_compact: true, ..Rows::default() }.draw(render))
        }
    }
}

pub fn secret_was(render: Renderer, secret: Code) -> String {
    t!(render, "board-secret", secret = chat::board::code(secret))
}

pub fn found_heading(render: Renderer, moves: &[Row]) -> String {
    match is_found(moves) {
        true => format!("🎉 {}", t!(render, "solo-found", moves = render.moves(moves.len()))),
        false => text!(render, "app-over"),
    }
}

pub fn heading(render: Renderer, outcome: Outcome) -> String {
    match outcome {
        Outcome::Won => format!("🏆 {}", text!(render, "app-won")),
        Outcome::Drawn => format!("🤝 {}", text!(render, "app-drawn")),
        Outcome::Lost => text!(render, "app-lost"),
    }
}
