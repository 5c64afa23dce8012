//! One request's work within the engine's transaction.

use std::sync::{Mutex, PoisonError};

use futures::{FutureExt, future::BoxFuture};

use super::{
    access,
    ask::Ask,
    games::{Screen, open, run},
    moves,
    view::{Card, Home},
};
use crate::{
    chat::{Context, Refusal, Result},
    engine::AppRequest,
    game::{Board, Person, PlayerId},
    i18n::Language,
    store::{Chat, Surface},
    usecases::{Actor, Calculation, history, leaderboard, progress, review},
};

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
            ctx.tx.store.save_chat(surface.chat, &Chat { is_blocked: true, ..chat }).await?;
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
    let has_opponent = |board: &Board| matches!(board, Board::Duel(..) | Board::Challenge(_));
    games.sort_by_key(|game| (!game.is_my_move, !has_opponent(&game.snapshot.board)));
    let mut tournaments = ctx.tx.store.tournaments_of(person.player.id).await?;
    tournaments
        .retain(|it| it.state.ending().is_none() && it.state.presence(person.player.id).is_some());
    Ok(Screen::Home(Home {
        player: person.player.clone(),
        settings: actor.settings,
        games,
        tournaments,
    }))
}
