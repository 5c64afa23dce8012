//! What a finished game still offers: a review, and another go.

use super::{
    Calculation, Task, challenge,
    context::{Caller, Context, Result},
    race, solo, think,
};
use crate::{
    chat::render::Refusal,
    game::{Challenge, Game, GameId, Invitee, Kind, Place, Player, Terms, duel::Side},
    store::StoredResult,
};

/// The caller's result in a game of this chat, and the other players'.
async fn results(
    ctx: &mut Context<'_>,
    caller: &Caller,
    game: GameId,
) -> Result<(StoredResult, Vec<StoredResult>)> {
    let mut results = ctx.store.results(game).await?;
    let is_own =
        |result: &StoredResult| result.player == caller.player.id && result.chat == caller.here();
    match results.iter().position(is_own) {
        Some(index) => Ok((results.swap_remove(index), results)),
        None if results.is_empty() => Err(Refusal::StaleButton.into()),
        None => Err(Refusal::NotYourButton.into()),
    }
}

fn start_review(ctx: &mut Context<'_>, caller: &Caller, result: StoredResult) -> Result {
    if result.transcript.moves.is_empty() {
        return Err(Refusal::NoMovesToReview.into());
    }
    let review = Calculation::Review(result.transcript);
    ctx.start_job(Some(caller), Task::Calculate(review));
    Ok(())
}

pub async fn review(ctx: &mut Context<'_>, caller: &Caller, game: GameId) -> Result {
    let (own, _) = results(ctx, caller, game).await?;
    start_review(ctx, caller, own)
}

/// `/review`
pub async fn review_last(ctx: &mut Context<'_>, caller: &Caller) -> Result {
    let last = ctx.store.last_result_with_moves(caller.player.id).await?;
    start_review(ctx, caller, last.ok_or(Refusal::NothingToReview)?)
}

/// `🔁`, which works once for each player.
pub async fn again(ctx: &mut Context<'_>, caller: &Caller, game: GameId) -> Result {
    let (own, others) = results(ctx, caller, game).await?;
    let is_rematch = |at: &Game| matches!(at, Game::Challenge(c) if c.rematch_of == Some(game));
    let offered = ctx.table_at_hand(caller, is_rematch).await?;
    if own.replayed
        && offered.as_ref().is_none_or(|offer| challenge::is_by(offer, caller.player.id))
    {
        return Err(offered.map_or(Refusal::StaleButton, |_| Refusal::RematchOffered).into());
    }
    let is_same_kind: fn(&Game) -> bool = match own.transcript.kind {
        Kind::Solo => solo::is_solo,
        Kind::Think => think::is_think,
        Kind::Race => race::is_race,
        Kind::Daily { .. } | Kind::Duel { .. } => |_| false,
    };
    if ctx.table_at_hand(caller, is_same_kind).await?.is_some() {
        return Err(Refusal::UnderWay.into());
    }
    let length = Some(own.transcript.variant.length);
    match (own.transcript.kind, offered) {
        (_, Some(offer)) => challenge::accept(ctx, caller, offer).await,
        (Kind::Solo, _) => solo::start(ctx, caller, length).await,
        (Kind::Think, _) => think::start(ctx, caller, length).await,
        (Kind::Race, _) => race::start(ctx, caller, length).await,
        (Kind::Daily { .. }, _) => Err(Refusal::StaleButton.into()),
        (Kind::Duel { terms, guessed_first, bot: Some(level) }, _) => {
            let side = if guessed_first { Side::First } else { Side::Second };
            challenge::duel_bot(ctx, caller, level, terms, side).await
        }
        (Kind::Duel { terms, guessed_first, bot: None }, _) => {
            let opponent = others.first().ok_or(Refusal::OpponentGone)?;
            offer_rematch(ctx, caller, opponent, terms, (game, guessed_first)).await
        }
    }?;
    ctx.store.mark_replayed(game, caller.player.id);
    Ok(())
}

async fn offer_rematch(
    ctx: &mut Context<'_>,
    caller: &Caller,
    opponent: &StoredResult,
    terms: Terms,
    (game, guessed_first): (GameId, bool),
) -> Result {
    let mut places = vec![caller.place()];
    places.extend((!caller.in_group()).then(|| Place::private(opponent.player)));
    let name = ctx.store.profile(opponent.player).await?.name;
    let invitee = Invitee::Player(Player { id: opponent.player, name });
    let offer = Challenge::new(caller.player.clone(), invitee, terms, ctx.now());
    challenge::issue(ctx, caller, offer.following(game, guessed_first), places).await
}
