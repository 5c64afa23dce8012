//! What only a group's admins may do. Telegram is asked every time, since an open menu outlives
//! its admin's rights.

use serde::{Deserialize, Serialize};

use super::{
    Output, Task,
    context::{Caller, Context, Result},
    give_up, settings,
};
use crate::{
    game::{GameId, Language, Setting},
    letter::Toast,
    view::Refusal,
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Wish {
    Set(Setting),
    Greet(Language),
    StopRace(GameId),
    AskToStopRace(GameId),
}

/// In a private chat it is granted at once.
pub async fn wish(ctx: &mut Context<'_>, caller: &Caller, wish: Wish) -> Result {
    if !caller.in_group() {
        return grant(ctx, caller, wish).await;
    }
    check(ctx, caller, wish);
    Ok(())
}

/// Leaves the press unanswered until Telegram has said whether the presser is an admin.
pub fn check(ctx: &mut Context<'_>, caller: &Caller, wish: Wish) {
    ctx.toast = None;
    let task = Task::CheckAdmin { group: caller.here(), player: caller.player.id, wish };
    ctx.start_job(Some(caller), task);
}

pub async fn checked(
    ctx: &mut Context<'_>,
    caller: &Caller,
    wish: Wish,
    output: &Output,
) -> Result {
    ctx.toast = caller.press.clone().map(Toast::empty);
    match (output, wish) {
        (Output::IsAdmin(true), _) => grant(ctx, caller, wish).await,
        (Output::IsAdmin(false), Wish::StopRace(_) | Wish::AskToStopRace(_)) => {
            Err(Refusal::NotTheStarter.into())
        }
        (Output::IsAdmin(false), _) => Err(Refusal::AdminsOnly.into()),
        _ => Err(Refusal::AdminsUnknown.into()),
    }
}

async fn grant(ctx: &mut Context<'_>, caller: &Caller, wish: Wish) -> Result {
    match wish {
        Wish::Set(setting) => settings::set(ctx, caller, setting),
        Wish::Greet(language) => settings::greet_in(ctx, caller, language),
        Wish::StopRace(game) => {
            let race = ctx.live_table(game).await?;
            give_up::give_up(ctx, caller, race).await?;
        }
        Wish::AskToStopRace(game) => {
            let race = ctx.live_table(game).await?;
            give_up::ask_entitled(ctx, caller, race, None);
        }
    }
    Ok(())
}
