//! Reading a leaderboard.

use super::{Result, Transaction};
use crate::game::{Asker, ChatId, Ladder, Leaderboard, Period, Player, Span, Tab};

/// As this player sees it from this chat. It also takes up their present name.
pub async fn read(
    tx: &mut Transaction<'_>,
    player: &Player,
    chat: ChatId,
    Tab { contest, span, global }: Tab,
) -> Result<Leaderboard> {
    let span = if contest.spans().contains(&span) { span } else { Span::Week };
    let global = global || !chat.is_group();
    let ladder =
        Ladder { group: (!global).then_some(chat), contest, period: Period::of(span, tx.today()) };
    tx.store.rename(player).await?;
    let top = tx.store.top_ten(ladder).await?;
    let asker = if top.iter().any(|placing| placing.player.id == player.id) {
        Asker::InTheTop
    } else if let Some(placing) = tx.store.placing(ladder, player).await? {
        Asker::Below(placing)
    } else if global && tx.store.profile(player.id).await?.hidden {
        Asker::Hidden(player.clone())
    } else {
        Asker::Absent(player.clone())
    };
    Ok(Leaderboard { tab: Tab { contest, span, global }, top, asker })
}
