//! Guesses, claims and answers: from what was typed to the game that takes it.

use super::{
    Message, boards,
    context::{Caller, Context, Result},
    duel, give_up,
    limit::Pace,
    race,
    route::{Fit, Intent, route},
    secret, think,
};
use crate::{
    chat::{
        outgoing::{Note, OutgoingMessage},
        parse::{self, Shape},
        render::{
            Refusal,
            info::{self, Asked},
        },
    },
    game::{Answer, Code, Game, Illegal, Length, LiveGame},
};

/// A move as it was typed.
pub struct Typed<'a> {
    pub message: &'a Message,
    pub intent: Intent,
    pub text: &'a str,
    /// The step of the board that it replies to.
    pub step: Option<usize>,
}

impl Typed<'_> {
    pub fn code(&self, length: Length) -> Result<Code> {
        code(self.text, length)
    }

    pub fn answer(&self, length: Length) -> Result<Answer> {
        Ok(parse::answer(self.text, length).map_err(Refusal::Answer)?)
    }

    fn is_zero(&self) -> bool {
        parse::shape(self.text) == Shape::Zero
    }
}

pub fn code(text: &str, length: Length) -> Result<Code> {
    Ok(parse::code(text, length).map_err(|problem| Refusal::Code(problem, length))?)
}

/// The game that a message replies to, which then has it to itself.
pub async fn replied_to(
    ctx: &mut Context<'_>,
    caller: &Caller,
    message: &Message,
) -> Result<Option<(LiveGame, Note)>> {
    let (Some((id, _)), Some(_)) = (&message.reply_to, caller.origin.message) else {
        return Ok(None);
    };
    let Some(note) = ctx.store.note(caller.here(), *id).await? else { return Ok(None) };
    let table = ctx.live_table(note.game).await?;
    Ok(Some((table, note)))
}

/// Refuses a game that the caller has no part in.
pub fn check_own(table: &LiveGame, caller: &Caller) -> Result {
    match &table.game {
        Game::Race(_) => Ok(()),
        game if game.has_player(caller.player.id) => Ok(()),
        _ if caller.press.is_some() => Err(Refusal::NotYourButton.into()),
        _ => Err(Refusal::NotYourGame.into()),
    }
}

/// A move that is addressed to the bot.
pub async fn typed(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    message: &Message,
    intent: Intent,
    text: &str,
    pace: Pace,
) -> Result {
    let player = caller.player.id;
    let replied = replied_to(ctx, caller, message).await?;
    let note = replied.as_ref().map(|&(_, note)| note);
    let table = match replied {
        Some((table, _)) => table,
        None => match find_table(ctx, caller, intent, pace).await? {
            Some(table) => table,
            None => return secret::typed(ctx, caller, text, pace).await,
        },
    };
    check_own(&table, caller)?;
    let step = note.map(|note| note.step);
    let intent = match (intent, note.and_then(|note| note.asked).filter(|&(of, _)| of == player)) {
        (Intent::Text(_), Some((_, Asked::Guess))) => Intent::Guess,
        (Intent::Text(_), Some((_, Asked::Claim))) => Intent::Claim,
        (Intent::Text(_), Some((_, Asked::Answer))) => Intent::Answer,
        _ => intent,
    };
    if pace != Pace::Fine && !duel::is_owed_by(&table, player) {
        return Err(Refusal::TooFast.into());
    }
    let asked = match intent {
        Intent::Guess => Some(Asked::Guess),
        Intent::Claim => Some(Asked::Claim),
        Intent::Answer => Some(Asked::Answer),
        Intent::Text(_) | Intent::GiveUp => None,
    };
    match asked.filter(|_| text.is_empty()) {
        Some(_) if pace != Pace::Fine => Err(Refusal::TooFast.into()),
        Some(asked) => ask(ctx, caller, &table, asked),
        None => play(ctx, caller, table, &Typed { message, intent, text, step }).await,
    }
}

/// The game for a move that replies to no board. None means that it is a secret, typed in private.
async fn find_table(
    ctx: &mut Context<'_>,
    caller: &Caller,
    intent: Intent,
    pace: Pace,
) -> Result<Option<LiveGame>> {
    if intent == Intent::Text(Shape::Code) && secret::is_asked_for(ctx, caller).await? {
        return Ok(None);
    }
    let mut tables = ctx.tables_at_hand(caller).await?;
    tables.retain(|table| pace == Pace::Fine || duel::is_owed_by(table, caller.player.id));
    let has_game = tables.iter().any(|table| !matches!(table.game, Game::Challenge(_)));
    let routed = route(tables, caller.player.id, caller.here(), intent);
    let is_spare_number = match (&routed, intent) {
        (Some((_, priority)), Intent::Text(Shape::Code)) => *priority < Fit::Turn,
        (None, Intent::Text(Shape::Code | Shape::Short | Shape::Zero)) => true,
        _ => false,
    };
    if is_spare_number && !caller.in_group() && secret::is_wanted(ctx, caller).await? {
        return Ok(None);
    }
    let (table, _) = routed.ok_or(match intent {
        Intent::Text(Shape::Talk) => Refusal::NotUnderstood,
        Intent::Claim if has_game => Refusal::ClaimOutsideDuel,
        _ => Refusal::NoGame,
    })?;
    Ok(Some(table))
}

/// A number in a group's own talk. It counts only as a valid guess by a player whose turn it is.
pub async fn overheard(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    message: &Message,
    text: &str,
) -> Result {
    let intent = Intent::Text(Shape::Code);
    let tables = ctx.tables_at_hand(caller).await?;
    match route(tables, caller.player.id, caller.here(), intent) {
        Some((table, priority))
            if priority > Fit::Explains && code(text, table.game.length()).is_ok() =>
        {
            play(ctx, caller, table, &Typed { message, intent, text, step: None }).await
        }
        _ => Ok(()),
    }
}

/// A bare command, as the menu sends it, gets a forced reply.
fn ask(ctx: &mut Context<'_>, caller: &Caller, table: &LiveGame, asked: Asked) -> Result {
    match (&table.game, asked) {
        (Game::Duel(duel), _) => duel::check_can_be_asked(duel, caller, asked)?,
        (Game::Challenge(_), _) => return Err(Illegal::SecretsNotSet.into()),
        (_, Asked::Claim) => return Err(Refusal::ClaimOutsideDuel.into()),
        (Game::Think(think), _) => think::check_can_be_asked(think, asked)?,
        (_, Asked::Guess) => {}
        (_, Asked::Answer) => return Err(Illegal::NothingToAnswer.into()),
    }
    let note =
        Note { game: table.id, step: table.game.step(), asked: Some((caller.player.id, asked)) };
    let letter = ctx.letter_to(caller, info::ask(ctx.render(caller), &caller.player, asked));
    ctx.send(OutgoingMessage { note: Some(note), ..letter });
    Ok(())
}

async fn play(
    ctx: &mut Context<'_>,
    caller: &mut Caller,
    mut table: LiveGame,
    typed: &Typed<'_>,
) -> Result {
    let length = table.game.length();
    let is_plain_zero = typed.is_zero()
        && (typed.step.is_some() || give_up::is_on_the_screen(ctx, caller, &table).await?);
    match (&mut table.game, typed.intent) {
        (Game::Duel(_), _) => return duel::typed(ctx, caller, table, typed).await,
        (Game::Challenge(_), _) => return Err(Illegal::SecretsNotSet.into()),
        (_, Intent::Claim) => return Err(Refusal::ClaimOutsideDuel.into()),
        (Game::Think(game), _) => think::typed(game, typed)?,
        (_, Intent::Answer) => return Err(Illegal::NothingToAnswer.into()),
        (Game::Solo(solo), _) if is_plain_zero => solo.give_up(),
        // It may be meant for another game, and a stray one shouldn't cost the day's only go.
        (Game::Solo(_) | Game::Daily(_), _) if typed.is_zero() => {
            return give_up::ask(ctx, caller, table, None);
        }
        (Game::Solo(solo), _) => solo.guess(typed.code(length)?)?,
        (Game::Daily(daily), _) => {
            // Telegram's clock may be ahead of ours.
            daily.guess(typed.code(length)?, ctx.now(), typed.message.dated.min(ctx.wall))?;
        }
        (Game::Race(_), _) => return race::guess(ctx, caller, table, typed.code(length)?).await,
    }
    boards::settle(ctx, table, Some(caller), None).await
}

pub async fn answer_button(
    ctx: &mut Context<'_>,
    caller: &Caller,
    mut table: LiveGame,
    step: usize,
    (bulls, cows): (u8, u8),
) -> Result {
    check_own(&table, caller)?;
    let answer = Answer::new(bulls, cows, table.game.length()).map_err(|_| Refusal::StaleButton)?;
    match &mut table.game {
        Game::Think(think) => think.answer(answer, Some(step))?,
        _ => return duel::answer_button(ctx, caller, table, answer, step).await,
    }
    boards::settle(ctx, table, Some(caller), None).await
}
