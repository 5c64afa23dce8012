//! Which game a message means. A reply to a game's message always means that game.

mod fit;
pub mod secret;

pub use self::fit::{Fit, Intent};
use super::{ChatRefusal, Context, Error, Result, incoming::Caller, parse::Shape};
use crate::{
    game::{Game, Illegal, Solo, refuse_if},
    store::{Asked, GameRef, LiveGame},
    usecases::Refusal,
};

pub struct Selected {
    pub game: LiveGame,
    /// What the message replies to, if that is a message of this game.
    pub replied: Option<GameRef>,
}

async fn replied_to(ctx: &mut Context, caller: &Caller) -> Result<Option<Selected>> {
    let Some(id) = caller.reply_to else { return Ok(None) };
    let Some(about) = ctx.tx.store.game_ref(caller.here(), id).await? else { return Ok(None) };
    match ctx.tx.store.game(about.game).await? {
        Some(game) => Ok(Some(Selected { game, replied: Some(about) })),
        None if ctx.tx.store.tournament(about.game).await?.is_some() => {
            Err(no!("no-reply-to-table").into())
        }
        None if has_game(ctx, caller).await? => Err(no!("no-earlier-game").into()),
        None => Err(Illegal::GameOver.into()),
    }
}

/// Whether the caller has a game of their own under way here, or there is a race.
pub async fn has_game(ctx: &mut Context, caller: &Caller) -> Result<bool> {
    let is_own = |game: &Game| game.admits(caller.player.id) && game.challenge().is_none();
    Ok(ctx.games_in_chat(caller).await?.iter().map(LiveGame::state).any(is_own))
}

/// The duel whose standing answer is the very message that has been edited.
pub async fn for_edit(ctx: &mut Context, caller: &Caller) -> Result<Option<LiveGame>> {
    let Some(id) = caller.origin.message else { return Ok(None) };
    let Some(about) = ctx.tx.store.game_ref(caller.here(), id).await? else { return Ok(None) };
    let stands = |game: &LiveGame| {
        let seat = game.state().seat(caller.player.id);
        seat.is_some_and(|(board, _)| about.prompt == Some(board.prompt()))
    };
    Ok(ctx.tx.store.game(about.game).await?.filter(stands))
}

/// Refuses a game that the caller has no part in.
pub fn check_own(game: &LiveGame, caller: &Caller) -> Result {
    if game.state().admits(caller.player.id) { Ok(()) } else { Err(Illegal::NotAPlayer.into()) }
}

fn shown(game: &LiveGame, caller: &Caller) -> Option<i64> {
    game.surface(caller.here()).map(|surface| surface.shown)
}

/// Whether its board is the last that the caller has seen of any game here.
pub async fn is_on_screen(ctx: &mut Context, caller: &Caller, game: &LiveGame) -> Result<bool> {
    let others = ctx.games_in_chat(caller).await?;
    let is_last = others.iter().all(|other| shown(other, caller) <= shown(game, caller));
    Ok(is_last && game.surface(caller.here()).is_some_and(|surface| !surface.is_not_latest))
}

/// The game for a move that is addressed to the bot. None means a secret, typed in private.
pub async fn for_move(
    ctx: &mut Context,
    caller: &Caller,
    intent: Intent,
) -> Result<Option<Selected>> {
    if let Some(selected) = replied_to(ctx, caller).await? {
        if !selected.game.state().admits(caller.player.id) && has_game(ctx, caller).await? {
            return Err(no!("no-anothers-game").into());
        }
        check_own(&selected.game, caller)?;
        refuse_if(selected.game.surface(caller.here()).is_none(), no!("no-played-elsewhere"))?;
        return Ok(Some(selected));
    }
    if intent == Intent::Text(Shape::Code) && secret::is_asked_for(ctx, caller).await? {
        return Ok(None);
    }
    let mut games = ctx.games_in_chat(caller).await?;
    games.retain(|game| !caller.is_over_limit || game.state().awaits(caller.player.id));
    let has_game = games.iter().any(|game| game.state().challenge().is_none());
    let best = fit::best(games, caller, intent);
    let is_spare_number = match (&best, intent) {
        (Some((_, fit)), Intent::Text(Shape::Code)) => *fit < Fit::Turn,
        (None, Intent::Text(Shape::Code | Shape::Short | Shape::Zero)) => true,
        _ => false,
    };
    if is_spare_number && !caller.in_group() && secret::is_wanted(ctx, caller).await? {
        return Ok(None);
    }
    let is_parked = |game: &LiveGame| {
        game.surface(caller.here()).is_some_and(|s| s.is_not_latest)
            && !game.state().awaits(caller.player.id)
    };
    if !caller.in_group()
        && intent == Intent::Text(Shape::Code)
        && best.as_ref().is_none_or(|(game, _)| is_parked(game))
        && waiting_elsewhere(ctx, caller).await?.is_some()
    {
        return Err(no!("no-played-elsewhere").into());
    }
    let (game, _) = best.ok_or(match intent {
        Intent::Text(Shape::Talk) => ChatRefusal::NotUnderstood,
        Intent::Named(Asked::Claim) if has_game => Illegal::NoClaims.into(),
        _ => ChatRefusal::NoGame,
    })?;
    Ok(Some(Selected { game, replied: None }))
}

/// A duel that waits for the caller in some other chat.
pub async fn waiting_elsewhere(ctx: &mut Context, caller: &Caller) -> Result<Option<LiveGame>> {
    let player = caller.player.id;
    let mut games = ctx.tx.store.games_of(player).await?.into_iter();
    Ok(games.find(|game| game.state().awaits(player) && game.chat_of(player) != caller.here()))
}

/// The game that waits for a code from the caller, for a number in a group's own talk.
pub async fn for_overheard(ctx: &mut Context, caller: &Caller) -> Result<Option<LiveGame>> {
    let best = fit::best(ctx.games_in_chat(caller).await?, caller, Intent::Text(Shape::Code));
    Ok(best.filter(|(_, fit)| *fit > Fit::Explains).map(|(game, _)| game))
}

/// The game that a message is for, if the caller is the keeper of a guess in it, and plays it here.
pub async fn for_answer(
    ctx: &mut Context,
    caller: &Caller,
    intent: Intent,
) -> Result<Option<Selected>> {
    let selected = match replied_to(ctx, caller).await {
        Ok(None) => fit::best(ctx.games_in_chat(caller).await?, caller, intent)
            .map(|(game, _)| Selected { game, replied: None }),
        Err(Error::Refused(_)) => None,
        replied => replied?,
    };
    let (player, here) = (caller.player.id, caller.here());
    Ok(selected.filter(|Selected { game, .. }| {
        let state = game.state();
        state.has_player(player)
            && state.guess_to_answer().is_some()
            && matches!(state.check_keeper(player), Ok(()) | Err(Illegal::NoMoreCorrections))
            && game.surface(here).is_some()
            && !game.is_scoreboard(here)
    }))
}

/// The game, and whether it is plainly the one that is meant.
pub async fn for_give_up(ctx: &mut Context, caller: &Caller) -> Result<(LiveGame, bool)> {
    if let Some(selected) = replied_to(ctx, caller).await? {
        return Ok((selected.game, true));
    }
    let player = caller.player.id;
    let games = ctx.games_in_chat(caller).await?;
    let last = games.iter().max_by_key(|game| shown(game, caller)).cloned();
    let (last, (best, _)) =
        last.zip(fit::best(games, caller, Intent::GiveUp)).ok_or(ChatRefusal::NoGame)?;
    Ok(if last.state().is_challenge_by(player) || is_on_screen(ctx, caller, &best).await? {
        (last, true)
    } else if last.state().challenge().is_none() && !last.state().is_anothers_race(player) {
        (last, false)
    } else {
        let is_plain = best.state().is_challenge_by(player);
        (best, is_plain)
    })
}

/// A duel that waits for the caller comes first, since its clock is running.
pub async fn for_board(ctx: &mut Context, caller: &Caller) -> Result<LiveGame> {
    if let Some(Selected { game, .. }) = replied_to(ctx, caller).await? {
        return check_own(&game, caller).map(|()| game);
    }
    let player = caller.player.id;
    let games = ctx.games_in_chat(caller).await?.into_iter();
    let rank = |game: &LiveGame| {
        (game.state().has_player(player), game.state().awaits(player), shown(game, caller))
    };
    let own = games.filter(|game| game.state().admits(player));
    Ok(own.max_by_key(rank).ok_or(ChatRefusal::NoGame)?)
}

/// The caller's solo game, unless another of theirs is on the screen; and whether it plainly is.
pub async fn for_hint(ctx: &mut Context, caller: &Caller) -> Result<(LiveGame, bool)> {
    let (game, is_plain) = match replied_to(ctx, caller).await? {
        Some(Selected { game, .. }) => (game, true),
        None => {
            let games = ctx.games_in_chat(caller).await?.into_iter();
            let own = games.filter(|game| {
                game.state().has_player(caller.player.id) && !game.state().is_open()
            });
            let last =
                own.max_by_key(|game| shown(game, caller)).ok_or(Refusal::HintOutsideSolo)?;
            let is_plain = is_on_screen(ctx, caller, &last).await?;
            (last, is_plain)
        }
    };
    check_own(&game, caller)?;
    // Refused here and not by the use case, so that an onlooker's "hint" can be ignored.
    refuse_if(!game.state().solo().is_some_and(Solo::takes_hints), Refusal::HintOutsideSolo)?;
    Ok((game, is_plain))
}

/// The challenge replied to, or else one for the caller, or else the newest.
pub async fn for_accept(ctx: &mut Context, caller: &Caller) -> Result<LiveGame> {
    if let Some(Selected { game, .. }) = replied_to(ctx, caller).await?
        && matches!(game.state(), Game::Challenge(_) | Game::Duel(_))
    {
        return Ok(game);
    }
    let rank = |game: &LiveGame| {
        let challenge = game.state().challenge()?;
        let may_take = challenge.check_taker(&caller.player).is_ok();
        Some((may_take, challenge.names(&caller.player), shown(game, caller)))
    };
    let games = ctx.games_in_chat(caller).await?.into_iter();
    Ok(games.filter(|game| rank(game).is_some()).max_by_key(rank).ok_or(no!("no-challenge"))?)
}

/// The caller's own challenge, or else one for them.
pub async fn for_cancel(ctx: &mut Context, caller: &Caller) -> Result<Option<LiveGame>> {
    let is_own = |game: &LiveGame| game.state().is_challenge_by(caller.player.id);
    let is_for =
        |game: &LiveGame| game.state().challenge().is_some_and(|c| c.names(&caller.player));
    let games = ctx.games_in_chat(caller).await?.into_iter();
    Ok(games.filter(|game| is_own(game) || is_for(game)).max_by_key(is_own))
}
