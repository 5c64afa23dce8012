//! Every reason for which the bot says no.

use super::{Post, Voice, board, name::unlinked, post::escape};
use crate::{
    game::{Illegal, ImpossibleAnswer, Length},
    input::{AnswerProblem, CodeProblem, OptionProblem},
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
    pub fn post(&self, voice: Voice) -> Post {
        voice.post([escape(&self.toast(voice))])
    }

    pub fn toast(&self, voice: Voice) -> String {
        format!("⚠️ {}", self.reason(voice))
    }

    fn reason(&self, voice: Voice) -> String {
        match self {
            Self::Rules(illegal) => rules(voice, *illegal),
            Self::Code(problem, length) => code(voice, problem, *length),
            Self::Answer(problem) => answer(voice, problem),
            Self::Option(problem) => option(voice, problem),
            Self::NoGame => t!(voice, "no-game"),
            Self::NotYourGame => t!(voice, "no-not-your-game"),
            Self::NotYourButton => t!(voice, "no-not-your-button"),
            Self::StaleButton => t!(voice, "no-stale-button"),
            Self::NotUnderstood => t!(voice, "no-not-understood"),
            Self::UnknownCommand => t!(voice, "no-unknown-command"),
            Self::Anonymous => t!(voice, "no-anonymous"),
            Self::SecretInGroup => t!(voice, "no-secret-in-group"),
            Self::SecretIsPrivate => t!(voice, "no-secret-is-private"),
            Self::NoSecretWanted => t!(voice, "no-secret-wanted"),
            Self::NoSecretYet => t!(voice, "no-secret-yet"),
            Self::AlreadyDuelling => t!(voice, "no-already-duelling"),
            Self::AlreadyChallenging => t!(voice, "no-already-challenging"),
            Self::OpponentBusy => t!(voice, "no-opponent-busy"),
            Self::OpponentGone => t!(voice, "no-opponent-gone"),
            Self::OpponentIsBot => t!(voice, "no-opponent-is-bot"),
            Self::NameInPrivate => t!(voice, "no-name-in-private"),
            Self::BotLength => t!(voice, "no-bot-length"),
            Self::NoChallenge => t!(voice, "no-challenge"),
            Self::ChallengeTaken => t!(voice, "no-challenge-taken"),
            Self::RematchOffered => t!(voice, "no-rematch-offered"),
            Self::LinkUsed => t!(voice, "no-link-used"),
            Self::LinkInvalid => t!(voice, "no-link-invalid"),
            Self::NothingToCancel => t!(voice, "no-nothing-to-cancel"),
            Self::ClaimOutsideDuel => t!(voice, "no-claim-outside-duel"),
            Self::HintOutsideSolo => t!(voice, "no-hint-outside-solo"),
            Self::NothingToReview => t!(voice, "no-nothing-to-review"),
            Self::NoMovesToReview => t!(voice, "no-moves-to-review"),
            Self::UnderWay => t!(voice, "no-under-way"),
            Self::RaceInPrivate => t!(voice, "no-race-in-private"),
            Self::NotTheStarter => t!(voice, "no-not-the-starter"),
            Self::AdminsOnly => t!(voice, "no-admins-only"),
            Self::AdminsUnknown => t!(voice, "no-admins-unknown"),
            Self::BotCard => t!(voice, "no-bot-card"),
            Self::CardByName => t!(voice, "no-card-by-name"),
            Self::TooFast => t!(voice, "no-too-fast"),
            Self::Sorry => t!(voice, "no-sorry"),
        }
    }
}

fn rules(voice: Voice, illegal: Illegal) -> String {
    match illegal {
        Illegal::WrongLength(length) => t!(voice, "no-wrong-length", length = length.get()),
        Illegal::Repeated { number, row } => {
            let (guess, answer) = (row.guess.to_string(), board::answer(row.answer));
            t!(voice, "no-repeated", guess = guess, number = number, answer = answer)
        }
        Illegal::Given(row) => {
            t!(voice, "no-given", guess = row.guess.to_string(), answer = board::answer(row.answer))
        }
        Illegal::DigitTaken(digit) => t!(voice, "no-digit-taken", digit = digit),
        Illegal::GameOver => t!(voice, "no-game-over"),
        Illegal::NotYourTurn => t!(voice, "no-not-your-turn"),
        Illegal::SecretsNotSet => t!(voice, "no-secrets-not-set"),
        Illegal::SecretsLocked => t!(voice, "no-secrets-locked"),
        Illegal::AnswerAwaited => t!(voice, "no-answer-awaited"),
        Illegal::NotTheKeeper => t!(voice, "no-not-the-keeper"),
        Illegal::BotAnswers => t!(voice, "no-bot-answers"),
        Illegal::NothingToAnswer => t!(voice, "no-nothing-to-answer"),
        Illegal::StaleAnswer => t!(voice, "no-stale-answer"),
        Illegal::SameAnswer => t!(voice, "no-same-answer"),
        Illegal::HitIsAnnounced => t!(voice, "no-hit-is-announced"),
        Illegal::NothingToTakeBack => t!(voice, "no-nothing-to-take-back"),
        Illegal::OwnChallenge => t!(voice, "no-own-challenge"),
        Illegal::NotInvited => t!(voice, "no-not-invited"),
    }
}

fn code(voice: Voice, problem: &CodeProblem, length: Length) -> String {
    let length = length.get();
    match *problem {
        CodeProblem::Repeats(digit) => t!(voice, "no-repeats", digit = digit),
        CodeProblem::TooFew { found, zero_dropped, .. } => {
            let too_few = t!(voice, "no-too-few", found = found, length = length);
            if zero_dropped {
                format!("{too_few} {}", t!(voice, "no-zero-dropped"))
            } else {
                too_few
            }
        }
        CodeProblem::TooMany { found, .. } => {
            t!(voice, "no-too-many", found = found, length = length)
        }
        CodeProblem::NotDigits => {
            t!(voice, "no-not-digits", length = length, example = (&"123456"[..length]))
        }
    }
}

fn answer(voice: Voice, problem: &AnswerProblem) -> String {
    match *problem {
        AnswerProblem::Impossible(ImpossibleAnswer { bulls, cows, length }) => {
            t!(voice, "no-impossible", answer = board::counts(bulls, cows), length = length.get())
        }
        AnswerProblem::LoneB(count) => t!(voice, "no-lone-b", count = count),
        AnswerProblem::LoneNumber(count) => t!(voice, "no-lone-number", count = count),
        AnswerProblem::Unreadable => t!(voice, "no-unreadable-answer"),
    }
}

fn option(voice: Voice, problem: &OptionProblem) -> String {
    match problem {
        OptionProblem::Unknown(word) => t!(voice, "no-unknown-option", word = unlinked(word)),
        OptionProblem::Conflict(first, second) => {
            t!(voice, "no-conflict", first = unlinked(first), second = unlinked(second))
        }
        OptionProblem::Length => t!(voice, "no-length"),
        OptionProblem::Clock => t!(voice, "no-clock"),
    }
}
