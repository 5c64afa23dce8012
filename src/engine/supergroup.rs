//! A group becomes a supergroup, and gets a new id.

use super::{
    boards,
    context::{Context, Result},
};
use crate::{
    chat::outgoing::{OutboxChange, OutgoingMessage, SendMode},
    game::{ChatId, Contest, Ladder},
    store::{Change, Chat, Settings},
};

/// Telegram says so up to three times, in any order, and people may play under the new id before
/// it does. So this merges, and does nothing the second time.
pub async fn migrate(ctx: &mut Context<'_>, from: ChatId, to: ChatId) -> Result {
    let (old, new) = (ctx.store.chat(from).await?, ctx.store.chat(to).await?);
    if from == to || !from.is_group() || !to.is_group() || old.moved_to.or(new.moved_to).is_some() {
        return Ok(());
    }
    let was_changed = Settings { language: None, ..new.settings } != Settings::default();
    let mut settings = if was_changed { new.settings } else { old.settings };
    settings.language = old.settings.language.or(new.settings.language);
    ctx.store.save_chat(to, &Chat { settings, greeted: true, ..new });
    ctx.store.save_chat(from, &Chat { moved_to: Some(to), ..Chat::default() });
    ctx.store.forget_messages(from);

    for (player, ladder, standing) in ctx.store.take_standings(from).await? {
        let ladder = Ladder { group: Some(to), ..ladder };
        let before = ctx.store.standing(player, ladder).await?;
        // Every group has a copy of the same puzzles.
        let after =
            if ladder.contest == Contest::Daily { standing } else { standing.merge(before) };
        ctx.store.save_standings(player, false, &[Change { ladder, before, after }]);
    }
    ctx.store.move_members(from, to);

    let mut readdressed = Vec::new();
    for letter in ctx.unsent().await?.into_iter().filter(|letter| letter.chat == from) {
        readdressed.push(letter.id.0);
        ctx.effects.mail.push(OutboxChange::Withdraw(from, letter.id));
        ctx.send(OutgoingMessage { chat: to, mode: SendMode::New, ..letter });
    }
    for mut table in ctx.store.tables_in(from).await? {
        table.places.iter_mut().for_each(|place| place.chat = to);
        // A board that was sent can no longer be replied to; one that wasn't is on its way.
        let unsent = table.places.iter_mut().find(|place| readdressed.contains(&place.shown));
        let was_sent = unsent.is_none();
        if let Some(place) = unsent {
            place.shown = ctx.next_serial().0;
        }
        ctx.store.seat_table(&table);
        if was_sent {
            boards::settle(ctx, table, None, None).await?;
        }
    }
    Ok(())
}
