//! Closing a group's season.

use super::{Actor, Event, Podium, Refusal, Result, Transaction};
use crate::game::{ChatId, Contest, Ladder, Period, Standing, refuse_if};

const PODIUM_PLACES: i64 = 3;

/// That of the present season. It refuses one in which nobody is listed yet.
pub async fn podium(tx: &mut Transaction, group: ChatId) -> Result<Podium> {
    let (mut boards, mut is_empty) = (Vec::new(), true);
    for contest in Contest::ALL {
        let ladder = Ladder { group: Some(group), contest, period: Period::ALL_TIME };
        let mut top = tx.store.top_ten(ladder).await?;
        is_empty &= top.is_empty();
        // In a small group, one who has only lost may be third.
        let has_scored = |it: &Standing| contest != Contest::Duel || it.wins + it.draws > 0;
        top.retain(|placing| placing.place <= PODIUM_PLACES && has_scored(&placing.standing));
        boards.extend((!top.is_empty()).then_some((contest, top)));
    }
    refuse_if(is_empty, Refusal::EmptySeason)?;
    Ok(Podium { season: tx.store.count_seasons(group).await?.saturating_add(1), boards })
}

pub(super) async fn close(tx: &mut Transaction, actor: &Actor) -> Result {
    actor.check_admin()?;
    let group = actor.surface.chat;
    let (podium, now) = (podium(tx, group).await?, tx.next_serial());
    tx.store.close_season(group, podium.season, now).await?;
    tx.events.push(Event::SeasonClosed(podium));
    Ok(())
}
