//! The settings menu.

use std::time::Duration;

use super::{Button, Content};
use crate::{
    chat::callback::Callback,
    game::{Length, Terms},
    i18n::Language,
    store::{Setting, Settings},
    wording::{Renderer, games, lines, when},
};

const CLOCK_SECONDS: [[u64; 3]; 2] = [[30, 120, 600], [3600, 86_400, 604_800]];

/// With more, a phone cuts «✓ Українська» short.
const LANGUAGES_A_ROW: usize = 2;

/// Adds a button for each language, named in itself for those who can't read the current one.
pub(super) fn with_languages(
    render: Renderer,
    content: Content,
    action: impl Fn(Language) -> Callback,
) -> Content {
    let buttons = Language::ALL.map(|language| {
        let own = Renderer::new(language, render.in_group, render.bot);
        Button::new(t!(own, "settings-language"), action(language))
            .chosen_if(language == render.language)
    });
    content.rows(buttons.chunks(LANGUAGES_A_ROW).map(<[_]>::to_vec))
}

/// `topic` is the one that it is shown in, in a forum.
pub fn menu(render: Renderer, settings: Settings, topic: Option<i32>) -> Content {
    let yes_no = |on| either!(render, on, "settings-yes", "settings-no");
    let Terms { length, manual, clock, .. } = settings.terms;
    let [zero, manual] = [settings.leading_zero, manual].map(yes_no);
    let (digits, clock) = (render.digits(length), games::clock(render, clock));
    let summary = t!(render, "settings", digits, zero, manual, clock);
    let choice = |label, setting| {
        Button::new(label, Callback::Set(setting)).chosen_if(settings.with(setting) == settings)
    };
    let [short, long] = CLOCK_SECONDS.map(|row| {
        row.map(Duration::from_secs)
            .map(|clock| choice(render.time(clock), Setting::Clock(Some(clock))))
    });
    let remarks = lines([
        when(settings.terms.private, || t!(render, "settings-private")),
        when(topic.is_some() && settings.topic.is_some(), || t!(render, "settings-topic")),
        when(render.in_group, || t!(render, "settings-admins")),
    ]);
    let content = render.content([summary, remarks]);
    let zero = [
        choice(t!(render, "settings-zero-on"), Setting::LeadingZero(true)),
        choice(t!(render, "settings-zero-off"), Setting::LeadingZero(false)),
    ];
    let manual = [
        choice(t!(render, "settings-manual-off"), Setting::Manual(false)),
        choice(t!(render, "settings-manual-on"), Setting::Manual(true)),
    ];
    let private = [
        choice(t!(render, "settings-private-off"), Setting::Private(false)),
        choice(t!(render, "settings-private-on"), Setting::Private(true)),
    ];
    let topics = [
        choice(t!(render, "settings-topic-any"), Setting::Topic(None)),
        choice(t!(render, "settings-topic-this"), Setting::Topic(topic)),
    ];
    with_languages(render, content, |language| Callback::Set(Setting::Language(language)))
        .row(Length::all().map(|length| choice(render.digits(length), Setting::Length(length))))
        .rows([zero, manual])
        .row([choice(games::clock(render, None), Setting::Clock(None))])
        .rows([short, long])
        .rows(render.in_group.then_some(private))
        .rows(topic.map(|_| topics))
}
