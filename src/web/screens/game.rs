//! Chooses a game's screen, and draws the boards of games against the bot.

use maud::{Markup, html};

use super::{
    board::{BoardScreen, Exit},
    challenge, duel, keypad,
    layout::{chat_html, confirmation, remark},
    names::{racers, title},
    result,
    rows::Rows,
};
use crate::{
    chat::render::{self as chat, Renderer},
    game::{
        Answer, Board, Exercise, Hint, Length, Lesson, Practice, Race, Solo, Think, Thought,
        Variant,
    },
    solver,
    web::view::GameView,
};

/// A live board, a challenge or a result.
pub fn game(render: Renderer, game: &GameView) -> Markup {
    let title = title(render, game);
    let board = match (&game.snapshot.board, game.summary) {
        (Board::Challenge(open), _) => return challenge::challenge(render, game, open),
        (_, Some(summary)) => return result::result(render, game, summary),
        (Board::Solo(board, _), _) => solo(render, title, board),
        (Board::Practice(board, _), _) => practice(render, title, board),
        (Board::Race(board, _), _) => race(render, title, game, board),
        (Board::Think(board), _) => think(render, title, board),
        (Board::Duel(board, _), _) => duel::duel(render, title, game, board),
        (Board::Daily(daily, _), _) => {
            let rows = Rows { clues: &daily.clues, moves: daily.round.rows(), ..Rows::default() };
            let board = BoardScreen::guessing(render, title, Length::STANDARD, rows);
            BoardScreen { status: t!(render, "daily-task"), ..board }
        }
    };
    if game.is_spectator { board.for_spectator(render) } else { board }.draw(render, game)
}

fn variant_note(render: Renderer, variant: Variant) -> Markup {
    html! { @if !variant.leading_zero { p.status.muted { (t!(render, "board-no-zero")) } } }
}

/// Shows the hint if there is one, and otherwise offers it.
fn add_hint(render: Renderer, board: &mut BoardScreen, hint: Option<Hint>, is_free: bool) {
    let screen = &mut board.screen;
    if let Some(hint) = hint {
        screen.body = html! { (screen.body) (remark(&chat::solo::hint(render, hint))) };
        return;
    }
    let (label, question) = match is_free {
        true => (text!(render, "app-hint"), text!(render, "app-hint-free-question")),
        false => (t!(render, "button-hint"), text!(render, "app-hint-question")),
    };
    screen.tools = html! { button #ask-hint .pill data-ask="hint" { (label) } };
    screen.dialogs = confirmation(render, "hint", &question, &label);
}

fn solo<'a>(render: Renderer, title: String, solo: &'a Solo) -> BoardScreen<'a> {
    let rows = Rows { moves: solo.round.rows(), ..Rows::default() };
    let mut board = BoardScreen::guessing(render, title, solo.variant.length, rows);
    board.screen.body = html! {
        (variant_note(render, solo.variant))
        @if solo.rival.is_some() && !solo.has_begun() { (remark(&t!(render, "solo-rival"))) }
    };
    add_hint(render, &mut board, solo.hint, false);
    board
}

fn practice<'a>(render: Renderer, title: String, practice: &'a Practice) -> BoardScreen<'a> {
    let rows = Rows { clues: practice.clues(), moves: practice.round.rows(), ..Rows::default() };
    let mut board = BoardScreen::guessing(render, title, practice.variant.length, rows);
    board.screen.body = variant_note(render, practice.variant);
    match practice.exercise {
        Exercise::Puzzle { .. } => board.status = t!(render, "puzzle-task"),
        Exercise::Shared(shared) => {
            board.status = t!(render, "shared-theirs", moves = chat::share::effort(render, shared));
        }
        Exercise::Lesson(Lesson { warned, hint }) => {
            let words = match warned {
                Some(guess) => chat::lesson::warning(render, practice, guess),
                None => chat::lesson::findings(render, practice),
            };
            add_hint(render, &mut board, hint, true);
            board.screen.body = html! {
                (board.screen.body)
                #coach .coach.card.prose aria-live="polite" { (chat_html(&words)) }
                @if let Some(guess) = warned {
                    button.button data-move={ "do=guess&code=" (guess) } {
                        (t!(render, "button-insist", guess = guess.to_string()))
                    }
                }
            };
            let findings = solver::findings(practice.variant, practice.round.rows());
            board.known = findings.map(|findings| keypad::marks(&findings.notes));
        }
    }
    board
}

fn race<'a>(render: Renderer, title: String, game: &GameView, race: &'a Race) -> BoardScreen<'a> {
    let rows = Rows { moves: race.round.rows(), authors: racers(render, race), ..Rows::default() };
    let mut board = BoardScreen::guessing(render, title, race.variant.length, rows);
    board.screen.body = variant_note(render, race.variant);
    let exit = if race.was_started_by(game.viewer) { Exit::Stop } else { Exit::None };
    BoardScreen { status: t!(render, "race-turn"), exit, ..board }
}

fn think<'a>(render: Renderer, title: String, think: &'a Think) -> BoardScreen<'a> {
    let rows = Rows { moves: think.round.rows(), ..Rows::default() };
    let board = BoardScreen::guessing(render, title, think.length, rows);
    let take_back = html! {
        @if think.round.moves() > 0 {
            button.button data-move="do=takeback" { (t!(render, "button-take-back")) }
        }
    };
    let board = match think.thought {
        Thought::Asks(guess) => {
            let dock = html! { (keypad::answers(render, Answer::all(think.length))) (take_back) };
            let mut board = board.without_keypad(text!(render, "app-think-how-many"), dock);
            board.rows.unanswered = Some(guess);
            board
        }
        Thought::Stumped => {
            let status = [t!(render, "think-stumped"), text!(render, "app-think-number")].join(" ");
            let dock = keypad::keypad(render, "guess", &text!(render, "app-send"), take_back);
            let mut board = board.without_keypad(status, dock);
            board.rows.draft = Some(think.length);
            BoardScreen { entry: "secret", is_ready: true, ..board }
        }
        _ => board.without_keypad(t!(render, "think-thinking"), html! {}),
    };
    BoardScreen { exit: Exit::Stop, ..board }
}
