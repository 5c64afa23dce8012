//! Guesses, claims and answers, as they are typed.

use super::{Read, give_up, play, reply, secret};
use crate::{
    chat::{
        Context, Refusal, Result,
        incoming::{Caller, Message},
        outgoing::OutgoingMessage,
        parse::{self, AnswerProblem, Shape},
        render::{self, info},
        select::{self, Intent, Selected},
    },
    game::{Answer, Forfeit, Game, Guess, Length, Move, Reply, Thought, duel::Turn},
    store::{Asked, GameRef, LiveGame},
};

/// What a text resembles, counting a move among other words as that move.
pub fn shape_within(text: &str) -> Shape {
    match parse::shape(text) {
        Shape::Talk => {
            let remarks: Vec<_> = Length::all().map(|length| parse::remark(text, length)).collect();
            match remarks {
                _ if remarks.iter().any(|remark| !remark.answers.is_empty()) => Shape::Answer,
                _ if remarks.iter().any(|remark| !remark.codes.is_empty()) => Shape::Code,
                _ => Shape::Talk,
            }
        }
        shape => shape,
    }
}

/// A move that is addressed to the bot.
pub async fn typed(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    message: &Message,
    intent: Intent,
    text: &str,
) -> Read {
    let Some(selected) = select::for_move(ctx, caller, message, intent).await? else {
        return secret::typed(ctx, caller, text).await;
    };
    let player = caller.player.id;
    if caller.is_over_limit && (text.is_empty() || !selected.game.state().awaits(player)) {
        return Err(Refusal::TooFast.into());
    }
    if selected.game.is_scoreboard(caller.here()) {
        return Err(Refusal::PlayedInPrivate.into());
    }
    let asked = selected.replied.and_then(|about| about.asked).filter(|&(of, _)| of == player);
    let intent = match (intent, asked) {
        (Intent::Text(Shape::Talk), _) => intent,
        (Intent::Text(_), Some((_, asked))) => Intent::Named(asked),
        _ => intent,
    };
    match intent {
        Intent::Named(asked) if text.is_empty() => ask(ctx, caller, &selected.game, asked),
        _ => read(ctx, caller, message, selected, intent, text).await,
    }
}

/// A number in a group's own talk. It counts only as a valid guess by a player whose turn it is.
pub async fn overheard(
    ctx: &mut Context<'_>,
    caller: &Caller,
    message: &Message,
    text: &str,
) -> Read {
    match select::for_overheard(ctx, caller).await? {
        Some(game)
            if parse::code(text, game.state().length()).is_ok()
                && caller.confined_to().is_none() =>
        {
            let selected = Selected { game, replied: None };
            read(ctx, caller, message, selected, Intent::Text(Shape::Code), text).await
        }
        _ => Ok(None),
    }
}

/// A bare command, as the menu sends it, gets a forced reply.
fn ask(ctx: &mut Context<'_>, caller: &Caller, game: &LiveGame, asked: Asked) -> Read {
    check_turn(game.state(), caller, asked)?;
    let about = GameRef { asked: Some((caller.player.id, asked)), ..game.reference() };
    let message = ctx.message_to(caller, info::ask(ctx.renderer(caller), &caller.player, asked));
    ctx.send(OutgoingMessage { about: Some(about), ..message });
    Ok(None)
}

/// Says that a move is out of turn before finding fault with its digits.
fn check_turn(game: &Game, caller: &Caller, asked: Asked) -> Result {
    let player = caller.player.id;
    Ok(match asked {
        Asked::Answer => game.check_keeper(player),
        Asked::Guess | Asked::Claim => game.check_guesser(player, asked == Asked::Claim),
    }?)
}

/// What a text with no command is taken for in this game.
fn meaning(game: &Game, caller: &Caller, shape: Shape, text: &str) -> Asked {
    let remark = || parse::remark(text, game.length());
    let is_answer = match game {
        Game::Solo(_) | Game::Practice(_) | Game::Daily(_) | Game::Race(_) | Game::Challenge(_) => {
            false
        }
        Game::Think(think) => think.thought != Thought::Stumped,
        Game::Duel(_) => game.seat(caller.player.id).is_some_and(|(board, side)| match shape {
            _ if board.check_guesser(side).is_ok() => {
                shape == Shape::Answer && remark().codes.is_empty()
            }
            Shape::Answer => true,
            _ if side != board.keeper() || board.turn() == Turn::Secrets => false,
            Shape::Short | Shape::Zero => true,
            Shape::Code | Shape::Talk => board.awaits(side) || !remark().answers.is_empty(),
        }),
    };
    if is_answer { Asked::Answer } else { Asked::Guess }
}

async fn read(
    ctx: &mut Context<'_>,
    caller: &Caller,
    message: &Message,
    Selected { game, replied }: Selected,
    intent: Intent,
    text: &str,
) -> Read {
    let (state, dated) = (game.state(), message.dated);
    let (length, seat) = (state.length(), state.seat(caller.player.id));
    let asked = match intent {
        Intent::Named(asked) => asked,
        Intent::Text(Shape::Talk) if seat.is_some() => return Err(Refusal::Talk.into()),
        Intent::Text(shape) => meaning(state, caller, shape, text),
        Intent::GiveUp => Asked::Guess,
    };
    let wants_secrets = seat.is_some_and(|(board, _)| board.turn() == Turn::Secrets);
    if wants_secrets && asked == Asked::Guess && matches!(intent, Intent::Text(_)) {
        return secret::for_game(caller, &game, text);
    }
    check_turn(state, caller, asked)?;
    if asked == Asked::Answer {
        let (answer, step) = (answer(state, text)?, replied.map(|about| about.step));
        let is_correction = seat.is_some_and(|(board, side)| !board.awaits(side));
        let standing = seat.and_then(|(board, _)| Some(board.round().rows().last()?.answer));
        // "1 bull", and then "and 1 cow", isn't meant to take the bull back.
        let may_be_addition = parse::names_one_animal(text)
            && standing.is_some_and(|old| {
                (old.bulls() > 0 && answer.bulls() == 0) || (old.cows() > 0 && answer.cows() == 0)
            });
        let is_unsure = may_be_addition || parse::may_be_talk(text);
        if is_correction && matches!(intent, Intent::Text(_)) && is_unsure {
            return Err(Refusal::UnsureCorrection.into());
        }
        return play(game.id, Move::Answer(Reply { answer, step, dated: Some(dated) }));
    }
    let shape = parse::shape(text);
    if shape == Shape::Zero && state.lone_guesser().is_some() {
        // It may be meant for another game, and a stray one shouldn't cost the day's only go.
        let is_plain = matches!(state, Game::Solo(_))
            && parse::is_bare_zero(text)
            && (replied.is_some() || select::is_on_screen(ctx, caller, &game).await?);
        return match is_plain {
            true => play(game.id, Move::Forfeit(Forfeit::GaveUp)),
            false => give_up::ask(ctx, caller, game, None).await,
        };
    }
    let problem = match parse::code(text, length) {
        Ok(code) => {
            return play(
                game.id,
                Move::Guess(Guess { code, is_claim: asked == Asked::Claim, dated }),
            );
        }
        Err(problem) => problem,
    };
    // "Not 5634, surely" is no guess, so a code among other words is only offered.
    let codes = parse::remark(text, length).codes;
    if shape != Shape::Talk || codes.is_empty() {
        return Err(Refusal::Code(problem, length).into());
    }
    let moves = state.moves_of(caller.player.id);
    reply(
        ctx,
        caller,
        render::offer::codes(
            ctx.renderer(caller),
            &game.snapshot(None),
            (&caller.player, moves),
            &codes,
        ),
    )
}

/// The one answer that a text gives, alone or among other words.
pub fn answer(game: &Game, text: &str) -> Result<Answer> {
    let remark = parse::remark(text, game.length());
    let answer = match remark.answers[..] {
        [] => return Err(AnswerProblem::Unreadable.into()),
        [only] => only?,
        _ => return Err(Refusal::SeveralAnswers.into()),
    };
    let waiting = game.guess_to_answer();
    match remark.codes.into_iter().find(|&named| Some(named) != waiting).zip(waiting) {
        Some((named, waiting)) => Err(Refusal::AnotherGuess { named, waiting }.into()),
        None => Ok(answer),
    }
}
