//! The message that ends a duel.

use super::{
    Button, Post, Voice, board, duel,
    voice::{lines, when},
};
use crate::{
    action::Action,
    game::{
        Code, GameId, RatingChange,
        duel::{DuelBoard, Forfeit, Pair, Reason, Side, Verdict, Void},
    },
};

/// What a duel did to the ratings that its chat follows.
#[derive(Clone, Copy)]
pub enum Rated {
    No,
    /// The pair has played its rated duels for the day.
    TooOften,
    Yes(Pair<RatingChange>),
}

pub fn result(
    voice: Voice,
    game: GameId,
    duel: &DuelBoard,
    (verdict, secrets): (Verdict, Pair<Option<Code>>),
    rated: Rated,
) -> Post {
    let name = |side: Side| voice.duelist(&duel.duelists[side]);
    let last_round = when(duel.round().moves() > 0, || duel::round(voice, duel, duel.guesser()));
    let secrets = match secrets.0 {
        [Some(first), Some(second)] if duel.has_begun() => t!(
            voice,
            "duel-secrets-were",
            first = name(Side::First),
            first_secret = board::code(first),
            second = name(Side::Second),
            second_secret = board::code(second)
        ),
        _ => String::new(),
    };
    let counts = when(duel.has_begun(), || {
        lines(
            Side::BOTH.map(|side| format!("{}: {}", name(side), count(voice, duel, verdict, side))),
        )
    });
    let post = voice.post([
        last_round,
        when(duel.round().is_exhausted(), || t!(voice, "board-exhausted")),
        why(voice, duel, verdict),
        lines([counts, secrets]),
        ratings(voice, duel, rated),
    ]);
    match verdict {
        Verdict::Void(_) => post,
        _ => post.row([
            Button::new(t!(voice, "button-rematch"), Action::Again(game)).marked("🔁"),
            board::review(voice, game),
        ]),
    }
}

fn why(voice: Voice, duel: &DuelBoard, verdict: Verdict) -> String {
    let name = |side: Side| voice.duelist(&duel.duelists[side]);
    match verdict {
        Verdict::Won { winner, reason: cause } => {
            lines([format!("🏆 {}", name(winner)), reason(voice, name(winner.other()), cause)])
        }
        Verdict::Drawn => format!("🤝 {}", t!(voice, "duel-draw")),
        Verdict::Void(void) => lines([
            duel::title(voice, duel),
            match void {
                // Both may have been late with their secrets, so nobody is blamed.
                Void::Cancelled(_, Forfeit::OutOfTime) => t!(voice, "duel-time-is-up"),
                Void::Cancelled(side, how) => reason(voice, name(side), Reason::Forfeit(how)),
                Void::Removed(side) => t!(voice, "duel-removed", name = name(side)),
                Void::Unreachable => t!(voice, "duel-unreachable"),
            },
            when(matches!(void, Void::Cancelled(..)), || t!(voice, "duel-cancelled")),
        ]),
    }
}

fn reason(voice: Voice, loser: String, reason: Reason) -> String {
    match reason {
        Reason::FewerMoves => t!(voice, "duel-fewer-moves"),
        Reason::WrongClaim(claim) => {
            t!(voice, "duel-wrong-claim", name = loser, claim = board::code(claim))
        }
        Reason::WrongAnswer { guess, given, truth } => t!(
            voice,
            "duel-wrong-answer",
            name = loser,
            guess = board::code(guess),
            given = board::answer(given),
            truth = board::answer(truth)
        ),
        Reason::Forfeit(Forfeit::GaveUp) => t!(voice, "duel-gave-up", name = loser),
        Reason::Forfeit(Forfeit::Left) => t!(voice, "duel-left", name = loser),
        Reason::Forfeit(Forfeit::OutOfTime) => t!(voice, "duel-out-of-time", name = loser),
    }
}

fn count(voice: Voice, duel: &DuelBoard, verdict: Verdict, side: Side) -> String {
    let round = &duel.rounds[side];
    let moves = voice.moves(round.moves());
    match verdict {
        _ if duel.claimed[side] => format!("{moves} 🎯"),
        _ if round.is_found() => moves,
        Verdict::Won { reason: Reason::FewerMoves, .. } => {
            t!(voice, "duel-count-more", count = round.moves())
        }
        _ if round.moves() == 0 => t!(voice, "duel-count-none"),
        _ => t!(voice, "duel-count-unfinished", moves = moves),
    }
}

fn ratings(voice: Voice, duel: &DuelBoard, rated: Rated) -> String {
    let changes = match rated {
        Rated::No => return String::new(),
        Rated::TooOften => return t!(voice, "duel-unrated"),
        Rated::Yes(changes) => changes,
    };
    let [first, second] = Side::BOTH.map(|side| {
        let RatingChange { before, after } = changes[side];
        format!(
            "{}: {before} → {after} ({:+})",
            voice.duelist(&duel.duelists[side]),
            after - before
        )
    });
    let heading = if voice.in_group {
        t!(voice, "duel-ratings-group")
    } else {
        t!(voice, "duel-ratings-global")
    };
    lines([heading, first, second])
}
