//! Changing a chat's settings.

use super::context::{Caller, Context};
use crate::{
    chat::render::{self, Content, Renderer},
    i18n::Language,
    store::{Setting, Settings},
};

/// A button of the settings menu.
pub fn set(ctx: &mut Context<'_>, caller: &Caller, setting: Setting) {
    change(ctx, caller, setting, render::settings::menu);
}

/// A language button under a group's greeting.
pub fn greet_in(ctx: &mut Context<'_>, caller: &Caller, language: Language) {
    change(ctx, caller, Setting::Language(language), |render, _| render::info::greeting(render));
}

fn change(
    ctx: &mut Context<'_>,
    caller: &Caller,
    setting: Setting,
    redraw: fn(Renderer, Settings) -> Content,
) {
    let mut chat = caller.chat;
    chat.settings = chat.settings.with(setting);
    ctx.store.save_chat(caller.here(), &chat);
    let render = ctx.renderer_of(caller.here(), &chat);
    ctx.toast(render::settings::saved_toast(render));
    ctx.edit(caller, redraw(render, chat.settings));
}
