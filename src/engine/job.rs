//! Slow work, done away from the engine: searches, pictures, and questions to Telegram.
//!
//! A job is stored with the request that wants it. Its result comes back as a request, and is
//! dropped if the game has moved on.

use serde::{Deserialize, Serialize};

use super::{
    admin::{self, AdminAction},
    boards,
    context::{Caller, Context, Result},
    duel, solo, think,
};
use crate::{
    chat::{
        outgoing::{OutgoingMessage, Serial},
        render::{self, Refusal},
    },
    game::{
        ChatId, Code, GameId, Hint, Length, Level, Player, PlayerId, Record, Row, Transcript,
        Variant,
    },
    i18n::Language,
    solver::Review,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    pub id: Serial,
    pub(super) caller: Option<Caller>,
    pub task: Task,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Task {
    Calculate(Calculation),
    /// Asks Telegram whether this player is an admin now.
    CheckAdmin {
        group: ChatId,
        player: PlayerId,
        wish: AdminAction,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Calculation {
    Hint {
        game: GameId,
        variant: Variant,
        rows: Vec<Row>,
    },
    /// The bot's next guess. There is no secret here for it to peek at.
    Guess {
        game: GameId,
        level: Level,
        length: Length,
        rows: Vec<Row>,
        seed: u64,
    },
    Review(Transcript),
    Card {
        of: Player,
        record: Record,
        language: Language,
    },
}

pub enum Output {
    Hint(Hint),
    Guess(Option<Code>),
    Review(Review),
    Picture(Vec<u8>),
    IsAdmin(bool),
    Failed,
}

impl Job {
    /// The player whose action asked for it.
    pub fn player(&self) -> Option<PlayerId> {
        self.caller.as_ref().map(|caller| caller.player.id)
    }

    pub(super) fn concerns(&self, player: PlayerId) -> bool {
        self.player() == Some(player)
            || matches!(&self.task, Task::Calculate(Calculation::Card { of, .. }) if of.id == player)
    }
}

pub(super) async fn done(
    ctx: &mut Context<'_>,
    caller: Option<&Caller>,
    task: &Task,
    output: &Output,
) -> Result {
    match (task, caller) {
        (Task::Calculate(Calculation::Guess { game, rows, .. }), _) => {
            let guess = if let Output::Guess(guess) = output { *guess } else { None };
            let Some(mut table) = ctx.store.table(*game).await? else { return Ok(()) };
            if think::take_guess(&mut table, rows, guess) {
                return boards::settle(ctx, table, caller, None).await;
            }
            duel::take_bots_guess(ctx, table, caller, rows, guess).await
        }
        (Task::Calculate(calculation), Some(caller)) => {
            calculated(ctx, caller, calculation, output).await
        }
        (&Task::CheckAdmin { wish, .. }, Some(caller)) => {
            admin::checked(ctx, caller, wish, output).await
        }
        (_, None) => Ok(()),
    }
}

async fn calculated(
    ctx: &mut Context<'_>,
    caller: &Caller,
    calculation: &Calculation,
    output: &Output,
) -> Result {
    let render = ctx.render(caller);
    match (calculation, output) {
        (Calculation::Hint { game, rows, .. }, &Output::Hint(hint)) => {
            return solo::take_hint(ctx, caller, *game, rows, hint).await;
        }
        (Calculation::Review(transcript), Output::Review(review)) => {
            ctx.reply(
                caller,
                render::review::review(render, &caller.player.name, transcript.kind, review),
            );
        }
        // The caption is worth having even without its picture.
        (Calculation::Card { of, record, .. }, _) => {
            let picture = if let Output::Picture(png) = output { Some(png.clone()) } else { None };
            let letter =
                ctx.letter_to(caller, render::card::caption(render, &of.name, record, ctx.today()));
            ctx.send(OutgoingMessage { picture, owner: Some(of.id), ..letter });
        }
        _ => return Err(Refusal::Sorry.into()),
    }
    Ok(())
}
