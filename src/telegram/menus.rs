//! The command menus. Telegram limits how often they are set, so only those that differ are.

use teloxide::{
    Bot,
    payloads::{GetMyCommandsSetters, SetMyCommandsSetters},
    prelude::Requester,
    types::{BotCommand, BotCommandScope},
};
use tracing::warn;

use super::{call, code_of, failure::Failure, same_words};
use crate::{
    chat::{menu::Audience, render::info},
    i18n::Language,
    wording::Renderer,
};

/// The bot works without its menus, so a failure is only logged.
pub async fn register(bot: &Bot) {
    for audience in [Audience::Private, Audience::Members, Audience::Admins] {
        for language in Language::ALL {
            if let Err(failure) = update(bot, audience, language).await {
                return warn!(%failure, "couldn't register the command menus; the next start will");
            }
        }
    }
}

async fn update(bot: &Bot, audience: Audience, language: Language) -> Result<(), Failure> {
    let scope = match audience {
        Audience::Private => BotCommandScope::AllPrivateChats,
        Audience::Members => BotCommandScope::AllGroupChats,
        Audience::Admins => BotCommandScope::AllChatAdministrators,
    };
    let code = code_of(language);
    let render = Renderer::new(language, audience != Audience::Private, "");
    let entry =
        |(name, is_an_admins)| BotCommand::new(name, info::menu_entry(render, name, is_an_admins));
    let wanted: Vec<_> = audience.menu().into_iter().map(entry).collect();

    let current = call(bot.get_my_commands().scope(scope.clone()).language_code(code)).await?;
    let is_same = |(a, b): (&BotCommand, &BotCommand)| {
        a.command == b.command && same_words(&a.description, &b.description)
    };
    if current.len() != wanted.len() || !current.iter().zip(&wanted).all(is_same) {
        call(bot.set_my_commands(wanted).scope(scope).language_code(code)).await?;
    }
    Ok(())
}
