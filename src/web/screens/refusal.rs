//! Why the app says no: the chat's reasons, without its advice on what to type.

use crate::{
    chat::{
        Refusal,
        render::{self as chat, Renderer},
    },
    game::Illegal,
    usecases::Refusal::{AlreadyChallenging, AlreadyDuelling, RematchOffered, Rules},
};

pub fn refusal(render: Renderer, refusal: &Refusal) -> String {
    let reason = match refusal {
        Refusal::UseCase(AlreadyDuelling) => text!(render, "app-no-second-duel"),
        Refusal::UseCase(AlreadyChallenging) => text!(render, "app-no-second-challenge"),
        Refusal::UseCase(RematchOffered) => text!(render, "app-no-second-rematch"),
        Refusal::UseCase(Rules(Illegal::Outdated)) => text!(render, "app-no-stale-move"),
        Refusal::TooFast => text!(render, "app-no-too-fast"),
        _ => return without_commands(&chat::refusal::toast(render, refusal)),
    };
    format!("⚠️ {reason}")
}

/// Leaves out each sentence but the first that names a command, such as "Start one with /new."
pub fn without_commands(text: &str) -> String {
    let sentences = text.split_inclusive(". ").enumerate();
    let kept = sentences.filter(|(index, sentence)| *index == 0 || !sentence.contains('/'));
    kept.map(|(_, sentence)| sentence).collect::<String>().trim_end().into()
}
