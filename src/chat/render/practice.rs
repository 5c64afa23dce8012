//! The messages of a lesson, a practice puzzle and a friend's secret.

use super::{
    Button, Content, Renderer, board, lesson,
    renderer::{lines, when},
    share, solo, solution,
};
use crate::{
    chat::action::{Action, CoachAction, GameAction, Menu},
    game::{Code, Exercise, GameId, Lesson, Level, Outcome, Practice},
};

fn level_name(render: Renderer, level: Level) -> String {
    match level {
        Level::Easy => t!(render, "puzzle-easy"),
        Level::Normal => t!(render, "puzzle-medium"),
        Level::Master => t!(render, "puzzle-hard"),
    }
}

pub(super) fn puzzle_title(render: Renderer, level: Level) -> String {
    t!(render, "puzzle-title", level = level_name(render, level))
}

/// What `/puzzle` asks.
pub fn levels(render: Renderer) -> Content {
    let button = |level| {
        Button::new(level_name(render, level), Action::Coach(CoachAction::Puzzle(Some(level))))
    };
    render
        .content([t!(render, "puzzle-menu")])
        .row([Level::Easy, Level::Normal, Level::Master].map(button))
}

pub fn title(render: Renderer, practice: &Practice) -> String {
    match practice.exercise {
        Exercise::Lesson(_) => t!(render, "history-lesson"),
        Exercise::Puzzle { level, .. } => puzzle_title(render, level),
        Exercise::Shared(_) => t!(render, "history-shared"),
    }
}

fn heading(render: Renderer, practice: &Practice) -> String {
    let title = title(render, practice);
    let rows = board::rows(render, &practice.round);
    lines([
        format!("{} · {title}", render.name(&practice.player)),
        board::variant_note(render, practice.variant),
        board::clues(practice.clues()),
        if practice.clues().is_empty() || rows.is_empty() { rows } else { format!("\n{rows}") },
    ])
}

/// `is_under_way` is for a player who asked for a new game of this kind.
pub(super) fn board(
    render: Renderer,
    game: GameId,
    practice: &Practice,
    is_under_way: bool,
) -> Content {
    let step = practice.round.moves();
    let turn = when(step > 0, || t!(render, "solo-turn", number = (step + 1)));
    let mut buttons = Vec::new();
    let (body, turn) = match practice.exercise {
        Exercise::Lesson(Lesson { warned: Some(code), .. }) => {
            let insist =
                GameAction::Offered { to: practice.player.id, step, code, is_claim: false };
            let insist = Action::Game(game, insist);
            buttons
                .push(Button::new(t!(render, "button-insist", guess = code.to_string()), insist));
            (lesson::warning(render, practice, code), String::new())
        }
        Exercise::Lesson(Lesson { hint: Some(hint), .. }) => (solo::hint(render, hint), turn),
        Exercise::Lesson(_) => (lesson::findings(render, practice), turn),
        Exercise::Puzzle { .. } if step == 0 => (String::new(), t!(render, "puzzle-task")),
        Exercise::Puzzle { .. } => (String::new(), t!(render, "daily-missed")),
        Exercise::Shared(shared) => (
            when(step == 0, || t!(render, "shared-start", moves = share::effort(render, shared))),
            turn,
        ),
    };
    let hint =
        Button::new(t!(render, "button-free-hint"), Action::Game(game, GameAction::Hint { step }));
    let hint = matches!(practice.exercise, Exercise::Lesson(_)).then_some(hint);
    let next = lines([turn, board::how_to_guess(render, practice.variant.length, &practice.round)]);
    let notice = when(is_under_way, || t!(render, "solo-under-way"));
    render
        .content([notice, heading(render, practice), body, next])
        .row(buttons)
        .row(hint.into_iter().chain([board::give_up(render, game)]))
}

pub(super) fn result(render: Renderer, game: GameId, practice: &Practice, secret: Code) -> Content {
    let round = &practice.round;
    let moves = render.moves(round.moves());
    let ending = match round.is_found() {
        true => format!("🎉 {}", t!(render, "solo-found", moves = moves)),
        false => when(round.moves() > 0, || t!(render, "solo-given-up", moves = moves)),
    };
    let solo = Button::new(t!(render, "button-solo"), Action::Open(Menu::Solo));
    let (remark, again, more) = match practice.exercise {
        Exercise::Lesson(_) => (
            when(round.is_found(), || t!(render, "learn-done")),
            board::again(render, game),
            Some(solo),
        ),
        Exercise::Puzzle { .. } => {
            (String::new(), board::again(render, game), Some(solution::button(render, game)))
        }
        Exercise::Shared(shared) => {
            let verdict = match shared.outcome_of(round) {
                Outcome::Won => format!("🏆 {}", t!(render, "shared-you-win")),
                Outcome::Drawn => format!("🤝 {}", t!(render, "shared-draw")),
                Outcome::Lost => t!(render, "shared-friend-wins"),
            };
            let theirs = t!(render, "shared-theirs", moves = share::effort(render, shared));
            (lines([theirs, verdict]), solo, None)
        }
    };
    let summary = lines([ending, board::secret_was(render, round, secret)]);
    render
        .content([heading(render, practice), summary, remark])
        .row([again].into_iter().chain((round.moves() > 0).then(|| board::review(render, game))))
        .row(more.into_iter().chain(share::found(render, round, None)))
}
