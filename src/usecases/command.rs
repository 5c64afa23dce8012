//! What a use case is asked, by whom, and what it reports.

use std::time::Duration;

use super::{
    Output, Refusal,
    calculation::{Calculation, Page},
    page::{Attempt, PageMove, Pass},
};
use crate::{
    game::{
        ChatId, Contest, GameEvent, GameId, GameResult, Invitee, Leaderboard, Length, Level, Move,
        Placing, Player, PlayerId, Row, SharedGame, Terms, WantedTerms,
    },
    i18n::Language,
    store::{LiveGame, PastGame, Settings, StoredTournament, Surface},
    usecases::RaceOrder,
};

/// A player, and the language of their Telegram.
#[derive(Clone)]
pub struct User {
    pub player: Player,
    pub language: Language,
}

/// A player who asks for something, and where they are.
#[derive(Clone)]
pub struct Actor {
    pub player: Player,
    /// Where a game that they start is shown.
    pub surface: Surface,
    /// Those of the surface's chat.
    pub settings: Settings,
    /// Whether Telegram has just said that they are an admin of that chat.
    pub is_admin: bool,
}

impl Actor {
    /// Where a game of theirs is shown: here and, if a group's is played in private, there too.
    pub(super) fn surfaces(&self, in_private: bool) -> Vec<Surface> {
        let private =
            (in_private && self.surface.chat.is_group()).then(|| Surface::private(self.id()));
        [self.surface.clone()].into_iter().chain(private).collect()
    }

    pub(super) fn check_admin(&self) -> Result<(), Refusal> {
        if self.is_admin { Ok(()) } else { Err(Refusal::NotAnAdmin) }
    }

    pub(super) fn id(&self) -> PlayerId {
        self.player.id
    }
}

/// It has no `Debug`, since a move may hold a secret. A length of none is the chat's.
#[derive(Clone)]
pub enum Command {
    StartSolo(Option<Length>),
    /// Gives a game up if it is still on, and starts another by this command.
    Restart(GameId, Box<Command>),

    StartThink(Option<Length>),
    StartRace(RaceOrder),
    /// Moves the actor's board in a race to their private chat.
    TakeRaceBoard(GameId),
    StopRace(GameId),
    /// With a group, the player also joins its standings.
    StartDaily {
        group: Option<ChatId>,
    },
    /// Joins the daily standings of the actor's group.
    JoinDaily,
    Duel(Opponent, WantedTerms),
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
    /// A page has the game on its screen.
    Open(Pass),
    /// The system's: this player's page of the game has closed.
    Closed(GameId, PlayerId),
    /// A move from a page, which may be a retry or stale.
    Act(Pass, Attempt, PageMove),
    SaveNotes(Pass, String),
    /// Keeps the moves lost in each of a card's games.
    KeepProgress(Vec<PastGame>, Vec<f64>),
    Review(Wanted),
    StartLesson(Option<Length>),
    /// With no level, at the actor's puzzle rating.
    StartPuzzle(Option<Level>),
    /// Plays the secret of a friend's finished solo game.
    StartShared(GameId),
    /// Turns the reminder of the daily puzzle on or off.
    Remind(bool),
    Tournament(TournamentCommand),
    Hide(bool),
    Forget,
    /// Bans a player from the bot, or lifts the ban. Only an owner may.
    Ban(Player, bool),

    // The next three are for the admins of the group that the actor is in.
    /// Takes a player off the group's boards, or puts them back.
    Exclude(Player, bool),
    CallOff(GameId),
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
    /// Carries on with what a calculation has found.
    Calculated(Box<(Calculation, Output)>),
    /// It does nothing unless this finished solo game has gained its player a place.
    ShowClimb(GameId),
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
    /// For its starter or an admin, as is the next.
    Begin(GameId),
    Cancel(GameId),
    /// For an admin, as is the next.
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
        results: Vec<GameResult>,
        /// Whether its results are stored.
        is_kept: bool,
    },
    /// The actor asked for this game, or for a new one of its kind at the length `wanted`.
    Unchanged {
        game: LiveGame,
        wanted: Option<Length>,
    },
    /// This player may no longer be looking at the game in the Mini App.
    PageClosed(LiveGame, PlayerId),
    /// An admin has taken a game that had begun out of their group.
    CalledOff(LiveGame),
    /// Slow work is needed.
    Calculate(Calculation),
    /// The actor has had their go at today's puzzle.
    PuzzlePlayed {
        game: Option<GameId>,
        next_in: Duration,
    },
    /// Only this player's own pages need to be drawn again.
    NotesSaved(LiveGame, PlayerId),
    /// A friend has played this round at the secret of a shared game.
    SecretPlayed {
        sharer: PlayerId,
        game: SharedGame,
        friend: Player,
        rows: Vec<Row>,
    },
    /// A solo game that has ended in this chat has turned out to gain its player a place.
    Climbed(GameId, ChatId),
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
    /// The actor is erased. They had these games under way.
    Forgotten {
        games: Vec<GameId>,
    },
    Migrated {
        from: ChatId,
        to: ChatId,
        games: Vec<GameId>,
        tournaments: Vec<StoredTournament>,
    },
}

impl Command {
    /// That of the game whose screen answers it.
    pub fn pass(&self) -> Option<Pass> {
        if let Self::Open(pass) | Self::Act(pass, ..) = *self { Some(pass) } else { None }
    }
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

/// How a member comes to be unable to play in a chat.
#[derive(Clone, Copy, PartialEq)]
pub enum Departure {
    Left,
    Banned,
    Muted,
}
