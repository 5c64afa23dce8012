//! Button presses, each to its handler.

use super::{
    Read, admin, challenge, coach, give_up, inline, keypad, message, play, privacy, redraw, secret,
    top, tournament,
};
use crate::{
    chat::{
        ChatRefusal, Context,
        callback::{Callback, GameCallback, Menu, Starter},
        command::SlashCommand,
        incoming::{Caller, Press},
        invitation::Invitation,
        job::AdminAction,
        parse::TopOptions,
        render::info,
    },
    game::{Answer, Code, Contest, GameId, Guess, Illegal, KeepersAnswer, Move, Span, refuse_if},
    usecases::{Command, RaceOrder, Refusal, replay, review::Wanted},
};

pub async fn read(ctx: &mut Context, caller: &mut Caller, press: &Press) -> Read {
    ctx.enter(caller).await?;
    if let Some(invitation) = Invitation::decode(&press.data).filter(|_| !caller.is_over_limit) {
        return inline::accept(ctx, caller, &invitation).await;
    }
    match Callback::decode(&press.data).ok_or(Illegal::Outdated)? {
        Callback::Game(game, action) => game_button(ctx, caller, game, action).await,
        _ if caller.is_over_limit => Err(Refusal::TooFast.into()),
        action if caller.here().is_inline() && !action.is_on_a_result() => {
            Err(Illegal::Outdated.into())
        }
        Callback::Open(_) | Callback::Seek(..) | Callback::Again(_) | Callback::Start(..)
            if caller.confined_to().is_some() =>
        {
            Err(no!("no-other-topic").into())
        }
        Callback::Forget(of, _) | Callback::Remember(of) if of != caller.player.id => {
            Err(ChatRefusal::NotYourButton.into())
        }
        Callback::Open(menu) => menu_button(ctx, caller, menu).await,
        Callback::Help(page) => redraw(ctx, caller, info::help(ctx.renderer(caller), page)),
        Callback::Rules => {
            ctx.alert(t!(ctx.renderer(caller), "rules-in-brief"));
            Ok(None)
        }
        Callback::Seek(seek, terms) => challenge::seek(caller, seek, terms),
        Callback::Start(kind, length) => Ok(Some(match (kind, Some(length)) {
            (Starter::Solo, length) => Command::StartSolo(length),
            (Starter::Lesson, length) => Command::StartLesson(length),
            (Starter::Think, length) => Command::StartThink(length),
            (Starter::Race, length) => {
                Command::StartRace(RaceOrder { length, ..RaceOrder::default() })
            }
        })),
        Callback::Result(game) => inline::result(ctx, caller, game).await,
        Callback::Again(game) => {
            replay::check_unused(&mut ctx.tx, &caller.actor(), game).await?;
            Ok(Some(Command::PlayAgain(game)))
        }
        Callback::Review(game) => Ok(Some(Command::Review(Wanted::Game(game)))),
        Callback::Coach(action) => coach::button(ctx, caller, action).await,
        Callback::Tournament(id, action) => tournament::button(ctx, caller, id, action).await,
        Callback::Top(tab) => top::turn(ctx, caller, tab).await,
        Callback::Set(setting) => admin::request(ctx, caller, AdminAction::Set(setting)).await,
        Callback::Greet(language) => {
            admin::request(ctx, caller, AdminAction::Greet(language)).await
        }
        Callback::CloseSeason { asked, is_confirmed } => {
            admin::request(ctx, caller, AdminAction::CloseSeason { asked, is_confirmed }).await
        }
        Callback::Hide(hidden) => Ok(Some(Command::Hide(hidden))),
        Callback::Forget(_, asked) => privacy::confirm(ctx, asked),
        Callback::Remember(_) => {
            redraw(ctx, caller, sentence!(ctx.renderer(caller), "forget-kept"))
        }
    }
}

/// Most do what a command does with no options.
async fn menu_button(ctx: &mut Context, caller: &mut Caller, menu: Menu) -> Read {
    secret::stop_waiting(ctx, caller).await?;
    let command = match menu {
        Menu::Solo => SlashCommand::New,
        Menu::Duel => SlashCommand::Duel,
        Menu::Think => SlashCommand::Think,
        Menu::Daily => SlashCommand::Daily,
        Menu::Race => SlashCommand::Race,
        Menu::Top => SlashCommand::Top,
        Menu::Help => SlashCommand::Help,
        Menu::Rules => SlashCommand::Rules,
        Menu::Today => {
            let (contest, span) = (Some(Contest::Daily), Some(Span::Day));
            return top::show(ctx, caller, TopOptions { contest, span, global: false }).await;
        }
        Menu::Languages => return redraw(ctx, caller, info::with_languages(ctx.renderer(caller))),
    };
    message::command_of(ctx, caller, command, "").await
}

async fn game_button(ctx: &mut Context, caller: &Caller, id: GameId, action: GameCallback) -> Read {
    let game = ctx.tx.store.game(id).await?.ok_or(Illegal::Outdated)?;
    refuse_if(caller.is_over_limit && !game.state().awaits(caller.player.id), Refusal::TooFast)?;
    // Any data can be sent from anywhere, so a button counts only where its game is played.
    let works_anywhere = match action {
        GameCallback::GiveUp(None) | GameCallback::Quit(None) | GameCallback::PlayOn => {
            game.state().scored_solo().is_some() && !caller.here().is_inline()
        }
        _ => action == GameCallback::UseSecret,
    };
    refuse_if(game.surface(caller.here()).is_none() && !works_anywhere, Illegal::Outdated)?;
    let length = game.state().length();
    match action {
        GameCallback::Accept => Ok(Some(Command::Accept(id))),
        GameCallback::Decline => challenge::decline(&game),
        GameCallback::SetTerms(terms) => play(id, Move::SetTerms(terms)),
        GameCallback::ClaimWin => play(id, Move::ClaimWin),
        GameCallback::Key(key) => keypad::tap_secret(ctx, caller, game, key),
        GameCallback::RandomSecret => {
            play(id, Move::SetSecret(Code::random(length, &mut ctx.tx.rng)))
        }
        GameCallback::ShowSecret => secret::show(ctx, caller, &game),
        GameCallback::ShowRows => {
            ctx.alert_own_rows(caller, &game);
            Ok(None)
        }
        GameCallback::StopRace => give_up::confirm_stop(ctx, caller, game).await,
        GameCallback::UseSecret => secret::use_typed(caller, id),
        GameCallback::Answer { step, bulls, cows } => {
            let answer = Answer::new(bulls, cows, length).map_err(|_| Illegal::Outdated)?;
            play(id, Move::Answer(KeepersAnswer { answer, step: Some(step), dated: None }))
        }
        GameCallback::Offered { to, .. } if to != caller.player.id => {
            Err(ChatRefusal::NotYourButton.into())
        }
        GameCallback::Offered { to, step, .. } if step != game.state().rows_of(to).len() => {
            Err(Illegal::Outdated.into())
        }
        GameCallback::Offered { code, is_claim, .. } => {
            play(id, Move::Guess(Guess { code, is_claim, dated: ctx.tx.wall }))
        }
        GameCallback::Keypad { board, tap } => keypad::tap(ctx, caller, game, board, tap),
        GameCallback::TakeBack { step } => play(id, Move::TakeBack { step }),
        GameCallback::Hint { step } => Ok(Some(Command::Hint { game: id, step: Some(step) })),
        GameCallback::GiveUp(restart) => give_up::button(ctx, caller, game, restart).await,
        GameCallback::Quit(restart) => give_up::confirm(caller, &game, restart),
        GameCallback::PlayOn => give_up::play_on(ctx, caller, game),
    }
}
