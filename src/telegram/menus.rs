//! The command menus.

use backon::ExponentialBuilder;
use teloxide::{
    Bot,
    prelude::Requester,
    requests::HasPayload,
    types::{BotCommand, BotCommandScope},
};
use tracing::warn;

use super::call;
use crate::{
    chat::{menu::Audience, render::info},
    i18n::Language,
    wording::Renderer,
};

/// The bot works without its menus, so a failure is only logged.
pub async fn register(bot: &Bot) {
    for (audience, scope) in [
        (Audience::Private, BotCommandScope::AllPrivateChats),
        (Audience::Members, BotCommandScope::AllGroupChats),
        (Audience::Admins, BotCommandScope::AllChatAdministrators),
    ] {
        for language in Language::ALL {
            let render = Renderer::new(language, audience != Audience::Private, "");
            let entries = audience.menu().into_iter().map(|(name, is_an_admins)| {
                BotCommand::new(name, info::menu_entry(render, name, is_an_admins))
            });
            let mut request = bot.set_my_commands(entries);
            request.payload_mut().scope = Some(scope.clone());
            // English has no code, which makes it the menu for every other language too.
            request.payload_mut().language_code =
                (language != Language::FALLBACK).then(|| language.code().into());
            if let Err(failure) =
                call(ExponentialBuilder::new(), || request.clone().into_future()).await
            {
                return warn!(%failure, "couldn't register the command menus; the next start will");
            }
        }
    }
}
