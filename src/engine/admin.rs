//! What only a group's admins may do. Telegram is asked every time, since an open menu outlives
//! its admin's rights.

use serde::{Deserialize, Serialize};

use super::{
    Output, Task,
    context::{Caller, Context, Result},
    give_up, settings,
};
use crate::{
    chat::{outgoing::Toast, render::Refusal},
    game::GameId,
    i18n::Language,
    store::Setting,
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum AdminAction {
    Set(Setting),
    Greet(Language),
    StopRace(GameId),
    AskToStopRace(GameId),
}

/// In a private chat it is granted at once.
pub async fn wish(ctx: &mut Context<'_>, caller: &Caller, wish: AdminAction) -> Result {
    if !caller.in_group() {
        return grant(ctx, caller, wish).await;
    }
    check(ctx, caller, wish);
    Ok(())
}

/// Leaves the press unanswered until Telegram has said whether the presser is an admin.
pub fn check(ctx: &mut Context<'_>, caller: &Caller, wish: AdminAction) {
    ctx.toast = None;
    let task = Task::CheckAdmin { group: caller.here(), player: caller.player.id, wish };
    ctx.start_job(Some(caller), task);
}

pub async fn checked(
    ctx: &mut Context<'_>,
    caller: &Caller,
    wish: AdminAction,
    output: &Output,
) -> Result {
    ctx.toast = caller.press.clone().map(Toast::empty);
    match (output, wish) {
        (Output::IsAdmin(true), _) => grant(ctx, caller, wish).await,
        (Output::IsAdmin(false), AdminAction::StopRace(_) | AdminAction::AskToStopRace(_)) => {
            Err(Refusal::NotTheStarter.into())
        }
        (Output::IsAdmin(false), _) => Err(Refusal::AdminsOnly.into()),
        _ => Err(Refusal::AdminsUnknown.into()),
    }
}

async fn grant(ctx: &mut Context<'_>, caller: &Caller, wish: AdminAction) -> Result {
    match wish {
        AdminAction::Set(setting) => settings::set(ctx, caller, setting),
        AdminAction::Greet(language) => settings::greet_in(ctx, caller, language),
        AdminAction::StopRace(game) => {
            let race = ctx.live_table(game).await?;
            give_up::give_up(ctx, caller, race).await?;
        }
        AdminAction::AskToStopRace(game) => {
            let race = ctx.live_table(game).await?;
            give_up::ask_entitled(ctx, caller, race, None);
        }
    }
    Ok(())
}
