//! One fresh bot with one fresh fake server, and the measurements that can be taken of it.

use std::{
    env,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::rig::{
    BINARY, Clock, Crowd, Game, Message, PATIENCE, Person, Process, TOKEN, isolated,
    telegram::{Event, Telegram},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Echo,
    Bot,
    /// The bot with its flood limits on.
    PacedBot,
}

pub struct Stand {
    process: Process,
    telegram: Telegram,
    games: [Game; 2],
    _folder: TempDir,
}

pub struct Load {
    pub updates_per_second: f64,
    /// Resident megabytes, which only Linux tells.
    pub idle_memory: f64,
    pub peak_memory: f64,
}

impl Stand {
    pub fn new(subject: Subject) -> Self {
        let telegram = Telegram::start(Clock::Real);
        let folder = TempDir::new().unwrap();
        let (process, games) = if subject == Subject::Echo {
            let mut echo = isolated(env::current_exe().unwrap().to_str().unwrap(), folder.path());
            echo.args(["echo", telegram.url()]);
            (Process::spawn(&mut echo), [Game::PrivateEcho, Game::GroupEcho])
        } else {
            let mut bot = isolated(BINARY, folder.path());
            bot.args(["--token", TOKEN, "--api-url", telegram.url(), "--flood-limits"]);
            bot.arg(if subject == Subject::PacedBot { "on" } else { "off" });
            (Process::spawn(&mut bot), [Game::Solo, Game::Duel])
        };
        let polls = telegram.wait(PATIENCE, |state| state.updates.is_idle().then_some(()));
        assert!(polls.is_some(), "the bot didn't start: {}", process.log());
        Self { process, telegram, games, _folder: folder }
    }

    /// Keeps every chat busy, half of them private and half groups. The first quarter of `time`
    /// is for warming up.
    pub fn load(&self, chats: usize, time: Duration) -> Load {
        let idle_memory = self.process.megabytes("VmRSS").unwrap_or(f64::NAN);
        let mut crowd = Crowd::gather(&self.telegram, &self.games, chats, 1);
        crowd.play_for(time / 4);
        // A table sends an update only when its last one is answered, so these are all work done.
        let updates = || self.telegram.with(|state| state.updates.issued());
        let (start, before) = (Instant::now(), updates());
        crowd.play_for(time * 3 / 4);
        Load {
            updates_per_second: (updates() - before) as f64 / start.elapsed().as_secs_f64(),
            idle_memory,
            peak_memory: self.process.megabytes("VmHWM").unwrap_or(f64::NAN),
        }
    }

    /// The reply times of a player who has the bot to themselves, once it has warmed up.
    pub fn reply_times(&self, time: Duration) -> Vec<Duration> {
        let mut crowd = Crowd::gather(&self.telegram, &self.games, 1, 1);
        crowd.play_for(time / 2);
        crowd.reply_times.clear();
        crowd.play_for(time);
        crowd.reply_times
    }

    /// How long a reply takes when another user's messages have come just before.
    pub fn reply_time_behind(&self, flood: usize) -> Duration {
        let (flooder, player) = (Person::new(1, "Flooder"), Person::new(2, "Player"));
        let start = self.telegram.with(|state| {
            state.add_person(&flooder);
            state.add_person(&player);
            for count in 0..flood {
                let text = if count == 0 { "/new".into() } else { format!("{count:04}") };
                state.post(Message::typed(&flooder, flooder.id, &text));
            }
            state.post(Message::typed(&player, player.id, "/new"));
            Instant::now()
        });
        let is_reply = |event: Event| matches!(event, Event::Sent(sent) if sent.chat == player.id);
        let replied =
            self.telegram.wait(PATIENCE, |s| s.journal.drain(..).any(is_reply).then_some(()));
        assert!(replied.is_some(), "the player got no reply: {}", self.process.log());
        start.elapsed()
    }
}
