//! Finding a game, acting in it, and the screen that comes of that.

use super::{
    access::{self, Token},
    view::{Card, Finished, GameView, Home, TournamentView},
};
use crate::{
    chat::{Context, Refusal, Result, app::Change},
    engine::publish,
    game::{GameId, Illegal, Leaderboard},
    store::LiveGame,
    usecases::{
        self, Actor, Calculation, Command, Event, history,
        progress::PastGame,
        review::{self, PlayedRound},
    },
};

/// What a visit has found. The last three need a calculation before there is anything to draw.
pub enum Screen {
    Nothing,
    Home(Home),
    Game(Box<GameView>),
    Finished(Box<Finished>),
    Tournament(Box<TournamentView>),
    History(history::History),
    Top(Leaderboard),
    Rounds(GameId, Vec<PlayedRound>),
    Card(Box<Card>, Vec<PastGame>),
    Puzzle(Box<Calculation>),
}

/// Refuses a game that the actor may not see. None if it is over.
pub async fn find(ctx: &mut Context<'_>, actor: &Actor, token: Token) -> Result<Option<LiveGame>> {
    let game = ctx.tx.store.game(token.game).await?;
    let is_forged = token.seal.is_some_and(|seal| seal != ctx.tx.key.game_seal(token.game));
    if is_forged || game.as_ref().is_some_and(|game| !access::may_see(game, &actor.person, token)) {
        return Err(Illegal::NotAPlayer.into());
    }
    Ok(game)
}

/// The game or tournament as it now stands. Seeing it starts the actor's clock.
pub async fn open(ctx: &mut Context<'_>, actor: &Actor, token: Token) -> Result<Screen> {
    if find(ctx, actor, token).await?.is_none() {
        let Some(tournament) = ctx.tx.store.tournament(token.game).await? else {
            return finished(ctx, actor, token.game).await;
        };
        let viewer = actor.person.player.id;
        if token.seal.is_none() && tournament.state.people().all(|id| id != viewer) {
            return Err(Illegal::NotAPlayer.into());
        }
        let view = TournamentView { token: token.to_string(), viewer, tournament };
        return Ok(Screen::Tournament(Box::new(view)));
    }
    let has_changed = publish::start_clocks(ctx, token.game).await?;
    let (mut game, at) = (ctx.tx.live_game(token.game).await?, ctx.tx.now().game);
    let id = actor.person.player.id;
    if game.app_state(id).is_none() && game.app_state_mut(id).is_some() {
        ctx.tx.store.save_game(&game).await?;
    }
    let view = access::view(&game, &actor.person, token, None, at);
    ctx.changes.extend(has_changed.then_some(Change { game, summary: None, at, only_for: None }));
    Ok(Screen::Game(Box::new(view)))
}

pub async fn finished(ctx: &mut Context<'_>, actor: &Actor, id: GameId) -> Result<Screen> {
    let mut results = ctx.tx.store.results(id).await?.into_iter();
    let own = results.find(|it| it.player == actor.person.player.id).ok_or(Illegal::GameOver)?;
    let rounds = review::rounds(&mut ctx.tx, actor, id).await?;
    Ok(Screen::Finished(Box::new(Finished { id, own, rounds })))
}

/// Executes a command, and shows the game of this token, or else the one that it leads to.
pub async fn run(
    ctx: &mut Context<'_>,
    actor: &Actor,
    command: Command,
    token: Option<Token>,
) -> Result<Screen> {
    let events = usecases::execute(&mut ctx.tx, Some(actor), command).await?;
    if let [Event::Calculate(order @ Calculation::Puzzle(_))] = &events[..] {
        return Ok(Screen::Puzzle(Box::new(order.clone())));
    }
    let is_played = matches!(events.last(), Some(Event::PuzzlePlayed { .. }));
    let token = token.or(events.iter().rev().find_map(Event::game).map(|game| game.id.into()));
    let now = ctx.tx.now().game;
    let result = events.iter().find_map(|event| match (event, token) {
        (Event::Ended { game, summary }, Some(token)) if game.id == token.game => {
            Some(access::view(game, &actor.person, token, Some(*summary), now))
        }
        _ => None,
    });
    publish::events(ctx, None, events).await?;
    match (result, token) {
        _ if is_played => {
            let daily = ctx.tx.store.last_daily(actor.person.player.id).await?;
            finished(ctx, actor, daily.ok_or(Illegal::GameOver)?.game).await
        }
        (Some(result), _) => Ok(Screen::Game(Box::new(result))),
        (None, Some(token)) => open(ctx, actor, token).await,
        (None, None) => Err(Refusal::Sorry.into()),
    }
}
