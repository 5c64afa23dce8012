//! Every reason for which the bot says no.

use super::{Content, Renderer, board, content::escape, name::unlinked};
use crate::{
    chat::{
        Refusal,
        parse::{AnswerProblem, CodeProblem, OptionProblem},
    },
    game::{
        Illegal, ImpossibleAnswer, Length,
        tournament::{NotAllowed, Tournament},
    },
    usecases,
};

pub fn content(render: Renderer, refusal: &Refusal) -> Content {
    render.content([escape(&toast(render, refusal))])
}

pub fn toast(render: Renderer, refusal: &Refusal) -> String {
    format!("⚠️ {}", reason(render, refusal))
}

fn reason(render: Renderer, refusal: &Refusal) -> String {
    match refusal {
        Refusal::UseCase(refusal) => use_case(render, *refusal),
        Refusal::Code(problem, length) => code(render, problem, *length),
        Refusal::Answer(problem) => answer(render, problem),
        Refusal::Option(problem) => option(render, problem),
        Refusal::NoGame => t!(render, "no-game"),
        Refusal::NotYourButton => t!(render, "no-not-your-button"),
        Refusal::NotUnderstood => t!(render, "no-not-understood"),
        Refusal::UnknownCommand => t!(render, "no-unknown-command"),
        Refusal::Anonymous => t!(render, "no-anonymous"),
        Refusal::SecretInGroup => t!(render, "no-secret-in-group"),
        Refusal::SecretIsPrivate => t!(render, "no-secret-is-private"),
        Refusal::NoSecretWanted => t!(render, "no-secret-wanted"),
        Refusal::NoSecretYet => t!(render, "no-secret-yet"),
        Refusal::OpponentIsBot => t!(render, "no-opponent-is-bot"),
        Refusal::NameInPrivate => t!(render, "no-name-in-private"),
        Refusal::NoChallenge => t!(render, "no-challenge"),
        Refusal::CancelByTable => t!(render, "no-cancel-by-table"),
        Refusal::NothingToCancel => t!(render, "no-nothing-to-cancel"),
        Refusal::NotTheOrganiser => t!(render, "no-not-the-organiser"),
        Refusal::ReplyToTable => t!(render, "no-reply-to-table"),
        Refusal::AdminsOnly => t!(render, "no-admins-only"),
        Refusal::AdminsUnknown => t!(render, "no-admins-unknown"),
        Refusal::BotCard => t!(render, "no-bot-card"),
        Refusal::CardByName => t!(render, "no-card-by-name"),
        Refusal::Talk => t!(render, "no-talk"),
        Refusal::Edited => t!(render, "no-edited"),
        Refusal::Forwarded => t!(render, "no-forwarded"),
        Refusal::AnothersGame => t!(render, "no-anothers-game"),
        Refusal::EarlierGame => t!(render, "no-earlier-game"),
        Refusal::TodayIsDaily => t!(render, "no-today-is-daily"),
        Refusal::BackedUp => t!(render, "no-backed-up"),
        Refusal::StillWorking => t!(render, "no-still-working"),
        Refusal::OldBoard => t!(render, "no-old-board"),
        Refusal::DraftUnfinished => t!(render, "no-draft-unfinished"),
        Refusal::PlayedInPrivate => t!(render, "no-played-in-private"),
        Refusal::OnlyInGroups => t!(render, "no-only-in-groups"),
        Refusal::OnlyInForums => t!(render, "no-only-in-forums"),
        Refusal::OtherTopic => t!(render, "no-other-topic"),
        Refusal::HistoryByName => t!(render, "no-history-by-name"),
        Refusal::PlayedElsewhere => t!(render, "no-played-elsewhere"),
        Refusal::TooFast => t!(render, "no-too-fast"),
        Refusal::NotAnAdmin => t!(render, "no-not-an-admin"),
        Refusal::SeasonByMember => t!(render, "no-season-by-member"),
        Refusal::VoidByMember => t!(render, "no-void-by-member"),
        Refusal::VoidByAnonymous => t!(render, "no-void-by-anonymous"),
        Refusal::GroupsOnly => t!(render, "no-groups-only"),
        Refusal::GlobalSeason => t!(render, "no-global-season"),
        Refusal::SeasonNotAsked => t!(render, "no-season-not-asked"),
        Refusal::WhomToExclude => t!(render, "no-whom-to-exclude"),
        Refusal::WhomToBan => t!(render, "no-whom-to-ban"),
        Refusal::TwoTargets => t!(render, "no-two-targets"),
        Refusal::PrivateBot => t!(render, "no-private-bot"),
        Refusal::Banned => t!(render, "no-banned"),
        Refusal::Sorry => t!(render, "no-sorry"),
    }
}

fn use_case(render: Renderer, refusal: usecases::Refusal) -> String {
    use usecases::Refusal;
    match refusal {
        Refusal::Rules(illegal) => rules(render, illegal),
        Refusal::Tournament(why) => tournament(render, why),
        Refusal::TournamentInPrivate => t!(render, "no-tournament-in-private"),
        Refusal::AlreadyDuelling => t!(render, "no-already-duelling"),
        Refusal::AlreadyChallenging => t!(render, "no-already-challenging"),
        Refusal::OpponentBusy => t!(render, "no-opponent-busy"),
        Refusal::BusyInPrivate => t!(render, "no-busy-in-private"),
        Refusal::AgainInGroup => t!(render, "no-again-in-group"),
        Refusal::OpponentGone => t!(render, "no-opponent-gone"),
        Refusal::BotLength => t!(render, "no-bot-length"),
        Refusal::RematchOffered => t!(render, "no-rematch-offered"),
        Refusal::LinkUsed => t!(render, "no-link-used"),
        Refusal::LinkInvalid => t!(render, "no-link-invalid"),
        Refusal::HintOutsideSolo => t!(render, "no-hint-outside-solo"),
        Refusal::NothingToReview => t!(render, "no-nothing-to-review"),
        Refusal::NoMovesToReview => t!(render, "no-moves-to-review"),
        Refusal::NoSuchGame(count) => t!(render, "no-such-game", count = count),
        Refusal::LessonLength => t!(render, "no-lesson-length"),
        Refusal::OwnSecret => t!(render, "no-own-secret"),
        Refusal::SecretPlayed => t!(render, "no-secret-played"),
        Refusal::UnderWay => t!(render, "no-under-way"),
        Refusal::RaceInPrivate => t!(render, "no-race-in-private"),
        Refusal::OwnersOnly(asker) => t!(render, "no-owners-only", id = asker.0.to_string()),
        Refusal::OwnerBanned => t!(render, "no-owner-banned"),
        Refusal::AlreadyBanned => t!(render, "no-already-banned"),
        Refusal::NotBanned => t!(render, "no-not-banned"),
        Refusal::AlreadyExcluded => t!(render, "no-already-excluded"),
        Refusal::NotExcluded => t!(render, "no-not-excluded"),
        Refusal::OwnGame => t!(render, "no-own-game"),
        Refusal::AlreadyCalledOff => t!(render, "no-already-called-off"),
        Refusal::RemovedFromGroup => t!(render, "no-removed-from-group"),
        Refusal::EmptySeason => t!(render, "no-empty-season"),
        Refusal::NoSuchSeason(closed) => {
            t!(render, "no-such-season", number = (u32::from(closed) + 1))
        }
    }
}

fn tournament(render: Renderer, why: NotAllowed) -> String {
    let (fewest, most) = Tournament::PLAYERS.into_inner();
    match why {
        NotAllowed::Over => t!(render, "no-tournament-over"),
        NotAllowed::Begun => t!(render, "no-tournament-begun"),
        NotAllowed::TooFew => t!(render, "no-too-few-players", count = fewest),
        NotAllowed::Full => t!(render, "no-tournament-full", count = most),
        NotAllowed::TooLate => t!(render, "no-too-late-to-join"),
        NotAllowed::AlreadyIn => t!(render, "no-already-in"),
        NotAllowed::Barred => t!(render, "no-barred"),
        NotAllowed::NotReferee => t!(render, "no-not-the-referee"),
        NotAllowed::AlreadyDone => t!(render, "no-already-ruled"),
        NotAllowed::NotIn => t!(render, "no-not-in"),
        NotAllowed::JoinInGroup => t!(render, "no-join-in-group"),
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
        Illegal::NotAPlayer => t!(render, "no-not-your-game"),
        Illegal::Outdated => t!(render, "no-stale-button"),
        Illegal::ChallengeTaken => t!(render, "no-challenge-taken"),
        Illegal::NoClaims => t!(render, "no-claim-outside-duel"),
        Illegal::NotTheStarter => t!(render, "no-not-the-starter"),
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
        Illegal::NoMoreCorrections => t!(render, "no-more-corrections"),
        Illegal::CrossedAnswer => t!(render, "no-crossed-answer"),
        Illegal::ManualTogether => t!(render, "no-manual-together"),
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
