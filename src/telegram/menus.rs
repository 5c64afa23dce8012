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
    chat::{
        command::Command,
        render::{Renderer, info},
    },
    i18n::Language,
};

/// The bot works without its menus, so a failure is only logged.
pub async fn register(bot: &Bot) {
    for (in_group, scope) in
        [(false, BotCommandScope::AllPrivateChats), (true, BotCommandScope::AllGroupChats)]
    {
        for language in Language::ALL {
            let render = Renderer::new(language, in_group, "");
            let entries = Command::menu(in_group)
                .map(|name| BotCommand::new(&name, info::menu_entry(render, &name)));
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
