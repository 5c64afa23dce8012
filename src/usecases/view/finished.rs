//! The view of a game that is over. It is made from the game's results alone, so it is the same at
//! the end and ever after. What an earlier release didn't store is left out.

use std::time::Duration;

use super::{
    Action, Board, Boast, Count, FinishedBoard, FinishedRound, GameView, Headline, Notice,
};
use crate::game::{
    Answer, GameId, GameResult, Kind, Outcome, Player, PlayerId, Rated, Round, Row, Thought,
    Totals, Transcript,
    duel::{Duelist, Pair, Reason, Side, Verdict, Void},
    ends_in_hit,
};

impl GameView {
    /// None if there are no results.
    pub fn finished(id: GameId, results: &[GameResult], viewer: Option<PlayerId>) -> Option<Self> {
        let own = results.iter().find(|result| Some(result.player.id) == viewer);
        let result @ GameResult { transcript, player, .. } = own.or(results.first())?;
        let (kind, clues) = (transcript.kind, transcript.given.clone());
        let mut board = FinishedBoard { kind, clues, rounds: rounds(result, results) };
        if own.is_none() && result.ending.race.is_some() {
            board.rounds.clear();
        }
        let mut view = Self::new(id, viewer, Board::Finished(board.clone()));
        let headline = match transcript.kind {
            Kind::Duel { .. } => view.add_duel_result(&board.rounds, result),
            kind if result.outcome == Outcome::Void => {
                view.notices.push(Notice::CalledOff(kind, player.clone()));
                None
            }
            Kind::Race => view.add_race_result(result, results),
            Kind::Think => view.add_think_result(&board.rounds[0].rows, result),
            _ => view.add_solo_result(result),
        };
        let climb = |it: &GameResult| Some(Notice::Climb(it.player.clone(), it.ending.climb?));
        view.notices.extend(results.iter().filter_map(climb));
        let has_sides = matches!(transcript.kind, Kind::Duel { .. } | Kind::Race);
        view.outcome = headline.filter(|_| own.is_some() || !has_sides).or(Some(Headline::Over));
        for action in
            view.actions.iter_mut().filter(|it| **it == Action::Again && result.is_unplayed())
        {
            *action = Action::Start(transcript.kind, transcript.variant.length);
        }
        if viewer.is_some() && own.is_none() {
            view.actions.clear();
        }
        Some(view)
    }

    pub(super) fn add_secret(&mut self, transcript: &Transcript) {
        let is_exhausted =
            transcript.missed.is_some() && transcript.moves.len() >= Round::MOST_MOVES;
        self.tell_if(is_exhausted, Notice::Exhausted);
        self.notices.extend(transcript.secret().map(Notice::Secret));
    }

    fn add_review_and_share(&mut self, rows: &[Row], boast: Boast) {
        self.offer_if(!rows.is_empty(), Action::Review);
        self.offer_if(ends_in_hit(rows), Action::Share(boast, vec![rows.to_vec()]));
    }

    fn add_solo_result(&mut self, result: &GameResult) -> Option<Headline> {
        let &GameResult { score, ranked, ref transcript, ref ending, .. } = result;
        let (rows, moves, is_found) =
            (&transcript.moves, transcript.moves.len(), ends_in_hit(&transcript.moves));
        if let Kind::Daily { day, seconds } = transcript.kind {
            let (time, streak) = (Duration::from_secs(seconds), ending.streak);
            let solved = Notice::DailySolved { guesses: moves, time };
            self.notices.push(if is_found { solved } else { Notice::DailyUnsolved });
            self.tell_if(streak > 0, Notice::Streak(streak));
            self.add_secret(transcript);
            let boast = if streak > 0 { Boast::Daily { day, time, streak } } else { Boast::Found };
            self.add_review_and_share(rows, boast);
            self.actions.extend([Action::Solution, Action::Standings, Action::Remind]);
            return is_found.then_some(Headline::Solved);
        }
        self.tell_if(!is_found && moves > 0, Notice::GivenUp(moves));
        self.add_secret(transcript);
        let is_once_only = matches!(transcript.kind, Kind::Shared | Kind::Continued);
        self.actions.push(if is_once_only { Action::PlaySolo } else { Action::Again });
        let may_pass_on = transcript.kind == Kind::Solo;
        let boast = if may_pass_on { Boast::SameSecret(self.id) } else { Boast::Found };
        self.add_review_and_share(rows, boast);
        match transcript.kind {
            Kind::Solo => {
                self.notices.push(match score {
                    0 => Notice::NotCounted,
                    _ if is_found => Notice::Score { score, hints: score.saturating_sub(moves) },
                    _ => Notice::ScoreWithPenalty(score),
                });
                if let Some(earlier) = ending.earlier.filter(|_| score > 0) {
                    let is_best = is_found && score < earlier.best;
                    self.tell_if(is_best, Notice::PersonalBest(earlier.best));
                    self.notices.push(Notice::Mean(earlier.and(Totals::of_game(score))));
                }
                self.tell_if(score > 0 && !ranked, Notice::Unranked);
                self.tell_if(ranked && ending.is_group_only, Notice::NotGlobal { has_begun: true });
            }
            Kind::Lesson => {
                self.tell_if(is_found, Notice::LessonDone);
                self.actions.push(Action::PlaySolo);
            }
            Kind::Puzzle { .. } | Kind::RatedPuzzle { .. } => {
                self.notices.extend(ending.puzzle_rating.map(Notice::PuzzleRating));
                self.actions.push(Action::Solution);
            }
            _ => self
                .notices
                .extend(ending.friend.map(|it| Notice::AgainstFriend(it, it.outcome_of(rows)))),
        }
        is_found.then_some(Headline::Found(moves))
    }

    fn add_think_result(&mut self, rows: &[Row], result: &GameResult) -> Option<Headline> {
        let secret = match result.ending.thought {
            Some(Thought::Told(secret)) => Some(secret),
            _ => result.transcript.secret(),
        };
        self.notices.push(match (secret, result.ending.thought) {
            (Some(secret), Some(Thought::Found)) => Notice::BotFound(secret, rows.len()),
            (Some(secret), _) => Notice::BotWasTold(secret),
            (None, Some(Thought::Stopped)) => Notice::BotStopped,
            (None, _) => Notice::BotAbandoned,
        });
        for ((number, &row), secret) in (1..).zip(rows).zip(secret.iter().cycle()) {
            let truth = Answer::between(*secret, row.guess);
            self.tell_if(!row.fits(*secret), Notice::Mistake(number, row, truth));
        }
        self.actions.push(Action::Again);
        self.offer_if(!result.transcript.moves.is_empty(), Action::Review);
        (result.ending.thought == Some(Thought::Found)).then_some(Headline::Found(rows.len()))
    }

    fn add_duel_result(
        &mut self,
        rounds: &[FinishedRound],
        result: &GameResult,
    ) -> Option<Headline> {
        let GameResult { ending, outcome, .. } = result;
        let (duelists, side) =
            (Pair([0, 1].map(|side| rounds[side].guesser.clone())), side_of(result));
        let has_begun = rounds.iter().any(|round| !round.rows.is_empty());
        let is_exhausted = |round: &FinishedRound| {
            round.rows.len() >= Round::MOST_MOVES && !ends_in_hit(&round.rows)
        };
        self.tell_if(rounds.iter().any(is_exhausted), Notice::Exhausted);
        let shown = ending.shown_outcome(result.transcript.kind, *outcome);
        match shown {
            Outcome::Won => self.notices.push(Notice::Winner(duelists[side].clone())),
            Outcome::Lost => self.notices.push(Notice::Winner(duelists[side.other()].clone())),
            Outcome::Drawn => self.notices.push(Notice::Draw),
            Outcome::Void => {}
        }
        match ending.verdict {
            Some(Verdict::Won { winner, reason }) => {
                self.notices.push(Notice::Reason(duelists[winner.other()].clone(), reason))
            }
            Some(Verdict::Void(void)) => {
                self.notices.push(Notice::Void(duelists.clone(), void));
                let is_cancelled =
                    matches!(void, Void::Cancelled(..)) && ending.tournament.is_none();
                self.tell_if(is_cancelled, Notice::Cancelled);
            }
            Some(Verdict::Drawn) | None => {}
        }
        if let Some(
            Verdict::Won { reason: Reason::Behind(expected), .. }
            | Verdict::Void(Void::Level(expected)),
        ) = ending.verdict
        {
            self.notices.push(Notice::Position(duelists.clone(), expected));
        }

        let is_by_moves =
            matches!(ending.verdict, Some(Verdict::Won { reason: Reason::FewerMoves, .. }));
        let count = |side: Side| match &rounds[side as usize].rows {
            rows if ending.claimed[side] => Count::Claimed(rows.len()),
            rows if ends_in_hit(rows) => Count::Found(rows.len()),
            rows if is_by_moves => Count::MoreThan(rows.len()),
            rows => Count::Unfinished(rows.len()),
        };
        // A forgotten player's round has gone with them, and release 1.0 didn't keep the bot's.
        let is_known = |&it: &Side| {
            it == side
                || !rounds[it as usize].rows.is_empty()
                || (ending.verdict.is_some() && duelists[it].player() != Some(&Player::nobody()))
        };
        let known = Side::BOTH.into_iter().filter(is_known);
        let counts = known.map(|side| (duelists[side].clone(), count(side)));
        self.tell_if(has_begun, Notice::Counts(counts.collect()));
        let is_looking = |side: Side| {
            duelists[side].player().is_some() && !ends_in_hit(&rounds[side as usize].rows)
        };
        match ending.secrets.0 {
            [Some(first), Some(second)] => self.notices.push(Notice::Secrets(
                duelists.clone(),
                Pair([(first, is_looking(Side::Second)), (second, is_looking(Side::First))]),
            )),
            _ => self.notices.extend(result.transcript.missed.map(Notice::Secret)),
        }
        self.notices.extend(ending.score.map(|score| Notice::HeadToHead(duelists.clone(), score)));
        match ending.rated {
            Rated::No => {}
            Rated::TooOften => self.notices.push(Notice::Unrated),
            Rated::InGroup(changes) | Rated::Globally(changes) => {
                let in_group = matches!(ending.rated, Rated::InGroup(_));
                let duelists = duelists.clone();
                self.notices.push(Notice::Ratings { duelists, changes, in_group });
            }
        }
        self.notices
            .extend(ending.tournament.map(|(_, points)| Notice::Earned(duelists.clone(), points)));

        let is_decided = *outcome != Outcome::Void;
        match ending.tournament {
            Some((tournament, _)) => self.actions.push(Action::Tournament(tournament)),
            None => self.offer_if(is_decided, Action::Rematch),
        }
        let has_secret = is_decided && ending.secrets[side].is_some();
        let may_go_on = |it: Side| {
            is_looking(it)
                && (it == side || self.viewer.is_none())
                && !is_exhausted(&rounds[it as usize])
        };
        self.offer_if(has_secret && Side::BOTH.into_iter().any(may_go_on), Action::GoOn);
        self.offer_if(is_decided, Action::Review);
        let rows = rounds.iter().map(|it| it.rows.clone()).collect();
        self.offer_if(is_decided, Action::Share(Boast::Duel, rows));
        headline(shown)
    }
}

fn headline(outcome: Outcome) -> Option<Headline> {
    match outcome {
        Outcome::Won => Some(Headline::Won),
        Outcome::Drawn => Some(Headline::Drawn),
        Outcome::Lost => Some(Headline::Lost),
        Outcome::Void => None,
    }
}

fn side_of(result: &GameResult) -> Side {
    let is_second = matches!(result.transcript.kind, Kind::Duel { guessed_first: false, .. });
    if is_second { Side::Second } else { Side::First }
}

fn rounds(own: &GameResult, results: &[GameResult]) -> Vec<FinishedRound> {
    let round = |side: Side, guesser, true_rows: &[Row]| {
        let answered = &own.ending.as_answered[side];
        let rows = if answered.is_empty() { true_rows.to_vec() } else { answered.clone() };
        FinishedRound { guesser, rows }
    };
    let (side, transcript) = (side_of(own), &own.transcript);
    let mut rounds = vec![round(side, Duelist::Human(own.player.clone()), &transcript.moves)];
    match transcript.kind {
        Kind::Duel { bot, .. } => {
            let (guesser, rows) = match (bot, results.iter().find(|it| side_of(it) != side)) {
                (Some(level), _) => (Duelist::Bot { level, seed: 0 }, &transcript.bots_moves[..]),
                (_, Some(other)) => {
                    (Duelist::Human(other.player.clone()), &other.transcript.moves[..])
                }
                _ => (Duelist::Human(Player::nobody()), &[][..]),
            };
            rounds.insert(side.other() as usize, round(side.other(), guesser, rows));
        }
        // Release 1.0 and 1.1 didn't keep who made each move of a shared board.
        Kind::Race if own.ending.race.is_none() => {
            rounds[0].guesser = Duelist::Human(Player::nobody())
        }
        _ => {}
    }
    rounds
}
