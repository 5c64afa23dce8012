//! One request's work within the engine's transaction.

use std::sync::{Mutex, PoisonError};

use futures::{FutureExt, future::BoxFuture};

use super::{
    access::{self, Token},
    ask::Ask,
    moves,
    view::{Card, Finished, GameView, Home},
};
use crate::{
    chat::{Context, Refusal, Result, app::Change},
    engine::{AppRequest, publish},
    game::{GameId, Illegal, Leaderboard, Person, PlayerId},
    i18n::Language,
    store::{LiveGame, Surface},
    usecases::{
        self, Actor, Calculation, Command, Event, history, leaderboard,
        progress::{self, PastGame},
        review::{self, PlayedRound},
    },
};

/// What a visit has found. The last three need a calculation before there is anything to draw.
pub enum Screen {
    Nothing,
    Home(Home),
    Game(Box<GameView>),
    Finished(Box<Finished>),
    History(history::History),
    Top(Leaderboard),
    Rounds(GameId, Vec<PlayedRound>),
    Card(Box<Card>, Vec<PastGame>),
    Puzzle(Box<Calculation>),
}

pub struct Visit {
    person: Person,
    ask: Ask,
    /// To be read only after the commit. The language is the user's own until their chat's is known.
    found: Mutex<(Language, Screen)>,
}

impl Visit {
    pub fn new(person: Person, language: Language, ask: Ask) -> Self {
        Self { person, ask, found: Mutex::new((language, Screen::Nothing)) }
    }

    fn with_found<T>(&self, work: impl FnOnce(&mut (Language, Screen)) -> T) -> T {
        work(&mut self.found.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn take(&self) -> (Language, Screen) {
        self.with_found(|(language, screen)| {
            (*language, std::mem::replace(screen, Screen::Nothing))
        })
    }

    async fn carry_out(&self, ctx: &mut Context<'_>) -> Result {
        let surface = Surface::private(self.person.player.id);
        let mut chat = ctx.tx.store.chat(surface.chat).await?;
        let is_new = chat.settings.language.is_none();
        let language = self.with_found(|found| {
            found.0 = *chat.settings.language.get_or_insert(found.0);
            found.0
        });
        // The chat may have to tell them of their turn. Looking alone stores nothing.
        if is_new && ctx.app.url.is_some() && matches!(self.ask, Ask::Start(_) | Ask::Move(..)) {
            ctx.tx.store.save_chat(surface.chat, &chat).await?;
        }
        let actor = Actor { person: self.person.clone(), surface, settings: chat.settings };
        let screen = answer(ctx, &actor, language, &self.ask).await?;
        self.with_found(|found| found.1 = screen);
        Ok(())
    }
}

impl AppRequest for Visit {
    fn player(&self) -> PlayerId {
        self.person.player.id
    }

    fn run<'a>(&'a self, ctx: &'a mut Context<'_>) -> BoxFuture<'a, Result> {
        self.carry_out(ctx).boxed()
    }
}

async fn answer(
    ctx: &mut Context<'_>,
    actor: &Actor,
    language: Language,
    ask: &Ask,
) -> Result<Screen> {
    let player = &actor.person.player;
    Ok(match ask {
        Ask::Home => home(ctx, actor).await?,
        Ask::Open(token) => open(ctx, actor, *token).await?,
        Ask::Move(token, form) => moves::make(ctx, actor, *token, form).await?,
        Ask::Notes(token, notes) => moves::keep_notes(ctx, actor, *token, notes).await?,
        Ask::Start(form) => run(ctx, actor, form.command(actor.settings), None).await?,
        Ask::Run(command) => run(ctx, actor, command.clone(), None).await?,
        &Ask::Rounds(game) => Screen::Rounds(game, review::rounds(&mut ctx.tx, actor, game).await?),
        &Ask::History(page) => {
            Screen::History(history::read(&mut ctx.tx, actor, None, page).await?)
        }
        Ask::Card => {
            let card = progress::card(&mut ctx.tx, player.clone(), language).await?;
            let Calculation::Card { of, record, games, .. } = card else {
                return Err(Refusal::Sorry.into());
            };
            let card = Card { player: of, record, lost: Vec::new(), today: ctx.tx.today() };
            Screen::Card(Box::new(card), games)
        }
        Ask::KeepProgress(games, lost) => {
            progress::keep(&mut ctx.tx, player.id, games, lost).await?;
            Screen::Nothing
        }
        &Ask::Top(tab) => {
            Screen::Top(leaderboard::read(&mut ctx.tx, player, actor.surface.chat, tab).await?)
        }
    })
}

async fn home(ctx: &mut Context<'_>, actor: &Actor) -> Result<Screen> {
    let (person, now) = (&actor.person, ctx.tx.now().game);
    let games = ctx.tx.store.games_of(person.player.id).await?;
    let mut games: Vec<_> =
        games.iter().map(|game| access::view(game, person, game.id.into(), None, now)).collect();
    games.sort_by_key(|game| !game.is_my_move);
    Ok(Screen::Home(Home { player: person.player.clone(), settings: actor.settings, games }))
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

/// The game as it now stands. Seeing it starts the actor's clock.
pub async fn open(ctx: &mut Context<'_>, actor: &Actor, token: Token) -> Result<Screen> {
    if find(ctx, actor, token).await?.is_none() {
        return finished(ctx, actor, token.game).await;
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
