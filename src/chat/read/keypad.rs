//! Guessing by keypad. A tap changes only the tapper's draft, which nobody else sees.

use super::{Read, play};
use crate::{
    chat::{Context, Refusal, action::Tap, incoming::Caller, render, select},
    game::{Code, Guess, Illegal, Move},
    store::LiveGame,
    usecases::Command,
};

/// `board` is the number of the board that the button is on.
pub async fn tap(
    ctx: &mut Context<'_>,
    caller: &Caller,
    mut game: LiveGame,
    board: u32,
    tap: Tap,
) -> Read {
    let (player, length) = (caller.player.id, game.state().length());
    select::check_own(&game, caller)?;
    match tap {
        Tap::Open => {}
        Tap::Correct => game.state().check_keeper(player)?,
        Tap::Key(_) | Tap::Play | Tap::Claim => {
            game.state().check_guesser(player, tap == Tap::Claim)?
        }
    }
    let is_played_here = game.chat_of(player) == caller.here();
    let surface =
        game.surface_mut(caller.here()).filter(|_| is_played_here).ok_or(Illegal::Outdated)?;
    if surface.board != board {
        return Err(Refusal::OldBoard.into());
    }
    surface.message = caller.pressed_message();
    surface.has_keypad = true;
    surface.shows_answers |= tap == Tap::Correct;

    let mut draft = game.take_draft(player);
    let read = match tap {
        Tap::Open | Tap::Correct => Ok(Some(Command::Show(game.id))),
        Tap::Key(key) => {
            key.apply(&mut draft, length)?;
            ctx.toast(render::secret::draft_toast(&draft, length));
            Ok(None)
        }
        Tap::Play | Tap::Claim => {
            let code = Code::new(&draft).ok().filter(|code| code.length() == length);
            let code = code.ok_or(Refusal::DraftUnfinished)?;
            play(
                game.id,
                Move::Guess(Guess { code, is_claim: tap == Tap::Claim, dated: ctx.tx.wall }),
            )
        }
    };
    game.drafts.push((player, draft));
    ctx.tx.store.save_game(&game).await?;
    read
}
