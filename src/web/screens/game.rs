//! The screen for a view of any kind of game.

use maud::{Markup, html};

use super::{
    actions, duel, keypad,
    layout::{Pad, Screen, Subject, duelist_name, prose},
    race,
    rows::{self, Rows},
};
use crate::{
    game::{GameId, Kind, Length, duel::Duelist, ends_in_hit},
    usecases::view::{Action, Board, FinishedBoard, GameView, Headline, Notice},
    wording::{Renderer, games, notice},
};

/// `token` names the game in a URL, and `invitation` is the address by which a friend takes it.
pub fn game(render: Renderer, view: &GameView, token: &str, invitation: &str) -> Markup {
    let mut screen = Screen { title: title(render, view), ..Screen::default() };
    let notices = notice::all(render, &view.notices);
    let notices = html! {
        @if !notices.is_empty() { #coach .coach.card.prose aria-live="polite" { (prose(&notices)) } }
    };
    let guessing = |rows, length| Play { rows, length, is_guesser: true, status: String::new() };
    let play = match &view.board {
        Board::Solo(solo) => Some(guessing(
            Rows { clues: &solo.clues, moves: solo.round.rows(), ..Rows::default() },
            solo.variant.length,
        )),
        Board::Race(board) if view.outcome.is_none() => {
            Some(race::play(render, &mut screen, view, board))
        }
        Board::Race(_) => {
            screen.body = notices.clone();
            None
        }
        Board::Think(think) => {
            let (unanswered, status) = match view.actions.first() {
                Some(&Action::Answer { guess, .. }) => {
                    (Some(guess), text!(render, "app-think-how-many"))
                }
                Some(Action::TellNumber) => (None, text!(render, "app-think-number")),
                _ => (None, String::new()),
            };
            let rows = Rows { moves: think.round.rows(), unanswered, ..Rows::default() };
            Some(Play { rows, length: think.length, is_guesser: false, status })
        }
        Board::Duel(board) => Some(duel::play(render, &mut screen, view, board)),
        Board::Challenge(board) => {
            screen.subtitle = games::terms(render, board.terms);
            screen.body = html! { (duel::call(render, view, board)) (notices) };
            None
        }
        Board::Finished(board) => {
            screen.subtitle = std::mem::replace(&mut screen.title, headline(render, view.outcome));
            screen.body = html! { (notices) (finished(render, board)) };
            screen.may_climb = board.kind == Kind::Solo
                && !view.notices.iter().any(|it| matches!(it, Notice::Climb(..)));
            None
        }
    };
    let pad = play.map(|play| add_board(render, &mut screen, view, play, notices));
    actions::add(render, &mut screen, view, invitation);
    let is_over = view.outcome.is_some();
    screen.subject = if is_over { Subject::Over(view.id) } else { Subject::Live(view, token, pad) };
    screen.draw(render)
}

/// The middle of a live game's screen.
pub struct Play<'a> {
    pub rows: Rows<'a>,
    pub length: Length,
    /// Whether these are the rows that the viewer adds to, even if they must wait just now.
    pub is_guesser: bool,
    /// What to do next. A screen reader says it whenever it changes.
    pub status: String,
}

/// Adds the rows, the notices and the keypad, and returns the keypad's state.
fn add_board(
    render: Renderer,
    screen: &mut Screen,
    view: &GameView,
    play: Play,
    notices: Markup,
) -> Pad {
    let Play { mut rows, length, is_guesser, mut status } = play;
    let moves = rows.moves.len();
    let entry = if view.is_spectator() {
        status = text!(render, "app-spectating");
        "none"
    } else if is_guesser {
        let claim = html! {
            @if matches!(&view.board, Board::Duel(it) if it.terms.manual) || view.offers(&Action::Claim) {
                button.button data-ask="claim" data-needs-code { "🎯 " (text!(render, "app-claim")) }
            }
        };
        (screen.dock, rows.takes_notes) = (keypad::with_notes(render, length, claim), true);
        match moves {
            // A puzzle needs the room for its rows, and has its own task.
            _ if !rows.clues.is_empty() || !status.is_empty() => {}
            0 => status = text!(render, "app-first-move", length = length.get()),
            1 => status = text!(render, "app-second-move"),
            _ => {}
        }
        "guess"
    } else if view.offers(&Action::SetSecret) {
        let random = html! { button.button data-random { "🎲 " (t!(render, "button-random")) } };
        let label = match view.secret {
            Some(_) => text!(render, "app-replace-secret"),
            None => text!(render, "app-set-secret"),
        };
        screen.dock = keypad::keypad(render, "secret", &label, random);
        "secret"
    } else if view.offers(&Action::TellNumber) {
        screen.dock = keypad::keypad(render, "guess", &text!(render, "app-send"), html! {});
        "secret"
    } else {
        "none"
    };
    rows.draft = (entry != "none").then_some(length);
    if !matches!(view.board, Board::Duel(_)) && !ends_in_hit(rows.moves) {
        screen.subtitle = text!(render, "app-move", number = moves + 1);
    }
    let last = rows.moves.last();
    screen.body = html! {
        (rows.draw(render))
        (notices)
        #status role="status" {
            @if let Some(row) = last {
                p.unseen { (row.guess) ": " (rows::spoken(render, row.answer)) }
            }
            p.status.muted { (status) }
        }
    };
    let known = view.notices.iter().find_map(|it| {
        if let Notice::Findings(found) = it { Some(keypad::marks(&found.notes)) } else { None }
    });
    let is_ready = entry == "secret" || view.offers(&Action::Guess);
    let last_guess = rows.unanswered.or(last.map(|row| row.guess));
    Pad { length, entry, is_ready, last_guess, known }
}

pub fn title(render: Renderer, view: &GameView) -> String {
    let is_viewer =
        |duelist: &Duelist| duelist.player().is_some_and(|it| Some(it.id) == view.viewer);
    let duel = |[first, second]: [&Duelist; 2]| {
        let opponent = duelist_name(render, if is_viewer(first) { second } else { first });
        match view.outcome {
            _ if !is_viewer(first) && !is_viewer(second) => {
                t!(render, "duel-title", first = opponent, second = duelist_name(render, second))
            }
            // A live board's title has little room beside its clock and buttons.
            None => opponent,
            Some(_) => text!(render, "app-versus", name = opponent),
        }
    };
    match &view.board {
        Board::Solo(solo) => games::kind(render, solo.kind(), None),
        Board::Race(_) => games::kind(render, Kind::Race, None),
        Board::Think(_) => games::kind(render, Kind::Think, None),
        Board::Challenge(_) => t!(render, "button-duel"),
        Board::Duel(board) => duel(board.duelists.0.each_ref()),
        Board::Finished(board) if let [first, second] = &board.rounds[..] => {
            duel([&first.guesser, &second.guesser])
        }
        Board::Finished(board) => games::kind(render, board.kind, None),
    }
}

pub fn headline(render: Renderer, outcome: Option<Headline>) -> String {
    match outcome.unwrap_or(Headline::Over) {
        Headline::Found(moves) => notice::found(render, moves),
        Headline::Solved => format!("🎉 {}", text!(render, "app-solved")),
        Headline::Won => format!("🏆 {}", text!(render, "app-won")),
        Headline::Placed(place) => text!(render, "app-placed", place = place),
        Headline::Drawn => format!("🤝 {}", text!(render, "app-drawn")),
        Headline::Lost => text!(render, "app-lost"),
        Headline::Over => text!(render, "app-over"),
    }
}

fn finished(render: Renderer, FinishedBoard { clues, rounds, .. }: &FinishedBoard) -> Markup {
    let is_duel = rounds.len() > 1;
    html! {
        @for round in rounds.iter().filter(|round| !is_duel || !round.rows.is_empty()) {
            @if is_duel { h2 { (duelist_name(render, &round.guesser))  } }

            (Rows { clues, moves: &round.rows, is_compact: is_duel, ..Rows::default() }.draw(render))
        }
    }
}

/// For a page whose challenge someone else has taken.
pub fn taken(render: Renderer, game: GameId) -> Markup {
    let words = t!(render, "no-challenge-taken");
    message(render, t!(render, "button-duel"), words, Subject::Over(game))
}

pub fn reminder_is_on(render: Renderer) -> Markup {
    message(render, t!(render, "button-daily"), text!(render, "app-reminder-is-on"), Subject::Page)
}

fn message(render: Renderer, title: String, words: String, subject: Subject) -> Markup {
    let body = html! { p.centre role="status" { (words) } };
    let dock = html! { button.button.primary data-go="home" { (text!(render, "app-home")) } };
    Screen { title, body, dock, subject, ..Screen::default() }.draw(render)
}
