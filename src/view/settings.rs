//! The settings menu.

use std::time::Duration;

use super::{Button, Post, Voice, voice::when};
use crate::{
    action::Action,
    game::{Language, Length, Setting, Settings},
};

const CLOCK_SECONDS: [[u64; 3]; 2] = [[30, 120, 600], [3600, 86_400, 604_800]];

/// Each language is named in itself, for those who can't read the current one.
pub(super) fn languages(voice: Voice, action: impl Fn(Language) -> Action) -> [Button; 2] {
    Language::ALL.map(|language| {
        let own = Voice { language, ..voice };
        Button::new(t!(own, "settings-language"), action(language))
            .chosen_if(language == voice.language)
    })
}

pub fn menu(voice: Voice, settings: Settings) -> Post {
    let yes_no = |on| if on { t!(voice, "settings-yes") } else { t!(voice, "settings-no") };
    let summary = t!(
        voice,
        "settings",
        digits = voice.digits(settings.terms.length),
        zero = yes_no(settings.leading_zero),
        manual = yes_no(settings.terms.manual),
        clock = voice.time(settings.terms.clock)
    );
    let choice = |label, setting| {
        Button::new(label, Action::Set(setting)).chosen_if(settings.with(setting) == settings)
    };
    let [short, long] = CLOCK_SECONDS.map(|row| {
        row.map(Duration::from_secs).map(|clock| choice(voice.time(clock), Setting::Clock(clock)))
    });
    voice
        .post([summary, when(voice.in_group, || t!(voice, "settings-admins"))])
        .row(languages(voice, |language| Action::Set(Setting::Language(language))))
        .row(Length::all().map(|length| choice(voice.digits(length), Setting::Length(length))))
        .row([
            choice(t!(voice, "settings-zero-on"), Setting::LeadingZero(true)),
            choice(t!(voice, "settings-zero-off"), Setting::LeadingZero(false)),
        ])
        .row([
            choice(t!(voice, "settings-manual-off"), Setting::Manual(false)),
            choice(t!(voice, "settings-manual-on"), Setting::Manual(true)),
        ])
        .row(short)
        .row(long)
}

pub fn saved_toast(voice: Voice) -> String {
    t!(voice, "toast-saved")
}
