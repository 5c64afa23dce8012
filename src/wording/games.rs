//! What games are called, and how a list tells of them.

use std::time::Duration;

use super::{Renderer, join, lines, when};
use crate::{
    game::{
        Kind, Length, Level, Name, Outcome, Player, Score, Terms,
        duel::{Duelist, Pair},
        ends_in_hit,
    },
    usecases::{
        history::Entry,
        view::{Action, Cost, GameView},
    },
};

pub const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Master];

/// The label of the button that picks this opponent.
pub fn bot_level(render: Renderer, level: Level) -> String {
    match level {
        Level::Easy => t!(render, "button-easy"),
        Level::Normal => t!(render, "button-normal"),
        Level::Master => t!(render, "button-master"),
    }
}

pub fn puzzle_level(render: Renderer, level: Level) -> String {
    match level {
        Level::Easy => t!(render, "puzzle-easy"),
        Level::Normal => t!(render, "puzzle-medium"),
        Level::Master => t!(render, "puzzle-hard"),
    }
}

pub fn terms(render: Renderer, terms: Terms) -> String {
    let parts = [
        render.digits(terms.length),
        clock(render, terms.clock),
        when(terms.manual, || t!(render, "terms-manual")),
        when(terms.together, || t!(render, "terms-together")),
        when(terms.private, || t!(render, "terms-private")),
    ];
    join(parts, " · ")
}

pub fn clock(render: Renderer, clock: Option<Duration>) -> String {
    match clock {
        Some(clock) => t!(render, "terms", clock = render.time(clock)),
        None => t!(render, "terms-no-clock"),
    }
}

/// The buttons that change these terms: each says what holds now, and has the terms that a tap sets.
pub fn switches(render: Renderer, terms: Terms) -> [(String, Terms); 3] {
    let mode = match terms {
        Terms { together: true, .. } => t!(render, "terms-together"),
        Terms { manual: true, .. } => t!(render, "terms-manual"),
        _ => t!(render, "terms-counted"),
    };
    let time = terms.clock.map_or_else(|| t!(render, "terms-no-clock"), |it| render.short_time(it));
    let [length, way, clock] = terms.alternatives();
    [(format!("🔢 {}", terms.length.get()), length), (mode, way), (format!("⏱ {time}"), clock)]
}

pub fn kind(render: Renderer, kind: Kind, opponent: Option<&Player>) -> String {
    match kind {
        Kind::Solo => t!(render, "history-solo"),
        Kind::Race => t!(render, "race-title"),
        Kind::Think => t!(render, "button-think"),
        Kind::Daily { .. } => t!(render, "button-daily"),
        Kind::Lesson => t!(render, "history-lesson"),
        Kind::Puzzle { level } => t!(render, "puzzle-title", level = puzzle_level(render, level)),
        Kind::RatedPuzzle { difficulty } => t!(render, "puzzle-rated-title", difficulty),
        Kind::Shared => t!(render, "history-shared"),
        Kind::Continued => t!(render, "history-continued"),
        Kind::Duel { bot, .. } => {
            let other = match (bot, opponent) {
                (Some(level), _) => render.bot_name(level),
                (None, Some(player)) => render.name(player),
                (None, None) => render.bold(&Name::default()),
            };
            t!(render, "history-duel", other)
        }
    }
}

/// What the game was, and how it ended.
pub fn line(render: Renderer, Entry { result, day, opponent }: &Entry) -> [String; 2] {
    let transcript = &result.transcript;
    let what = kind(render, transcript.kind, opponent.as_ref());
    let is_found = ends_in_hit(&transcript.moves);
    let moves = render.moves(transcript.moves.len());
    let outcome = result.ending.shown_outcome(transcript.kind, result.outcome);
    let ending = match (transcript.kind, outcome) {
        (Kind::Duel { .. } | Kind::Race, Outcome::Won) => {
            format!("🏆 {} · {moves}", t!(render, "history-won"))
        }
        (_, Outcome::Void) => t!(render, "history-void"),
        (Kind::Duel { .. }, Outcome::Lost) => format!("{} · {moves}", t!(render, "history-lost")),
        (Kind::Duel { .. }, _) => format!("🤝 {} · {moves}", t!(render, "history-drawn")),
        (Kind::Race, _) if let Some(place) = result.ending.race.and_then(|it| it.place) => {
            format!("{} · {moves}", t!(render, "race-place", place))
        }
        (Kind::Race, _) if is_found => format!("{} · {moves}", t!(render, "history-lost")),
        _ if is_found => format!("🎉 {}", t!(render, "history-found-in", moves)),
        _ if transcript.moves.is_empty() => t!(render, "history-not-found"),
        _ => t!(render, "history-not-found-in", moves),
    };
    let is_scored = transcript.kind == Kind::Solo && result.score > 0;
    let score = when(is_scored, || t!(render, "history-score", score = result.score));
    let ending = join([ending, score], " · ");
    let length = transcript.variant.length;
    let digits = when(length != Length::STANDARD, || format!(" ({})", render.digits(length)));
    [what + &digits, format!("{} · {ending}", render.date(*day))]
}

/// `counts` are the first player's.
pub fn score(render: Renderer, [first, second]: [String; 2], counts: Score) -> String {
    let Score { wins, draws, losses } = counts;
    t!(render, "pair-score", first, second, wins, draws, losses)
}

pub fn duel_title(render: Renderer, duelists: &Pair<Duelist>) -> String {
    let [first, second] = duelists.0.each_ref().map(|duelist| render.duelist(duelist));
    t!(render, "duel-title", first, second)
}

/// What giving this game up would cost, if its viewer can.
pub fn cost(render: Renderer, game: &GameView) -> String {
    lines(game.actions.iter().map(|action| match *action {
        Action::GiveUp(Cost::Nothing) => t!(render, "cost-nothing"),
        Action::GiveUp(Cost::Score(score)) => t!(render, "cost-score", score),
        Action::GiveUp(Cost::TodaysPuzzle) => t!(render, "cost-daily"),
        Action::GiveUp(Cost::PuzzleRating) => t!(render, "cost-puzzle-rating"),
        Action::GiveUp(Cost::Race) => t!(render, "cost-race"),
        Action::GiveUp(Cost::Duel) => t!(render, "cost-duel"),
        _ => String::new(),
    }))
}
