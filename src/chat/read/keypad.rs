//! Guessing by keypad. A tap changes only the tapper's draft, which nobody else sees.

use super::{Read, play};
use crate::{
    chat::{Context, Refusal, action::Tap, incoming::Caller, render, select},
    game::{Code, Guess, Illegal, Key, Move},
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
    // Until a newer board has arrived, the old keypad is all that a player on the clock has.
    if surface.board == board {
        surface.message = caller.pressed_message();
    } else if surface.message.is_some() || !surface.has_keypad {
        return Err(Refusal::OldBoard.into());
    }
    surface.has_keypad = true;
    surface.shows_answers |= tap == Tap::Correct;

    let mut draft = game.take_draft(player);
    let was_asked = game.claiming.extract_if(.., |asked| *asked == player).count() > 0;
    let read = match tap {
        Tap::Key(Key::Digit(_)) if draft.len() == length.get() => {
            ctx.alert(render::keypad::full(ctx.renderer(caller), &draft, length));
            Ok(None)
        }
        Tap::Open | Tap::Correct => Ok(Some(Command::Show(game.id))),
        Tap::Key(key) => {
            key.apply(&mut draft, length)?;
            ctx.toast(render::secret::draft_toast(&draft, length));
            Ok(None)
        }
        Tap::Play | Tap::Claim => {
            let code = Code::new(&draft).ok().filter(|code| code.length() == length);
            let code = code.ok_or(Refusal::DraftUnfinished)?;
            let is_claim = tap == Tap::Claim;
            if is_claim && !was_asked {
                game.claiming.push(player);
                ctx.alert(render::keypad::claim_question(ctx.renderer(caller), code));
                Ok(None)
            } else {
                play(game.id, Move::Guess(Guess { code, is_claim, dated: ctx.tx.wall }))
            }
        }
    };
    game.drafts.push((player, draft));
    ctx.tx.store.save_game(&game).await?;
    read
}
