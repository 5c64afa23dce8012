//! A move from a page, which must be neither a retry nor stale, and a player's notes.

use super::{
    access::Token,
    ask::{Action, MoveForm},
    games::{self, Screen},
};
use crate::{
    chat::{Context, Refusal, Result, app::Change, parse::AnswerProblem},
    engine::publish,
    game::{Answer, Forfeit, Guess, Illegal, Move, Reply, Time},
    store::LiveGame,
    usecases::{Actor, Command},
};

pub async fn make(
    ctx: &mut Context<'_>,
    actor: &Actor,
    token: Token,
    form: &MoveForm,
) -> Result<Screen> {
    let Some(mut game) = games::find(ctx, actor, token).await? else {
        return match form.action {
            Action::Again => {
                games::run(ctx, actor, Command::PlayAgainInApp(token.game), None).await
            }
            // Perhaps by this very move, whose answer was lost.
            _ => games::finished(ctx, actor, token.game).await,
        };
    };
    let (player, version) = (actor.person.player.id, game.version());
    let own = game.app_state(player);
    let is_repeat = match form.action {
        Action::Again => return Err(Illegal::Outdated.into()),
        Action::Accept => game.state().seat(player).is_some(),
        Action::Hint => own.is_some_and(|own| own.hint_version == Some(version)),
        _ => false,
    };
    if is_repeat || own.is_some_and(|own| own.key == form.key) {
        return games::open(ctx, actor, token).await;
    }
    let current = own.map_or(version, |own| own.oldest_version)..=version;
    if form.action != Action::Accept && !form.version.is_some_and(|seen| current.contains(&seen)) {
        return Err(Illegal::Outdated.into());
    }
    let command = command(&game, form, ctx.tx.wall)?;
    // A refusal undoes this with the rest.
    if let Some(own) = game.app_state_mut(player) {
        own.key.clone_from(&form.key);
        own.hint_version = (form.action == Action::Hint).then_some(version);
        ctx.tx.store.save_game(&game).await?;
    }
    // The move may have overtaken its page's acknowledgement of this board.
    if form.version == Some(version) {
        publish::start_clocks(ctx, game.id).await?;
    }
    // A group's challenge is accepted in that group.
    let group = game.surfaces.iter().find(|surface| surface.chat.is_group());
    let actor = Actor { surface: group.unwrap_or(&actor.surface).clone(), ..actor.clone() };
    games::run(ctx, &actor, command, Some(token)).await
}

fn command(game: &LiveGame, form: &MoveForm, wall: Time) -> Result<Command> {
    let code = form.code.ok_or(Refusal::NotUnderstood);
    let made = match form.action {
        Action::Hint => return Ok(Command::Hint { game: game.id, step: None }),
        Action::Accept => return Ok(Command::Accept(game.id)),
        Action::Again => return Ok(Command::PlayAgainInApp(game.id)),
        Action::Guess | Action::Claim => {
            // In whole seconds, as Telegram will date the keeper's answer to it.
            let dated = Time(wall.0 - wall.0 % 1000);
            Move::Guess(Guess { code: code?, is_claim: form.action == Action::Claim, dated })
        }
        Action::Secret => Move::SetSecret(code?),
        Action::Answer => {
            let (bulls, cows) = form.bulls.zip(form.cows).ok_or(Refusal::NotUnderstood)?;
            let answer = Answer::new(bulls, cows, game.state().length());
            let answer = answer.map_err(AnswerProblem::Impossible)?;
            Move::Answer(Reply { answer, step: None, dated: None })
        }
        Action::TakeBack => Move::TakeBack { step: game.state().step() },
        Action::GiveUp => Move::Forfeit(Forfeit::GaveUp),
    };
    Ok(Command::Play { game: game.id, made })
}

/// Stores a player's notes. A `_` leaves its cell as stored, so that two devices' marks add up.
pub async fn keep_notes(
    ctx: &mut Context<'_>,
    actor: &Actor,
    token: Token,
    notes: &str,
) -> Result<Screen> {
    let player = actor.person.player.id;
    let mut game = games::find(ctx, actor, token).await?.ok_or(Illegal::GameOver)?;
    let own = game.app_state_mut(player).ok_or(Illegal::NotAPlayer)?;
    let cells = notes.chars().zip(own.notes.chars().chain(std::iter::repeat('.')));
    own.notes = cells.map(|(sent, stored)| if sent == '_' { stored } else { sent }).collect();
    ctx.tx.store.save_game(&game).await?;
    ctx.changes.push(Change { game, summary: None, at: ctx.tx.now().game, only_for: Some(player) });
    Ok(Screen::Nothing)
}
