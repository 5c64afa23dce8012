//! How a game ended.

use maud::{Markup, html};

use super::{
    layout::{Screen, Subject, chat_html, duelist_name, isolated, remark},
    lists::kind_name,
    names::{racers, title},
    rows::Rows,
};
use crate::{
    chat::{
        link::Link,
        render::{self as chat, Button, Renderer, Target},
    },
    game::{
        Board, Code, GameId, Kind, Outcome, Row, Transcript,
        duel::{DuelBoard, Pair, Side, Verdict},
    },
    usecases::{Summary, review::Guesser},
    web::view::{Finished, GameView},
};

/// The result of a game that has just ended.
pub fn result(render: Renderer, game: &GameView, summary: Summary) -> Markup {
    let alone = |clues, moves: &[Row], authors, secret: &Option<Code>, words: String| {
        let rows = Rows { clues, moves, authors, ..Rows::default() };
        let secret = secret.filter(|_| !is_found(moves)).map(chat::board::code);
        let secret = secret.map(|secret| t!(render, "board-secret", secret = secret));
        let words = Vec::from_iter(secret.into_iter().chain([words])).join("\n");
        let body = html! { (remark(words.trim())) (rows.draw(render)) };
        (found_heading(render, moves), body, !moves.is_empty())
    };
    let (heading, body, has_moves) = match &game.snapshot.board {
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
            let heading = match duel.verdict {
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
    let (again, is_kept) = match &game.snapshot.board {
        Board::Duel(duel, _) if matches!(duel.verdict, Some(Verdict::Void(_))) => (None, false),
        Board::Duel(..) => (Some(t!(render, "button-rematch")), true),
        Board::Daily(..) => (None, true),
        _ => (Some(t!(render, "button-again")), true),
    };
    let id = game.snapshot.id;
    Screen {
        title: heading,
        subtitle: html! { (title(render, game)) },
        body,
        dock: next_steps(render, id, has_moves && is_kept, share, again),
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
    html! {
        (remark(&why.unwrap_or_default()))
        (remark(&chat::duel_result::ratings(render, duel, summary)))
        @for side in [me, me.other()].into_iter().filter(|_| duel.has_begun()) {
            h2 {
                (duelist_name(render, &duel.duelists[side])) " · "
                (render.moves(duel.rounds[side].moves()))
                @if let Some(secret) = secrets[side.other()] {
                    " · " (chat_html(&t!(render, "board-secret", secret = chat::board::code(secret))))
                }
            }
            (Rows { moves: duel.rounds[side].rows(), is_compact: true, ..Rows::default() }.draw(render))
        }
    }
}

/// A result reopened later, when only its transcripts are left.
pub fn finished(render: Renderer, game: &Finished) -> Markup {
    let transcript = &game.own.transcript;
    let is_duel = matches!(transcript.kind, Kind::Duel { .. });
    Screen {
        title: match is_duel {
            true => heading(render, game.own.outcome),
            false => found_heading(render, &transcript.moves),
        },
        subtitle: html! { (kind_name(render, transcript.kind)) },
        body: html! {
            @for round in &game.rounds {
                @let Transcript { given, moves, .. } = &round.transcript;
                @if is_duel {
                    h2 { (guesser_name(render, &round.guesser)) " · " (render.moves(moves.len())) }
                }
                (Rows { clues: given, moves, is_compact: is_duel, ..Rows::default() }.draw(render))
            }
        },
        dock: after(render, game.id, transcript, !game.rounds.is_empty()),
        subject: Subject::Over(game.id),
        ..Screen::default()
    }
    .draw(render)
}

pub fn guesser_name(render: Renderer, guesser: &Guesser) -> String {
    match guesser {
        Guesser::Human(player) => isolated(&render.plain_name(&player.name)),
        Guesser::Bot(level) => render.bot_name(*level),
    }
}

fn is_found(moves: &[Row]) -> bool {
    moves.last().is_some_and(|row| row.is_hit())
}

pub fn found_heading(render: Renderer, moves: &[Row]) -> String {
    match is_found(moves) {
        true => format!("🎉 {}", t!(render, "solo-found", moves = render.moves(moves.len()))),
        false => text!(render, "app-over"),
    }
}

fn heading(render: Renderer, outcome: Outcome) -> String {
    match outcome {
        Outcome::Won => format!("🏆 {}", text!(render, "app-won")),
        Outcome::Drawn => format!("🤝 {}", text!(render, "app-drawn")),
        Outcome::Lost => text!(render, "app-lost"),
    }
}

/// The buttons under a stored game.
pub fn after(render: Renderer, id: GameId, own: &Transcript, offers_review: bool) -> Markup {
    let moves = render.moves(own.moves.len());
    let (boast, link) = match own.kind {
        Kind::Solo => (t!(render, "share-same", moves = moves), Some(Link::Same(id))),
        _ => (t!(render, "share-found", moves = moves), None),
    };
    let share = (is_found(&own.moves) && own.kind != Kind::Think)
        .then(|| chat::share::of_rows(render, &boast, &[&own.moves], link));
    let again = match own.kind {
        Kind::Duel { .. } => Some(t!(render, "button-rematch")),
        Kind::Daily { .. } => None,
        _ => Some(t!(render, "button-again")),
    };
    next_steps(render, id, offers_review, share.as_ref(), again)
}

fn next_steps(
    render: Renderer,
    id: GameId,
    offers_review: bool,
    share: Option<&Button>,
    again: Option<String>,
) -> Markup {
    html! {
        @if offers_review {
            button.button data-go={ "review/" (id) } { "📈 " (t!(render, "button-review")) }
        }
        .actions {
            @if let Some(Button(label, Target::Url(url))) = share {
                a.button href=(url) target="_blank" rel="noreferrer" { (label) }
            }
            @if let Some(label) = again {
                button.button.primary data-move="do=again" data-of=(id) { "🔁 " (label) }
            } @else {
                button.button.primary data-go="home" { (text!(render, "app-home")) }
            }
        }
    }
}
