//! A player's finished games, and the score between two players.

use super::{
    Button, Content, Renderer, practice,
    renderer::{lines, when},
};
use crate::{
    chat::action::{Action, CoachAction},
    game::{Kind, Length, Name, Outcome, Player, Score},
    usecases::history::{Entry, History, PAGE},
};

pub fn page(render: Renderer, history: &History) -> Content {
    let History { player, versus, page, games, entries } = history;
    let name = render.name(player);
    let title = match versus {
        Some((other, _)) => t!(render, "history-versus", name = name, other = render.name(other)),
        None => t!(render, "history-title", name = name),
    };
    let title = lines([title, when(render.in_group, || t!(render, "history-here"))]);
    let Some(newest) = entries.first() else {
        let none = if versus.is_some() {
            t!(render, "history-no-duels")
        } else {
            t!(render, "history-empty")
        };
        return render.content([title, none]);
    };
    let standing = versus
        .as_ref()
        .map(|(other, counts)| score(render, [render.name(player), render.name(other)], *counts));
    let numbered = || (page * PAGE + 1..).zip(entries);
    let list = numbered().map(|(number, entry)| format!("{number}. {}", line(render, entry)));
    let pages = games.div_ceil(PAGE);
    let footer = lines([
        t!(render, "history-tap"),
        when(pages > 1, || t!(render, "page-of", page = (page + 1), pages = pages)),
    ]);
    let content =
        render.content([lines([title, standing.unwrap_or_default()]), lines(list), footer]);

    let buttons: Vec<_> =
        numbered().map(|(number, entry)| Button::new(number.to_string(), opening(entry))).collect();
    let content = buttons.chunks(PAGE / 2).fold(content, |content, row| content.row(row.to_vec()));
    let duel = versus.as_ref().map(|_| newest.result.game);
    let turn = |label, page| {
        Button::new(label, Action::Coach(CoachAction::History { of: player.id, page, duel }))
    };
    let newer = page.checked_sub(1).map(|page| turn(t!(render, "button-newer"), page));
    let older = (page + 1 < pages).then(|| turn(t!(render, "button-older"), page + 1));
    content.row(newer.into_iter().chain(older))
}

/// A puzzle that was given up without a guess has only its solution to show.
fn opening(Entry { result, .. }: &Entry) -> Action {
    if result.transcript.moves.is_empty() && !result.transcript.given.is_empty() {
        Action::Coach(CoachAction::Solution { game: result.game, page: None })
    } else {
        Action::Review(result.game)
    }
}

pub fn kind(render: Renderer, kind: Kind, opponent: Option<&Player>) -> String {
    match kind {
        Kind::Solo => t!(render, "history-solo"),
        Kind::Race => t!(render, "race-title"),
        Kind::Think => t!(render, "button-think"),
        Kind::Daily { .. } => t!(render, "button-daily"),
        Kind::Lesson => t!(render, "history-lesson"),
        Kind::Puzzle { level } => practice::puzzle_title(render, level),
        Kind::Shared => t!(render, "history-shared"),
        Kind::Duel { bot, .. } => {
            let other = match (bot, opponent) {
                (Some(level), _) => render.bot_name(level),
                (None, Some(player)) => render.name(player),
                (None, None) => render.bold(&Name::default()),
            };
            t!(render, "history-duel", other = other)
        }
    }
}

/// Two lines: what the game was, and how it ended.
pub fn line(render: Renderer, Entry { result, day, opponent }: &Entry) -> String {
    let transcript = &result.transcript;
    let what = kind(render, transcript.kind, opponent.as_ref());
    let is_found = transcript.moves.last().is_some_and(|row| row.is_hit());
    let moves = render.moves(transcript.moves.len());
    let ending = match (transcript.kind, result.outcome) {
        (Kind::Duel { .. } | Kind::Race, Outcome::Won) => {
            format!("🏆 {} · {moves}", t!(render, "history-won"))
        }
        (Kind::Duel { .. }, Outcome::Drawn) => {
            format!("🤝 {} · {moves}", t!(render, "history-drawn"))
        }
        (Kind::Duel { .. }, Outcome::Lost) => format!("{} · {moves}", t!(render, "history-lost")),
        (Kind::Race, _) if is_found => format!("{} · {moves}", t!(render, "history-lost")),
        _ if is_found => format!("🎉 {}", t!(render, "history-found-in", moves = moves)),
        _ if transcript.moves.is_empty() => t!(render, "history-not-found"),
        _ => t!(render, "history-not-found-in", moves = moves),
    };
    let length = transcript.variant.length;
    let digits = when(length != Length::STANDARD, || format!(" ({})", render.digits(length)));
    format!("{what}{digits}\n{day} · {ending}")
}

/// `counts` are the first player's.
pub(super) fn score(render: Renderer, [first, second]: [String; 2], counts: Score) -> String {
    let Score { wins, draws, losses } = counts;
    t!(
        render,
        "pair-score",
        first = first,
        second = second,
        wins = wins,
        draws = draws,
        losses = losses
    )
}
