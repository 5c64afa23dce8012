//! The view of a game under way.

use super::{Action, Board, Cost, GameView, Headline, Notice};
use crate::{
    game::{
        Challenge, Closed, Game, Invitee, Mode, Player, PlayerId, Round, Row, Solo, Think, Thought,
        Time,
        duel::{DuelBoard, Side, Turn},
    },
    solver,
    store::LiveGame,
};

impl GameView {
    /// With no viewer it has the actions of all who play in the group or inline message.
    pub(super) fn live(game: &LiveGame, viewer: Option<&Player>, now: Time) -> Self {
        let (state, id) = (game.state(), viewer.map(|viewer| viewer.id));
        let board = match state {
            Game::Solo(solo) => Board::Solo(solo.board.clone()),
            Game::Race(race) => Board::Race(race.board.clone()),
            Game::Think(think) => Board::Think(think.clone()),
            Game::Challenge(challenge) => Board::Challenge(challenge.clone()),
            Game::Duel(duel) => Board::Duel(Box::new(duel.board().clone())),
        };
        let mut view = Self {
            version: game.version(),
            now,
            group: game.group().map(|group| group.title.clone()),
            secret: id.and_then(|id| state.secret_of(id)),
            notes: id.and_then(|id| Some(game.input(id)?.notes.clone())).unwrap_or_default(),
            is_own_turn: id.is_some_and(|id| state.is_turn_of(id)),
            awaits_sight: id.is_some_and(|id| state.undelivered_prompt(id).is_some()),
            ..Self::new(game.id, id, board)
        };
        view.notices.extend(game.interruption.map(Notice::WentPrivate));
        view.notices
            .extend(row_to_spell(state, id).filter(|_| game.has_beginner).map(Notice::Spelt));
        match state {
            Game::Solo(solo) => view.add_solo(&solo.board, game),
            Game::Race(race) => view.add_race(race),
            Game::Think(think) => view.add_think(think, state),
            Game::Challenge(challenge) => view.add_challenge(challenge, viewer),
            Game::Duel(duel) => view.add_duel(duel.board(), game),
        }
        if id.is_some_and(|id| !state.is_open() && !state.has_player(id)) {
            view.actions.clear();
        }
        view
    }

    pub(super) fn tell_if(&mut self, condition: bool, notice: Notice) {
        self.notices.extend(condition.then_some(notice));
    }

    pub(super) fn offer_if(&mut self, condition: bool, action: Action) {
        self.actions.extend(condition.then_some(action));
    }

    pub(super) fn warn_of_last_misses(&mut self, moves: usize) {
        let left = Round::MOST_MOVES.saturating_sub(moves);
        self.tell_if(left <= 5, Notice::MissesLeft(left));
    }

    fn add_solo(&mut self, solo: &Solo, game: &LiveGame) {
        let (step, rows) = (solo.round.moves(), solo.round.rows());
        self.actions.push(Action::Guess);
        self.notices.extend(game.puzzle_rating.map(Notice::PuzzleRating));
        self.tell_if(!solo.variant.leading_zero, Notice::NoLeadingZero);
        match solo.mode {
            Mode::Scored { hints, rival } => {
                self.notices.extend(solo.hint.map(Notice::Hint));
                self.tell_if(hints > 0, Notice::HintsUsed(hints));
                let has_begun = solo.score().is_some();
                self.tell_if(rival.is_some(), Notice::NotGlobal { has_begun });
                self.offer_if(solo.hint.is_none(), Action::Hint { is_free: false, step });
            }
            Mode::Lesson { warned } => {
                self.notices.extend(match (warned, solo.hint) {
                    (Some(guess), _) => {
                        Some(Notice::Warning(guess, solver::conflict(solo.variant, rows, guess)))
                    }
                    (_, Some(hint)) => Some(Notice::Hint(hint)),
                    _ if step == 0 => Some(Notice::LessonStart),
                    // Those of the move before stay until the new ones are there.
                    _ => game.findings.clone().map(|(_, found)| Notice::Findings(found)),
                });
                self.actions.extend(warned.map(|guess| Action::Insist { guess, step }));
                self.actions.push(Action::Hint { is_free: true, step });
            }
            Mode::Daily(_) | Mode::Puzzle(_) | Mode::RatedPuzzle { .. } if step > 0 => {
                self.notices.push(Notice::PuzzleMissed)
            }
            Mode::Daily(_) => self.notices.push(Notice::DailyTask),
            Mode::Puzzle(_) | Mode::RatedPuzzle { .. } => self.notices.push(Notice::PuzzleTask),
            Mode::Continued => self.notices.push(Notice::Continued),
            Mode::Shared(friend) => self.notices.push(Notice::FriendsGame(friend)),
        }
        let is_rated = matches!(solo.mode, Mode::RatedPuzzle { .. });
        self.tell_if(step == 0 && is_rated, Notice::PuzzleIsRated);
        self.warn_of_last_misses(step);
        self.actions.push(Action::GiveUp(match solo.mode {
            Mode::Daily(_) => Cost::TodaysPuzzle,
            Mode::RatedPuzzle { .. } if step == 0 => Cost::PuzzleRating,
            _ => solo.score().map_or(Cost::Nothing, Cost::Score),
        }));
        self.actions.extend(solo.rival().map(Action::GiveUpRival));
        let may_be_new = game.has_beginner || matches!(solo.mode, Mode::Daily(_) | Mode::Shared(_));
        self.offer_if(step == 0 && may_be_new, Action::Rules);
    }

    fn add_think(&mut self, think: &Think, state: &Game) {
        let step = think.step;
        self.tell_if(think.round.moves() == 0, Notice::ThinkStart(think.length));
        match think.thought {
            Thought::Asks(guess) => {
                self.actions.push(Action::Answer { guess, choices: state.answers(), step })
            }
            Thought::Stumped => {
                self.notices.push(Notice::Stumped);
                self.actions.push(Action::TellNumber);
            }
            _ => self.notices.push(Notice::Thinking),
        }
        self.offer_if(think.round.moves() > 0, Action::TakeBack { step });
        self.actions.push(Action::Stop);
    }

    fn add_challenge(&mut self, challenge: &Challenge, viewer: Option<&Player>) {
        let is_own = self.viewer == Some(challenge.challenger.id);
        let is_queue = challenge.invitee == Invitee::Queue;
        if let Some(how) = challenge.closed {
            self.outcome = Some(Headline::Over);
            self.notices.push(Notice::ChallengeClosed(challenge.clone(), how));
            let may_seek = matches!(how, Closed::Lapsed) && (is_own || viewer.is_none());
            return self.offer_if(may_seek, Action::SeekAgain(challenge.terms));
        }
        let is_personal = matches!(challenge.invitee, Invitee::Player(_) | Invitee::Username(_));
        let may_accept = viewer.is_none_or(|viewer| challenge.check_taker(viewer).is_ok());
        if let Invitee::Player(invitee) = &challenge.invitee {
            self.tell_if(is_own && challenge.is_undelivered, Notice::Undelivered(invitee.clone()));
        }
        self.offer_if(is_own && challenge.invitee == Invitee::Link, Action::Invite);
        self.offer_if(may_accept, Action::Accept);
        self.offer_if(may_accept && is_personal, Action::Decline);
        self.offer_if(is_own || (viewer.is_none() && !is_personal), Action::Withdraw);
        self.offer_if(is_own && is_queue, Action::PlayBot(challenge.terms));
        let may_change = (is_own || viewer.is_none()) && challenge.takes_new_terms();
        self.offer_if(may_change, Action::SetTerms(challenge.terms));
        self.actions.push(Action::Rules);
    }

    fn add_duel(&mut self, duel: &DuelBoard, game: &LiveGame) {
        let viewer = self.viewer;
        let is_viewer = |side: Side| {
            duel.duelists[side].player().is_some_and(|it| viewer.is_none_or(|id| id == it.id))
        };
        let any = |holds: &dyn Fn(Side) -> bool| {
            Side::BOTH.into_iter().any(|side| is_viewer(side) && holds(side))
        };
        let (keeper, step) = (duel.duelists[duel.keeper()].clone(), duel.step());

        let plays_in_private =
            viewer.is_some_and(|id| duel.side_of(id).is_some() && !game.chat_of(id).is_group());
        let has_clock = duel.terms.clock.is_some();
        let may_be_late = has_clock || duel.players().count() == 2;
        let is_new_here = duel.turn() == Turn::Secrets || game.interruption.is_some();
        self.tell_if(plays_in_private && may_be_late && is_new_here, Notice::OwnChat { has_clock });
        if let Some((was, &row)) = duel.corrected_from.zip(duel.round().rows().last()) {
            self.notices.push(Notice::Corrected { keeper: keeper.clone(), row, was });
        }
        self.tell_if(duel.may_correct(duel.keeper()), Notice::MayCorrect(keeper));
        for side in duel.awaited().filter(|_| duel.turn() == Turn::Guess) {
            if is_viewer(side) {
                self.warn_of_last_misses(duel.rounds[side].moves());
            }
            if let Some(moves) = duel.to_beat(side) {
                self.notices.push(Notice::ToBeat(moves));
                let is_last = is_viewer(side) && moves == duel.rounds[side].moves() + 1;
                self.tell_if(is_last, Notice::LastMove(duel.duelists[side].clone()));
            }
        }

        if any(&|side| duel.check_guesser(side).is_ok()) {
            self.actions.push(Action::Guess);
            // Where the bot counts, a claim can only hurt.
            self.offer_if(duel.terms.manual, Action::Claim);
        }
        let may_answer = any(&|side| duel.check_keeper(side).is_ok());
        if let Some(guess) = game.state().guess_to_answer().filter(|_| may_answer) {
            let choices = game.state().answers();
            self.actions.push(match duel.turn() {
                Turn::Answer(_) => Action::Answer { guess, choices, step },
                _ => Action::Correct { guess, choices, step },
            });
        }
        // An inline message notifies nobody, and may have been deleted unseen.
        let may_claim = |side: Side| {
            duel.may_claim_win(side) && duel.duelists[side].player().is_some() && !game.is_inline()
        };
        for side in Side::BOTH.into_iter().filter(|&side| may_claim(side)) {
            self.notices.push(Notice::Overdue(duel.duelists[side.other()].clone()));
        }
        self.offer_if(any(&may_claim), Action::ClaimWin);
        self.offer_if(!duel.has_begun(), Action::SetSecret);
        self.offer_if(any(&|side| duel.ready[side]), Action::ShowSecret);
        let counts = duel.has_begun() || game.tournament.is_some();
        self.actions.push(Action::GiveUp(if counts { Cost::Duel } else { Cost::Nothing }));
        self.offer_if(duel.turn() == Turn::Secrets, Action::Rules);
    }
}

/// The latest answer, if it is among a round's first.
fn row_to_spell(game: &Game, viewer: Option<PlayerId>) -> Option<Row> {
    const FIRST_ANSWERS: usize = 3;
    let rows = match game {
        Game::Solo(solo) if solo.board.round.moves() == 0 => {
            return solo.board.clues.first().copied();
        }
        Game::Solo(solo) => solo.board.round.rows(),
        Game::Duel(duel) if !duel.board().terms.together || viewer.is_none() => {
            duel.board().round().rows()
        }
        _ => game.rows_of(viewer?),
    };
    rows.last().copied().filter(|row| rows.len() <= FIRST_ANSWERS && !row.is_hit())
}
