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
            Kind::Duel { .. } => Some(view.add_duel_result(&board.rounds, result)),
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
        let rows = &transcript.moves;
        let (moves, is_found) = (rows.len(), ends_in_hit(rows));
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

    fn add_duel_result(&mut self, rounds: &[FinishedRound], result: &GameResult) -> Headline {
        let GameResult { ending, outcome, .. } = result;
        let duelists = Pair([0, 1].map(|side| rounds[side].guesser.clone()));
        let (rows, side) =
            (Pair([0, 1].map(|side| &rounds[side].rows)), result.transcript.kind.side());
        let has_begun = rounds.iter().any(|round| !round.rows.is_empty());
        let is_exhausted = |it: Side| rows[it].len() >= Round::MOST_MOVES && !ends_in_hit(rows[it]);
        self.tell_if(Side::BOTH.into_iter().any(is_exhausted), Notice::Exhausted);
        let winner = |side: Side| Notice::Winner(duelists[side].clone());
        let (headline, notice) = match ending.shown_outcome(result.transcript.kind, *outcome) {
            Outcome::Won => (Headline::Won, Some(winner(side))),
            Outcome::Lost => (Headline::Lost, Some(winner(side.other()))),
            Outcome::Drawn => (Headline::Drawn, Some(Notice::Draw)),
            Outcome::Void => (Headline::Over, None),
        };
        self.notices.extend(notice);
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
        let count = |side: Side| match rows[side] {
            rows if ending.claimed[side] => Count::Claimed(rows.len()),
            rows if ends_in_hit(rows) => Count::Found(rows.len()),
            rows if is_by_moves => Count::MoreThan(rows.len()),
            rows => Count::Unfinished(rows.len()),
        };
        // A forgotten player's round has gone with them, and release 1.0 didn't keep the bot's.
        let is_known = |&it: &Side| {
            it == side
                || !rows[it].is_empty()
                || (ending.verdict.is_some() && duelists[it].player() != Some(&Player::nobody()))
        };
        let known = Side::BOTH.into_iter().filter(is_known);
        let counts = known.map(|side| (duelists[side].clone(), count(side)));
        self.tell_if(has_begun, Notice::Counts(counts.collect()));
        let is_looking = |it: Side| duelists[it].player().is_some() && !ends_in_hit(rows[it]);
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
        let may_go_on =
            |it: Side| is_looking(it) && (it == side || self.viewer.is_none()) && !is_exhausted(it);
        self.offer_if(has_secret && Side::BOTH.into_iter().any(may_go_on), Action::GoOn);
        self.offer_if(is_decided, Action::Review);
        self.offer_if(is_decided, Action::Share(Boast::Duel, rows.0.map(Vec::clone).into()));
        headline
    }
}

fn rounds(own: &GameResult, results: &[GameResult]) -> Vec<FinishedRound> {
    let round = |side: Side, guesser, true_rows: &[Row]| {
        let answered = &own.ending.as_answered[side];
        let rows = if answered.is_empty() { true_rows.to_vec() } else { answered.clone() };
        FinishedRound { guesser, rows }
    };
    let (side, transcript) = (own.transcript.kind.side(), &own.transcript);
    let mut rounds = vec![round(side, Duelist::Human(own.player.clone()), &transcript.moves)];
    match transcript.kind {
        Kind::Duel { bot, .. } => {
            let other = results.iter().find(|it| it.transcript.kind.side() != side);
            let (guesser, rows) = match (bot, other) {
                (Some(level), _) => (Duelist::Bot { level, seed: 0 }, &transcript.bots_moves[..]),
                (_, Some(it)) => (Duelist::Human(it.player.clone()), &it.transcript.moves[..]),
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
