//! The messages of a game in which the bot guesses.

use super::{
    Button, Post, Voice, board,
    voice::{lines, when},
};
use crate::{
    action::{Action, GameAction},
    game::{Answer, Code, GameId, Row, Think, Thought},
};

pub fn board(voice: Voice, game: GameId, think: &Think) -> Post {
    let moves = think.round.moves();
    let heading = lines([
        t!(voice, "think-title", name = voice.name(&think.player.name)),
        when(moves == 0 && !think.is_over(), || {
            t!(voice, "think-start", length = think.length.get())
        }),
        board::rows(voice, &think.round),
    ]);
    let post = voice.post([heading, thought(voice, think)]);
    if think.is_over() {
        return board::with_next_steps(post, voice, game, think.thought != Thought::Abandoned);
    }
    let answers = match think.thought {
        Thought::Asks(_) => Answer::all(think.length).collect(),
        _ => Vec::new(),
    };
    let take_back = Action::Game(game, GameAction::TakeBack { step: think.step });
    let take_back = (moves > 0).then(|| Button::new(t!(voice, "button-take-back"), take_back));
    board::with_answers(post, game, think.step, &answers)
        .row(take_back.into_iter().chain([board::stop(voice, game)]))
}

fn thought(voice: Voice, think: &Think) -> String {
    match think.thought {
        Thought::Thinking => t!(voice, "think-thinking"),
        Thought::Asks(guess) => lines([board::question(guess), board::how_to_answer(voice)]),
        Thought::Stumped if voice.in_group => {
            lines([t!(voice, "think-stumped"), t!(voice, "think-reply-number")])
        }
        Thought::Stumped => lines([t!(voice, "think-stumped"), t!(voice, "think-send-number")]),
        Thought::Found => {
            let found = think.round.rows().last().map(|&Row { guess: secret, .. }| {
                let moves = voice.moves(think.round.moves());
                let found = t!(voice, "think-found", secret = board::code(secret), moves = moves);
                lines([format!("🎉 {found}"), mistakes(voice, think, secret)])
            });
            found.unwrap_or_default()
        }
        Thought::Told(secret) => lines([
            t!(voice, "think-told", secret = board::code(secret)),
            mistakes(voice, think, secret),
        ]),
        Thought::Abandoned => t!(voice, "think-abandoned"),
    }
}

fn mistakes(voice: Voice, think: &Think, secret: Code) -> String {
    let wrong = (1..).zip(think.round.rows()).filter(|(_, row)| !row.fits(secret));
    let mistakes = wrong.map(|(number, row)| {
        t!(
            voice,
            "think-mistake",
            number = number,
            guess = board::code(row.guess),
            given = board::answer(row.answer),
            truth = board::answer(Answer::between(secret, row.guess))
        )
    });
    lines(mistakes)
}
