//! Every reason for which the bot says no.

use super::{Content, info};
use crate::{
    chat::{
        ChatRefusal,
        parse::{AnswerProblem, CodeProblem, OptionProblem},
    },
    game::{Illegal, Length, tournament::Tournament},
    usecases::Refusal,
    wording::{
        Renderer, join,
        name::{escape, unlinked},
        refusals, when,
    },
};

/// In private, words that the bot can do nothing with get buttons to go on by.
pub fn content(render: Renderer, refusal: &ChatRefusal) -> Content {
    let content = render.content([escape(&toast(render, refusal))]);
    match refusal {
        _ if render.in_group => content,
        ChatRefusal::NotUnderstood | ChatRefusal::UnknownCommand | ChatRefusal::NoGame => {
            content.followed_by(info::welcome(render, true))
        }
        ChatRefusal::Talk | ChatRefusal::Code(CodeProblem::NotDigits, _) => {
            content.row([info::rules_button(render)])
        }
        _ => content,
    }
}

pub fn toast(render: Renderer, refusal: &ChatRefusal) -> String {
    format!("⚠️ {}", reason(render, refusal))
}

fn reason(render: Renderer, refusal: &ChatRefusal) -> String {
    match refusal {
        ChatRefusal::Text(text) => text(render),
        ChatRefusal::UseCase(refusal) => refusals::reason(render, *refusal),
        ChatRefusal::Code(problem, length) => code(render, problem, *length),
        ChatRefusal::Answer(problem) => answer(render, problem),
        ChatRefusal::Option(problem) => option(render, problem),
        ChatRefusal::DigitTaken(digit) => t!(render, "no-digit-taken", digit = *digit),
        ChatRefusal::NoGame => t!(render, "no-game"),
        ChatRefusal::NotYourButton => t!(render, "no-not-your-button"),
        ChatRefusal::NotUnderstood => t!(render, "no-not-understood"),
        ChatRefusal::UnknownCommand => t!(render, "no-unknown-command"),
        ChatRefusal::Talk => t!(render, "no-talk"),
        ChatRefusal::DuelByName(name) => t!(render, "no-duel-by-name", name = name.as_str()),
    }
}

fn code(render: Renderer, problem: &CodeProblem, length: Length) -> String {
    let length = length.get();
    match *problem {
        CodeProblem::Repeats(digit) => t!(render, "no-repeats", digit),
        CodeProblem::TooFew { found, zero_dropped, .. } => {
            let too_few = t!(render, "no-too-few", found, length);
            join([too_few, when(zero_dropped, || t!(render, "no-zero-dropped"))], " ")
        }
        CodeProblem::TooMany { found, .. } => t!(render, "no-too-many", found, length),
        CodeProblem::NotDigits => {
            t!(render, "no-not-digits", length, example = &"123456"[..length])
        }
    }
}

fn answer(render: Renderer, problem: &AnswerProblem) -> String {
    match *problem {
        AnswerProblem::Impossible(answer) => {
            refusals::reason(render, Refusal::Rules(Illegal::Impossible(answer)))
        }
        AnswerProblem::AnotherGuess(named) => {
            t!(render, "no-another-guess", named = named.to_string())
        }
        AnswerProblem::Ambiguous => t!(render, "no-ambiguous-answer"),
        AnswerProblem::Half => t!(render, "no-half-answer"),
        AnswerProblem::MayBeTalk => t!(render, "no-unsure-answer"),
        AnswerProblem::Unreadable => t!(render, "no-unreadable-answer"),
    }
}

fn option(render: Renderer, problem: &OptionProblem) -> String {
    match problem {
        OptionProblem::Unknown(word) => t!(render, "no-unknown-option", word = unlinked(word)),
        OptionProblem::Conflict(first, second) => {
            t!(render, "no-conflict", first = unlinked(first), second = unlinked(second))
        }
        OptionProblem::Length => t!(render, "no-length"),
        OptionProblem::Rounds => t!(render, "no-rounds", count = *Tournament::ROUNDS.end()),
        OptionProblem::Clock => t!(render, "no-clock"),
    }
}
