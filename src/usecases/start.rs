//! Starting the games that need no opponent. A chat holds one of each kind for a player.

use rand::RngExt;

use super::{Actor, Refusal, Result, Transaction, play};
use crate::{
    game::{
        Forfeit, Game, GameId, Illegal, Kind, Length, Mode, Move, Outcome, SharedGame, Solo, Think,
        Variant, refuse_if,
    },
    store::{LiveGame, StoredResult},
};

/// The facts of a longer code take too long to work out with each board.
const LONGEST_LESSON: Length = Length::STANDARD;

async fn with_random_secret(
    tx: &mut Transaction,
    actor: &Actor,
    variant: Variant,
    mode: Mode,
) -> Result {
    let solo = Solo::start(actor.player.clone(), variant, variant.random_secret(&mut tx.rng), mode);
    start(tx, actor, Game::Solo(solo)).await
}

pub async fn solo(tx: &mut Transaction, actor: &Actor, length: Option<Length>) -> Result {
    let mode = Mode::Scored { hints: 0, rival: None };
    with_random_secret(tx, actor, actor.settings.variant(length), mode).await
}

pub async fn lesson(tx: &mut Transaction, actor: &Actor, length: Option<Length>) -> Result {
    refuse_if(length.is_some_and(|length| length > LONGEST_LESSON), Refusal::LessonLength)?;
    let mut variant = actor.settings.variant(length);
    variant.length = variant.length.min(LONGEST_LESSON);
    with_random_secret(tx, actor, variant, Mode::Lesson { warned: None }).await
}

/// Deals the secret of a finished game, once to each player: that of a friend's solo game, or the
/// one that they were still looking for in a duel or a race.
pub async fn shared(tx: &mut Transaction, actor: &Actor, source: GameId) -> Result {
    let mut results = tx.store.results(source).await?;
    results.sort_by_key(|result| result.player == actor.id());
    let StoredResult { player, outcome, score, transcript, .. } =
        results.pop().ok_or(Refusal::LinkInvalid)?;
    let new = Game::Solo(match (transcript.kind, transcript.secret()) {
        (Kind::Duel { .. } | Kind::Race, _) => {
            refuse_if(player != actor.id(), Illegal::NotAPlayer)?;
            Solo::continued(actor.player.clone(), transcript).ok_or(Refusal::SecretPlayed)?
        }
        (Kind::Solo, Some(secret)) if outcome == Outcome::Won => {
            refuse_if(player == actor.id(), Refusal::OwnSecret)?;
            let moves = transcript.moves.len();
            let friend = SharedGame { id: source, moves, hints: score.saturating_sub(moves) };
            Solo::start(actor.player.clone(), transcript.variant, secret, Mode::Shared(friend))
        }
        _ => return Err(Refusal::LinkInvalid.into()),
    });
    let id = tx.key.shared_game(source, actor.id());
    refuse_if(!tx.store.results(id).await?.is_empty(), Refusal::SecretPlayed)?;
    match tx.game_in_chat(actor, |game| game.is_same_kind(&new)).await? {
        Some(game) if game.id == id => play::unchanged(tx, game, None),
        Some(_) => Err(Refusal::UnderWay.into()),
        None => play::open(tx, actor, LiveGame::new(id, vec![actor.surface.clone()], new)).await,
    }
}

/// Gives up the game that is in the way of a new one, unless it has ended meanwhile.
pub async fn give_up_for_another(tx: &mut Transaction, actor: &Actor, id: GameId) -> Result {
    let Some(game) = tx.store.game(id).await? else { return Ok(()) };
    refuse_if(game.state().solo().is_none(), Illegal::Outdated)?;
    refuse_if(game.home_of(actor.id()) != actor.surface.chat, Refusal::AgainInGroup)?;
    play::play(tx, actor, id, Move::Forfeit(Forfeit::GaveUp)).await
}

pub async fn think(tx: &mut Transaction, actor: &Actor, length: Option<Length>) -> Result {
    let length = actor.settings.variant(length).length;
    let think = Think::start(actor.player.clone(), length, tx.rng.random());
    start(tx, actor, Game::Think(think)).await
}

pub async fn start(tx: &mut Transaction, actor: &Actor, new: Game) -> Result {
    let is_same_kind = |game: &Game| game.is_same_kind(&new);
    if let Some(game) = tx.game_in_chat(actor, is_same_kind).await? {
        return play::unchanged(tx, game, Some(new.length()));
    }
    let surfaces = actor.surfaces(actor.settings.terms.private && new.scored_solo().is_some());
    if let [_, private] = &surfaces[..] {
        let games = tx.store.games_in_chat(actor.id(), private.chat).await?;
        refuse_if(games.iter().any(|game| is_same_kind(game.state())), Refusal::BusyInPrivate)?;
    }
    let game = tx.new_game(surfaces, new);
    play::open(tx, actor, game).await
}
