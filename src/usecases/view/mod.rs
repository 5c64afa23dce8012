//! What one viewer sees of a game: the board, what they must be told, and what they can do.
//!
//! The chat and the app draw a [`GameView`], and decide nothing.

mod finished;
mod live;
mod notice;
mod race;

use std::time::Duration;

use chrono::NaiveDate;

use crate::{
    game::{
        Answer, Challenge, Code, GameId, GameResult, Kind, Length, Name, Player, PlayerId,
        RaceBoard, Row, Solo, Terms, Think, Time,
        duel::{DuelBoard, Duelist},
    },
    store::LiveGame,
};

pub use self::{
    notice::{Count, Notice},
    race::Place,
};

/// It holds no secret but its viewer's own until the game is over, and so has no `Debug`.
#[derive(Clone)]
pub struct GameView {
    pub id: GameId,
    /// Rises with every move.
    pub version: u64,
    /// None for all who read a group's message.
    pub viewer: Option<PlayerId>,
    /// Game time, in which the board's deadlines are.
    pub now: Time,
    pub board: Board,
    pub notices: Vec<Notice>,
    /// During the game, the moves that are open to the viewer. After it, the next steps.
    pub actions: Vec<Action>,
    /// Once the game is over.
    pub outcome: Option<Headline>,
    /// The title of the group in which it is played.
    pub group: Option<Name>,
    /// The secret that the viewer keeps.
    pub secret: Option<Code>,
    pub notes: String,
    pub is_own_turn: bool,
    /// Whether the viewer's clock waits for them to have seen this.
    pub awaits_sight: bool,
}

#[derive(Clone)]
pub enum Board {
    Solo(Solo),
    Race(RaceBoard),
    Think(Think),
    Challenge(Challenge),
    Duel(Box<DuelBoard>),
    Finished(FinishedBoard),
}

/// All the rows of a game that is over, with the answers as they were given.
#[derive(Clone)]
pub struct FinishedBoard {
    pub kind: Kind,
    pub clues: Vec<Row>,
    /// A duel has two, in the order of play. A race has the viewer's own, if they raced.
    pub rounds: Vec<FinishedRound>,
}

#[derive(Clone)]
pub struct FinishedRound {
    pub guesser: Duelist,
    pub rows: Vec<Row>,
}

/// How a game has ended for its viewer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Headline {
    /// The bot's secret, in so many moves.
    Found(usize),
    /// The daily puzzle.
    Solved,
    Won,
    /// In a race, behind its winner.
    Placed(usize),
    Drawn,
    Lost,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Guess,
    Claim,
    SetSecret,
    ShowSecret,
    /// Gives this guess one of these answers. `step` names the question.
    Answer {
        guess: Code,
        choices: Vec<Answer>,
        step: usize,
    },
    /// The same, in place of the answer that stands.
    Correct {
        guess: Code,
        choices: Vec<Answer>,
        step: usize,
    },
    TakeBack {
        step: usize,
    },
    /// Tells the bot the number that it couldn't find.
    TellNumber,
    Hint {
        is_free: bool,
        step: usize,
    },
    /// Plays the guess that the coach has held back.
    Insist {
        guess: Code,
        step: usize,
    },
    GiveUp(Cost),
    /// Ends a game that nobody loses by it.
    Stop,
    /// Ends a race for everyone.
    StopRace,
    /// Shows one of a race's many players their own rows, or moves those to their private chat.
    OwnBoard,
    /// Gives up the other solo game, which keeps this one from counting globally.
    GiveUpRival(GameId),
    /// Gives up this solo game, and starts one of this length.
    Restart(Length),
    /// Changes the terms of one's own challenge, which are these.
    SetTerms(Terms),
    /// Takes the win from an opponent who is overdue.
    ClaimWin,
    /// Goes on looking for the secret of a duel or a race that is over.
    GoOn,
    Rules,
    Accept,
    Decline,
    Withdraw,
    /// Sends a challenge's link to a friend.
    Invite,
    /// Duels the bot while the queue finds nobody.
    PlayBot(Terms),
    /// Looks for an opponent again, after a challenge has lapsed.
    SeekAgain(Terms),
    Again,
    /// The same after a game with no move, of which nothing is kept.
    Start(Kind, Length),
    Rematch,
    PlaySolo,
    Review,
    Share(Boast, Vec<Vec<Row>>),
    Solution,
    /// Today's standings in the daily puzzle.
    Standings,
    /// Turns on the reminder of the daily puzzle.
    Remind,
    Tournament(GameId),
}

/// What giving up would cost just now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cost {
    Nothing,
    Score(usize),
    TodaysPuzzle,
    PuzzleRating,
    Duel,
    Race,
}

/// What a shared result says, above the grid of its answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Boast {
    /// With a link to the same secret.
    SameSecret(GameId),
    Found,
    Daily {
        day: NaiveDate,
        time: Duration,
        streak: u32,
    },
    Duel,
}

impl GameView {
    /// `results` are those of a game that has just ended.
    pub fn of(game: &LiveGame, results: &[GameResult], viewer: Option<&Player>, now: Time) -> Self {
        let finished = Self::finished(game.id, results, viewer.map(|viewer| viewer.id));
        finished.unwrap_or_else(|| Self::live(game, viewer, now))
    }

    fn new(id: GameId, viewer: Option<PlayerId>, board: Board) -> Self {
        let (version, now, notices, actions, outcome, group, secret, notes) = Default::default();
        Self {
            id,
            version,
            viewer,
            now,
            board,
            notices,
            actions,
            outcome,
            group,
            secret,
            notes,
            is_own_turn: false,
            awaits_sight: false,
        }
    }

    /// For a viewer who has asked for a new game of this kind and length, and gets this one.
    pub fn instead_of_new(mut self, length: Length) -> Self {
        if let Board::Solo(solo) = &self.board {
            self.notices.insert(0, Notice::UnderWay);
            if solo.kind() == Kind::Solo {
                self.actions = vec![Action::Guess, Action::Restart(length)];
            }
        }
        self
    }

    pub fn offers(&self, action: &Action) -> bool {
        self.actions.contains(action)
    }

    /// Whether the viewer holds a link to a live game, and has no part in it.
    pub fn is_spectator(&self) -> bool {
        self.actions.is_empty() && self.outcome.is_none() && !matches!(self.board, Board::Race(_))
    }
}
