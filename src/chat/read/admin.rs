//! What only a group's admins may do. Telegram is asked every time, since an open menu outlives
//! its admin's rights.

use super::{Read, give_up, reply};
use crate::{
    chat::{
        Context, Refusal,
        incoming::{Caller, Message, StandIn},
        job::AdminAction,
        outgoing::Toast,
        parse,
        render::{self, Content, Renderer},
    },
    game::{Illegal, Move},
    store::{Setting, Settings},
    usecases::{Command, Output, TournamentCommand},
};

/// `/settings`. A press doesn't show that its owner is an anonymous admin, but a message does.
pub async fn settings(
    ctx: &mut Context<'_>,
    caller: &Caller,
    message: &Message,
    argument: &str,
) -> Read {
    let options = parse::settings_options(argument)?;
    if options.private.is_some() && !caller.in_group() {
        return Err(Refusal::OnlyInGroups.into());
    }
    let here = caller.origin.topic();
    if options.one_topic == Some(true) && here.is_none() {
        return Err(Refusal::OnlyInForums.into());
    }
    let changes = [
        options.private.map(Setting::Private),
        options.one_topic.map(|is_confined| Setting::Topic(here.filter(|_| is_confined))),
        options.language.map(Setting::Language),
        options.length.map(Setting::Length),
        options.leading_zero.map(Setting::LeadingZero),
        options.manual.map(Setting::Manual),
        options.clock.map(Setting::Clock),
    ];
    let changes: Vec<_> = changes.into_iter().flatten().collect();
    match message.sent_as {
        _ if changes.is_empty() => reply(
            ctx,
            caller,
            render::settings::menu(ctx.renderer(caller), caller.chat.settings, here),
        ),
        Some(StandIn::Group) => grant(ctx, caller, AdminAction::SetAll(changes)).await,
        Some(StandIn::Channel) => Err(Refusal::AdminsOnly.into()),
        None => request(ctx, caller, AdminAction::SetAll(changes)).await,
    }
}

/// In a private chat it is granted at once.
pub async fn request(ctx: &mut Context<'_>, caller: &Caller, action: AdminAction) -> Read {
    if caller.in_group() {
        return ctx.check_admin(caller, action).await.map(|()| None);
    }
    grant(ctx, caller, action).await
}

pub async fn checked(
    ctx: &mut Context<'_>,
    caller: &Caller,
    action: AdminAction,
    output: &Output,
) -> Read {
    ctx.toast = caller.press.clone().map(Toast::empty);
    match (output, &action) {
        (Output::IsAdmin(true), _) => grant(ctx, caller, action).await,
        (Output::IsAdmin(false), AdminAction::StopRace(_) | AdminAction::AskToStopRace(_)) => {
            Err(Illegal::NotTheStarter.into())
        }
        (
            Output::IsAdmin(false),
            AdminAction::BeginTournament(_) | AdminAction::CancelTournament(_),
        ) => Err(Refusal::NotTheOrganiser.into()),
        (Output::IsAdmin(false), _) => Err(Refusal::AdminsOnly.into()),
        _ => Err(Refusal::AdminsUnknown.into()),
    }
}

async fn grant(ctx: &mut Context<'_>, caller: &Caller, action: AdminAction) -> Read {
    match action {
        AdminAction::Set(setting) => set(ctx, caller, &[setting], render::settings::menu).await,
        AdminAction::SetAll(settings) => set(ctx, caller, &settings, render::settings::menu).await,
        AdminAction::Greet(language) => {
            set(ctx, caller, &[Setting::Language(language)], |render, _, _| {
                render::info::greeting(render)
            })
            .await
        }
        AdminAction::BeginTournament(id) => {
            Ok(Some(Command::Tournament(TournamentCommand::Begin(id))))
        }
        AdminAction::CancelTournament(id) => {
            Ok(Some(Command::Tournament(TournamentCommand::Cancel(id))))
        }
        AdminAction::StopRace(game) => {
            Ok(Some(Command::System(ctx.tx.live_game(game).await?.id, Move::Stop)))
        }
        AdminAction::AskToStopRace(game) => {
            let race = ctx.tx.live_game(game).await?;
            give_up::ask(ctx, caller, race, None).await
        }
    }
}

async fn set(
    ctx: &mut Context<'_>,
    caller: &Caller,
    changes: &[Setting],
    redraw: fn(Renderer, Settings, Option<i32>) -> Content,
) -> Read {
    let mut chat = caller.chat;
    chat.settings = changes.iter().fold(chat.settings, |settings, &change| settings.with(change));
    ctx.tx.store.save_chat(caller.here(), &chat).await?;
    let render = ctx.renderer_of(caller.here(), &chat);
    ctx.toast(render::settings::saved_toast(render));
    ctx.edit(caller, redraw(render, chat.settings, caller.origin.topic()));
    Ok(None)
}
