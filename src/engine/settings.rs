//! Changing a chat's settings.

use super::context::{Caller, Context};
use crate::{
    game::{Language, Setting, Settings},
    view::{self, Post, Voice},
};

/// A button of the settings menu.
pub fn set(ctx: &mut Context<'_>, caller: &Caller, setting: Setting) {
    change(ctx, caller, setting, view::settings::menu);
}

/// A language button under a group's greeting.
pub fn greet_in(ctx: &mut Context<'_>, caller: &Caller, language: Language) {
    change(ctx, caller, Setting::Language(language), |voice, _| view::info::greeting(voice));
}

fn change(
    ctx: &mut Context<'_>,
    caller: &Caller,
    setting: Setting,
    redraw: fn(Voice, Settings) -> Post,
) {
    let mut chat = caller.chat;
    chat.settings = chat.settings.with(setting);
    ctx.store.save_chat(caller.here(), &chat);
    let voice = ctx.voice_of(caller.here(), &chat);
    ctx.toast(view::settings::saved_toast(voice));
    ctx.edit(caller, redraw(voice, chat.settings));
}
