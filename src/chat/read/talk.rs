//! Words with no command: a move among them, a request, or just talk.

use super::{Read, answer, give_up, message::command_of, moves, reply};
use crate::{
    chat::{
        ChatRefusal, Context, Error, Result,
        command::SlashCommand,
        incoming::{Caller, Message},
        parse::{self, CodeProblem, Phrase, Shape},
        render,
        select::{self, Intent},
    },
    game::{Game, Length, refuse_if},
    store::LiveGame,
    usecases::{Command, Refusal},
};

pub async fn read(ctx: &mut Context, caller: &mut Caller, message: &Message) -> Read {
    let text = message.text();
    let (phrase, shape) = (parse::phrase(text), moves::shape_within(text));
    // A keeper's "yes" may be part of an answer.
    let is_about_the_game = matches!(phrase, Some(Phrase::GiveUp | Phrase::Hint));
    if !is_about_the_game
        && let Some(attempt) = answer::attempt(ctx, caller, message, shape).await?
    {
        ctx.enter(caller).await?;
        return answer::typed(ctx, caller, message, attempt);
    }
    if shape == Shape::Talk
        && let Some((problem, length)) = mistyped_move(ctx, caller, text).await?
    {
        ctx.enter(caller).await?;
        refuse_if(caller.is_over_limit, Refusal::TooFast)?;
        return Err(ChatRefusal::Code(problem, length).into());
    }
    if phrase == Some(Phrase::Accept)
        && !caller.is_over_limit
        && let Ok(game) = select::for_accept(ctx, caller).await
        && game.state().challenge().is_some_and(|it| it.check_taker(&caller.player).is_ok())
    {
        ctx.enter(caller).await?;
        let offer = render::offer::accept(ctx.renderer(caller), game.id, &caller.player);
        return reply(ctx, caller, offer);
    }
    if caller.in_group() && !is_about_the_game && shape == Shape::Talk {
        return Ok(None);
    }
    ctx.enter(caller).await?;
    let read = match phrase.filter(|_| shape == Shape::Talk) {
        Some(_) if caller.is_over_limit => Err(Refusal::TooFast.into()),
        Some(Phrase::GiveUp) => give_up::phrase(ctx, caller).await,
        Some(Phrase::Hint) => hint(ctx, caller, false).await,
        Some(Phrase::Rules) => command_of(ctx, caller, SlashCommand::Rules, "").await,
        Some(Phrase::Help) => command_of(ctx, caller, SlashCommand::Help, "").await,
        Some(Phrase::Play) => reply(ctx, caller, render::info::games(ctx.renderer(caller))),
        Some(Phrase::Accept) | None => {
            moves::typed(ctx, caller, message, Intent::Text(shape)).await
        }
    };
    // Onlookers may say what they like.
    let is_refused = matches!(read, Err(Error::Refused(_)));
    if caller.in_group() && is_refused && !select::has_game(ctx, caller).await? {
        return Ok(None);
    }
    read
}

type Typo = Option<(CodeProblem, Length)>;

/// What is wrong with the number among the words of a guesser whose clock runs.
async fn mistyped_move(ctx: &mut Context, caller: &Caller, text: &str) -> Result<Typo> {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let [number] = Vec::from_iter(numbers)[..] else { return Ok(None) };
    let (player, games) = (caller.player.id, ctx.games_in_chat(caller).await?);
    let duel = games.iter().map(LiveGame::state).find(|game| game.awaits(player));
    let length = duel.filter(|it| it.check_guesser(player, false).is_ok()).map(Game::length);
    let length = length.filter(|length| number.len().abs_diff(length.get()) <= 1);
    Ok(length.and_then(|length| Some((parse::code(number, length).err()?, length))))
}

/// A hint costs a point, so unless it is plainly asked for, it is only offered. A lesson's is
/// free.
pub async fn hint(ctx: &mut Context, caller: &Caller, is_command: bool) -> Read {
    let (game, is_plain) = select::for_hint(ctx, caller).await?;
    if is_command && is_plain || game.state().scored_solo().is_none() {
        return Ok(Some(Command::Hint { game: game.id, step: None }));
    }
    let moves = game.state().rows_of(caller.player.id).len();
    reply(ctx, caller, render::offer::hint(ctx.renderer(caller), game.id, (&caller.player, moves)))
}
