//! Button presses, each to its handler.

use super::{
    Read, admin, challenge, coach, give_up, inline, keypad, message, play, privacy, reply, secret,
    top, tournament,
};
use crate::{
    chat::{
        Context, Refusal,
        action::{Action, GameAction, HelpPage, Menu},
        incoming::{Caller, Press},
        invitation::Invitation,
        job::AdminAction,
        parse::TopOptions,
        render::{help, info},
    },
    game::{Answer, Code, Contest, Game, GameId, Guess, Illegal, Move, Reply, Span},
    usecases::{Command, review::Wanted},
};

pub async fn read(ctx: &mut Context<'_>, caller: &mut Caller, press: &Press) -> Read {
    ctx.enter(caller).await?;
    if let Some(invitation) = Invitation::decode(&press.data).filter(|_| !caller.is_over_limit) {
        return inline::accept(ctx, caller, &invitation).await;
    }
    match Action::decode(&press.data).ok_or(Illegal::Outdated)? {
        Action::Game(game, action) => game_button(ctx, caller, game, action).await,
        _ if caller.is_over_limit => Err(Refusal::TooFast.into()),
        action if caller.here().is_inline() && !action.is_on_a_result() => {
            Err(Illegal::Outdated.into())
        }
        Action::Open(_) | Action::Again(_) if caller.confined_to().is_some() => {
            Err(Refusal::OtherTopic.into())
        }
        Action::Open(menu) => menu_button(ctx, caller, menu).await,
        Action::Help(page) => {
            ctx.edit(caller, help::page(ctx.renderer(caller), page));
            Ok(None)
        }
        Action::Seek(seek, terms) => challenge::seek(caller, seek, terms),
        Action::Again(game) => Ok(Some(Command::PlayAgain(game))),
        Action::Review(game) => Ok(Some(Command::Review(Wanted::Game(game)))),
        Action::Coach(action) => coach::button(ctx, caller, action).await,
        Action::Tournament(id, action) => tournament::button(ctx, caller, id, action).await,
        Action::Top(tab) => top::turn(ctx, caller, tab).await,
        Action::Set(setting) => admin::request(ctx, caller, AdminAction::Set(setting)).await,
        Action::Greet(language) => admin::request(ctx, caller, AdminAction::Greet(language)).await,
        Action::CloseSeason { asked, is_confirmed } => {
            admin::request(ctx, caller, AdminAction::CloseSeason { asked, is_confirmed }).await
        }
        Action::Hide(hidden) => Ok(Some(Command::Hide(hidden))),
        Action::Forget(player, asked) => privacy::confirm(ctx, caller, player, asked),
        Action::Remember(player) => privacy::decline(ctx, caller, player),
    }
}

async fn menu_button(ctx: &mut Context<'_>, caller: &mut Caller, menu: Menu) -> Read {
    secret::stop_waiting(ctx, caller).await?;
    match menu {
        Menu::Solo => Ok(Some(Command::StartSolo(None))),
        Menu::Duel => challenge::duel(ctx, caller, "", None).await,
        Menu::Think => Ok(Some(Command::StartThink(None))),
        Menu::Daily => Ok(Some(message::daily(caller))),
        Menu::Race => Ok(Some(Command::StartRace(None))),
        Menu::Top => top::show(ctx, caller, TopOptions::default()).await,
        Menu::Today => {
            let today =
                TopOptions { contest: Some(Contest::Daily), span: Some(Span::Day), global: false };
            top::show(ctx, caller, today).await
        }
        Menu::Help => reply(ctx, caller, help::page(ctx.renderer(caller), HelpPage::First)),
        Menu::Rules => reply(ctx, caller, info::rules(ctx.renderer(caller))),
    }
}

async fn game_button(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    id: GameId,
    action: GameAction,
) -> Read {
    let game = ctx.tx.store.game(id).await?.ok_or(Illegal::Outdated)?;
    if caller.is_over_limit && !game.state().awaits(caller.player.id) {
        return Err(Refusal::TooFast.into());
    }
    // Any data can be sent from anywhere, so a button counts only where its game is played.
    let works_anywhere = match action {
        GameAction::GiveUp(None) | GameAction::Quit(None) | GameAction::PlayOn => {
            matches!(game.state(), Game::Solo(_)) && !caller.here().is_inline()
        }
        _ => action == GameAction::UseSecret,
    };
    if game.surface(caller.here()).is_none() && !works_anywhere {
        return Err(Illegal::Outdated.into());
    }
    let length = game.state().length();
    match action {
        GameAction::Accept => Ok(Some(Command::Accept(id))),
        GameAction::Decline => challenge::decline(&game),
        GameAction::Key(key) => play(id, Move::Key(key)),
        GameAction::RandomSecret => play(id, Move::SetSecret(Code::random(length, ctx.tx.rng))),
        GameAction::ShowSecret => secret::show(ctx, caller, &game),
        GameAction::UseSecret => secret::use_typed(caller, id),
        GameAction::Answer { step, bulls, cows } => {
            let answer = Answer::new(bulls, cows, length).map_err(|_| Illegal::Outdated)?;
            play(id, Move::Answer(Reply { answer, step: Some(step), dated: None }))
        }
        GameAction::Offered { to, .. } if to != caller.player.id => {
            Err(Refusal::NotYourButton.into())
        }
        GameAction::Offered { to, step, .. } if step != game.state().moves_of(to) => {
            Err(Illegal::Outdated.into())
        }
        GameAction::Offered { code, is_claim, .. } => {
            play(id, Move::Guess(Guess { code, is_claim, dated: ctx.tx.wall }))
        }
        GameAction::Keypad { board, tap } => keypad::tap(ctx, caller, game, board, tap).await,
        GameAction::TakeBack { step } => play(id, Move::TakeBack { step }),
        GameAction::Hint { step } => Ok(Some(Command::Hint { game: id, step: Some(step) })),
        GameAction::GiveUp(restart) => give_up::button(ctx, caller, game, restart).await,
        GameAction::Quit(restart) => give_up::confirm(ctx, caller, &game, restart).await,
        GameAction::PlayOn => give_up::play_on(ctx, caller, game).await,
    }
}
