//! Messages, commands and links, each to its handler.

use super::enter;
use crate::{
    chat::{
        command::{Command, Said},
        link::Link,
        parse::{self, Shape},
        render::{self, Refusal, info},
    },
    engine::{
        Message, Other, boards, challenge,
        context::{Caller, Context, Result},
        daily, give_up,
        limit::Pace,
        moves, privacy, race, replay,
        route::Intent,
        secret, solo, think, top,
    },
};

pub async fn handle(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    message: &Message,
    pace: Pace,
) -> Result {
    if message.is_edit || message.is_forward {
        return Ok(());
    }
    let shape = if let Said::Text(text) = &message.said { Some(parse::shape(text)) } else { None };
    if !message.is_addressed() {
        if let (Said::Text(text), Some(Shape::Code), false) =
            (&message.said, shape, message.sent_as.is_some())
        {
            ctx.locate(caller).await?;
            return moves::overheard(ctx, caller, message, text).await;
        }
        return Ok(());
    }
    if caller.in_group() && shape == Some(Shape::Talk) {
        return Ok(());
    }
    if message.sent_as.is_some() {
        // A stand-in has no language to give the chat.
        ctx.locate(caller).await?;
        if !matches!(message.said, Said::Command(command, _) if command.needs_no_player()) {
            return Err(Refusal::Anonymous.into());
        }
    } else {
        enter(ctx, caller).await?;
    }
    let (intent, text) = match (&message.said, shape) {
        (Said::Text(text), Some(shape)) => (Intent::Text(shape), text),
        (Said::Command(Command::Guess, text), _) => (Intent::Guess, text),
        (Said::Command(Command::Claim, text), _) => (Intent::Claim, text),
        (Said::Command(Command::Answer, text), _) => (Intent::Answer, text),
        (Said::Command(Command::Secret, text), _) => {
            return secret::typed(ctx, caller, text, pace).await;
        }
        _ if pace != Pace::Fine => return Err(Refusal::TooFast.into()),
        (Said::Command(command, argument), _) => {
            return on_command(ctx, caller, message, *command, argument).await;
        }
        _ => return Err(Refusal::UnknownCommand.into()),
    };
    moves::typed(ctx, caller, message, intent, text, pace).await
}

async fn on_command(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    message: &Message,
    command: Command,
    argument: &str,
) -> Result {
    // Whoever turns to something else no longer expects their next number to be a secret.
    let had_prompt = secret::drop_prompt(ctx, caller);
    let render = ctx.render(caller);
    let length = || parse::length_option(argument).map_err(Refusal::Option);
    let pointed_at =
        message.mention.as_ref().or(message.reply_to.as_ref().map(|(_, author)| author));
    let pointed_at = pointed_at.filter(|other| !matches!(other, Other::ThisBot));
    let content = match command {
        Command::Start if argument.is_empty() || caller.in_group() => info::welcome(render),
        Command::Start => return on_link(ctx, caller, argument).await,
        Command::Help => info::help(render),
        Command::Rules => info::rules(render),
        Command::Privacy => return privacy::show(ctx, caller).await,
        Command::Forget => info::forget_question(render, &caller.player, ctx.wall),
        Command::Settings => render::settings::menu(render, caller.chat.settings),
        Command::New => return solo::start(ctx, caller, length()?).await,
        Command::Think => return think::start(ctx, caller, length()?).await,
        Command::Race => return race::start(ctx, caller, length()?).await,
        Command::Daily => return daily::start(ctx, caller).await,
        Command::Duel => return challenge::command(ctx, caller, argument, pointed_at).await,
        Command::Accept => return challenge::accept_command(ctx, caller, message).await,
        Command::Cancel => return challenge::cancel(ctx, caller, had_prompt).await,
        Command::Board => return boards::show_again(ctx, caller, message).await,
        Command::Hint => return solo::hint_command(ctx, caller, message).await,
        Command::GiveUp => return give_up::command(ctx, caller, message).await,
        Command::Review => return replay::review_last(ctx, caller).await,
        Command::Stats => return top::card(ctx, caller, argument, pointed_at).await,
        Command::Top => {
            return top::show(ctx, caller, parse::top_options(argument).map_err(Refusal::Option)?)
                .await;
        }
        // Moves, which `handle` has taken.
        Command::Guess | Command::Claim | Command::Answer | Command::Secret => return Ok(()),
    };
    ctx.reply(caller, content);
    Ok(())
}

async fn on_link(ctx: &mut Context<'_>, caller: &mut Caller, payload: &str) -> Result {
    match Link::decode(payload).ok_or(Refusal::LinkInvalid)? {
        Link::Join(game) => challenge::join(ctx, caller, game).await,
        Link::Secret(game) => secret::ask(ctx, caller, game).await,
        Link::Daily => daily::start(ctx, caller).await,
        Link::GroupDaily { group, seal } => daily::start_from(ctx, caller, group, seal).await,
    }
}
