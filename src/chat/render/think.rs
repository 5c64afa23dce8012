//! The messages of a game in which the bot guesses.

use super::{
    Button, Content, Renderer, board,
    renderer::{lines, when},
};
use crate::{
    chat::action::{Action, GameAction},
    game::{Answer, Code, GameId, Row, Think, Thought},
};

pub fn board(render: Renderer, game: GameId, think: &Think) -> Content {
    let moves = think.round.moves();
    let heading = lines([
        t!(render, "think-title", name = render.name(&think.player)),
        when(moves == 0 && !think.is_over(), || {
            t!(render, "think-start", length = think.length.get())
        }),
        board::rows(render, &think.round),
    ]);
    let content = render.content([heading, thought(render, think)]);
    if think.is_over() {
        return board::with_next_steps(
            content,
            render,
            game,
            matches!(think.thought, Thought::Found | Thought::Told(_)),
        );
    }
    let answers = match think.thought {
        Thought::Asks(_) => Answer::all(think.length).collect(),
        _ => Vec::new(),
    };
    let take_back = Action::Game(game, GameAction::TakeBack { step: think.step });
    let take_back = (moves > 0).then(|| Button::new(t!(render, "button-take-back"), take_back));
    board::with_answers(content, game, think.step, &answers)
        .row(take_back.into_iter().chain([board::stop(render, game)]))
}

pub fn thought(render: Renderer, think: &Think) -> String {
    match think.thought {
        Thought::Thinking => t!(render, "think-thinking"),
        Thought::Asks(guess) => lines([board::question(guess), board::how_to_answer(render)]),
        Thought::Stumped if render.in_group => {
            lines([t!(render, "think-stumped"), t!(render, "think-reply-number")])
        }
        Thought::Stumped => lines([t!(render, "think-stumped"), t!(render, "think-send-number")]),
        Thought::Found => {
            let found = think.round.rows().last().map(|&Row { guess: secret, .. }| {
                let moves = render.moves(think.round.moves());
                let found = t!(render, "think-found", secret = board::code(secret), moves = moves);
                lines([format!("🎉 {found}"), mistakes(render, think, secret)])
            });
            found.unwrap_or_default()
        }
        Thought::Told(secret) => lines([
            t!(render, "think-told", secret = board::code(secret)),
            mistakes(render, think, secret),
        ]),
        Thought::Abandoned => t!(render, "think-abandoned"),
        Thought::Stopped => t!(render, "think-stopped"),
    }
}

fn mistakes(render: Renderer, think: &Think, secret: Code) -> String {
    let wrong = (1..).zip(think.round.rows()).filter(|(_, row)| !row.fits(secret));
    let mistakes = wrong.map(|(number, row)| {
        t!(
            render,
            "think-mistake",
            number = number,
            guess = board::code(row.guess),
            given = board::answer(row.answer),
            truth = board::answer(Answer::between(secret, row.guess))
        )
    });
    lines(mistakes)
}
