//! Every reason for which the bot says no.

use super::{Content, Renderer, board, content::escape, name::unlinked};
use crate::{
    chat::parse::{AnswerProblem, CodeProblem, OptionProblem},
    game::{Illegal, ImpossibleAnswer, Length},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Rules(Illegal),
    Code(CodeProblem, Length),
    Answer(AnswerProblem),
    Option(OptionProblem),
    NoGame,
    NotYourGame,
    NotYourButton,
    StaleButton,
    NotUnderstood,
    UnknownCommand,
    Anonymous,
    SecretInGroup,
    SecretIsPrivate,
    NoSecretWanted,
    NoSecretYet,
    AlreadyDuelling,
    AlreadyChallenging,
    OpponentBusy,
    OpponentGone,
    OpponentIsBot,
    NameInPrivate,
    BotLength,
    NoChallenge,
    ChallengeTaken,
    RematchOffered,
    LinkUsed,
    LinkInvalid,
    NothingToCancel,
    ClaimOutsideDuel,
    HintOutsideSolo,
    NothingToReview,
    NoMovesToReview,
    UnderWay,
    RaceInPrivate,
    NotTheStarter,
    AdminsOnly,
    AdminsUnknown,
    BotCard,
    CardByName,
    TooFast,
    /// Not the player's fault.
    Sorry,
}

impl Refusal {
    pub fn content(&self, render: Renderer) -> Content {
        render.content([escape(&self.toast(render))])
    }

    pub fn toast(&self, render: Renderer) -> String {
        format!("⚠️ {}", self.reason(render))
    }

    fn reason(&self, render: Renderer) -> String {
        match self {
            Self::Rules(illegal) => rules(render, *illegal),
            Self::Code(problem, length) => code(render, problem, *length),
            Self::Answer(problem) => answer(render, problem),
            Self::Option(problem) => option(render, problem),
            Self::NoGame => t!(render, "no-game"),
            Self::NotYourGame => t!(render, "no-not-your-game"),
            Self::NotYourButton => t!(render, "no-not-your-button"),
            Self::StaleButton => t!(render, "no-stale-button"),
            Self::NotUnderstood => t!(render, "no-not-understood"),
            Self::UnknownCommand => t!(render, "no-unknown-command"),
            Self::Anonymous => t!(render, "no-anonymous"),
            Self::SecretInGroup => t!(render, "no-secret-in-group"),
            Self::SecretIsPrivate => t!(render, "no-secret-is-private"),
            Self::NoSecretWanted => t!(render, "no-secret-wanted"),
            Self::NoSecretYet => t!(render, "no-secret-yet"),
            Self::AlreadyDuelling => t!(render, "no-already-duelling"),
            Self::AlreadyChallenging => t!(render, "no-already-challenging"),
            Self::OpponentBusy => t!(render, "no-opponent-busy"),
            Self::OpponentGone => t!(render, "no-opponent-gone"),
            Self::OpponentIsBot => t!(render, "no-opponent-is-bot"),
            Self::NameInPrivate => t!(render, "no-name-in-private"),
            Self::BotLength => t!(render, "no-bot-length"),
            Self::NoChallenge => t!(render, "no-challenge"),
            Self::ChallengeTaken => t!(render, "no-challenge-taken"),
            Self::RematchOffered => t!(render, "no-rematch-offered"),
            Self::LinkUsed => t!(render, "no-link-used"),
            Self::LinkInvalid => t!(render, "no-link-invalid"),
            Self::NothingToCancel => t!(render, "no-nothing-to-cancel"),
            Self::ClaimOutsideDuel => t!(render, "no-claim-outside-duel"),
            Self::HintOutsideSolo => t!(render, "no-hint-outside-solo"),
            Self::NothingToReview => t!(render, "no-nothing-to-review"),
            Self::NoMovesToReview => t!(render, "no-moves-to-review"),
            Self::UnderWay => t!(render, "no-under-way"),
            Self::RaceInPrivate => t!(render, "no-race-in-private"),
            Self::NotTheStarter => t!(render, "no-not-the-starter"),
            Self::AdminsOnly => t!(render, "no-admins-only"),
            Self::AdminsUnknown => t!(render, "no-admins-unknown"),
            Self::BotCard => t!(render, "no-bot-card"),
            Self::CardByName => t!(render, "no-card-by-name"),
            Self::TooFast => t!(render, "no-too-fast"),
            Self::Sorry => t!(render, "no-sorry"),
        }
    }
}

fn rules(render: Renderer, illegal: Illegal) -> String {
    match illegal {
        Illegal::WrongLength(length) => t!(render, "no-wrong-length", length = length.get()),
        Illegal::Repeated { number, row } => {
            let (guess, answer) = (row.guess.to_string(), board::answer(row.answer));
            t!(render, "no-repeated", guess = guess, number = number, answer = answer)
        }
        Illegal::Given(row) => {
            t!(
                render,
                "no-given",
                guess = row.guess.to_string(),
                answer = board::answer(row.answer)
            )
        }
        Illegal::DigitTaken(digit) => t!(render, "no-digit-taken", digit = digit),
        Illegal::GameOver => t!(render, "no-game-over"),
        Illegal::NotYourTurn => t!(render, "no-not-your-turn"),
        Illegal::SecretsNotSet => t!(render, "no-secrets-not-set"),
        Illegal::SecretsLocked => t!(render, "no-secrets-locked"),
        Illegal::AnswerAwaited => t!(render, "no-answer-awaited"),
        Illegal::NotTheKeeper => t!(render, "no-not-the-keeper"),
        Illegal::BotAnswers => t!(render, "no-bot-answers"),
        Illegal::NothingToAnswer => t!(render, "no-nothing-to-answer"),
        Illegal::StaleAnswer => t!(render, "no-stale-answer"),
        Illegal::SameAnswer => t!(render, "no-same-answer"),
        Illegal::HitIsAnnounced => t!(render, "no-hit-is-announced"),
        Illegal::NothingToTakeBack => t!(render, "no-nothing-to-take-back"),
        Illegal::OwnChallenge => t!(render, "no-own-challenge"),
        Illegal::NotInvited => t!(render, "no-not-invited"),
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
        AnswerProblem::Impossible(ImpossibleAnswer { bulls, cows, length }) => {
            t!(render, "no-impossible", answer = board::counts(bulls, cows), length = length.get())
        }
        AnswerProblem::LoneB(count) => t!(render, "no-lone-b", count = count),
        AnswerProblem::LoneNumber(count) => t!(render, "no-lone-number", count = count),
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
        OptionProblem::Clock => t!(render, "no-clock"),
    }
}
