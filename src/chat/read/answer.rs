//! A keeper's typed answer. It is played only if it is sure; anything else gets the answer's buttons.

use super::{Read, play};
use crate::{
    chat::{
        Context, Result,
        incoming::{Caller, Message},
        outgoing::OutgoingMessage,
        parse::{self, AnswerProblem, Form, Question, Reading, Shape},
        render,
        select::{self, Intent, Selected},
    },
    game::{Answer, Game, Illegal, KeepersAnswer, Move, refuse_if},
    usecases::Refusal,
};

/// How plainly a message was sent as an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Sent {
    /// With `/answer`, or as an edit of the standing answer.
    AsAnswer,
    /// To the bot, or in reply to the guess.
    ToBot,
    /// In a group's own talk.
    Overheard,
}

/// A message that is taken for an answer in this game.
pub type Attempt = (Selected, Sent);

pub fn reading(game: &Game, caller: &Caller, message: &Message) -> Reading {
    let languages = [caller.chat.settings.language, Some(message.author.language)];
    let cows_may_lead = languages.into_iter().flatten().any(|it| it.names_cows_first());
    let guess = game.guess_to_answer();
    parse::reading(message.text(), Question { length: game.length(), guess, cows_may_lead })
}

/// The game for which a text that isn't a plain move is a keeper's attempt at an answer. All that
/// an awaited keeper says to the bot, or in reply to the guess, is one.
pub async fn attempt(
    ctx: &mut Context,
    caller: &Caller,
    message: &Message,
    shape: Shape,
) -> Result<Option<Attempt>> {
    let may_hold_answer = parse::may_hold_answer(message.text());
    let may_be_for_bot = message.is_addressed() || message.reply_to.is_some();
    if !may_hold_answer && !may_be_for_bot {
        return Ok(None);
    }
    let shape = if may_hold_answer && shape != Shape::Code { Shape::Answer } else { shape };
    let Some(selected) = select::for_answer(ctx, caller, Intent::Text(shape)).await? else {
        return Ok(None);
    };
    let game = selected.game.state();
    let is_for_bot = message.is_addressed() || selected.replied.is_some();
    let is_attempt = (is_for_bot && standing_answer(game, caller).is_none())
        || reading(game, caller, message).form != Form::Talk;
    Ok(is_attempt.then_some((selected, if is_for_bot { Sent::ToBot } else { Sent::Overheard })))
}

/// Plays the message's answer, or offers the buttons.
pub fn typed(ctx: &mut Context, caller: &Caller, message: &Message, attempt: Attempt) -> Read {
    let (Selected { game, replied }, sent) = attempt;
    let state = game.state();
    state.check_keeper(caller.player.id)?;
    let Reading { answer, likely, form } = reading(state, caller, message);
    let standing = standing_answer(state, caller).filter(|_| sent != Sent::AsAnswer);
    // "1 bull", and then "and 1 cow", isn't meant to take the bull back.
    let whole = (standing.zip(likely.first().copied()))
        .filter(|_| matches!(form, Form::OneWord | Form::OneAnimal))
        .and_then(both_halves);
    let may_be_talk = whole.is_some()
        || (standing.is_some() && form == Form::OneWord)
        || (sent == Sent::Overheard && form < Form::OneAnimal);
    let problem = match answer {
        Ok(_) if may_be_talk => AnswerProblem::MayBeTalk,
        Ok(answer) => {
            let step = replied.map(|about| about.step);
            let dated = (!message.is_edit).then_some(message.dated);
            return play(game.id, Move::Answer(KeepersAnswer { answer, step, dated }));
        }
        Err(problem) => problem,
    };
    refuse_if(caller.is_over_limit, Refusal::TooFast)?;
    let guess = state.guess_to_answer().ok_or(Illegal::NothingToAnswer)?;
    let all = state.answers();
    let whole = whole.and_then(|(bulls, cows)| Answer::new(bulls, cows, guess.length()).ok());
    let likely = whole.into_iter().filter(|it| Some(*it) != standing).chain(likely);
    let offer = render::offer::Answers {
        about: (game.id, state.step()),
        guess,
        standing: standing_answer(state, caller),
        likely: likely.filter(|answer| all.contains(answer)).collect(),
        all,
    };
    let content = render::offer::answers(ctx.renderer(caller), problem, &offer);
    let message = ctx.message_to(caller, content);
    ctx.send(OutgoingMessage { about: Some(game.reference()), ..message });
    Ok(None)
}

/// The answer that a new one from this keeper would correct.
fn standing_answer(game: &Game, caller: &Caller) -> Option<Answer> {
    let (board, _) = game.seat(caller.player.id).filter(|(board, side)| !board.awaits(*side))?;
    Some(board.round().rows().last()?.answer)
}

/// The counts of the two together, if the second is silent on an animal that the first counts.
fn both_halves((first, second): (Answer, Answer)) -> Option<(u8, u8)> {
    let either = |first, second| if second == 0 { first } else { second };
    let both = (either(first.bulls(), second.bulls()), either(first.cows(), second.cows()));
    (both != (second.bulls(), second.cows())).then_some(both)
}
