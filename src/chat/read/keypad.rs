//! The keypad, for a guess or a secret. A tap changes only the tapper's draft, which nobody else
//! sees.

use super::{Read, play};
use crate::{
    chat::{
        ChatRefusal, Context, Result,
        callback::{Key, Tap},
        incoming::Caller,
        render, select,
    },
    game::{Code, Guess, Illegal, Length, Move, refuse_if},
    store::LiveGame,
    usecases::Command,
};

/// `board` is the number of the board that the button is on.
pub fn tap(ctx: &mut Context, caller: &Caller, mut game: LiveGame, board: u32, tap: Tap) -> Read {
    let (player, length) = (caller.player.id, game.state().length());
    select::check_own(&game, caller)?;
    match tap {
        Tap::Open => {}
        Tap::Correct => game.state().check_keeper(player)?,
        Tap::Key(_) | Tap::Play | Tap::Claim => {
            game.state().check_guesser(player, tap == Tap::Claim)?
        }
    }
    let is_race = game.state().race().is_some();
    let is_played_here = is_race || game.chat_of(player) == caller.here();
    let surface =
        game.surface_mut(caller.here()).filter(|_| is_played_here).ok_or(Illegal::Outdated)?;
    // Until a newer board has arrived, the old keypad is all that a player on the clock has. A
    // racer's must not stop working because someone else has called the board up.
    if surface.board == board {
        surface.message = caller.pressed_message();
    } else if !is_race && (surface.message.is_some() || !surface.has_keypad) {
        return Err(no!("no-old-board").into());
    }
    surface.has_keypad = true;
    surface.shows_answers |= tap == Tap::Correct;

    let (id, input) = (game.id, game.input_mut(player));
    let (was_asked, draft) = (std::mem::take(&mut input.is_claiming), &mut input.guess);
    let read = match tap {
        Tap::Key(Key::Digit(_)) if draft.len() == length.get() => {
            let draft = render::secret::draft_toast(draft, length);
            ctx.alert(t!(ctx.renderer(caller), "toast-draft-full", draft));
            Ok(None)
        }
        Tap::Open | Tap::Correct => Ok(Some(Command::Show(id))),
        Tap::Key(key) => press(ctx, key, draft, length).map(|()| None),
        Tap::Play | Tap::Claim => {
            let code = Code::new(draft).ok().filter(|code| code.length() == length);
            // A second tap on `✅` must not hide the answer to the first.
            if is_race && draft.is_empty() {
                ctx.alert_own_rows(caller, &game);
                return Ok(None);
            }
            let code = code.ok_or(no!("no-draft-unfinished"))?;
            let is_claim = tap == Tap::Claim;
            if is_claim && !was_asked {
                input.is_claiming = true;
                ctx.alert(t!(ctx.renderer(caller), "toast-claim", code = code.to_string()));
                Ok(None)
            } else {
                play(id, Move::Guess(Guess { code, is_claim, dated: ctx.tx.wall }))
            }
        }
    };

    ctx.tx.store.save_surfaces(&game);
    read
}

/// A secret is set by its last digit.
pub fn tap_secret(ctx: &mut Context, caller: &Caller, mut game: LiveGame, key: Key) -> Read {
    let (duel, _) = game.state().seat(caller.player.id).ok_or(Illegal::NotAPlayer)?;
    refuse_if(duel.has_begun(), Illegal::SecretsLocked)?;
    let (length, draft) = (duel.terms.length, &mut game.input_mut(caller.player.id).secret);
    press(ctx, key, draft, length)?;
    let secret = Code::new(draft).ok().filter(|code| code.length() == length);
    ctx.tx.store.save_surfaces(&game);
    secret.map_or(Ok(None), |secret| play(game.id, Move::SetSecret(secret)))
}

/// Changes a draft, and shows it to its owner.
fn press(ctx: &mut Context, key: Key, draft: &mut Vec<u8>, length: Length) -> Result {
    match key {
        Key::Digit(digit) if draft.contains(&digit) => {
            return Err(ChatRefusal::DigitTaken(digit).into());
        }
        Key::Digit(digit) => draft.push(digit),
        Key::Erase => drop(draft.pop()),
    }
    ctx.toast(render::secret::draft_toast(draft, length));
    Ok(())
}
