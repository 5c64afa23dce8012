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
        Renderer,
        name::{escape, unlinked},
        refusals,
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
        ChatRefusal::UseCase(refusal) => refusals::reason(render, *refusal),
        ChatRefusal::Code(problem, length) => code(render, problem, *length),
        ChatRefusal::Answer(problem) => answer(render, problem),
        ChatRefusal::Option(problem) => option(render, problem),
        ChatRefusal::DigitTaken(digit) => t!(render, "no-digit-taken", digit = (*digit)),
        ChatRefusal::NoGame => t!(render, "no-game"),
        ChatRefusal::NotYourButton => t!(render, "no-not-your-button"),
        ChatRefusal::NotUnderstood => t!(render, "no-not-understood"),
        ChatRefusal::UnknownCommand => t!(render, "no-unknown-command"),
        ChatRefusal::Anonymous => t!(render, "no-anonymous"),
        ChatRefusal::SecretInGroup => t!(render, "no-secret-in-group"),
        ChatRefusal::SecretIsPrivate => t!(render, "no-secret-is-private"),
        ChatRefusal::NoSecretWanted => t!(render, "no-secret-wanted"),
        ChatRefusal::NoSecretYet => t!(render, "no-secret-yet"),
        ChatRefusal::OpponentIsBot => t!(render, "no-opponent-is-bot"),
        ChatRefusal::NameInPrivate => t!(render, "no-name-in-private"),
        ChatRefusal::NoChallenge => t!(render, "no-challenge"),
        ChatRefusal::CancelByTable => t!(render, "no-cancel-by-table"),
        ChatRefusal::NothingToCancel => t!(render, "no-nothing-to-cancel"),
        ChatRefusal::NotTheOrganiser => t!(render, "no-not-the-organiser"),
        ChatRefusal::ReplyToTable => t!(render, "no-reply-to-table"),
        ChatRefusal::AdminsOnly => t!(render, "no-admins-only"),
        ChatRefusal::AdminsUnknown => t!(render, "no-admins-unknown"),
        ChatRefusal::BotCard => t!(render, "no-bot-card"),
        ChatRefusal::CardByName => t!(render, "no-card-by-name"),
        ChatRefusal::Talk => t!(render, "no-talk"),
        ChatRefusal::Edited => t!(render, "no-edited"),
        ChatRefusal::Forwarded => t!(render, "no-forwarded"),
        ChatRefusal::AnothersGame => t!(render, "no-anothers-game"),
        ChatRefusal::EarlierGame => t!(render, "no-earlier-game"),
        ChatRefusal::DuelByName(name) => t!(render, "no-duel-by-name", name = name.as_str()),
        ChatRefusal::BackedUp => t!(render, "no-backed-up"),
        ChatRefusal::OldBoard => t!(render, "no-old-board"),
        ChatRefusal::DraftUnfinished => t!(render, "no-draft-unfinished"),
        ChatRefusal::PlayedInPrivate => t!(render, "no-played-in-private"),
        ChatRefusal::OnlyInGroups => t!(render, "no-only-in-groups"),
        ChatRefusal::OnlyInForums => t!(render, "no-only-in-forums"),
        ChatRefusal::OtherTopic => t!(render, "no-other-topic"),
        ChatRefusal::HistoryByName => t!(render, "no-history-by-name"),
        ChatRefusal::PlayedElsewhere => t!(render, "no-played-elsewhere"),
        ChatRefusal::SeasonByMember => t!(render, "no-season-by-member"),
        ChatRefusal::VoidByMember => t!(render, "no-void-by-member"),
        ChatRefusal::VoidByAnonymous => t!(render, "no-void-by-anonymous"),
        ChatRefusal::GroupsOnly => t!(render, "no-groups-only"),
        ChatRefusal::GlobalSeason => t!(render, "no-global-season"),
        ChatRefusal::SeasonNotAsked => t!(render, "no-season-not-asked"),
        ChatRefusal::WhomToExclude => t!(render, "no-whom-to-exclude"),
        ChatRefusal::WhomToBan => t!(render, "no-whom-to-ban"),
        ChatRefusal::TwoTargets => t!(render, "no-two-targets"),
    }
}

fn code(render: Renderer, problem: &CodeProblem, length: Length) -> String {
    let length = length.get();
    match *problem {
        CodeProblem::Repeats(digit) => t!(render, "no-repeats", digit = digit),
        CodeProblem::TooFew { found, zero_dropped, .. } => {
            let too_few = t!(render, "no-too-few", found = found, length = length);
            if zero_dropped {
                format!("{too_few} {}", t!(render, "no-zero-dropped"))
            } else {
                too_few
            }
        }
        CodeProblem::TooMany { found, .. } => {
            t!(render, "no-too-many", found = found, length = length)
        }
        CodeProblem::NotDigits => {
            t!(render, "no-not-digits", length = length, example = (&"123456"[..length]))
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
        OptionProblem::Rounds => t!(render, "no-rounds", count = (*Tournament::ROUNDS.end())),
        OptionProblem::Clock => t!(render, "no-clock"),
    }
}
