//! Giving up: at once by command, and after a question by button.

use super::{Read, admin, play, redraw, reply};
use crate::{
    chat::{ChatRefusal, Context, Result, incoming::Caller, job::AdminAction, render, select},
    game::{Forfeit, Illegal, Length, Move},
    store::{LiveGame, Surface},
    usecases::Command,
};

/// `/giveup`. It can't be undone, so unless it plainly means one game, it asks first.
pub async fn command(ctx: &mut Context, caller: &Caller) -> Read {
    let (game, is_plain) = select::for_give_up(ctx, caller).await?;
    if !is_plain {
        return button(ctx, caller, game, None).await;
    }
    select::check_own(&game, caller)?;
    let player = caller.player.id;
    match game.state().race() {
        // A starter who races may mean only their own board.
        Some(race) if race.may_stop(player) && race.is_racing(player) => {
            ask(ctx, caller, game, None)
        }
        Some(race) if race.racer(player).is_none() => stop_race(ctx, caller, &game).await,
        _ => play(game.id, Move::Forfeit(Forfeit::GaveUp)),
    }
}

/// For anyone but its starter, Telegram is asked whether they are an admin.
async fn stop_race(ctx: &mut Context, caller: &Caller, game: &LiveGame) -> Read {
    if game.state().is_anothers_race(caller.player.id) {
        return admin::request(ctx, caller, AdminAction::StopRace(game.id)).await;
    }
    Ok(Some(Command::StopRace(game.id)))
}

pub async fn confirm_stop(ctx: &mut Context, caller: &Caller, game: LiveGame) -> Read {
    check_asked(&game, caller)?;
    stop_race(ctx, caller, &game).await
}

/// Asks first: the phrase may not be meant.
pub async fn phrase(ctx: &mut Context, caller: &Caller) -> Read {
    let (game, _) = select::for_give_up(ctx, caller).await?;
    if game.state().is_anothers_race(caller.player.id) {
        return Ok(None);
    }
    button(ctx, caller, game, None).await
}

/// `🏳️`
pub async fn button(
    ctx: &mut Context,
    caller: &Caller,
    game: LiveGame,
    restart: Option<Length>,
) -> Read {
    select::check_own(&game, caller)?;
    match game.state().race() {
        Some(race) if race.may_stop(caller.player.id) => {}
        Some(race) if race.racer(caller.player.id).is_some() => {
            game.state().check_guesser(caller.player.id, false)?
        }
        Some(_) if !caller.in_group() => return Err(Illegal::NotTheStarter.into()),
        Some(_) => return admin::request(ctx, caller, AdminAction::AskToStopRace(game.id)).await,
        None => {}
    }
    ask(ctx, caller, game, restart)
}

/// Asks someone who is known to have the right to end the game.
pub fn ask(
    ctx: &mut Context,
    caller: &Caller,
    mut game: LiveGame,
    restart: Option<Length>,
) -> Read {
    if is_on_keypad(&game, caller) {
        // A board has room for one question.
        game.inputs.iter_mut().for_each(|input| input.is_quitting = false);
    }
    game.input_mut(caller.player.id).is_quitting = true;
    ctx.tx.store.save_surfaces(&game);
    if is_on_keypad(&game, caller) {
        return Ok(Some(Command::Show(game.id)));
    }
    let (render, snapshot) = (ctx.renderer(caller), ctx.view(&game));
    let is_elsewhere = game.surface(caller.here()).is_none();
    let question =
        render::give_up::question(render, &snapshot, &caller.player, restart, is_elsewhere);
    reply(ctx, caller, question)
}

/// Then the board itself asks, which spares the group a message.
fn is_on_keypad(game: &LiveGame, caller: &Caller) -> bool {
    let is_pressed = |shown: &Surface| {
        shown.has_keypad && caller.press.is_some() && shown.message == caller.pressed_message()
    };
    game.state().has_player(caller.player.id) && game.surface(caller.here()).is_some_and(is_pressed)
}

fn check_asked(game: &LiveGame, caller: &Caller) -> Result {
    select::check_own(game, caller)?;
    let asked = game.inputs.iter().filter(|input| input.is_quitting).map(|input| input.player);
    match &Vec::from_iter(asked)[..] {
        asked if asked.contains(&caller.player.id) => Ok(()),
        [] => Err(Illegal::Outdated.into()),
        _ => Err(ChatRefusal::NotYourButton.into()),
    }
}

pub fn confirm(caller: &Caller, game: &LiveGame, restart: Option<Length>) -> Read {
    check_asked(game, caller)?;
    match restart {
        Some(length) => {
            Ok(Some(Command::Restart(game.id, Box::new(Command::StartSolo(Some(length))))))
        }
        None => play(game.id, Move::Forfeit(Forfeit::GaveUp)),
    }
}

pub fn play_on(ctx: &mut Context, caller: &Caller, mut game: LiveGame) -> Read {
    check_asked(&game, caller)?;
    game.input_mut(caller.player.id).is_quitting = false;
    ctx.tx.store.save_surfaces(&game);
    if is_on_keypad(&game, caller) {
        return Ok(Some(Command::Show(game.id)));
    }
    let (render, snapshot) = (ctx.renderer(caller), ctx.view(&game));
    redraw(ctx, caller, render::give_up::plays_on(render, &snapshot, &caller.player))
}
