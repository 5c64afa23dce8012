//! Setting a duel's secret in the private chat.

use super::{Read, play, reply};
use crate::{
    chat::{
        ChatRefusal, Context, Result,
        incoming::Caller,
        parse, render,
        select::{self, secret::open_seat},
    },
    game::{Code, Game, GameId, Illegal, Length, Move, duel::Turn, refuse_if},
    store::{Chat, LiveGame, Prompt},
    usecases::Refusal,
};

/// `👁`
pub fn show(ctx: &mut Context, caller: &Caller, game: &LiveGame) -> Read {
    let player = caller.player.id;
    let (board, side) = game.state().seat(player).ok_or(Illegal::NotAPlayer)?;
    let secret = game.state().secret_of(player).ok_or(no!("no-secret-yet"))?;
    ctx.alert(match board.turn() {
        Turn::Answer(guess) if board.awaits(side) => {
            render::secret::beside_guess(ctx.renderer(caller), secret, guess)
        }
        _ => render::secret::toast(ctx.renderer(caller), secret, false),
    });
    Ok(None)
}

fn set_prompt(ctx: &mut Context, caller: &Caller, prompt: Prompt) {
    ctx.tx.store.save_chat(caller.here(), &Chat { prompt: Some(prompt), ..caller.chat });
}

/// Whoever turns to something else no longer expects their next number to be a secret. Returns
/// whether we were waiting for one.
pub async fn stop_waiting(ctx: &mut Context, caller: &mut Caller) -> Result<bool> {
    let was_waiting = caller.chat.prompt.take().is_some();
    if was_waiting {
        ctx.tx.store.save_chat(caller.here(), &caller.chat);
        ctx.checkpoint().await?;
    }
    Ok(was_waiting)
}

/// The link behind `✉️`.
pub async fn ask(ctx: &mut Context, caller: &Caller, id: GameId) -> Read {
    let game = ctx.tx.store.game(id).await?.ok_or(Refusal::LinkInvalid)?;
    game.state().seat(caller.player.id).ok_or(Illegal::NotAPlayer)?;
    let (board, side) = open_seat(&game, caller).ok_or(Illegal::SecretsLocked)?;
    set_prompt(ctx, caller, Prompt::SecretFor(id));
    reply(ctx, caller, render::secret::ask(ctx.renderer(caller), board, side))
}

/// `/secret`, or a number that nothing else in the private chat could mean.
pub async fn typed(ctx: &mut Context, caller: &Caller, text: &str) -> Read {
    refuse_if(caller.in_group() && text.is_empty(), no!("no-secret-is-private"))?;
    refuse_if(caller.in_group(), no!("no-secret-in-group"))?;
    let mut games = select::secret::candidates(ctx, caller).await?;
    games.retain(|game| !caller.is_over_limit || game.state().awaits(caller.player.id));
    let first = match &games[..] {
        [] => return Err(why_unwanted(ctx, caller).await?.into()),
        [only] if text.is_empty() => return ask(ctx, caller, only.id).await,
        _ if text.is_empty() => {
            set_prompt(ctx, caller, Prompt::Secret);
            return reply(ctx, caller, sentence!(ctx.renderer(caller), "secret-ask-any"));
        }
        [first, ..] => first,
    };
    let mut lengths = games.iter().map(|game| game.state().length());
    let length =
        lengths.find(|&length| code(text, length).is_ok()).unwrap_or(first.state().length());
    let secret = code(text, length)?;
    games.retain(|game| game.state().length() == length);
    if let [only] = &games[..] {
        return play(only.id, Move::SetSecret(secret));
    }
    set_prompt(ctx, caller, Prompt::WhichDuel(secret));
    let duels = games.iter().filter_map(|game| {
        let (board, side) = open_seat(game, caller)?;
        Some((game.id, &board.duelists[side.other()], game.group().map(|group| &group.title)))
    });
    reply(ctx, caller, render::secret::which(ctx.renderer(caller), duels))
}

fn code(text: &str, length: Length) -> Result<Code> {
    Ok(parse::code(text, length).map_err(|problem| ChatRefusal::Code(problem, length))?)
}

async fn why_unwanted(ctx: &mut Context, caller: &Caller) -> Result<ChatRefusal> {
    let games = ctx.tx.store.games_of(caller.player.id).await?;
    let is_duelling = games.iter().any(|game| matches!(game.state(), Game::Duel(_)));
    Ok(if is_duelling { Illegal::SecretsLocked.into() } else { no!("no-secret-wanted") })
}

/// The answer to "which duel?".
pub fn use_typed(caller: &Caller, game: GameId) -> Read {
    let Some(Prompt::WhichDuel(secret)) = caller.chat.prompt else {
        return Err(Illegal::Outdated.into());
    };
    play(game, Move::SetSecret(secret))
}

/// A number for a duel that is known to want a secret.
pub fn for_game(caller: &Caller, game: &LiveGame, text: &str) -> Read {
    refuse_if(caller.in_group(), no!("no-secret-in-group"))?;
    play(game.id, Move::SetSecret(code(text, game.state().length())?))
}
