//! The way of a request from the Mini App: a command, if it is one, and then what the page shows.

use super::{
    Ask, PageRequest, Reply,
    publish::{self, Played},
};
use crate::{
    chat::{self, Context, show::Source},
    game::Illegal,
    usecases::{
        self, Actor, Calculation, Command, Event,
        page::{self, Pass},
        query::{self, Found, Query},
        view::GameView,
    },
};

pub async fn answer(
    ctx: &mut Context,
    request: &PageRequest,
    reply: &mut Reply,
) -> chat::Result<Played> {
    // The chat may have to tell a player of their turn. Looking alone stores nothing.
    use Command::{KeepProgress, Open};
    let only_looks =
        matches!(request.ask, Ask::Query(_) | Ask::Command(Open(_) | KeepProgress(..)));
    let (actor, language) =
        page::actor(&mut ctx.tx, &request.user, !only_looks && ctx.app.url.is_some()).await?;
    reply.language = Some(language);
    let (found, played) = match &request.ask {
        Ask::Query(query) => (query::answer(&mut ctx.tx, &actor, *query).await?, Played::No),
        Ask::Command(command) => run(ctx, &actor, command.clone()).await?,
    };
    reply.found = Ok(found);
    Ok(played)
}

async fn run(ctx: &mut Context, actor: &Actor, command: Command) -> chat::Result<(Found, Played)> {
    let (source, named) = (Source::Page(actor.player.id), command.pass());
    let events = usecases::execute(&mut ctx.tx, Some(actor), command).await?;
    let led_to = events.iter().rev().find_map(|event| match event {
        Event::PuzzlePlayed { game, .. } => *game,
        _ => Some(event.game()?.id),
    });
    let pass = named.or(led_to.map(|game| Pass { game, seal: None }));
    // A game that ends before its first move leaves nothing to read again.
    let ended = events.iter().find_map(|event| match event {
        Event::Ended { game, results, .. } if pass.is_some_and(|pass| pass.game == game.id) => {
            Some(GameView::of(game, results, Some(&actor.player), ctx.tx.now().game))
        }
        _ => None,
    });
    match &events[..] {
        [.., Event::Calculate(order @ Calculation::Puzzle(_))] => {
            let work = Found::Work(Box::new(order.clone()));
            let earlier = events.into_iter().filter(|event| !matches!(event, Event::Calculate(_)));
            return Ok((work, publish::events(ctx, source, earlier.collect()).await?));
        }
        [Event::PuzzlePlayed { game: None, .. }] => return Err(Illegal::GameOver.into()),
        _ => {}
    }
    let played = publish::events(ctx, source, events).await?;
    let found = match (ended, pass) {
        (Some(view), _) => Found::Game(Box::new(view)),
        (None, Some(pass)) => {
            // The reply shows them the game, so their clock starts.
            let seen = usecases::execute(&mut ctx.tx, Some(actor), Command::Open(pass)).await?;
            publish::events(ctx, source, seen).await?;
            query::answer(&mut ctx.tx, actor, Query::Game(pass)).await?
        }
        (None, None) => Found::Nothing,
    };
    Ok((found, played))
}
