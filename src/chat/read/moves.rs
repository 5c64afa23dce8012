//! Guesses, claims and answers, as they are typed.

use super::{
    Read,
    answer::{self, Sent},
    give_up, play, reply, secret,
};
use crate::{
    chat::{
        ChatRefusal, Context,
        incoming::{Caller, Message},
        outgoing::OutgoingMessage,
        parse::{self, Form, Shape},
        render::{self, info},
        select::{self, Intent, Selected},
    },
    game::{Forfeit, Game, Guess, Length, Move, Thought, duel::Turn, refuse_if},
    store::{Asked, GameRef, LiveGame},
    usecases::Refusal,
};

/// What a text resembles, counting a code among other words as a code.
pub fn shape_within(text: &str) -> Shape {
    let has_code = |length| !parse::codes_among_words(text, length).is_empty();
    match parse::shape(text) {
        Shape::Talk if Length::all().any(has_code) => Shape::Code,
        shape => shape,
    }
}

/// A move that is addressed to the bot.
pub async fn typed(ctx: &mut Context, caller: &Caller, message: &Message, intent: Intent) -> Read {
    let (player, text) = (caller.player.id, message.text());
    let Some(selected) = select::for_move(ctx, caller, intent).await? else {
        return secret::typed(ctx, caller, text).await;
    };
    if caller.is_over_limit && (text.is_empty() || !selected.game.state().awaits(player)) {
        return Err(Refusal::TooFast.into());
    }
    refuse_if(selected.game.is_scoreboard(caller.here()), no!("no-played-in-private"))?;
    let asked = selected.replied.and_then(|about| about.asked).filter(|&(of, _)| of == player);
    let intent = match (intent, asked) {
        (Intent::Text(Shape::Talk), _) => intent,
        (Intent::Text(_), Some((_, asked))) => Intent::Named(asked),
        _ => intent,
    };
    match intent {
        Intent::Named(asked) if text.is_empty() => ask(ctx, caller, &selected.game, asked),
        _ => read(ctx, caller, message, selected, intent).await,
    }
}

/// A number in a group's own talk. It counts only as a valid guess by a player whose turn it is.
pub async fn overheard(ctx: &mut Context, caller: &Caller, message: &Message) -> Read {
    let game = select::for_overheard(ctx, caller).await?;
    let is_valid = |game: &LiveGame| parse::code(message.text(), game.state().length()).is_ok();
    let Some(game) = game.filter(|game| is_valid(game) && caller.confined_to().is_none()) else {
        return Ok(None);
    };
    read(ctx, caller, message, Selected { game, replied: None }, Intent::Text(Shape::Code)).await
}

/// A bare command, as the menu sends it, gets a forced reply.
fn ask(ctx: &mut Context, caller: &Caller, game: &LiveGame, asked: Asked) -> Read {
    let player = caller.player.id;
    match asked {
        Asked::Answer => game.state().check_keeper(player)?,
        Asked::Guess | Asked::Claim => game.state().check_guesser(player, asked == Asked::Claim)?,
    }
    let about = GameRef { asked: Some((player, asked)), ..game.reference() };
    let message = ctx.message_to(caller, info::ask(ctx.renderer(caller), &caller.player, asked));
    ctx.send(OutgoingMessage { about: Some(about), ..message });
    Ok(None)
}

/// What a text with no command is taken for in this game.
fn meaning(game: &Game, caller: &Caller, message: &Message, shape: Shape) -> Asked {
    let is_answer = match game {
        Game::Solo(_) | Game::Race(_) | Game::Challenge(_) => false,
        Game::Think(think) => think.thought != Thought::Stumped,
        Game::Duel(_) => game.seat(caller.player.id).is_some_and(|(board, side)| match shape {
            _ if board.check_guesser(side).is_ok() => shape == Shape::Answer,
            Shape::Answer => true,
            _ if side != board.keeper() || board.turn() == Turn::Secrets => false,
            Shape::Short | Shape::Zero => true,
            Shape::Code | Shape::Talk => {
                board.awaits(side) || answer::reading(game, caller, message).form != Form::Talk
            }
        }),
    };
    if is_answer { Asked::Answer } else { Asked::Guess }
}

async fn read(
    ctx: &mut Context,
    caller: &Caller,
    message: &Message,
    Selected { game, replied }: Selected,
    intent: Intent,
) -> Read {
    let (state, text) = (game.state(), message.text());
    let (length, seat) = (state.length(), state.seat(caller.player.id));
    let asked = match intent {
        Intent::Named(asked) => asked,
        Intent::Text(Shape::Talk) if seat.is_some() => return Err(ChatRefusal::Talk.into()),
        Intent::Text(shape) => meaning(state, caller, message, shape),
        Intent::GiveUp => Asked::Guess,
    };
    let wants_secrets = seat.is_some_and(|(board, _)| board.turn() == Turn::Secrets);
    if wants_secrets && asked == Asked::Guess && matches!(intent, Intent::Text(_)) {
        return secret::for_game(caller, &game, text);
    }
    if asked == Asked::Answer {
        let sent = if matches!(intent, Intent::Named(_)) { Sent::AsAnswer } else { Sent::ToBot };
        return answer::typed(ctx, caller, message, (Selected { game, replied }, sent));
    }
    // Say that a move is out of turn before finding fault with its digits.
    let is_claim = asked == Asked::Claim;
    state.check_guesser(caller.player.id, is_claim)?;
    let shape = parse::shape(text);
    if shape == Shape::Zero && state.solo().is_some() {
        // It may be meant for another game, and a stray one shouldn't cost the day's only go.
        let is_plain = state.scored_solo().is_some()
            && parse::is_bare_zero(text)
            && (replied.is_some() || select::is_on_screen(ctx, caller, &game).await?);
        return match is_plain {
            true => play(game.id, Move::Forfeit(Forfeit::GaveUp)),
            false => give_up::ask(ctx, caller, game, None),
        };
    }
    let dated = message.dated;
    let problem = match parse::code(text, length) {
        Ok(code) => return play(game.id, Move::Guess(Guess { code, is_claim, dated })),
        Err(problem) => problem,
    };
    // "Not 5634, surely" is no guess, so a code among other words is only offered. So is `12З4`.
    let codes = match shape {
        Shape::Talk => parse::codes_among_words(text, length),
        _ => Vec::from_iter(parse::look_alike_code(text, length)),
    };
    refuse_if(codes.is_empty(), ChatRefusal::Code(problem, length))?;
    let moves = state.rows_of(caller.player.id).len();
    let (render, view) = (ctx.renderer(caller), ctx.view(&game));
    reply(ctx, caller, render::offer::codes(render, &view, (&caller.player, moves), &codes))
}
