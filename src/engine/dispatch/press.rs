//! Button presses, each to its handler.

use super::enter;
use crate::{
    chat::{
        action::{Action, GameAction, Menu},
        parse::TopOptions,
        render::{Refusal, info},
    },
    engine::{
        Press,
        admin::{self, AdminAction},
        challenge,
        context::{Caller, Context, Result},
        daily, duel, give_up,
        limit::Pace,
        moves, privacy, race, replay, secret, solo, think, top,
    },
    game::{Contest, GameId, Span},
};

pub async fn handle(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    press: &Press,
    pace: Pace,
) -> Result {
    enter(ctx, caller).await?;
    let action = press.action.ok_or(Refusal::StaleButton)?;
    match action {
        Action::Game(game, action) => on_game_button(ctx, caller, game, action, pace).await,
        _ if pace != Pace::Fine => Err(Refusal::TooFast.into()),
        Action::Open(menu) => on_menu(ctx, caller, menu).await,
        Action::Seek(seek, terms) => challenge::seek(ctx, caller, seek, terms).await,
        Action::Again(game) => replay::again(ctx, caller, game).await,
        Action::Review(game) => replay::review(ctx, caller, game).await,
        Action::Top(tab) => top::turn(ctx, caller, tab).await,
        Action::Set(setting) => admin::wish(ctx, caller, AdminAction::Set(setting)).await,
        Action::Greet(language) => admin::wish(ctx, caller, AdminAction::Greet(language)).await,
        Action::Hide(hidden) => privacy::hide(ctx, caller, hidden).await,
        Action::Forget(player, asked) => privacy::forget(ctx, caller, player, asked).await,
        Action::Remember(player) => privacy::remember(ctx, caller, player),
    }
}

async fn on_menu(ctx: &mut Context<'_>, caller: &mut Caller, menu: Menu) -> Result {
    secret::drop_prompt(ctx, caller);
    match menu {
        Menu::Solo => solo::start(ctx, caller, None).await,
        Menu::Duel => challenge::command(ctx, caller, "", None).await,
        Menu::Think => think::start(ctx, caller, None).await,
        Menu::Daily => daily::start(ctx, caller).await,
        Menu::Race => race::start(ctx, caller, None).await,
        Menu::Top => top::show(ctx, caller, TopOptions::default()).await,
        Menu::Today => {
            let today =
                TopOptions { contest: Some(Contest::Daily), span: Some(Span::Day), global: false };
            top::show(ctx, caller, today).await
        }
        Menu::Rules => {
            ctx.reply(caller, info::rules(ctx.render(caller)));
            Ok(())
        }
    }
}

async fn on_game_button(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    game: GameId,
    action: GameAction,
    pace: Pace,
) -> Result {
    let table = ctx.store.table(game).await?.ok_or(Refusal::StaleButton)?;
    if pace != Pace::Fine && !duel::is_owed_by(&table, caller.player.id) {
        return Err(Refusal::TooFast.into());
    }
    // Any data can be sent from anywhere, so a button counts only where its game is played.
    if table.shown_in(caller.here()).is_none() && action != GameAction::UseSecret {
        return Err(Refusal::StaleButton.into());
    }
    match action {
        GameAction::Accept => challenge::accept(ctx, caller, table).await,
        GameAction::Decline => challenge::decline(ctx, caller, table).await,
        GameAction::Key(key) => secret::key(ctx, caller, table, key).await,
        GameAction::RandomSecret => secret::random(ctx, caller, table).await,
        GameAction::ShowSecret => secret::show(ctx, caller, table),
        GameAction::UseSecret => secret::use_typed(ctx, caller, table).await,
        GameAction::Answer { step, bulls, cows } => {
            moves::answer_button(ctx, caller, table, step, (bulls, cows)).await
        }
        GameAction::TakeBack { step } => think::take_back(ctx, caller, table, step).await,
        GameAction::Hint { step } => solo::hint(ctx, caller, table, Some(step)),
        GameAction::GiveUp(restart) => give_up::ask(ctx, caller, table, restart),
        GameAction::Quit(restart) => give_up::confirm(ctx, caller, table, restart).await,
        GameAction::PlayOn => give_up::play_on(ctx, caller, table),
    }
}
