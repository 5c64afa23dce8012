//! Finding two players for a duel: in a group, by a link, from the queue, or the bot.

use rand::RngExt;

use super::{
    Message, Other, boards,
    context::{Caller, Context, Result},
    give_up::give_up,
    moves,
};
use crate::{
    chat::{
        action::Seek,
        parse::{self, Opponent},
        render::{self, Refusal},
    },
    game::{
        Challenge, Code, Game, GameId, Illegal, Invitee, Length, Level, LiveGame, Place, PlayerId,
        Terms,
        duel::{Duel, Duelist, Event, Side},
    },
};

fn challenge_at(table: &LiveGame) -> Option<&Challenge> {
    if let Game::Challenge(challenge) = &table.game { Some(challenge) } else { None }
}

pub fn is_by(table: &LiveGame, player: PlayerId) -> bool {
    challenge_at(table).is_some_and(|challenge| challenge.challenger.id == player)
}

fn is_for(table: &LiveGame, caller: &Caller) -> bool {
    challenge_at(table).is_some_and(|c| c.names(caller.player.id, caller.username.as_deref()))
}

fn has_duel(tables: &[LiveGame]) -> bool {
    tables.iter().any(|table| matches!(table.game, Game::Duel(_)))
}

/// Refuses a caller who has a duel here, and returns their own open challenge.
async fn check_no_duel(ctx: &mut Context<'_>, caller: &Caller) -> Result<Option<LiveGame>> {
    let tables = ctx.tables_at_hand(caller).await?;
    if has_duel(&tables) {
        return Err(Refusal::AlreadyDuelling.into());
    }
    Ok(tables.into_iter().find(|table| is_by(table, caller.player.id)))
}

async fn check_free(ctx: &mut Context<'_>, caller: &Caller) -> Result {
    check_no_duel(ctx, caller).await?.map_or(Ok(()), |_| Err(Refusal::AlreadyChallenging.into()))
}

/// Frees the caller for a duel that is about to begin.
async fn make_free(ctx: &mut Context<'_>, caller: &Caller) -> Result {
    match check_no_duel(ctx, caller).await? {
        Some(own) => give_up(ctx, caller, own).await,
        None => Ok(()),
    }
}

/// `/duel`
pub async fn command(
    ctx: &mut Context<'_>,
    caller: &Caller,
    argument: &str,
    pointed_at: Option<&Other>,
) -> Result {
    let options = parse::duel_options(argument).map_err(Refusal::Option)?;
    let usual = caller.chat.settings.terms;
    let terms = Terms {
        length: options.length.unwrap_or(usual.length),
        manual: options.manual.unwrap_or(usual.manual),
        clock: options.clock.unwrap_or(usual.clock),
    };
    let against_bot = Terms { length: options.length.unwrap_or(Length::STANDARD), ..terms };
    let invitee = match (options.opponent, pointed_at) {
        (Some(Opponent::Bot(level)), _) => {
            return duel_bot(ctx, caller, level, against_bot, Side::First).await;
        }
        (Some(Opponent::Username(name)), _) if name.eq_ignore_ascii_case(&ctx.fixed.bot) => {
            return duel_bot(ctx, caller, Level::Master, against_bot, Side::First).await;
        }
        (Some(Opponent::Username(_)), _) if !caller.in_group() => {
            return Err(Refusal::NameInPrivate.into());
        }
        (Some(Opponent::Username(name)), _) => Invitee::Username(name),
        (None, _) if !caller.in_group() => {
            check_no_duel(ctx, caller).await?;
            ctx.reply(caller, render::challenge::menu(ctx.render(caller), terms));
            return Ok(());
        }
        (None, Some(Other::Player(player))) => Invitee::Player(player.clone()),
        (None, Some(Other::NoPlayer)) => return Err(Refusal::OpponentIsBot.into()),
        (None, Some(Other::ThisBot) | None) => Invitee::Anyone,
    };
    let challenge = Challenge::new(caller.player.clone(), invitee, terms, ctx.now());
    issue(ctx, caller, challenge, vec![caller.place()]).await
}

pub async fn issue(
    ctx: &mut Context<'_>,
    caller: &Caller,
    challenge: Challenge,
    places: Vec<Place>,
) -> Result {
    if challenge.names(caller.player.id, caller.username.as_deref()) {
        return Err(Illegal::OwnChallenge.into());
    }
    check_free(ctx, caller).await?;
    let table = ctx.new_table(places, Game::Challenge(challenge));
    if let Some(Challenge { invitee: Invitee::Player(invitee), .. }) = challenge_at(&table)
        && has_duel(&ctx.store.tables_at_hand(invitee.id, table.chat_of(invitee.id)).await?)
    {
        return Err(Refusal::OpponentBusy.into());
    }
    boards::open(ctx, table, caller, None).await
}

/// A button of the private chat's menu of opponents.
pub async fn seek(ctx: &mut Context<'_>, caller: &Caller, seek: Seek, terms: Terms) -> Result {
    let invitee = match seek {
        _ if caller.in_group() => return Err(Refusal::StaleButton.into()),
        Seek::Bot(level) => return duel_bot(ctx, caller, level, terms, Side::First).await,
        Seek::Link => Invitee::Link,
        Seek::Queue => {
            let suits = |table: &LiveGame| {
                !is_by(table, caller.player.id)
                    && challenge_at(table).is_some_and(|c| c.terms == terms)
            };
            if let Some(waiting) = ctx.store.queued_challenges().await?.into_iter().find(suits) {
                return accept(ctx, caller, waiting).await;
            }
            Invitee::Queue
        }
    };
    let challenge = Challenge::new(caller.player.clone(), invitee, terms, ctx.now());
    issue(ctx, caller, challenge, vec![caller.place()]).await
}

/// The bot takes this side.
pub async fn duel_bot(
    ctx: &mut Context<'_>,
    caller: &Caller,
    level: Level,
    terms: Terms,
    side: Side,
) -> Result {
    if terms.length != Length::STANDARD {
        return Err(Refusal::BotLength.into());
    }
    make_free(ctx, caller).await?;
    let mut duelists =
        [Duelist::Bot { level, seed: ctx.rng.random() }, Duelist::Human(caller.player.clone())];
    if side == Side::Second {
        duelists.reverse();
    }
    let mut duel = Duel::new(duelists, terms);
    duel.set_secret(side, Code::random(terms.length, ctx.rng), ctx.now())?;
    let table = ctx.new_table(vec![caller.place()], Game::Duel(Box::new(duel)));
    boards::open(ctx, table, caller, Some(Event::Joined)).await
}

pub async fn accept(ctx: &mut Context<'_>, caller: &Caller, mut table: LiveGame) -> Result {
    let challenge = challenge_at(&table).ok_or(Refusal::ChallengeTaken)?;
    let duel = challenge.accept(&caller.player, caller.username.as_deref())?;
    make_free(ctx, caller).await?;
    if table.shown_in(caller.here()).is_none() {
        table.places.push(caller.place());
    }
    table.game = Game::Duel(Box::new(duel));
    boards::open(ctx, table, caller, Some(Event::Joined)).await
}

/// `/accept` takes the challenge replied to, or else one for the caller, or else the newest.
pub async fn accept_command(ctx: &mut Context<'_>, caller: &Caller, message: &Message) -> Result {
    let table = match moves::replied_to(ctx, caller, message).await? {
        Some((table, _)) if matches!(table.game, Game::Challenge(_) | Game::Duel(_)) => table,
        _ => {
            let is_open = |table: &LiveGame| {
                challenge_at(table).is_some_and(|c| {
                    c.check_taker(caller.player.id, caller.username.as_deref()).is_ok()
                })
            };
            let tables = ctx.tables_at_hand(caller).await?.into_iter();
            tables
                .filter(|table| challenge_at(table).is_some())
                .max_by_key(|table| {
                    (is_open(table), is_for(table, caller), table.shown_in(caller.here()))
                })
                .ok_or(Refusal::NoChallenge)?
        }
    };
    accept(ctx, caller, table).await
}

/// A friend's link.
pub async fn join(ctx: &mut Context<'_>, caller: &Caller, game: GameId) -> Result {
    match ctx.store.table(game).await? {
        Some(table) if challenge_at(&table).is_some_and(|c| c.invitee == Invitee::Link) => {
            accept(ctx, caller, table).await
        }
        Some(LiveGame { game: Game::Duel(_), .. }) => Err(Refusal::LinkUsed.into()),
        None if !ctx.store.results(game).await?.is_empty() => Err(Refusal::LinkUsed.into()),
        _ => Err(Refusal::LinkInvalid.into()),
    }
}

pub async fn decline(ctx: &mut Context<'_>, caller: &Caller, table: LiveGame) -> Result {
    challenge_at(&table).ok_or(Refusal::ChallengeTaken)?;
    if !is_by(&table, caller.player.id) && !is_for(&table, caller) {
        return Err(Refusal::NotYourButton.into());
    }
    give_up(ctx, caller, table).await
}

/// `/cancel`
pub async fn cancel(ctx: &mut Context<'_>, caller: &Caller, had_prompt: bool) -> Result {
    let had_question = ctx.store.cancel_questions(caller.here(), caller.player.id).await?;
    let tables = ctx.tables_at_hand(caller).await?.into_iter();
    let own = |table: &LiveGame| is_by(table, caller.player.id);
    match tables.filter(|table| own(table) || is_for(table, caller)).max_by_key(own) {
        Some(table) if !had_prompt => give_up(ctx, caller, table).await,
        _ if had_prompt || had_question => {
            ctx.reply(caller, render::info::cancelled(ctx.render(caller)));
            Ok(())
        }
        _ => Err(Refusal::NothingToCancel.into()),
    }
}
