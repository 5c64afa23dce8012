//! `/exclude`, `/include`, and `/cancel` as a reply to someone else's game.

use super::{Read, admin};
use crate::{
    chat::{
        Context, Result,
        incoming::{Caller, Message, Other},
        job::AdminAction,
        parse,
    },
    game::GameId,
};

pub async fn exclude(
    ctx: &mut Context,
    caller: &Caller,
    message: &Message,
    argument: &str,
    is_excluded: bool,
) -> Read {
    match message.points_at() {
        _ if !caller.in_group() => Err(no!("no-groups-only").into()),
        Some(Other::Player(player)) => {
            parse::no_options(argument)?;
            let action = AdminAction::Exclude(player.clone(), is_excluded);
            admin::by_message(ctx, caller, message, action).await
        }
        _ => Err(no!("no-whom-to-exclude").into()),
    }
}

/// The game whose message in a group this replies to, even if it has ended. A question that the
/// bot has put to the caller is theirs to cancel, and doesn't count.
pub async fn replied_game(
    ctx: &mut Context,
    caller: &Caller,
    message: &Message,
) -> Result<Option<GameId>> {
    let (Some((id, _)), Some(_), true) =
        (&message.reply_to, caller.origin.message, caller.in_group())
    else {
        return Ok(None);
    };
    let about = ctx.tx.store.game_ref(caller.here(), *id).await?;
    let about = about.filter(|about| about.asked.is_none_or(|(of, _)| of != caller.player.id));
    Ok(about.map(|about| about.game))
}
