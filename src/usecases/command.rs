//! What a use case is asked, by whom, and what it reports.

use std::time::Duration;

use super::calculation::{Calculation, Page, PuzzleOrder};
use crate::{
    game::{
        ChatId, Contest, GameEvent, GameId, Invitee, Leaderboard, Length, Level, Move, Name,
        Person, Placing, Player, PlayerId, Puzzle, Rated, Round, Score, SharedGame, Terms,
        duel::Pair, tournament::Earned,
    },
    store::{LiveGame, Settings, StoredTournament, Surface},
};

/// A player, and where they are.
#[derive(Clone)]
pub struct Actor {
    pub person: Person,
    /// Where a game that they start is shown.
    pub surface: Surface,
    /// Those of the surface's chat.
    pub settings: Settings,
}

impl Actor {
    /// Where a game of theirs is shown: here and, if a group's is played in private, there too.
    pub(super) fn surfaces(&self, in_private: bool) -> Vec<Surface> {
        let private =
            (in_private && self.surface.chat.is_group()).then(|| Surface::private(self.id()));
        [self.surface.clone()].into_iter().chain(private).collect()
    }

    pub(super) fn id(&self) -> PlayerId {
        self.person.player.id
    }
}

/// It has no `Debug`, since a move may hold a secret. A length of none is the chat's.
#[derive(Clone)]
pub enum Command {
    StartSolo(Option<Length>),
    /// Gives a game up, and starts a solo game.
    RestartSolo(GameId, Length),
    /// A race that someone else has offered.
    StartRaceFor(Player, Length),
    StartThink(Option<Length>),
    StartRace(Option<Length>),
    /// With a group, the player also joins its standings.
    StartDaily {
        group: Option<ChatId>,
    },
    /// Joins the daily standings of the actor's group.
    JoinDaily,
    Duel(Opponent, Terms),
    Accept(GameId),
    /// Accepts this player's invitation, which the caller has found to be theirs.
    AcceptFrom(Player, Terms),
    /// Accepts by a friend's link.
    Join(GameId),
    Play {
        game: GameId,
        made: Move,
    },
    /// `step` is the number of moves that the player saw.
    Hint {
        game: GameId,
        step: Option<usize>,
    },
    Show(GameId),
    PlayAgain(GameId),
    /// The same from the Mini App, whichever chat the game was in.
    PlayAgainInApp(GameId),
    Review(Wanted),
    StartLesson(Option<Length>),
    StartPuzzle(Level),
    /// Plays the secret of a friend's finished solo game.
    StartShared(GameId),
    /// Turns the reminder of the daily puzzle on or off.
    Remind(bool),
    Tournament(TournamentCommand),
    Hide(bool),
    Forget,
    /// Bans a player from the bot, or lifts the ban. Only an owner may.
    Ban(Player, bool),

    // The caller has checked that the actor is an admin of the group that they are in.
    /// Takes a player off the group's boards, or puts them back.
    Exclude(Player, bool),
    Void(GameId),
    CloseSeason,

    // The rest need no actor.
    /// It does nothing if the game has moved on.
    System(GameId, Move),
    /// It does nothing before the game's deadline.
    CheckDeadline(GameId),
    Left {
        chat: ChatId,
        player: PlayerId,
        by: PlayerId,
        how: Departure,
    },
    /// These games can no longer be shown, perhaps through someone's doing.
    CutOff {
        games: Vec<GameId>,
        by: Option<PlayerId>,
    },
    /// The puzzle that was found for an order.
    DealPuzzle(PuzzleOrder, Puzzle),
    /// It does nothing unless the reminder is due.
    SendReminder(PlayerId),
    Migrate {
        from: ChatId,
        to: ChatId,
    },
}

#[derive(Clone, Copy)]
pub enum TournamentCommand {
    Open {
        rounds: Option<usize>,
        clock: Option<Duration>,
    },
    Join(GameId),
    Withdraw(GameId),
    /// The caller has found the actor to be its starter or an admin; so too for the next.
    Begin(GameId),
    Cancel(GameId),
    /// The caller has found the actor to be an admin; so too for the next.
    Void {
        id: GameId,
        entrant: usize,
        round: usize,
    },
    Drop {
        id: GameId,
        entrant: usize,
    },
    /// The system's, as is the next.
    Show(GameId),
    /// It does nothing before the tournament's deadline.
    Advance(GameId),
}

/// What has happened to a tournament. The first five are replies to the actor.
#[derive(Clone, PartialEq)]
pub enum News {
    Opened,
    /// They asked for a new one, but this one is on.
    UnderWay,
    /// They must open the private chat first.
    Invited,
    Joined,
    Withdrawn,
    /// Only its table has changed.
    Changed,
    /// This player didn't show up, and is withdrawn.
    Absent(PlayerId),
    /// By an admin, as is the next.
    Voided {
        round: usize,
        players: [Player; 2],
    },
    Dropped(Player),
    RoundBegun,
    Ended,
}

#[derive(Clone)]
pub enum Opponent {
    Human(Invitee),
    Bot(Level),
}

/// Which game to review.
#[derive(Clone, Copy)]
pub enum Wanted {
    /// The last in which the actor moved, in any chat.
    Last,
    /// By its number in the actor's history, from 1.
    Numbered(usize),
    Game(GameId),
    /// Another part of a review that is open.
    Turn(Page),
}

pub enum Event {
    /// The game goes on.
    Changed {
        game: LiveGame,
        event: GameEvent,
        by: Option<PlayerId>,
    },
    Ended {
        game: LiveGame,
        summary: Summary,
    },
    /// The actor asked for this game, or for a new one of its kind at the length `wanted`.
    Unchanged {
        game: LiveGame,
        wanted: Option<Length>,
    },
    /// An admin has taken a game that had begun out of their group.
    CalledOff(LiveGame),
    /// Slow work is needed.
    Calculate(Calculation),
    /// The actor has had their go at today's puzzle.
    PuzzlePlayed {
        next_in: Duration,
    },
    /// A friend has played this round at the secret of a shared game.
    SecretPlayed {
        sharer: PlayerId,
        game: SharedGame,
        friend: Player,
        round: Round,
    },
    ReminderSet(bool),
    /// It is time to remind a player of the daily puzzle.
    Reminder {
        player: PlayerId,
        streak: u32,
        is_last: bool,
    },
    Tournament(Box<StoredTournament>, News),
    /// The system is to execute this after the commit.
    FollowUp(Command),
    DailyJoined(Leaderboard),
    Hidden(bool),
    Banned {
        player: Player,
        is_banned: bool,
    },
    Excluded {
        player: Player,
        is_excluded: bool,
    },
    SeasonClosed(Podium),
    /// The actor is erased. They had been known by these names, and had these games under way.
    Forgotten {
        names: Vec<Name>,
        games: Vec<GameId>,
    },
    Migrated {
        from: ChatId,
        to: ChatId,
        games: Vec<GameId>,
        tournaments: Vec<StoredTournament>,
    },
}

impl Event {
    pub fn starts_a_game(&self) -> bool {
        matches!(self, Self::Changed { event: GameEvent::Started | GameEvent::Joined, .. })
    }

    pub fn game(&self) -> Option<&LiveGame> {
        match self {
            Self::Changed { game, .. }
            | Self::Ended { game, .. }
            | Self::Unchanged { game, .. } => Some(game),
            _ => None,
        }
    }
}

/// A season as it stands, or stood.
pub struct Podium {
    pub season: u16,
    /// The first three places on each board that has anyone.
    pub boards: Vec<(Contest, Vec<Placing>)>,
}

/// What a result tells besides the game itself.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub rated: Rated,
    /// Whether those ratings are a group's.
    pub in_group: bool,
    /// After a duel, its first side's in all the duels of the two.
    pub score: Option<Score>,
    /// Days in a row, after a daily puzzle.
    pub streak: u32,
    /// Whether its deadline ended it.
    pub lapsed: bool,
    /// Whether an admin called it off, so that it left no result.
    pub is_void: bool,
    pub scored: Option<Scored>,
}

/// What a duel has brought its sides in a tournament.
#[derive(Clone, Copy)]
pub struct Scored {
    pub tournament: GameId,
    pub earned: Pair<Earned>,
}

/// How a member comes to be unable to play in a chat.
#[derive(Clone, Copy, PartialEq)]
pub enum Departure {
    Left,
    Banned,
    Muted,
}
