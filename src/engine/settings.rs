//! Changing a chat's settings.

use super::{
    context::{Caller, Context, Result},
    job::{self, Wish},
};
use crate::{game::Setting, view};

/// In a group, Telegram is asked at every press: an open menu outlives its admin's rights.
pub fn wish(ctx: &mut Context<'_>, caller: &Caller, wish: Wish) -> Result {
    if caller.in_group() { job::if_admin(ctx, caller, wish) } else { grant(ctx, caller, wish) }
}

pub fn grant(ctx: &mut Context<'_>, caller: &Caller, wish: Wish) -> Result {
    let setting = match wish {
        Wish::Set(setting) => setting,
        Wish::Greet(language) => Setting::Language(language),
        Wish::StopRace(_) => return Ok(()),
    };
    let mut chat = caller.chat;
    chat.settings = chat.settings.with(setting);
    ctx.store.save_chat(caller.here(), &chat);
    let voice = ctx.voice_of(caller.here(), &chat);
    ctx.toast(view::settings::saved_toast(voice));
    let post = match wish {
        Wish::Greet(_) => view::info::greeting(voice),
        _ => view::settings::menu(voice, chat.settings),
    };
    ctx.edit(caller, post);
    Ok(())
}
