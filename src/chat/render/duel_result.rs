//! The message that ends a duel.

use super::{
    Button, Content, Renderer, board, duel, history,
    renderer::{lines, when},
    share, tournament,
};
use crate::{
    chat::action::Action,
    game::{
        Code, Forfeit, GameId, Rated, RatingChange,
        duel::{DuelBoard, Pair, Reason, Side, Verdict, Void},
    },
    usecases::Summary,
};

pub fn result(
    render: Renderer,
    game: GameId,
    duel: &DuelBoard,
    (verdict, secrets): (Verdict, Pair<Option<Code>>),
    summary: Summary,
) -> Content {
    let name = |side: Side| render.duelist(&duel.duelists[side]);
    let last_round = match duel.terms.together {
        true => when(duel.has_begun(), || duel::both_rounds(render, duel)),
        false => when(duel.round().moves() > 0, || duel::round(render, duel, duel.guesser())),
    };
    let secrets = match secrets.0 {
        [Some(first), Some(second)] if duel.has_begun() => t!(
            render,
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
            Side::BOTH
                .map(|side| format!("{}: {}", name(side), count(render, duel, verdict, side))),
        )
    });
    let content = render.content([
        last_round,
        when(duel.rounds.0.iter().any(|round| round.is_exhausted()), || {
            t!(render, "board-exhausted")
        }),
        why(render, duel, verdict, summary),
        lines([counts, secrets]),
        summary
            .score
            .map(|score| history::score(render, Side::BOTH.map(name), score))
            .unwrap_or_default(),
        ratings(render, duel, summary),
        scored(render, duel, summary),
    ]);
    let rematch = Button::new(t!(render, "button-rematch"), Action::Again(game)).marked("🔁");
    // In a tournament the next round is about to begin.
    let rematch = summary.scored.is_none().then_some(rematch);
    match verdict {
        Verdict::Void(_) => content,
        _ => content.row(rematch.into_iter().chain([board::review(render, game)])).row(
            duel.has_begun().then(|| {
                let rounds = Side::BOTH.map(|side| &duel.rounds[side]);
                share::button(render, &t!(render, "share-duel"), &rounds, None)
            }),
        ),
    }
}

pub fn scored(render: Renderer, duel: &DuelBoard, summary: Summary) -> String {
    summary.scored.map(|it| tournament::earned(render, duel, it.earned)).unwrap_or_default()
}

pub fn why(render: Renderer, duel: &DuelBoard, verdict: Verdict, summary: Summary) -> String {
    let name = |side: Side| render.duelist(&duel.duelists[side]);
    let position = |expected: Pair<u32>| {
        let [first, second] = Side::BOTH.map(|side| {
            format!("{} {}", name(side), render.decimal(f64::from(expected[side]) / 100.0))
        });
        t!(render, "duel-position", first = first, second = second)
    };
    match verdict {
        Verdict::Won { winner, reason: Reason::Behind(expected) } => lines([
            format!("🏆 {}", name(winner)),
            t!(render, "duel-behind", name = name(winner.other())),
            position(expected),
        ]),
        Verdict::Won { winner, reason: cause } => {
            lines([format!("🏆 {}", name(winner)), reason(render, name(winner.other()), cause)])
        }
        Verdict::Drawn => format!("🤝 {}", t!(render, "duel-draw")),
        Verdict::Void(void) => lines([
            duel::title(render, duel),
            match void {
                // Both may have been late with their secrets, so nobody is blamed.
                Void::Cancelled(_, Forfeit::OutOfTime) => t!(render, "duel-time-is-up"),
                Void::Cancelled(side, how) => reason(render, name(side), Reason::Forfeit(how)),
                Void::Removed(side) => t!(render, "duel-removed", name = name(side)),
                Void::Stopped => t!(render, "duel-stopped"),
                Void::ByAdmin => t!(render, "void-duel"),
                Void::Unreachable => t!(render, "duel-unreachable"),
                Void::Level(expected) => lines([t!(render, "duel-level"), position(expected)]),
            },
            when(matches!(void, Void::Cancelled(..)) && summary.scored.is_none(), || {
                t!(render, "duel-cancelled")
            }),
        ]),
    }
}

fn reason(render: Renderer, loser: String, reason: Reason) -> String {
    match reason {
        Reason::FewerMoves => t!(render, "duel-fewer-moves"),
        Reason::Behind(_) => t!(render, "duel-behind", name = loser),
        Reason::WrongClaim(claim) => {
            t!(render, "duel-wrong-claim", name = loser, claim = board::code(claim))
        }
        Reason::WrongAnswer { guess, given, truth } => t!(
            render,
            "duel-wrong-answer",
            name = loser,
            guess = board::code(guess),
            given = board::answer(given),
            truth = board::answer(truth)
        ),
        Reason::Forfeit(Forfeit::GaveUp) => t!(render, "duel-gave-up", name = loser),
        Reason::Forfeit(Forfeit::Obstructed) => t!(render, "duel-obstructed", name = loser),
        Reason::Forfeit(Forfeit::Banned) => t!(render, "duel-banned", name = loser),
        Reason::Forfeit(Forfeit::Left) => t!(render, "duel-left", name = loser),
        Reason::Forfeit(Forfeit::OutOfTime) => t!(render, "duel-out-of-time", name = loser),
    }
}

fn count(render: Renderer, duel: &DuelBoard, verdict: Verdict, side: Side) -> String {
    let round = &duel.rounds[side];
    let moves = render.moves(round.moves());
    match verdict {
        _ if duel.claimed[side] => format!("{moves} 🎯"),
        _ if round.is_found() => moves,
        Verdict::Won { reason: Reason::FewerMoves, .. } => {
            t!(render, "duel-count-more", count = round.moves())
        }
        _ if round.moves() == 0 => t!(render, "duel-count-none"),
        _ => t!(render, "duel-count-unfinished", moves = moves),
    }
}

pub fn ratings(render: Renderer, duel: &DuelBoard, summary: Summary) -> String {
    let changes = match summary.rated {
        Rated::No => return String::new(),
        Rated::TooOften => return t!(render, "duel-unrated"),
        Rated::Yes(changes) => changes,
    };
    let [first, second] = Side::BOTH.map(|side| {
        let RatingChange { before, after } = changes[side];
        format!(
            "{}: {before} → {after} ({:+})",
            render.duelist(&duel.duelists[side]),
            after - before
        )
    });
    let heading = if summary.in_group {
        t!(render, "duel-ratings-group")
    } else {
        t!(render, "duel-ratings-global")
    };
    lines([heading, first, second])
}
