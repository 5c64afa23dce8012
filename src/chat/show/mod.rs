//! From events to messages: who is told what, where, and how loudly.

mod app;
mod boards;
mod forget;
mod mover;
mod notice;
mod nudge;
mod race;
mod supergroup;
mod surface;
mod tournament;

pub use self::app::Source;
use self::surface::Showing;
use super::{
    Context, Result,
    incoming::Caller,
    job::Task,
    outgoing::{OutgoingMessage, Priority},
    render::{Content, daily, info, moderation, practice, season},
};
use crate::{usecases::Event, wording::Link};

pub async fn events(ctx: &mut Context, source: Source<'_>, events: Vec<Event>) -> Result {
    let caller = source.caller();
    // Erasing or banning a player gets one reply, not one for each game.
    let ends_many = matches!(events.last(), Some(Event::Forgotten { .. } | Event::Banned { .. }));
    for event in events {
        match (event, caller) {
            (Event::Changed { game, event, by }, _) => {
                if let Some(mover) = caller.filter(|caller| by == Some(caller.player.id)) {
                    mover::acknowledge(ctx, mover, &game, event).await?;
                }
                let mut showing = Showing { ctx, source, game };
                if showing.game.state().race().is_some() {
                    race::changed(showing, event, by).await?;
                } else {
                    nudge::send(&mut showing, event).await?;
                    boards::changed(showing, event, by).await?;
                }
            }
            (Event::Ended { game, results, .. }, _) => {
                let source = if ends_many { Source::System } else { source };
                boards::ended(Showing { ctx, source, game }, &results).await?
            }
            (Event::Calculate(calculation), _) => {
                ctx.start_job(caller, Task::Calculate(calculation)).await?
            }
            (Event::Migrated { from, to, games, tournaments }, _) => {
                supergroup::migrated(ctx, (from, to), games, &tournaments).await?
            }
            (Event::Tournament(tournament, news), _) => {
                tournament::news(ctx, source, &tournament, news).await?
            }
            (Event::PageClosed(game, player), _) => boards::catch_up(ctx, game, player).await?,
            (Event::Climbed(game, chat), _) => boards::climbed(ctx, game, chat).await?,
            (Event::FollowUp(command), _) => ctx.follow_ups.push(command),
            (Event::SecretPlayed { sharer, game, friend, rows }, _) => {
                notice::send(ctx, sharer, false, |to| practice::report(to, game, &friend, &rows))
                    .await?
            }
            (Event::Reminder { player, streak, is_last }, _) => {
                notice::send(ctx, player, true, |to| daily::reminder(to, streak, is_last)).await?
            }
            // The rest are only replies.
            (_, None) | (Event::NotesSaved(..), _) => {}
            (Event::Unchanged { game, wanted }, Some(caller)) => {
                boards::again(Showing { ctx, source, game }, caller, wanted).await?
            }
            (Event::CalledOff(game), Some(caller)) => {
                announce(ctx, caller, moderation::goes_on_elsewhere(ctx.renderer(caller), game.id))
            }
            (Event::PuzzlePlayed { next_in, .. }, Some(caller)) => {
                ctx.reply(caller, daily::already_played(ctx.renderer(caller), next_in));
            }
            (Event::DailyJoined(standings), Some(caller)) => {
                let group = caller.here();
                let link = Link::GroupDaily { group, seal: ctx.tx.key.group_seal(group) };
                let render = ctx.renderer(caller);
                ctx.reply(caller, daily::invitation(render, ctx.tx.today(), link, &standings));
            }
            (Event::ReminderSet(true), Some(caller)) => {
                ctx.reply(caller, daily::reminder_is_on(ctx.renderer(caller)))
            }
            (Event::ReminderSet(false), Some(caller)) => {
                ctx.edit(caller, daily::reminder_is_off(ctx.renderer(caller)))
            }
            (Event::Hidden(hidden), Some(caller)) => {
                ctx.alert(info::hidden_toast(ctx.renderer(caller), hidden));
                if !caller.in_group() {
                    ctx.edit(caller, info::privacy(ctx.renderer(caller), Some(hidden)));
                }
            }
            (Event::Banned { player, is_banned }, Some(caller)) => {
                announce(ctx, caller, moderation::banned(ctx.renderer(caller), &player, is_banned))
            }
            (Event::Excluded { player, is_excluded }, Some(caller)) => {
                let render = ctx.renderer(caller);
                announce(ctx, caller, moderation::excluded(render, &player, is_excluded))
            }
            (Event::SeasonClosed(podium), Some(caller)) => {
                if caller.press.is_some() {
                    let render = ctx.renderer(caller);
                    ctx.edit(caller, sentence!(render, "season-closed", number = podium.season));
                }
                announce(ctx, caller, season::podium(ctx.renderer(caller), &podium));
            }
            (Event::Forgotten { games }, Some(caller)) => {
                forget::forgotten(ctx, caller, &games).await?
            }
        }
    }
    Ok(())
}

/// A reply that must arrive, however busy its group is.
fn announce(ctx: &mut Context, caller: &Caller, content: Content) {
    let message = ctx.message(&caller.surface(), caller.send_mode(), content);
    ctx.send(OutgoingMessage { priority: Priority::Vital, ..message });
}
