//! Reading a leaderboard, and keeping right who is on it.

use std::collections::HashMap;

use super::{Refusal, Result, Transaction};
use crate::{
    game::{
        Asker, ChatId, Climb, Contest, Kind, Ladder, Leaderboard, Period, Player, PlayerId, Span,
        Standing, Tab,
    },
    store::Unlisted,
};

/// As this player sees it from this chat. It also takes up their present name.
pub async fn read(
    tx: &mut Transaction,
    player: &Player,
    chat: ChatId,
    Tab { contest, span, global }: Tab,
) -> Result<Leaderboard> {
    let seasons = if chat.is_group() { tx.store.count_seasons(chat).await? } else { 0 };
    let global = global || !chat.is_group();
    let span = match span {
        Span::Season(_) if global => Span::All,
        Span::LAST_SEASON if seasons > 0 => Span::Season(seasons),
        Span::Season(number) if (1..=seasons).contains(&number) => span,
        Span::Season(number) if number.checked_sub(1) == Some(seasons) => Span::All,
        Span::Season(_) => return Err(Refusal::NoSuchSeason(seasons).into()),
        _ => span,
    };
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
    } else if !global && tx.store.is_excluded(tx.key.player_token(player.id), chat).await? {
        Asker::Excluded(player.clone())
    } else {
        Asker::Absent(player.clone())
    };
    Ok(Leaderboard { tab: Tab { contest, span, global }, top, asker, seasons })
}

/// None unless fewer are ahead of the player than were.
pub(super) async fn climb(
    tx: &mut Transaction,
    ladder: Ladder,
    player: PlayerId,
    were_ahead: i64,
) -> Result<Option<Climb>> {
    let ahead = tx.store.count_ahead(ladder, player).await?;
    let (contest, in_group) = (ladder.contest, ladder.group.is_some());
    Ok((ahead < were_ahead).then_some(Climb { place: ahead + 1, contest, in_group }))
}

/// `is_hidden` is the player's own choice, from their profile.
pub async fn unlisted(tx: &mut Transaction, player: PlayerId, is_hidden: bool) -> Result<Unlisted> {
    let token = tx.key.player_token(player);
    Ok(Unlisted { is_banned: tx.store.is_banned(|| token).await?, is_hidden, token })
}

/// For after a player is hidden, excluded or banned, or no longer is.
pub(super) async fn relist(tx: &mut Transaction, player: PlayerId) -> Result {
    let is_hidden = tx.store.profile(player).await?.hidden;
    let unlisted = unlisted(tx, player, is_hidden).await?;
    Ok(tx.store.relist(player, unlisted).await?)
}

/// Puts a player's daily puzzles on their groups' boards: in each, those of its present season.
pub(super) async fn share_puzzles(tx: &mut Transaction, player: PlayerId) -> Result {
    let unlisted = unlisted(tx, player, false).await?;
    tx.store.copy_puzzles(player, unlisted).await?;
    let today = tx.today();
    for (group, start) in tx.store.season_starts(player).await? {
        let mut standings = HashMap::<_, Standing>::new();
        for result in tx.store.puzzles_solved_since(player, start).await? {
            let kind @ Kind::Daily { day, .. } = result.transcript.kind else { continue };
            for span in Span::ALL {
                let period = Period::of(span, day);
                if period == Period::of(span, today) {
                    let ladder = Ladder { group: Some(group), contest: Contest::Daily, period };
                    standings.entry(ladder).or_default().add(kind, result.outcome, result.score);
                }
            }
        }
        tx.store.clear_puzzles(player, group).await?;
        tx.store.save_standings(player, unlisted, &Vec::from_iter(standings)).await?;
    }
    Ok(())
}
