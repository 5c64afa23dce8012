//! The view of a race, under way and over.

use super::{Action, Boast, Cost, GameView, Headline, Notice};
use crate::game::{GameResult, Kind, Outcome, Player, Race, RaceResult, Round, Stop, ends_in_hit};

/// A line of a race's result.
#[derive(Clone)]
pub struct Place {
    pub player: Player,
    pub moves: usize,
    pub result: RaceResult,
}

impl GameView {
    pub(super) fn add_race(&mut self, whole: &Race) {
        let race = &whole.board;
        // Nobody has guessed, so it leaves no results.
        if let Some(stop) = race.stop {
            self.outcome = Some(Headline::Over);
            self.notices.push(match stop {
                Stop::CalledOff => Notice::CalledOff(Kind::Race, Player::nobody()),
                Stop::Lapsed | Stop::Stopped => Notice::NoWinner,
            });
            return self
                .offer_if(self.viewer.is_none(), Action::Start(Kind::Race, race.variant.length));
        }
        let own = self.viewer.and_then(|viewer| race.racer(viewer));
        self.tell_if(!race.variant.leading_zero, Notice::NoLeadingZero);
        match own {
            None => {
                let starter = race.starter.clone().unwrap_or_else(Player::nobody);
                self.notices.push(Notice::RaceStart(starter, race.clock));
            }
            Some(own) if own.has_finished() => {
                self.notices
                    .push(Notice::Finished(own.round.is_found().then(|| own.round.moves())));
            }
            Some(own) => self.warn_of_last_misses(own.round.moves()),
        }
        let is_alone = matches!(&race.racers[..], [only] if only.has_finished());
        self.tell_if(is_alone, Notice::RivalsAwaited);
        self.tell_if(race.is_closing(), Notice::LastCall);
        self.offer_if(self.viewer.is_none_or(|it| whole.check_guesser(it).is_ok()), Action::Guess);
        match self.viewer {
            None => self.actions.extend([Action::OwnBoard, Action::GiveUp(Cost::Race)]),
            Some(viewer) if race.may_stop(viewer) => self.actions.push(Action::StopRace),
            Some(viewer) => self.offer_if(race.is_racing(viewer), Action::GiveUp(Cost::Race)),
        }
        self.offer_if(own.is_none(), Action::Rules);
    }

    /// `own` is the viewer's result, if they have one.
    pub(super) fn add_race_result(
        &mut self,
        own: &GameResult,
        results: &[GameResult],
    ) -> Option<Headline> {
        let place = |it: &GameResult| {
            let (player, moves) = (it.player.clone(), it.transcript.moves.len());
            Some(Place { player, moves, result: it.ending.race? })
        };
        let mut places: Vec<_> = results.iter().filter_map(place).collect();
        places.sort_by_key(|it| (it.result.place.unwrap_or(usize::MAX), it.player.id));
        let winners = results.iter().filter(|it| it.outcome == Outcome::Won);
        let mut winners: Vec<_> = winners.map(|it| it.player.clone()).collect();
        winners.sort_by_key(|winner| winner.id);
        self.tell_if(own.ending.stop == Some(Stop::Stopped), Notice::RaceStopped);
        self.tell_if(winners.is_empty(), Notice::NoWinner);
        self.tell_if(!winners.is_empty(), Notice::Winners(winners));
        if places.is_empty() {
            self.add_secret(&own.transcript);
        } else {
            self.notices.push(Notice::Places(places));
        }

        // A race is started only in its group.
        self.offer_if(self.viewer.is_none(), Action::Again);
        let is_shown = |it: &&GameResult| self.viewer.is_none_or(|viewer| viewer == it.player.id);
        let may_go_on = results.iter().filter(is_shown).any(|it| {
            it.ending.race.is_some()
                && it.transcript.missed.is_some()
                && it.transcript.moves.len() < Round::MOST_MOVES
        });
        self.offer_if(may_go_on, Action::GoOn);
        let (rows, place) = (&own.transcript.moves, own.ending.race.and_then(|it| it.place));
        self.offer_if(!rows.is_empty(), Action::Review);
        let may_share = self.viewer.is_some() && place.is_some();
        self.offer_if(may_share, Action::Share(Boast::Found, vec![rows.clone()]));
        match (own.outcome, place) {
            (Outcome::Won, _) => Some(Headline::Won),
            (_, Some(place)) => Some(Headline::Placed(place)),
            // Someone else found a shared secret.
            _ => ends_in_hit(rows).then_some(Headline::Lost),
        }
    }
}
