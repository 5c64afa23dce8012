//! Showing a game after something has happened to it.

use super::{
    Calculation, Message, Task,
    context::{Caller, Context, Result},
    duel, ending, moves, race,
};
use crate::{
    chat::{
        outgoing::{Note, OutgoingMessage, Priority, SendMode},
        render::{self, Content, Refusal, Renderer, duel::Reading},
    },
    game::{
        ChatId, Game, GameId, Level, LiveGame, Thought, Time,
        duel::{Event, Side},
    },
};

/// Stores a game that is new, or has new players, and shows it.
pub async fn open(
    ctx: &mut Context<'_>,
    mut table: LiveGame,
    caller: &Caller,
    event: Option<Event>,
) -> Result {
    // Names are stored as players end their games, and a duel may be ended by the opponent.
    if matches!(table.game, Game::Challenge(_) | Game::Duel(_)) {
        ctx.store.rename(&caller.player);
    }
    advance(ctx, &mut table, Some(caller), event, Priority::Vital).await?;
    ctx.store.seat_table(&table);
    Ok(())
}

/// What follows every move: the game ends, or is shown and stored.
pub async fn settle(
    ctx: &mut Context<'_>,
    mut table: LiveGame,
    caller: Option<&Caller>,
    event: Option<Event>,
) -> Result {
    if table.game.is_over() {
        return ending::end(ctx, table, caller).await;
    }
    // Whoever plays on has not given up.
    table.quitting.retain(|&player| caller.is_none_or(|caller| caller.player.id != player));
    // Before a duel's first move giving up costs nothing, so a question from then is out of date.
    if table.game.step() == 1
        && matches!(event, Some(Event::Missed | Event::Asked | Event::Swapped))
    {
        table.quitting.clear();
    }
    let priority = match event {
        Some(Event::Opened | Event::Swapped | Event::Corrected { .. }) => Priority::Vital,
        _ => Priority::Board,
    };
    if event != Some(Event::SecretSet) {
        advance(ctx, &mut table, caller, event, priority).await?;
    }
    ctx.store.update_table(&table);
    Ok(())
}

/// Shows the board, unless the bot is about to move: then its move will.
async fn advance(
    ctx: &mut Context<'_>,
    table: &mut LiveGame,
    caller: Option<&Caller>,
    event: Option<Event>,
    priority: Priority,
) -> Result {
    if let Some(guess) = bots_move(table) {
        ctx.start_job(caller, Task::Calculate(guess));
        if !matches!(event, Some(Event::Swapped | Event::Corrected { .. })) {
            return Ok(());
        }
    }
    let now = ctx.now();
    let draw = |render: Renderer, table: &LiveGame, chat| {
        let is_reminder = matches!(event, Some(Event::Reminded { .. }));
        let is_news = !is_reminder || is_awaited_in(table, chat);
        is_news.then(|| board(render, table, chat, event, now))
    };
    for mut letter in letters(ctx, table, caller, draw).await? {
        letter.notifies = notifies(table, letter.chat, caller, event);
        ctx.send(OutgoingMessage { priority, ..letter });
    }
    Ok(())
}

fn bots_move(table: &LiveGame) -> Option<Calculation> {
    let (level, seed, round) = match &table.game {
        Game::Think(think) if think.thought == Thought::Thinking => {
            (Level::Master, think.seed, &think.round)
        }
        Game::Duel(duel) => {
            let (level, seed) = duel.board().bot_to_move()?;
            (level, seed, duel.board().round())
        }
        Game::Think(_) | Game::Solo(_) | Game::Daily(_) | Game::Race(_) | Game::Challenge(_) => {
            return None;
        }
    };
    let (length, rows) = (table.game.length(), round.rows().to_vec());
    Some(Calculation::Guess { game: table.id, level, length, rows, seed })
}

fn board(
    render: Renderer,
    table: &LiveGame,
    chat: ChatId,
    event: Option<Event>,
    now: Time,
) -> Content {
    match &table.game {
        Game::Solo(solo) => render::solo::board(render, table.id, &solo.board),
        Game::Daily(daily) => render::daily::board(render, table.id, &daily.board),
        Game::Race(race) => render::race::board(render, table.id, &race.board),
        Game::Think(think) => render::think::board(render, table.id, think),
        Game::Duel(duel) => {
            let reading = Reading { now, is_awaited: is_awaited_in(table, chat) };
            render::duel::board(render, table.id, duel.board(), event, reading)
        }
        Game::Challenge(challenge) => {
            let for_challenger = chat == challenge.challenger.id.private_chat();
            render::challenge::board(render, table.id, challenge, for_challenger)
        }
    }
}

/// Whether a duelist who must act plays from this chat.
fn is_awaited_in(table: &LiveGame, chat: ChatId) -> bool {
    let Game::Duel(duel) = &table.game else { return false };
    let duel = duel.board();
    let awaited = Side::BOTH.into_iter().filter(|&side| duel.awaits(side));
    let mut players = awaited.filter_map(|side| duel.duelists[side].player());
    players.any(|player| table.chat_of(player.id) == chat)
}

/// Only a challenge, a change of turn and a reminder notify anyone but the caller.
fn notifies(table: &LiveGame, chat: ChatId, caller: Option<&Caller>, event: Option<Event>) -> bool {
    match &table.game {
        _ if !chat.is_group() && caller.is_some_and(|caller| caller.here() == chat) => true,
        Game::Challenge(_) => true,
        Game::Duel(_) => event.is_some_and(Event::calls_someone) && is_awaited_in(table, chat),
        Game::Solo(_) | Game::Daily(_) | Game::Race(_) | Game::Think(_) => false,
    }
}

/// A letter for each chat of the game that `render` has a content for, in that chat's language and the
/// game's topic.
pub async fn letters(
    ctx: &mut Context<'_>,
    table: &mut LiveGame,
    caller: Option<&Caller>,
    draw: impl Fn(Renderer, &LiveGame, ChatId) -> Option<Content>,
) -> Result<Vec<OutgoingMessage>> {
    let mut letters = Vec::new();
    for index in 0..table.places.len() {
        let chat = table.places[index].chat;
        let caller = caller.filter(|caller| caller.here() == chat);
        let render = match caller {
            Some(caller) => ctx.render(caller),
            None => {
                let settings = ctx.store.chat(chat).await?;
                ctx.renderer_of(chat, &settings)
            }
        };
        let content = draw(render, table, chat);
        letters.extend(content.map(|content| letter(ctx, table, index, caller, content)));
    }
    Ok(letters)
}

fn letter(
    ctx: &mut Context<'_>,
    table: &mut LiveGame,
    place: usize,
    caller: Option<&Caller>,
    content: Content,
) -> OutgoingMessage {
    let place = &mut table.places[place];
    // A reply to a message in another topic would drag the board there.
    let mode = caller
        .filter(|caller| caller.origin.thread == place.thread)
        .map_or(SendMode::New, Caller::mode);
    let letter = ctx.letter(place, mode, content);
    (place.shown, place.upstaged) = (letter.id.0, false);
    // At a distance, the other player's copy may arrive long before.
    let prompt = match &table.game {
        Game::Duel(duel) if is_awaited_in(table, letter.chat) => {
            duel.board().clock.awaited_prompt()
        }
        Game::Daily(daily) if daily.board.delivered.is_none() => Some(0),
        _ => None,
    };
    let note = Note { game: table.id, step: table.game.step(), asked: None };
    let owner = table.game.lone_player().map(|player| player.id);
    OutgoingMessage { note: Some(note), prompt, owner, priority: Priority::Board, ..letter }
}

/// Starts the clock that was waiting for a board to arrive.
pub async fn delivered(ctx: &mut Context<'_>, game: GameId, prompt: u32, wall: Time) -> Result {
    let Some(mut table) = ctx.store.table(game).await? else { return Ok(()) };
    match &mut table.game {
        Game::Duel(duel) if duel.board().clock.awaited_prompt() == Some(prompt) => {
            duel.prompt_delivered(prompt, ctx.moving.timeline.game_time(wall));
        }
        Game::Daily(daily) if daily.board.delivered.is_none() => daily.board.delivered = Some(wall),
        _ => return Ok(()),
    }
    ctx.store.update_table(&table);
    Ok(())
}

/// Shows the caller a game that hasn't changed, as this post or else as its board.
pub fn show(
    ctx: &mut Context<'_>,
    caller: &Caller,
    mut table: LiveGame,
    content: Option<Content>,
) -> Result {
    let place =
        table.places.iter().position(|place| place.chat == caller.here()).ok_or(Refusal::NoGame)?;
    let content = content
        .unwrap_or_else(|| board(ctx.render(caller), &table, caller.here(), None, ctx.now()));
    let letter = letter(ctx, &mut table, place, Some(caller), content);
    ctx.send(letter);
    // If the job behind the bot's move was lost, this gets the game going again.
    if let Some(guess) = bots_move(&table) {
        ctx.start_job(Some(caller), Task::Calculate(guess));
    }
    ctx.store.update_table(&table);
    Ok(())
}

/// `/board`. A duel that waits for the caller comes first, since its clock is running.
pub async fn show_again(ctx: &mut Context<'_>, caller: &Caller, message: &Message) -> Result {
    let table = match moves::replied_to(ctx, caller, message).await? {
        Some((table, _)) => table,
        None => {
            let tables = ctx.tables_at_hand(caller).await?.into_iter();
            let is_own = |table: &LiveGame| table.game.has_player(caller.player.id);
            let is_owed = |table: &LiveGame| duel::is_owed_by(table, caller.player.id);
            let tables = tables.filter(|table| is_own(table) || race::is_race(&table.game));
            tables
                .max_by_key(|table| (is_own(table), is_owed(table), table.shown_in(caller.here())))
                .ok_or(Refusal::NoGame)?
        }
    };
    moves::check_own(&table, caller)?;
    show(ctx, caller, table, None)
}
