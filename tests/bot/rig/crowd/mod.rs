//! Simulated players. They make their next move as soon as they have read the bot's reply.

mod app_players;
mod chat_players;
mod finished;
mod guesser;

use std::{
    collections::HashMap,
    mem,
    time::{Duration, Instant},
};

use rand::{SeedableRng, rngs::StdRng};

use self::chat_players::ChatPlayers;
pub use self::{app_players::AppPlayers, chat_players::Game, finished::Finished};
use super::{
    Message, Outcome, PATIENCE,
    telegram::{Event, State, Telegram},
};

pub struct Crowd<'t> {
    telegram: &'t Telegram,
    /// By chat id.
    chats: HashMap<i64, ChatPlayers>,
    rng: StdRng,
    /// Whether a chat starts another game when one ends.
    plays_on: bool,
    /// The games played out, as the players saw them.
    pub finished: Vec<Finished>,
    /// For each move, how long its reply took.
    pub reply_times: Vec<Duration>,
}

impl<'t> Crowd<'t> {
    /// Opens `count` chats, which take the kinds in `games` in turn, and has each one begin.
    pub fn gather(telegram: &'t Telegram, games: &[Game], count: usize, seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let chats = telegram.with(|state| {
            let chats = games.iter().cycle().take(count).map(|&game| {
                let mut players = ChatPlayers::new(state, game, &mut rng);
                players.begin(state, &mut rng);
                (players.chat, players)
            });
            chats.collect()
        });
        Self { telegram, chats, rng, plays_on: true, finished: Vec::new(), reply_times: Vec::new() }
    }

    #[track_caller]
    pub fn play_for(&mut self, time: Duration) {
        let start = Instant::now();
        while start.elapsed() < time {
            self.step();
        }
    }

    /// Plays until this many more moves have been answered.
    #[track_caller]
    pub fn play_moves(&mut self, moves: usize) {
        let goal = self.reply_times.len() + moves;
        while self.reply_times.len() < goal {
            self.step();
        }
    }

    /// Plays out the games under way.
    #[track_caller]
    pub fn finish(&mut self) {
        self.start_no_more_games();
        while !self.is_done() {
            self.step();
        }
    }

    pub fn start_no_more_games(&mut self) {
        self.plays_on = false;
    }

    pub fn is_done(&self) -> bool {
        self.chats.values().all(ChatPlayers::is_idle)
    }

    /// Moves on what a [`World`](super::World) has gathered, for a test that moves time in between.
    pub fn answer(&mut self, outcome: &Outcome) {
        let edits = outcome.edits.iter().cloned().map(Event::Edited);
        let toasts = outcome.toasts.iter().cloned().map(Event::Toast);
        self.react(edits.chain(toasts).chain(outcome.messages().into_iter().map(Event::Sent)));
    }

    /// Waits for the bot to do something, and moves on it.
    #[track_caller]
    fn step(&mut self) {
        let news =
            |state: &mut State| Some(mem::take(&mut state.journal)).filter(|j| !j.is_empty());
        let Some(events) = self.telegram.wait(PATIENCE, news) else {
            let waiting: Vec<_> = self.chats.values().filter(|it| !it.is_idle()).take(3).collect();
            panic!("the bot has stalled, or has lost a move: {waiting:#?}");
        };
        self.react(events);
    }

    /// The players make only legal moves, so a refusal means that one was lost or applied twice.
    fn react(&mut self, events: impl IntoIterator<Item = Event>) {
        self.telegram.with(|state| {
            for event in events {
                assert!(!event.is_malformed(), "{event}");
                match &event {
                    Event::Sent(message) | Event::Edited(message) => self.read(state, message),
                    Event::Toast(toast) => assert!(!toast.text.starts_with('⚠'), "{event}"),
                    Event::Failed(_) => {}
                }
            }
        });
    }

    fn read(&mut self, state: &mut State, message: &Message) {
        let Some(players) = self.chats.get_mut(&message.chat) else { return };
        assert!(!message.is_refusal(), "{message}\n{players:#?}");
        let waited = players.moved_at.elapsed();
        if players.read(state, message, &mut self.rng, &mut self.finished) {
            self.reply_times.push(waited);
            if players.is_idle() && self.plays_on {
                players.begin(state, &mut self.rng);
            }
        }
    }
}
