//! The sentence for each notice of a view.

use super::{Renderer, games, leaderboards, lesson, lines, marks, race, share, when};
use crate::{
    game::{
        Challenge, Climb, Closed, Code, Forfeit, Hint, Interruption, Invitee, Kind, RaceBoard,
        RatingChange, Row,
        duel::{Duelist, Pair, Reason, Side, Void},
    },
    usecases::view::{Count, Notice},
};

/// A line for each, with a blank one before those that begin a new subject.
pub fn all<'a>(render: Renderer, notices: impl IntoIterator<Item = &'a Notice>) -> String {
    use Notice::{AgainstFriend, Counts, Earned, HeadToHead, LessonDone, Places, Ratings, Unrated};
    let texts = notices.into_iter().map(|notice| {
        let is_tally = matches!(notice, Counts(_) | Places(_) | HeadToHead(..) | AgainstFriend(..));
        let is_reward = matches!(notice, Ratings { .. } | Unrated | Earned(..) | LessonDone);
        when(is_tally || is_reward, || "\n".into()) + &one(render, notice)
    });
    lines(texts).trim_start().into()
}

fn one(render: Renderer, notice: &Notice) -> String {
    let name = |duelist| render.duelist(duelist);
    let both = |duelists: &Pair<Duelist>, figure: &dyn Fn(Side) -> String| {
        Side::BOTH.map(|side| format!("{}: {}", render.duelist(&duelists[side]), figure(side)))
    };
    match *notice {
        Notice::UnderWay => t!(render, "solo-under-way"),
        Notice::WentPrivate(Interruption::ChatLost) => t!(render, "moved-chat-lost"),
        Notice::WentPrivate(Interruption::Removed(_)) => t!(render, "moved-removed"),
        Notice::WentPrivate(Interruption::CalledOff) => t!(render, "moved-called-off"),
        Notice::NoLeadingZero => t!(render, "board-no-zero"),
        Notice::Hint(Hint { guess, candidates, exact }) => {
            let advice = either!(render, exact, "hint-exact", "hint-estimate", count = candidates);
            format!("<b>💡 {guess}</b>\n{advice}")
        }
        Notice::HintsUsed(count) => t!(render, "solo-hints", count),
        Notice::NotGlobal { has_begun: true } => t!(render, "solo-not-global"),
        Notice::NotGlobal { has_begun: false } => t!(render, "solo-rival"),
        Notice::DailyTask => t!(render, "daily-task"),
        Notice::PuzzleTask => t!(render, "puzzle-task"),
        Notice::PuzzleIsRated => t!(render, "puzzle-is-rated"),
        Notice::PuzzleMissed => t!(render, "daily-missed"),
        Notice::FriendsGame(game) => {
            t!(render, "shared-start", moves = share::effort(render, game))
        }
        Notice::LessonStart => t!(render, "learn-start"),
        Notice::Findings(ref findings) => lesson::findings(render, findings.clone()),
        Notice::Warning(guess, conflict) => lesson::warning(render, guess, conflict),
        Notice::RaceStart(ref starter, clock) => {
            t!(render, "race-start", name = render.name(starter), time = render.time(clock))
        }
        Notice::Finished(Some(moves)) => found(render, moves),
        Notice::Finished(None) => t!(render, "race-own-quit"),
        Notice::RivalsAwaited => t!(render, "race-alone"),
        Notice::LastCall => t!(render, "race-last-call", time = render.time(RaceBoard::LAST_CALL)),
        Notice::ThinkStart(length) => t!(render, "think-start", length = length.get()),
        Notice::Thinking => t!(render, "think-thinking"),
        Notice::Stumped => t!(render, "think-stumped"),
        Notice::OwnChat { has_clock: true } => t!(render, "duel-own-chat"),
        Notice::OwnChat { has_clock: false } => t!(render, "duel-own-chat-no-clock"),
        Notice::Corrected { ref keeper, row, was } => {
            let (guess, [answer, was]) =
                (marks::code(row.guess), [row.answer, was].map(marks::answer));
            t!(render, "duel-corrected", name = name(keeper), guess, answer, was)
        }
        Notice::MayCorrect(ref keeper) => t!(render, "duel-may-correct", name = name(keeper)),
        Notice::ToBeat(moves) => t!(render, "duel-to-beat", moves = render.moves(moves)),
        Notice::MissesLeft(count) => t!(render, "board-misses-left", count),
        Notice::Undelivered(ref invitee) => {
            t!(render, "challenge-undelivered", name = render.name(invitee))
        }
        Notice::LastMove(ref guesser) => t!(render, "duel-last-move", name = name(guesser)),
        Notice::Overdue(ref absent) => t!(render, "duel-overdue", name = name(absent)),
        Notice::Continued => t!(render, "continued-start"),
        Notice::Spelt(Row { guess, answer }) => {
            let guess = marks::code(guess);
            t!(render, "board-spelt", guess, bulls = answer.bulls(), cows = answer.cows())
        }
        Notice::CalledOff(Kind::Race, _) => t!(render, "void-race"),
        Notice::CalledOff(_, ref player) => t!(render, "void-game", name = render.name(player)),
        Notice::ChallengeClosed(ref challenge, how) => closed(render, challenge, how),
        Notice::GivenUp(moves) => t!(render, "solo-given-up", moves = render.moves(moves)),
        Notice::Exhausted => t!(render, "board-exhausted"),
        Notice::Secret(secret) => t!(render, "board-secret", secret = marks::code(secret)),
        Notice::Score { score, hints: 0 } => t!(render, "solo-score", score),
        Notice::Score { score, hints } => {
            t!(render, "solo-score-hints", score, hints = t!(render, "hints", count = hints))
        }
        Notice::ScoreWithPenalty(score) => t!(render, "solo-score-given-up", score),
        Notice::PersonalBest(before) => format!("⭐ {}", t!(render, "solo-best", before)),
        Notice::Mean(totals) => {
            let games = t!(render, "games", count = totals.games);
            t!(render, "solo-mean", mean = render.decimal(totals.mean()), games)
        }
        Notice::Climb(ref player, Climb { place, contest, in_group }) => {
            let contest = leaderboards::contest_name(render, contest);
            let board = format!("{contest} · {}", leaderboards::scope_name(render, !in_group));
            format!("📈 {}", t!(render, "top-climb", name = render.name(player), place, board))
        }
        Notice::PuzzleRating(by) => t!(render, "puzzle-rating", change = change(by)),
        Notice::NotCounted => t!(render, "solo-not-counted"),
        Notice::Unranked => t!(render, "solo-unranked"),
        Notice::DailySolved { guesses, time } => {
            let (guesses, time) = (t!(render, "guesses", count = guesses), render.time(time));
            format!("🎉 {}", t!(render, "daily-solved", guesses, time))
        }
        Notice::DailyUnsolved => t!(render, "daily-unsolved"),
        Notice::Streak(days) => t!(render, "daily-streak", days = t!(render, "days", count = days)),
        Notice::LessonDone => t!(render, "learn-done"),
        Notice::AgainstFriend(game, outcome) => lines([
            t!(render, "shared-theirs", moves = share::effort(render, game)),
            share::verdict(render, outcome),
        ]),
        Notice::Winners(ref winners) => race::winners(render, winners),
        Notice::Places(ref places) => race::places(render, places),
        Notice::RaceStopped => t!(render, "race-stopped"),
        Notice::NoWinner => t!(render, "race-no-winner"),
        Notice::BotFound(secret, moves) => {
            let (secret, moves) = (marks::code(secret), render.moves(moves));
            format!("🎉 {}", t!(render, "think-found", secret, moves))
        }
        Notice::BotWasTold(secret) => t!(render, "think-told", secret = marks::code(secret)),
        Notice::Mistake(number, row, truth) => {
            let (guess, [given, truth]) =
                (marks::code(row.guess), [row.answer, truth].map(marks::answer));
            t!(render, "think-mistake", number, guess, given, truth)
        }
        Notice::BotAbandoned => t!(render, "think-abandoned"),
        Notice::BotStopped => t!(render, "think-stopped"),
        Notice::Winner(ref winner) => format!("🏆 {}", name(winner)),
        Notice::Draw => format!("🤝 {}", t!(render, "duel-draw")),
        Notice::Reason(ref loser, why) => reason(render, name(loser), why),
        Notice::Void(ref duelists, why) => {
            lines([games::duel_title(render, duelists), void(render, duelists, why)])
        }
        Notice::Cancelled => render.with_advice("duel-cancelled", t!(render, "duel-cancelled")),
        Notice::Position(ref duelists, expected) => {
            let each = both(duelists, &|side| render.decimal(f64::from(expected[side]) / 100.0));
            lines([t!(render, "duel-position"), lines(each)])
        }
        Notice::Counts(ref counts) => lines(
            counts.iter().map(|(who, moves)| format!("{}: {}", name(who), count(render, *moves))),
        ),
        Notice::Secrets(ref duelists, secrets) => {
            let show = |(secret, is_hidden): (Code, bool)| {
                if is_hidden { render.spoiler(&secret.to_string()) } else { marks::code(secret) }
            };
            let [first, second] = duelists.0.each_ref().map(name);
            let [first_secret, second_secret] = secrets.0.map(show);
            t!(render, "duel-secrets-were", first, first_secret, second, second_secret)
        }
        Notice::HeadToHead(ref duelists, score) => {
            games::score(render, duelists.0.each_ref().map(name), score)
        }
        Notice::Ratings { ref duelists, changes, in_group } => {
            let heading = either!(render, in_group, "duel-ratings-group", "duel-ratings-global");

            lines([heading, lines(both(duelists, &|side| change(changes[side])))])
        }
        Notice::Unrated => t!(render, "duel-unrated"),
        Notice::Earned(ref duelists, points) => {
            let each = both(duelists, &|side| t!(render, "points", count = points[side]));
            lines([t!(render, "tournament-earned"), lines(each)])
        }
    }
}

pub fn found(render: Renderer, moves: usize) -> String {
    format!("🎉 {}", t!(render, "solo-found", moves = render.moves(moves)))
}

fn change(RatingChange(before, after): RatingChange) -> String {
    format!("{before} → {after} ({:+})", after - before)
}

fn closed(render: Renderer, challenge: &Challenge, how: Closed) -> String {
    let name = render.name(&challenge.challenger);
    match (how, &challenge.invitee) {
        (Closed::Lapsed, Invitee::Queue) => t!(render, "challenge-queue-lapsed"),
        (Closed::Lapsed, _) => t!(render, "challenge-lapsed", name),
        (Closed::CalledOff, _) => t!(render, "void-challenge", name),
        (Closed::Declined, Invitee::Player(invitee)) => {
            t!(render, "challenge-declined", name, invitee = render.name(invitee))
        }
        (Closed::Declined, Invitee::Username(invitee)) => {
            t!(render, "challenge-declined", name, invitee = render.username(invitee))
        }
        (_, Invitee::Queue) => t!(render, "challenge-queue-left"),
        _ => t!(render, "challenge-withdrawn", name),
    }
}

fn void(render: Renderer, duelists: &Pair<Duelist>, why: Void) -> String {
    let name = |side: Side| render.duelist(&duelists[side]);
    match why {
        // Both may have been late with their secrets, so nobody is blamed.
        Void::Cancelled(_, Forfeit::OutOfTime) => t!(render, "duel-time-is-up"),
        Void::Cancelled(side, how) => reason(render, name(side), Reason::Forfeit(how)),
        Void::Removed(side) => t!(render, "duel-removed", name = name(side)),

        Void::ByAdmin => t!(render, "void-duel"),
        Void::Unreachable => t!(render, "duel-unreachable"),
        Void::Level(_) => t!(render, "duel-level"),
    }
}

fn count(render: Renderer, count: Count) -> String {
    match count {
        Count::Found(moves) => render.moves(moves),
        Count::Claimed(moves) => format!("{} 🎯", render.moves(moves)),
        Count::MoreThan(moves) => t!(render, "duel-count-more", count = moves),
        Count::Unfinished(0) => t!(render, "duel-count-none"),
        Count::Unfinished(moves) => {
            t!(render, "duel-count-unfinished", moves = render.moves(moves))
        }
    }
}

fn reason(render: Renderer, loser: String, reason: Reason) -> String {
    match reason {
        Reason::FewerMoves => t!(render, "duel-fewer-moves"),
        Reason::Behind(_) => t!(render, "duel-behind", name = loser),
        Reason::WrongClaim(claim) => {
            t!(render, "duel-wrong-claim", name = loser, claim = marks::code(claim))
        }
        Reason::WrongAnswer { guess, given, truth } => {
            let [given, truth] = [given, truth].map(marks::answer);
            t!(render, "duel-wrong-answer", name = loser, guess = marks::code(guess), given, truth)
        }
        Reason::Forfeit(Forfeit::GaveUp) => t!(render, "duel-gave-up", name = loser),
        Reason::Forfeit(Forfeit::Obstructed) => t!(render, "duel-obstructed", name = loser),
        Reason::Forfeit(Forfeit::Banned) => t!(render, "duel-banned", name = loser),
        Reason::Forfeit(Forfeit::Left) => t!(render, "duel-left", name = loser),
        Reason::Forfeit(Forfeit::OutOfTime) => t!(render, "duel-out-of-time", name = loser),
    }
}
