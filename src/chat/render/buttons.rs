//! The buttons for each action of a view.

use super::{BoardState, Button, Content, Target, board, challenge, daily, solution};
use crate::{
    chat::callback::{
        Callback,
        GameCallback::{self, GiveUp},
        Key, Menu, Seek, Starter, Tap, TournamentCallback,
    },
    game::{Kind, Solo, duel::Turn},
    usecases::view::{Action, Board, GameView},
    wording::{Link, Renderer, actions, games, share},
};

/// Keypads and answers have rows of their own. The other buttons follow in pairs.
pub fn add(render: Renderer, mut content: Content, view: &GameView, state: BoardState) -> Content {
    let id = view.id;
    let data = |callback: Callback| Target::Data(callback.to_string());
    let game = |callback| data(Callback::Game(id, callback));
    let pad = |tap| game(GameCallback::Keypad { board: state.number, tap });
    let link = |link| Target::Url(render.url(link));
    let privately = |to| Button(t!(render, "button-privately"), link(to)).marked("✉️");
    let awaits_secrets = matches!(&view.board, Board::Duel(it) if it.turn() == Turn::Secrets);
    let is_race = matches!(&view.board, Board::Finished(it) if it.kind == Kind::Race);
    let (mut opener, mut rest) = (None, Vec::new());
    for action in &view.actions {
        let mut add = |target| rest.push(Button(actions::label(render, view, action), target));
        match *action {
            Action::Guess if state.has_keypad => {
                // A wrong claim loses, so it isn't next to the key that plays.
                let claim = view.offers(&Action::Claim).then_some(("🎯", Tap::Claim));
                let last =
                    claim.into_iter().chain([("⌫", Tap::Key(Key::Erase)), ("✅", Tap::Play)]);
                let last = last.map(|(label, tap)| Button(label.into(), pad(tap)));
                content = with_digits(content, |key| pad(Tap::Key(key))).row(last);
            }
            Action::Guess => opener = Some(Button("⌨️".into(), pad(Tap::Open))),
            Action::SetSecret if awaits_secrets => {
                let random = Button(t!(render, "button-random"), game(GameCallback::RandomSecret));
                let key = |key| game(GameCallback::Key(key));
                let last = [Button("⌫".into(), key(Key::Erase)), random.marked("🎲")];
                content = with_digits(content, key).row(last);
                rest.extend(render.in_group.then(|| privately(Link::Secret(id))));
            }
            // An edit has taken the answers' buttons away, so the keeper needs a way back to them.
            Action::Correct { .. } if !state.shows_answers => {
                state.has_keypad.then(|| pad(Tap::Correct)).into_iter().for_each(add)
            }
            Action::Answer { ref choices, step, .. }
            | Action::Correct { ref choices, step, .. } => {
                content = board::with_answers(content, id, step, choices)
            }
            // These are typed, or are on the keypad.
            Action::Claim | Action::SetSecret | Action::TellNumber => {}
            Action::PlayBot(terms) => content = content.row(challenge::bots(render, terms)),
            Action::SetTerms(terms) => {
                let switch = |(label, next)| Button(label, game(GameCallback::SetTerms(next)));
                content = content.row(games::switches(render, terms).map(switch));
            }
            Action::SeekAgain(terms) if render.in_group => {
                add(data(Callback::Seek(Seek::Anyone, terms)))
            }
            Action::SeekAgain(terms) => content = challenge::with_opponents(render, content, terms),
            Action::OwnBoard => {
                add(game(GameCallback::ShowRows));
                rest.push(privately(Link::Race(id)));
            }
            Action::Insist { guess: code, step } => {
                let Board::Solo(Solo { player, .. }) = &view.board else { continue };
                add(game(GameCallback::Offered { to: player.id, step, code, is_claim: false }));
            }
            Action::Invite => {
                let text = t!(render, "challenge-invitation");
                add(Target::Url(share::dialog(&render.url(Link::Join(id)), &text)));
            }
            Action::Start(kind, length) => {
                let starter = match kind {
                    Kind::Think => Starter::Think,
                    Kind::Race => Starter::Race,
                    Kind::Lesson => Starter::Lesson,
                    _ => Starter::Solo,
                };
                add(data(Callback::Start(starter, length)));
            }
            Action::ClaimWin => add(game(GameCallback::ClaimWin)),
            Action::GoOn => add(link(Link::Same(id))),
            Action::Rules => add(data(Callback::Rules)),
            Action::ShowSecret => add(game(GameCallback::ShowSecret)),
            Action::TakeBack { step } => add(game(GameCallback::TakeBack { step })),
            Action::Hint { step, .. } => add(game(GameCallback::Hint { step })),
            Action::GiveUp(_) | Action::Stop | Action::StopRace => add(game(GiveUp(None))),
            Action::Restart(length) => add(game(GiveUp(Some(length)))),
            Action::GiveUpRival(rival) => add(data(Callback::Game(rival, GiveUp(None)))),
            Action::Accept => add(game(GameCallback::Accept)),
            Action::Decline | Action::Withdraw => add(game(GameCallback::Decline)),
            Action::Again | Action::Rematch => add(data(Callback::Again(id))),
            Action::PlaySolo => add(data(Callback::Open(Menu::Solo))),
            // Fifty reviews would bury a group.
            Action::Review if render.in_group && is_race => {
                rest.push(Button(t!(render, "button-my-review"), link(Link::Review(id))))
            }
            Action::Review => add(data(Callback::Review(id))),
            Action::Share(boast, ref rows) => add(Target::Url(share::result(render, boast, rows))),
            Action::Solution => rest.push(solution::button(render, id)),
            Action::Standings => add(data(Callback::Open(Menu::Today))),
            Action::Remind => rest.push(daily::remind_button(render)),
            Action::Tournament(it) => {
                add(data(Callback::Tournament(it, TournamentCallback::Table)))
            }
        }
    }
    let pair = |pair: &[Button]| opener.take().into_iter().chain(pair.to_vec());
    content.rows(rest.chunks(2).map(pair))
}

/// Adds the ten digits, in two rows.
fn with_digits(content: Content, target: impl Fn(Key) -> Target) -> Content {
    let key = |digit: u8| Button(digit.to_string(), target(Key::Digit(digit)));
    content.row([1, 2, 3, 4, 5].map(key)).row([6, 7, 8, 9, 0].map(key))
}
