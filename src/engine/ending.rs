//! The one place where games end, and what time does to them.

use super::{
    boards,
    context::{Caller, Context, Result},
    tally::{self, Tally},
};
use crate::{
    chat::{
        outgoing::{OutgoingMessage, Priority},
        render::{self, Content, Renderer},
    },
    game::{Closed, Game, GameId, LiveGame},
};

/// Takes a game that is over off its table, counts it, and announces the result.
pub async fn end(ctx: &mut Context<'_>, mut table: LiveGame, caller: Option<&Caller>) -> Result {
    upstage_others(ctx, &table, caller).await?;
    ctx.store.remove_table(table.id);
    let tally = tally::count(ctx, &table, caller).await?;
    let lapsed = table.game.deadline().is_some_and(|deadline| deadline <= ctx.now());
    let draw = |render: Renderer, table: &LiveGame, _| result(render, table, tally, lapsed);
    for letter in boards::letters(ctx, &mut table, caller, draw).await? {
        ctx.send(OutgoingMessage { priority: Priority::Vital, ..letter });
    }
    Ok(())
}

/// A `/giveup` that comes too late for this game must not end another of its players' unasked.
async fn upstage_others(
    ctx: &mut Context<'_>,
    ended: &LiveGame,
    caller: Option<&Caller>,
) -> Result {
    let outsider = caller.map(|caller| &caller.player).filter(|p| !ended.game.has_player(p.id));
    for player in ended.game.players().into_iter().chain(outsider) {
        let chat = ended.chat_of(player.id);
        for mut other in ctx.store.tables_at_hand(player.id, chat).await? {
            let place = other.places.iter_mut().find(|place| place.chat == chat);
            if let Some(place) = place.filter(|place| other.id != ended.id && !place.upstaged) {
                place.upstaged = true;
                ctx.store.update_table(&other);
            }
        }
    }
    Ok(())
}

fn result(render: Renderer, table: &LiveGame, tally: Tally, lapsed: bool) -> Option<Content> {
    let id = table.id;
    Some(match &table.game {
        Game::Solo(solo) => render::solo::result(render, id, &solo.board, solo.revealed()?),
        Game::Daily(daily) => {
            render::daily::result(render, id, &daily.board, daily.revealed()?, tally.streak)
        }
        Game::Race(race) => render::race::result(render, id, &race.board, race.revealed()?, lapsed),
        Game::Think(think) => render::think::board(render, id, think),
        Game::Challenge(challenge) => {
            render::challenge::closed(render, challenge, challenge.closed?)
        }
        Game::Duel(duel) => {
            render::duel_result::result(render, id, duel.board(), duel.revealed()?, tally.rated)
        }
    })
}

/// A game's deadline has come, unless a move got in first.
pub async fn due(ctx: &mut Context<'_>, game: GameId) -> Result {
    let now = ctx.now();
    let table = ctx.store.table(game).await?;
    let Some(mut table) = table.filter(|table| table.game.deadline().is_some_and(|due| due <= now))
    else {
        return Ok(());
    };
    let mut event = None;
    match &mut table.game {
        Game::Duel(duel) => event = duel.check_clock(now),
        Game::Challenge(challenge) => challenge.closed = Some(Closed::Lapsed),
        Game::Race(race) => race.give_up(),
        Game::Daily(daily) => daily.give_up(),
        Game::Solo(_) | Game::Think(_) => {}
    }
    boards::settle(ctx, table, None, event).await
}
