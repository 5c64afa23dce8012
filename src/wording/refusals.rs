//! Why a use case says no, and what the reader can do about it on their surface.

use super::{Renderer, marks};
use crate::{
    game::{
        Illegal, ImpossibleAnswer, RaceBoard,
        tournament::{NotAllowed, Tournament},
    },
    usecases::Refusal,
};

/// A message, followed by its advice.
macro_rules! advised {
    ($render:expr, $id:literal $($arguments:tt)*) => {
        $render.with_advice($id, t!($render, $id $($arguments)*))
    };
}

pub fn reason(render: Renderer, refusal: Refusal) -> String {
    match refusal {
        Refusal::Rules(illegal) => rules(render, illegal),
        Refusal::NotAnAdmin => advised!(render, "no-not-an-admin"),
        Refusal::PrivateBot => advised!(render, "no-private-bot"),
        Refusal::Banned => advised!(render, "no-banned"),
        Refusal::TooFast => advised!(render, "no-too-fast"),
        Refusal::StillWorking => advised!(render, "no-still-working"),
        Refusal::Sorry => advised!(render, "no-sorry"),

        Refusal::TooManyGames(count) => advised!(render, "no-too-many-games", count),
        Refusal::Tournament(why) => tournament(render, why),
        Refusal::TournamentInPrivate => advised!(render, "no-tournament-in-private"),
        Refusal::AlreadyDuelling => advised!(render, "no-already-duelling"),
        Refusal::OpponentBusy => advised!(render, "no-opponent-busy"),
        Refusal::BusyInPrivate => advised!(render, "no-busy-in-private"),
        Refusal::AgainInGroup => advised!(render, "no-again-in-group"),
        Refusal::OpponentGone => advised!(render, "no-opponent-gone"),

        Refusal::RematchOffered => advised!(render, "no-rematch-offered"),
        Refusal::LinkUsed => advised!(render, "no-link-used"),
        Refusal::LinkInvalid => advised!(render, "no-link-invalid"),
        Refusal::HintOutsideSolo => advised!(render, "no-hint-outside-solo"),
        Refusal::NothingToReview => advised!(render, "no-nothing-to-review"),
        Refusal::NoMovesToReview => advised!(render, "no-moves-to-review"),
        Refusal::NoSuchGame(count) => advised!(render, "no-such-game", count),
        Refusal::LessonLength => advised!(render, "no-lesson-length"),
        Refusal::OwnSecret => advised!(render, "no-own-secret"),
        Refusal::SecretPlayed => advised!(render, "no-secret-played"),
        Refusal::UnderWay => advised!(render, "no-under-way"),
        Refusal::RaceInPrivate => advised!(render, "no-race-in-private"),
        Refusal::OwnersOnly(asker) => advised!(render, "no-owners-only", id = asker.0.to_string()),
        Refusal::OwnerBanned => advised!(render, "no-owner-banned"),
        Refusal::AlreadyBanned => advised!(render, "no-already-banned"),
        Refusal::NotBanned => advised!(render, "no-not-banned"),
        Refusal::AlreadyExcluded => advised!(render, "no-already-excluded"),
        Refusal::NotExcluded => advised!(render, "no-not-excluded"),
        Refusal::OwnGame => advised!(render, "no-own-game"),
        Refusal::AlreadyCalledOff => advised!(render, "no-already-called-off"),
        Refusal::RemovedFromGroup => advised!(render, "no-removed-from-group"),
        Refusal::EmptySeason => advised!(render, "no-empty-season"),
        Refusal::NoSuchSeason(closed) => {
            advised!(render, "no-such-season", number = u32::from(closed) + 1)
        }
    }
}

fn tournament(render: Renderer, why: NotAllowed) -> String {
    let (fewest, most) = Tournament::PLAYERS.into_inner();
    match why {
        NotAllowed::Over => advised!(render, "no-tournament-over"),
        NotAllowed::Begun => advised!(render, "no-tournament-begun"),
        NotAllowed::TooFew => advised!(render, "no-too-few-players", count = fewest),
        NotAllowed::Full => advised!(render, "no-tournament-full", count = most),
        NotAllowed::TooLate => advised!(render, "no-too-late-to-join"),
        NotAllowed::AlreadyIn => advised!(render, "no-already-in"),
        NotAllowed::Barred => advised!(render, "no-barred"),
        NotAllowed::NotReferee => advised!(render, "no-not-the-referee"),
        NotAllowed::AlreadyDone => advised!(render, "no-already-ruled"),
        NotAllowed::NotIn => advised!(render, "no-not-in"),
        NotAllowed::JoinInGroup => advised!(render, "no-join-in-group"),
    }
}

fn rules(render: Renderer, illegal: Illegal) -> String {
    match illegal {
        Illegal::WrongLength(length) => advised!(render, "no-wrong-length", length = length.get()),
        Illegal::Repeated { number, row } => {
            let (guess, answer) = (row.guess.to_string(), marks::answer(row.answer));
            advised!(render, "no-repeated", guess, number, answer)
        }
        Illegal::Given(row) => {
            let guess = row.guess.to_string();
            advised!(render, "no-given", guess, answer = marks::answer(row.answer))
        }
        Illegal::Impossible(ImpossibleAnswer { bulls, cows, length }) => {
            let answer = marks::counts(bulls, cows);
            advised!(render, "no-impossible", answer, length = length.get())
        }
        Illegal::NotAPlayer => advised!(render, "no-not-your-game"),
        Illegal::Outdated => advised!(render, "no-stale-button"),
        Illegal::ChallengeTaken => advised!(render, "no-challenge-taken"),
        Illegal::NoClaims => advised!(render, "no-claim-outside-duel"),
        Illegal::NotTheStarter => advised!(render, "no-not-the-starter"),
        Illegal::Finished => advised!(render, "no-finished"),
        Illegal::RaceFull => advised!(render, "no-race-full", count = RaceBoard::MOST_PLAYERS),
        Illegal::GameOver => advised!(render, "no-game-over"),
        Illegal::NotYourTurn => advised!(render, "no-not-your-turn"),
        Illegal::SecretsNotSet => advised!(render, "no-secrets-not-set"),
        Illegal::SecretsLocked => advised!(render, "no-secrets-locked"),
        Illegal::AnswerAwaited => advised!(render, "no-answer-awaited"),
        Illegal::NotTheKeeper => advised!(render, "no-not-the-keeper"),
        Illegal::BotAnswers => advised!(render, "no-bot-answers"),
        Illegal::NothingToAnswer => advised!(render, "no-nothing-to-answer"),
        Illegal::StaleAnswer => advised!(render, "no-stale-answer"),
        Illegal::SameAnswer => advised!(render, "no-same-answer"),
        Illegal::HitIsAnnounced => advised!(render, "no-hit-is-announced"),
        Illegal::NoMoreCorrections => advised!(render, "no-more-corrections"),
        Illegal::CrossedAnswer => advised!(render, "no-crossed-answer"),
        Illegal::ManualTogether => advised!(render, "no-manual-together"),
        Illegal::NothingToTakeBack => advised!(render, "no-nothing-to-take-back"),
        Illegal::OwnChallenge => advised!(render, "no-own-challenge"),
        Illegal::NotInvited => advised!(render, "no-not-invited"),
    }
}
