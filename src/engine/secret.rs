//! Setting a duel's secret: by keypad, at random, or in the private chat.

use super::{
    boards,
    context::{Caller, Context, Result},
    duel,
    limit::Pace,
    moves,
};
use crate::{
    chat::{
        outgoing::{OutgoingMessage, Priority},
        render::{self, Refusal},
    },
    game::{
        Code, Game, GameId, Illegal, Length, LiveGame,
        duel::{DuelBoard, Event, Key, Pressed, Side, Turn},
    },
    store::Prompt,
};

pub async fn key(ctx: &mut Context<'_>, caller: &Caller, mut table: LiveGame, key: Key) -> Result {
    let (duel, side) = duel::seat(&mut table, caller)?;
    match duel.press(side, key, ctx.now())? {
        Pressed::Draft(draft) => {
            ctx.toast(render::secret::draft_toast(&draft, duel.board().terms.length));
            ctx.store.update_table(&table);
            Ok(())
        }
        Pressed::Secret(secret, event) => set_by_button(ctx, caller, table, secret, event).await,
    }
}

pub async fn random(ctx: &mut Context<'_>, caller: &Caller, mut table: LiveGame) -> Result {
    let secret = Code::random(table.game.length(), ctx.rng);
    let (duel, side) = duel::seat(&mut table, caller)?;
    let event = duel.set_secret(side, secret, ctx.now())?;
    set_by_button(ctx, caller, table, secret, event).await
}

async fn set_by_button(
    ctx: &mut Context<'_>,
    caller: &Caller,
    table: LiveGame,
    secret: Code,
    event: Event,
) -> Result {
    // Whoever tapped `✉️` first no longer expects their next number to be this secret.
    let private = caller.player.id.private_chat();
    let mut chat = ctx.store.chat(private).await?;
    if [Some(Prompt::SecretFor(table.id)), Some(Prompt::Secret)].contains(&chat.prompt.take()) {
        ctx.store.save_chat(private, &chat);
    }
    ctx.alert(render::secret::toast(ctx.render(caller), secret, is_replaceable(&table)));
    boards::settle(ctx, table, Some(caller), Some(event)).await
}

/// A bot that guesses first leaves no time to think again.
fn is_replaceable(table: &LiveGame) -> bool {
    matches!(&table.game, Game::Duel(duel) if duel.board().bot_to_move().is_none())
}

pub fn show(ctx: &mut Context<'_>, caller: &Caller, mut table: LiveGame) -> Result {
    let (duel, side) = duel::seat(&mut table, caller)?;
    let secret = duel.secret_of(side).ok_or(Refusal::NoSecretYet)?;
    ctx.alert(render::secret::toast(ctx.render(caller), secret, false));
    Ok(())
}

/// The duel's board and the caller's side, if it would still take a secret from them.
fn open_seat<'t>(table: &'t LiveGame, caller: &Caller) -> Option<(&'t DuelBoard, Side)> {
    let Game::Duel(duel) = &table.game else { return None };
    let side = duel.board().side_of(caller.player.id)?;
    (!duel.board().has_begun()).then_some((duel.board(), side))
}

/// The caller's duels that lack their secret, or else those in which it can still be replaced.
async fn waiting(ctx: &mut Context<'_>, caller: &Caller) -> Result<Vec<LiveGame>> {
    let mut tables = ctx.store.tables_of(caller.player.id).await?;
    tables.retain(|table| open_seat(table, caller).is_some());
    let lacks =
        |table: &LiveGame| open_seat(table, caller).is_some_and(|(board, side)| !board.ready[side]);
    if tables.iter().any(lacks) {
        tables.retain(lacks);
    }
    Ok(tables)
}

/// Whether a bare number would be a secret. Once a duel has opened, one is likelier a guess sent to
/// the wrong chat, which mustn't become its sender's secret.
pub async fn is_wanted(ctx: &mut Context<'_>, caller: &Caller) -> Result<bool> {
    let is_unopened = |table: &LiveGame| {
        open_seat(table, caller).is_some_and(|(board, _)| board.turn() == Turn::Secrets)
    };
    Ok(waiting(ctx, caller).await?.iter().any(is_unopened))
}

fn set_prompt(ctx: &mut Context<'_>, caller: &mut Caller, prompt: Option<Prompt>) {
    if std::mem::replace(&mut caller.chat.prompt, prompt) != prompt {
        ctx.store.save_chat(caller.here(), &caller.chat);
    }
}

/// Tells whether there was one.
pub fn drop_prompt(ctx: &mut Context<'_>, caller: &mut Caller) -> bool {
    let had_prompt = caller.chat.prompt.is_some();
    set_prompt(ctx, caller, None);
    had_prompt
}

/// The duel that was promised the caller's next number, if it still wants it.
async fn prompted(ctx: &mut Context<'_>, caller: &Caller) -> Result<Option<LiveGame>> {
    let Some(Prompt::SecretFor(game)) = caller.chat.prompt else { return Ok(None) };
    Ok(ctx.store.table(game).await?.filter(|table| open_seat(table, caller).is_some()))
}

/// Whether the caller has been asked for a secret that is still wanted.
pub async fn is_asked_for(ctx: &mut Context<'_>, caller: &Caller) -> Result<bool> {
    Ok(match caller.chat.prompt {
        Some(Prompt::Secret) => !waiting(ctx, caller).await?.is_empty(),
        _ => prompted(ctx, caller).await?.is_some(),
    })
}

/// The link behind `✉️`.
pub async fn ask(ctx: &mut Context<'_>, caller: &mut Caller, game: GameId) -> Result {
    let mut table = ctx.store.table(game).await?.ok_or(Refusal::LinkInvalid)?;
    let (duel, side) = duel::seat(&mut table, caller).map_err(|_| Refusal::NotYourGame)?;
    if duel.board().has_begun() {
        return Err(Illegal::SecretsLocked.into());
    }
    set_prompt(ctx, caller, Some(Prompt::SecretFor(game)));
    ctx.reply(caller, render::secret::ask(ctx.render(caller), duel.board(), side));
    Ok(())
}

/// `/secret`, or a number that nothing else in the private chat could mean.
pub async fn typed(ctx: &mut Context<'_>, caller: &mut Caller, text: &str, pace: Pace) -> Result {
    if caller.in_group() {
        let refusal =
            if text.is_empty() { Refusal::SecretIsPrivate } else { Refusal::SecretInGroup };
        return Err(refusal.into());
    }
    let mut tables = match prompted(ctx, caller).await? {
        Some(table) => vec![table],
        None => waiting(ctx, caller).await?,
    };
    tables.retain(|table| pace == Pace::Fine || duel::is_owed_by(table, caller.player.id));
    let first = match &tables[..] {
        [] => return Err(why_unwanted(ctx, caller).await?.into()),
        [only] if text.is_empty() => return ask(ctx, caller, only.id).await,
        _ if text.is_empty() => {
            set_prompt(ctx, caller, Some(Prompt::Secret));
            ctx.reply(caller, render::secret::ask_for_any(ctx.render(caller)));
            return Ok(());
        }
        [first, ..] => first,
    };
    let mut lengths =
        Length::all().filter(|&l| tables.iter().any(|table| table.game.length() == l));
    let length =
        lengths.find(|&length| moves::code(text, length).is_ok()).unwrap_or(first.game.length());
    let secret = moves::code(text, length)?;
    tables.retain(|table| table.game.length() == length);
    if let [_] = tables[..] {
        return set(ctx, caller, tables.remove(0), secret).await;
    }
    set_prompt(ctx, caller, Some(Prompt::WhichDuel(secret)));
    let duels = tables.iter().filter_map(|table| {
        let (board, side) = open_seat(table, caller)?;
        Some((table.id, &board.duelists[side.other()], table.group().map(|group| &group.title)))
    });
    ctx.reply(caller, render::secret::which(ctx.render(caller), duels));
    Ok(())
}

async fn why_unwanted(ctx: &mut Context<'_>, caller: &Caller) -> Result<Refusal> {
    let tables = ctx.store.tables_of(caller.player.id).await?;
    let is_duelling = tables.iter().any(|table| matches!(table.game, Game::Duel(_)));
    Ok(if is_duelling { Refusal::Rules(Illegal::SecretsLocked) } else { Refusal::NoSecretWanted })
}

/// The answer to "which duel?".
pub async fn use_typed(ctx: &mut Context<'_>, caller: &mut Caller, table: LiveGame) -> Result {
    let Some(Prompt::WhichDuel(secret)) = caller.chat.prompt else {
        return Err(Refusal::StaleButton.into());
    };
    set(ctx, caller, table, secret).await
}

pub async fn set_typed(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    table: LiveGame,
    text: &str,
) -> Result {
    if caller.in_group() {
        return Err(Refusal::SecretInGroup.into());
    }
    let secret = moves::code(text, table.game.length())?;
    set(ctx, caller, table, secret).await
}

async fn set(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    mut table: LiveGame,
    secret: Code,
) -> Result {
    let (duel, side) = duel::seat(&mut table, caller)?;
    let event = duel.set_secret(side, secret, ctx.now())?;
    drop_prompt(ctx, caller);
    let group = table.group().map(|group| &group.title);
    let content = render::secret::set(ctx.render(caller), secret, is_replaceable(&table), group);
    let letter = ctx.letter_to(caller, content);
    ctx.send(OutgoingMessage { priority: Priority::Vital, ..letter });
    boards::settle(ctx, table, Some(caller), Some(event)).await
}
