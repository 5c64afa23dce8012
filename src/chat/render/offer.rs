//! One tap for what a player seems to have meant.

use super::{Button, Content, board, refusal};
use crate::{
    chat::{
        callback::{Callback, GameCallback},
        parse::AnswerProblem,
    },
    game::{Answer, Code, GameId, Player},
    usecases::view::{Action, GameView},
    wording::{Renderer, lines, marks, name::escape, when},
};

const MOST_CODES: usize = 3;

/// `step` is the number of moves that the player has made.
pub fn codes(
    render: Renderer,
    game: &GameView,
    (player, step): (&Player, usize),
    codes: &[Code],
) -> Content {
    let may_claim = game.offers(&Action::Claim);
    let question = t!(render, "offer-code", name = render.name(player));
    let rows = codes.iter().take(MOST_CODES).map(|&code| {
        let button = |label, is_claim| {
            let offer = GameCallback::Offered { to: player.id, step, code, is_claim };
            Button::new(label, Callback::Game(game.id, offer))
        };
        let guess = button(code.to_string(), false).marked("✅");
        let claim = button(t!(render, "button-claim-code", code = code.to_string()), true);
        [guess].into_iter().chain(may_claim.then(|| claim.marked("🎯")))
    });
    render.content([lines([question, when(may_claim, || t!(render, "offer-claim"))])]).rows(rows)
}

/// The answers that a keeper may give to a guess.
pub struct Answers {
    /// The game, and its step.
    pub about: (GameId, usize),
    pub guess: Code,
    /// The answer that a tap would correct.
    pub standing: Option<Answer>,
    /// What the keeper may have meant, the likeliest first.
    pub likely: Vec<Answer>,
    pub all: Vec<Answer>,
}

/// Says why a text wasn't played as an answer. Its readings are the first row of buttons.
pub fn answers(render: Renderer, problem: AnswerProblem, offer: &Answers) -> Content {
    let ((game, step), guess) = (offer.about, marks::code(offer.guess));
    let request = match offer.standing.map(marks::answer) {
        Some(answer) => t!(render, "offer-correction", guess, answer),
        None => t!(render, "offer-answer", guess),
    };
    let likely = offer.likely.iter().map(|&it| board::answer_button(game, step, it).marked("👉"));
    let reason = escape(&refusal::toast(render, &problem.into()));
    let content = render.content([lines([reason, request])]).row(likely);
    board::with_answers(content, game, step, &offer.all)
}

pub fn accept(render: Renderer, challenge: GameId, player: &Player) -> Content {
    let accept = Callback::Game(challenge, GameCallback::Accept);
    let accept = Button::new(t!(render, "button-accept"), accept).marked("✅");
    sentence!(render, "offer-accept", name = render.name(player)).row([accept])
}

pub fn hint(render: Renderer, game: GameId, (player, step): (&Player, usize)) -> Content {
    let hint =
        Button::new(t!(render, "button-hint"), Callback::Game(game, GameCallback::Hint { step }));
    sentence!(render, "offer-hint", name = render.name(player)).row([hint])
}
