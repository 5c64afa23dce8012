//! Making a move, and what follows it.

use super::{
    Actor, Calculation, Event, Refusal, Result, Transaction, ending, membership, puzzle, race,
    skill,
};
use crate::{
    game::{
        Game, GameEvent, GameId, Illegal, Length, Mode, Move, Player, PlayerId, Solo, refuse_if,
    },
    solver::Findings,
    store::LiveGame,
};

/// Far more than anyone plays. A tournament's duels are started all the same.
const MOST_LIVE_GAMES: i64 = 100;

pub async fn play(tx: &mut Transaction, actor: &Actor, game: GameId, made: Move) -> Result {
    let game = tx.live_game(game).await?;
    membership::check_member(tx, &game, actor.id()).await?;
    refuse_if(matches!(made, Move::ClaimWin) && game.is_inline(), Illegal::Outdated)?;
    if matches!(made, Move::Guess(_)) && game.state().is_ranked() {
        stop_thinking(tx, actor.id()).await?;
    }
    apply(tx, game, Some(&actor.player), made).await
}

/// Ends the games in which the bot guesses for this player. They could pass its guesses on to a
/// ranked game, and its answers back.
async fn stop_thinking(tx: &mut Transaction, player: PlayerId) -> Result {
    for game in tx.store.games_of(player).await? {
        if matches!(game.state(), Game::Think(_)) {
            apply(tx, game, None, Move::Stop).await?;
        }
    }
    Ok(())
}

pub async fn check_deadline(tx: &mut Transaction, id: GameId) -> Result {
    // Telegram doesn't say when an inline message is deleted, and it is its game's only board.
    let may_be_deleted = tx.store.game(id).await?.is_some_and(|game| game.is_inline());
    by_system(tx, id, Move::CheckClock { may_be_deleted }).await
}

pub async fn apply(
    tx: &mut Transaction,
    mut game: LiveGame,
    by: Option<&Player>,
    made: Move,
) -> Result {
    if matches!(made, Move::Guess(_)) {
        note_rival(tx, &mut game).await?;
    }
    let newcomer = by.filter(|by| !game.state().has_player(by.id));
    let has_no_rows = by.filter(|by| game.state().rows_of(by.id).is_empty());
    let event = game.apply(by, made, tx.now())?;
    if let Some(player) = has_no_rows.filter(|_| event.is_guess()) {
        race::check_first_entry(tx, &game, player.id).await?;
    }
    if let Some(newcomer) =
        newcomer.filter(|it| game.state().has_player(it.id) && event != GameEvent::Ended)
    {
        check_room(tx, newcomer.id).await?;
        note_beginner(tx, &mut game, newcomer.id).await?;
    }
    if let Some(player) = by {
        puzzle::rate(tx, &mut game, player).await?;
    }
    settle(tx, game, event, by).await
}

pub async fn by_system(tx: &mut Transaction, game: GameId, made: Move) -> Result {
    let Some(mut game) = tx.store.game(game).await? else { return Ok(()) };
    if matches!(made, Move::Hint { .. }) {
        note_rival(tx, &mut game).await?;
    }
    match game.apply(None, made, tx.now()) {
        Ok(event) => settle(tx, game, event, None).await,
        Err(_) => Ok(()),
    }
}

/// Until a solo game's first guess or hint, keeps track of whether it would count globally.
async fn note_rival(tx: &mut Transaction, game: &mut LiveGame) -> Result {
    let is_unbegun = game.state().is_ranked() && !game.state().has_begun();
    let Some(solo) = game.state().scored_solo().filter(|_| is_unbegun) else { return Ok(()) };
    let counts = |it: &Game| {
        it.is_ranked() && it.has_begun() && it.scored_solo().is_some_and(|it| it.rival().is_none())
    };
    let others = tx.store.games_of(solo.player.id).await?;
    let rival = others.iter().find(|other| counts(other.state())).map(|other| other.id);
    if rival != solo.rival() {
        game.apply(None, Move::Rival(rival), tx.now())?;
    }
    Ok(())
}

/// A game spells its first answers out if one of its players has never finished a game.
pub async fn note_beginner(tx: &mut Transaction, game: &mut LiveGame, player: PlayerId) -> Result {
    game.has_beginner = game.has_beginner || tx.store.last_played(player).await?.is_none();
    Ok(())
}

/// Refuses a player who has as many live games as one may.
pub async fn check_room(tx: &mut Transaction, player: PlayerId) -> Result {
    let live = tx.store.games_of(player).await?.len() as i64;
    Ok(refuse_if(live >= MOST_LIVE_GAMES, Refusal::TooManyGames(MOST_LIVE_GAMES))?)
}

/// Stores a new game.
pub async fn open(tx: &mut Transaction, actor: &Actor, mut game: LiveGame) -> Result {
    check_room(tx, actor.id()).await?;
    note_beginner(tx, &mut game, actor.id()).await?;
    note_rival(tx, &mut game).await?;
    let is_duel = matches!(game.state(), Game::Duel(_));
    let event = if is_duel { GameEvent::Joined } else { GameEvent::Started };
    settle(tx, game, event, Some(&actor.player)).await
}

pub async fn settle(
    tx: &mut Transaction,
    game: LiveGame,
    event: GameEvent,
    by: Option<&Player>,
) -> Result {
    if event == GameEvent::Ended {
        return ending::end(tx, game, by).await;
    }
    tx.store.save_game(&game);
    if event == GameEvent::LeftOpen {
        skill::mark(tx, &game).await?;
    }
    if let (GameEvent::Stalled, Game::Duel(duel)) = (event, game.state()) {
        let (step, length) = (duel.board().step(), duel.board().terms.length);
        let position = Calculation::Position { game: game.id, step, length, rows: duel.position() };
        tx.events.push(Event::Calculate(position));
    }
    let bots_move = bots_move(&game).filter(|_| event.is_news());
    tx.events.push(Event::Changed { game, event, by: by.map(|player| player.id) });
    tx.events.extend(bots_move);
    Ok(())
}

pub async fn coach(tx: &mut Transaction, id: GameId, moves: usize, found: Findings) -> Result {
    let is_latest = |game: &LiveGame| {
        game.awaits_coach() && game.state().solo().is_some_and(|it| it.round.moves() == moves)
    };
    let Some(mut game) = tx.store.game(id).await?.filter(is_latest) else { return Ok(()) };
    game.set_findings(moves, found);
    settle(tx, game, GameEvent::Coached, None).await
}

/// The calculation that a game waits for: the bot's guess, or the coach's findings.
fn bots_move(game: &LiveGame) -> Option<Event> {
    if let Some(lesson) = game.state().solo().filter(|_| game.awaits_coach()) {
        let (variant, rows) = (lesson.variant, lesson.round.rows().to_vec());
        return Some(Event::Calculate(Calculation::Findings { game: game.id, variant, rows }));
    }
    let (level, seed, rows) = game.state().bot_to_move()?;
    let (length, rows) = (game.state().length(), rows.to_vec());
    Some(Event::Calculate(Calculation::Guess { game: game.id, level, length, rows, seed }))
}

/// Shows a game again, to one of its players or in a chat where it is played.
pub async fn show(tx: &mut Transaction, actor: &Actor, game: GameId) -> Result {
    let mut game = tx.live_game(game).await?;
    let is_here = game.surface(actor.surface.chat).is_some();
    refuse_if(!game.state().has_player(actor.id()) && !is_here, Illegal::NotAPlayer)?;
    note_rival(tx, &mut game).await?;
    tx.store.save_game(&game);
    unchanged(tx, game, None)
}

/// Ends a command by showing a game as it is.
pub fn unchanged(tx: &mut Transaction, game: LiveGame, wanted: Option<Length>) -> Result {
    // If the job behind the bot's move was lost, this gets the game going again.
    let bots_move = bots_move(&game);
    tx.events.push(Event::Unchanged { game, wanted });
    tx.events.extend(bots_move);
    Ok(())
}

pub async fn hint(
    tx: &mut Transaction,
    actor: &Actor,
    game: GameId,
    step: Option<usize>,
) -> Result {
    let game = tx.live_game(game).await?;
    refuse_if(!game.state().admits(actor.id()), Illegal::NotAPlayer)?;
    let solo = game.state().solo().filter(|solo| solo.takes_hints());
    let Solo { variant, round, hint, mode, .. } = solo.ok_or(Refusal::HintOutsideSolo)?;
    refuse_if(step.is_some_and(|step| step != round.moves()), Illegal::Outdated)?;
    // A warning stands where the hint was, so asking again must bring it back.
    if hint.is_some() && !matches!(mode, Mode::Lesson { warned: Some(_) }) {
        return unchanged(tx, game, None);
    }
    let (variant, rows) = (*variant, round.rows().to_vec());
    tx.events.push(Event::Calculate(Calculation::Hint { game: game.id, variant, rows }));
    Ok(())
}
