//! What a tournament says: in its group one table, each round's pairings and a podium.

use super::{Source, notice, surface};
use crate::{
    chat::{
        Context, Result,
        outgoing::{OutgoingMessage, Priority, SendMode},
        render::{self, Content, referee, tournament as texts},
    },
    game::{Player, tournament::Presence},
    store::{GameRef, StoredTournament},
    usecases::News,
    wording::{Link, Renderer},
};

pub async fn news(
    ctx: &mut Context,
    source: Source<'_>,
    tournament: &StoredTournament,
    news: News,
) -> Result {
    let StoredTournament { id, surface, state } = tournament;
    let render = surface::renderer(ctx, source, surface.chat).await?;
    match (&news, source.caller()) {
        (News::Invited, Some(caller)) => {
            ctx.open_link(ctx.renderer(caller).url(Link::Tournament(*id)));
            return Ok(());
        }
        (&News::Absent(player), _) if state.presence(player) == Some(Presence::Withdrawn) => {
            return notice::send(ctx, player, true, |to| texts::absent(to, tournament)).await;
        }
        (News::Absent(_), _) => return Ok(()),
        (News::Joined, Some(caller)) if caller.in_group() => {
            ctx.alert(texts::joined_toast(render, state))
        }
        (News::Joined, Some(caller)) => {
            ctx.edit(caller, texts::joined(ctx.renderer(caller), tournament))
        }
        (News::Withdrawn, Some(caller)) => {
            ctx.alert(texts::withdrawn_toast(ctx.renderer(caller), state))
        }
        (News::UnderWay, Some(caller)) if let Some(table) = surface.message => {
            let pointer = ctx.message_to(caller, texts::under_way(render));
            // A reply stays in its table's topic, and a tap on it jumps there.
            let is_near = caller.origin.thread == surface.thread;
            let mode = if is_near { SendMode::ReplyTo(table) } else { pointer.mode };
            ctx.send(OutgoingMessage { mode, priority: Priority::Refusal, ..pointer });
        }
        _ => {}
    }
    table(ctx, render, tournament, matches!(news, News::Opened | News::UnderWay));
    match news {
        News::RoundBegun => {
            announce(ctx, tournament, texts::pairings(render, state), false);
            if let Some(bye) = state.bye() {
                notice::send(ctx, bye.id, false, |to| texts::bye(to, tournament)).await?;
            }
        }
        News::Voided { round, players } => {
            let text = |to: Renderer| referee::voided(to, round, &players);
            ruling(ctx, render, tournament, &players, text).await?
        }
        News::Dropped(player) => {
            let text = |to: Renderer| referee::dropped(to, &player);
            ruling(ctx, render, tournament, std::slice::from_ref(&player), text).await?
        }
        News::Ended if state.round() > 0 => {
            announce(ctx, tournament, texts::podium(render, state), true)
        }
        _ => {}
    }
    Ok(())
}

/// Tells the group, and the players whom it concerns, what an admin has done.
async fn ruling(
    ctx: &mut Context,
    render: Renderer,
    tournament: &StoredTournament,
    players: &[Player],
    text: impl Fn(Renderer) -> String,
) -> Result {
    announce(ctx, tournament, texts::ruling(render, text(render)), false);
    // Someone who is forgotten has no chat to be told in.
    for player in players.iter().filter(|it| tournament.state.presence(it.id).is_some()) {
        notice::send(ctx, player.id, true, |to| texts::private(to, tournament, text(to))).await?;
    }
    Ok(())
}

/// Edits the table. While its message isn't known, it `may_be_new`, or else waits until it is.
pub fn table(ctx: &mut Context, render: Renderer, tournament: &StoredTournament, may_be_new: bool) {
    let StoredTournament { id, surface, state } = tournament;
    if surface.message.is_none() && !may_be_new {
        return;
    }
    let mode = surface.message.map_or(SendMode::New, SendMode::InPlaceOf);
    let app = ctx.app_target(surface.chat, Some(*id));
    let app = app.filter(|_| state.round() > 0 && state.ending().is_none());
    let content = render::info::with_app(render, texts::table(render, *id, state), app);
    let about = Some(GameRef { game: *id, step: 0, asked: None, prompt: None, board: Some(0) });
    let message = ctx.message(surface, mode, content);
    let notifies = state.round() == 0 && mode == SendMode::New;
    ctx.send(OutgoingMessage { about, priority: Priority::Board, notifies, ..message });
}

/// It replies to the table, which is then a tap away.
fn announce(ctx: &mut Context, tournament: &StoredTournament, content: Content, notifies: bool) {
    let mode = tournament.surface.message.map_or(SendMode::New, SendMode::ReplyTo);
    let message = ctx.message(&tournament.surface, mode, content);
    ctx.send(OutgoingMessage { priority: Priority::Vital, notifies, ..message });
}
