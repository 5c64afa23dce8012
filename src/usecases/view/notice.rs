//! What a viewer must be told of a game. `wording/notice.rs` has the sentence for each.

use std::time::Duration;

use super::Place;
use crate::{
    game::{
        Answer, Challenge, Climb, Closed, Code, Hint, Interruption, Kind, Length, Outcome, Player,
        RatingChange, Row, Score, SharedGame, Totals,
        duel::{Duelist, Pair, Reason, Void},
    },
    solver::{Conflict, Findings},
};

#[derive(Clone)]
pub enum Notice {
    /// The viewer asked for a new game of this kind.
    UnderWay,
    WentPrivate(Interruption),
    NoLeadingZero,
    Hint(Hint),
    HintsUsed(usize),
    /// Another solo game is open. Before the first move, that can still be mended.
    NotGlobal {
        has_begun: bool,
    },
    DailyTask,
    PuzzleTask,
    PuzzleMissed,
    PuzzleIsRated,
    PuzzleRating(RatingChange),
    FriendsGame(SharedGame),
    LessonStart,
    Findings(Findings),
    /// The coach holds back a guess that can't be the secret.
    Warning(Code, Option<Conflict>),
    /// With its starter and its clock.
    RaceStart(Player, Duration),
    /// The viewer's own race is run, with the moves in which they found their secret.
    Finished(Option<usize>),
    RivalsAwaited,
    /// Everyone in the race has finished.
    LastCall,
    ThinkStart(Length),
    Thinking,
    Stumped,
    /// The viewer answers for their own private chat and page.
    OwnChat {
        has_clock: bool,
    },
    Corrected {
        keeper: Duelist,
        row: Row,
        was: Answer,
    },
    MayCorrect(Duelist),
    ToBeat(usize),
    LastMove(Duelist),
    Overdue(Duelist),
    /// An answer in words, for a beginner.
    Spelt(Row),
    Continued,
    /// So many more misses give the round up.
    MissesLeft(usize),
    /// Telegram wouldn't take the challenge to this player.
    Undelivered(Player),
    // The rest tell how a game has ended.
    CalledOff(Kind, Player),
    ChallengeClosed(Challenge, Closed),
    GivenUp(usize),
    Exhausted,
    Secret(Code),
    Score {
        score: usize,
        hints: usize,
    },
    ScoreWithPenalty(usize),
    /// With the best score until now.
    PersonalBest(usize),
    /// The player's solo games of this length, with this one.
    Mean(Totals),
    Climb(Player, Climb),
    NotCounted,
    Unranked,
    DailySolved {
        guesses: usize,
        time: Duration,
    },
    DailyUnsolved,
    Streak(u32),
    LessonDone,
    AgainstFriend(SharedGame, Outcome),
    RaceStopped,
    Winners(Vec<Player>),
    NoWinner,
    Places(Vec<Place>),
    BotFound(Code, usize),
    BotWasTold(Code),
    /// The move's number, its row as answered, and the true answer.
    Mistake(usize, Row, Answer),
    BotAbandoned,
    BotStopped,
    Winner(Duelist),
    Draw,
    /// Why this duelist has lost.
    Reason(Duelist, Reason),
    Void(Pair<Duelist>, Void),
    Cancelled,
    /// The moves that each side would need in all, in hundredths.
    Position(Pair<Duelist>, Pair<u32>),
    Counts(Vec<(Duelist, Count)>),
    /// What each side kept, and whether someone was still looking for it.
    Secrets(Pair<Duelist>, Pair<(Code, bool)>),
    HeadToHead(Pair<Duelist>, Score),
    Ratings {
        duelists: Pair<Duelist>,
        changes: Pair<RatingChange>,
        in_group: bool,
    },
    Unrated,
    /// The points that the duel has brought each side in its tournament.
    Earned(Pair<Duelist>, Pair<u32>),
}

/// How a side's round of a duel stood at the end.
#[derive(Clone, Copy)]
pub enum Count {
    Found(usize),
    Claimed(usize),
    /// It was cut off, since it could no longer win or draw.
    MoreThan(usize),
    Unfinished(usize),
}
