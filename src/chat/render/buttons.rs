//! The buttons for each action of a view.

use super::{BoardState, Button, Content, board, challenge, info, reminder, solution};
use crate::{
    chat::callback::{Callback, GameCallback, Key, Menu, Seek, Starter, Tap, TournamentCallback},
    game::{Kind, duel::Turn},
    usecases::view::{Action, Board, GameView},
    wording::{Link, Renderer, games, share},
};

/// Keypads and answers have rows of their own. The other buttons follow in pairs.
pub fn add(render: Renderer, mut content: Content, view: &GameView, state: BoardState) -> Content {
    let id = view.id;
    let game = |label: String, callback| Button::new(label, Callback::Game(id, callback));
    let link = |label, link| Button::url(label, render.url(link));
    let tap = |label, tap| game(label, GameCallback::Keypad { board: state.number, tap });
    let awaits_secrets = matches!(&view.board, Board::Duel(it) if it.turn() == Turn::Secrets);
    let (mut opener, mut rest) = (None, Vec::new());
    for action in &view.actions {
        let button = match *action {
            Action::Guess if state.has_keypad => {
                // A wrong claim loses, so it isn't next to the key that plays.
                let claim = view.offers(&Action::Claim).then(|| tap("🎯".into(), Tap::Claim));
                let last = claim
                    .into_iter()
                    .chain([tap("⌫".into(), Tap::Key(Key::Erase)), tap("✅".into(), Tap::Play)]);
                content = with_digits(content, |label, key| tap(label, Tap::Key(key))).row(last);
                continue;
            }
            Action::Guess => {
                opener = Some(tap("⌨️".into(), Tap::Open));
                continue;
            }
            Action::SetSecret if awaits_secrets => {
                let random =
                    game(t!(render, "button-random"), GameCallback::RandomSecret).marked("🎲");
                let key = |label, key| game(label, GameCallback::Key(key));
                content = with_digits(content, key).row([key("⌫".into(), Key::Erase), random]);
                if !render.in_group {
                    continue;
                }
                link(t!(render, "button-privately"), Link::Secret(id)).marked("✉️")
            }
            Action::Answer { ref choices, step, .. } => {
                content = board::with_answers(content, id, step, choices);
                continue;
            }
            Action::Correct { ref choices, step, .. } if state.shows_answers => {
                content = board::with_answers(content, id, step, choices);
                continue;
            }
            // An edit has taken the answers' buttons away, so the keeper needs a way back to them.
            Action::Correct { .. } if state.has_keypad => {
                tap(t!(render, "button-correct"), Tap::Correct).marked("✏️")
            }
            // These are typed, or are on the keypad.
            Action::Claim | Action::SetSecret | Action::Correct { .. } | Action::TellNumber => {
                continue;
            }
            Action::PlayBot(terms) => {
                content = content.row(challenge::bots(render, terms));
                continue;
            }
            Action::SetTerms(terms) => {
                content = content.row(
                    games::switches(render, terms)
                        .map(|(label, next)| game(label, GameCallback::SetTerms(next))),
                );
                continue;
            }
            Action::ClaimWin => {
                game(t!(render, "button-claim-win"), GameCallback::ClaimWin).marked("🏁")
            }
            Action::GoOn => link(t!(render, "button-go-on"), Link::Same(id)).marked("🔍"),
            Action::Rules => info::rules_button(render),
            Action::SeekAgain(terms) if render.in_group => {
                Button::new(t!(render, "button-ask-again"), Callback::Seek(Seek::Anyone, terms))
                    .marked("🔁")
            }
            Action::SeekAgain(terms) => {
                content = challenge::with_opponents(render, content, terms);
                continue;
            }
            Action::OwnBoard => {
                rest.push(game(t!(render, "button-my-rows"), GameCallback::ShowRows).marked("👁"));
                link(t!(render, "button-privately"), Link::Race(id)).marked("✉️")
            }
            Action::ShowSecret => {
                game(t!(render, "button-my-secret"), GameCallback::ShowSecret).marked("👁")
            }
            Action::TakeBack { step } => {
                game(t!(render, "button-take-back"), GameCallback::TakeBack { step })
            }
            Action::Hint { is_free: true, step } => {
                game(t!(render, "button-free-hint"), GameCallback::Hint { step })
            }
            Action::Hint { step, .. } => {
                game(t!(render, "button-hint"), GameCallback::Hint { step })
            }
            Action::Insist { guess: code, step } => {
                let Board::Solo(lesson) = &view.board else { continue };
                let insist =
                    GameCallback::Offered { to: lesson.player.id, step, code, is_claim: false };
                game(t!(render, "button-insist", guess = code.to_string()), insist)
            }
            Action::GiveUp(_) => {
                game(t!(render, "button-give-up"), GameCallback::GiveUp(None)).marked("🏳️")
            }
            Action::Stop | Action::StopRace => {
                game(t!(render, "button-stop"), GameCallback::GiveUp(None)).marked("🏳️")
            }
            Action::Restart(length) => {
                game(t!(render, "button-restart"), GameCallback::GiveUp(Some(length))).marked("🏳️")
            }
            Action::GiveUpRival(rival) => Button::new(
                t!(render, "button-give-up-other"),
                Callback::Game(rival, GameCallback::GiveUp(None)),
            ),
            Action::Accept => game(t!(render, "button-accept"), GameCallback::Accept).marked("✅"),
            Action::Decline => {
                game(t!(render, "button-decline"), GameCallback::Decline).marked("❌")
            }
            Action::Withdraw => {
                game(t!(render, "button-cancel"), GameCallback::Decline).marked("❌")
            }
            Action::Invite => {
                let dialog =
                    share::dialog(&render.url(Link::Join(id)), &t!(render, "challenge-invitation"));
                Button::url(t!(render, "button-send-link"), dialog)
            }
            Action::Again => {
                Button::new(games::again(render, view), Callback::Again(id)).marked("🔁")
            }
            Action::Start(kind, length) => {
                let starter = match kind {
                    Kind::Think => Starter::Think,
                    Kind::Race => Starter::Race,
                    Kind::Lesson => Starter::Lesson,
                    _ => Starter::Solo,
                };
                Button::new(t!(render, "button-again"), Callback::Start(starter, length))
                    .marked("🔁")
            }
            Action::Rematch => {
                Button::new(t!(render, "button-rematch"), Callback::Again(id)).marked("🔁")
            }
            Action::PlaySolo => Button::new(t!(render, "button-solo"), Callback::Open(Menu::Solo)),
            // Fifty reviews would bury a group.
            Action::Review
                if render.in_group
                    && matches!(&view.board, Board::Finished(it) if it.kind == Kind::Race) =>
            {
                link(t!(render, "button-my-review"), Link::Review(id))
            }
            Action::Review => Button::new(t!(render, "button-review"), Callback::Review(id)),
            Action::Share(boast, ref rounds) => {
                Button::url(t!(render, "button-share"), share::result(render, boast, rounds))
                    .marked("📤")
            }
            Action::Solution => solution::button(render, id),
            Action::Standings => Button::new(t!(render, "button-top"), Callback::Open(Menu::Today)),
            Action::Remind => reminder::turn_on(render),
            Action::Tournament(tournament) => {
                let table = Callback::Tournament(tournament, TournamentCallback::Table);
                Button::new(t!(render, "tournament-title"), table).marked("🏟")
            }
        };
        rest.push(button);
    }
    rest.chunks(2)
        .fold(content, |content, pair| content.row(opener.take().into_iter().chain(pair.to_vec())))
}

/// Adds the ten digits, in two rows.
fn with_digits(content: Content, button: impl Fn(String, Key) -> Button) -> Content {
    let key = |digit: u8| button(digit.to_string(), Key::Digit(digit));
    content.row([1, 2, 3, 4, 5].map(key)).row([6, 7, 8, 9, 0].map(key))
}
