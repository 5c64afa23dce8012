//! Going over a finished game: a review of a round, and a puzzle's worked solution.
//!
//! Both start from a stored result, so neither can help in a game that is still being played.

use super::{Actor, Calculation, Event, Refusal, Result, Transaction, history};
pub use super::{calculation::Page, command::Wanted};
use crate::{
    game::{
        GameId, Illegal, Kind, Row, Transcript,
        duel::{Duelist, Side},
    },
    solver::{self, Step},
};

/// A round with moves to review.
pub struct PlayedRound {
    pub guesser: Duelist,
    pub is_second: bool,
    pub transcript: Transcript,
}

/// The rounds with moves in one of the actor's games, their own first.
pub async fn rounds(tx: &mut Transaction, actor: &Actor, game: GameId) -> Result<Vec<PlayedRound>> {
    let own = history::own_result(tx, actor, game).await?;
    let is_second = own.transcript.kind.side() == Side::Second;
    let other = match own.transcript.kind {
        Kind::Duel { bot: Some(level), .. } => {
            let moves = own.transcript.bots_moves.clone();
            Some((Duelist::Bot { level, seed: 0 }, Transcript { moves, ..own.transcript.clone() }))
        }
        _ => history::opponent(tx, &own)
            .await?
            .map(|(who, its)| (Duelist::Human(who), its.transcript)),
    };
    let guesser = Duelist::Human(actor.player.clone());
    let mut rounds = vec![PlayedRound { guesser, is_second, transcript: own.transcript }];
    if let Some((guesser, transcript)) = other {
        rounds.push(PlayedRound { guesser, is_second: !is_second, transcript });
    }
    rounds.retain(|round| !round.transcript.moves.is_empty());
    Ok(rounds)
}

pub(super) async fn review(tx: &mut Transaction, actor: &Actor, wanted: Wanted) -> Result {
    let (id, chat) = (actor.id(), history::scope(actor));
    let game = match wanted {
        Wanted::Game(game) | Wanted::Turn(Page { game, .. }) => game,
        Wanted::Last => tx.store.last_played(id).await?.ok_or(Refusal::NothingToReview)?.game,
        Wanted::Numbered(number) => {
            let Some(result) = tx.store.history(id, chat, number.saturating_sub(1), 1).await?.pop()
            else {
                return Err(Refusal::NoSuchGame(tx.store.count_history(id, chat).await?).into());
            };
            result.game
        }
    };
    let mut rounds = rounds(tx, actor, game).await?.into_iter();
    let (round, number) = match wanted {
        Wanted::Turn(page) => (
            rounds.find(|round| round.is_second == page.is_second).ok_or(Illegal::Outdated)?,
            page.number,
        ),
        _ => (rounds.next().ok_or(Refusal::NoMovesToReview)?, 0),
    };
    tx.events.push(Event::Calculate(Calculation::ReviewPage {
        page: Page { game, is_second: round.is_second, number },
        is_turned: matches!(wanted, Wanted::Turn(_)),
        transcript: round.transcript,
    }));
    Ok(())
}

/// A puzzle's clues, and the steps from them to its secret.
pub struct WorkedSolution {
    pub clues: Vec<Row>,
    pub steps: Vec<Step>,
}

/// It takes a few milliseconds, so it needs no job.
pub async fn solution(tx: &mut Transaction, actor: &Actor, game: GameId) -> Result<WorkedSolution> {
    let Transcript { variant, given: clues, .. } =
        history::own_result(tx, actor, game).await?.transcript;
    let steps = (!clues.is_empty()).then(|| solver::worked_solution(variant, &clues)).flatten();
    Ok(WorkedSolution { clues, steps: steps.ok_or(Illegal::Outdated)? })
}
