//! A fake Bot API server on loopback.
//!
//! All that it knows is one [`State`] behind a lock. The bot changes it over HTTP (`server`,
//! `methods`), a test changes it as people would (`people`), and what the bot did is left in a
//! journal of [`Event`]s.

mod chat;
mod error;
mod faults;
mod flood;
mod html;
mod inline;
mod message;
mod methods;
mod people;
mod profile;
mod server;
mod updates;
mod webhook;

use std::{
    collections::{HashMap, HashSet},
    fmt,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use rand::{SeedableRng, rngs::StdRng};
use serde_json::Value;
use tokio::{runtime::Runtime, sync::Notify};

pub use self::{
    chat::{Chat, ChatKind, Person},
    error::ApiError,
    faults::Fault,
    inline::Offers,
    message::{Button, Message},
};
use super::clock::Clock;

pub const TOKEN: &str = "4200000042:AAFakeTokenForLoopbackTestsOnly0000";
pub const BOT_ID: i64 = 4_200_000_042;
pub const BOT_NAME: &str = "bulls_test_bot";

/// Something that the bot did.
#[derive(Clone, Debug)]
pub enum Event {
    Sent(Message),
    Edited(Message),
    Toast(Toast),
    Failed(Failure),
}

/// The answer to a button press.
#[derive(Clone, Debug)]
pub struct Toast {
    pub text: String,
    pub alert: bool,
    pub url: Option<String>,
}

/// A call that did not succeed.
#[derive(Clone, Debug)]
pub struct Failure {
    /// In lower case.
    pub method: String,
    pub chat: Option<i64>,
    pub error: ApiError,
    pub params: Value,
}

impl Event {
    /// Whether it is a request that no correct bot would make.
    pub fn is_malformed(&self) -> bool {
        matches!(self, Self::Failed(failure) if failure.error.malformed)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sent(message) => write!(f, "bot sends {message}"),
            Self::Edited(message) => write!(f, "bot edits {message}"),
            Self::Toast(toast) => write!(f, "bot toasts {:?}", toast.text),
            Self::Failed(Failure { method, error, params, .. }) => {
                write!(f, "bot fails to {method} {params}: {}", error.description)
            }
        }
    }
}

/// Everything that the server knows.
pub struct State {
    pub clock: Clock,
    /// How far the clock, as the bot reads it, is ahead of the dates on the responses.
    pub bot_is_ahead: Duration,
    pub privacy_mode: bool,
    pub can_join_groups: bool,
    /// Whether BotFather has been given the Mini App's address.
    pub has_main_app: bool,
    pub inline_mode: bool,
    pub offers: Option<Offers>,
    /// Whether to answer 429 to a bot that sends too fast to one chat.
    pub flood_limits: bool,
    /// The messages a second, in all chats together, above which it answers 429.
    pub overall_limit: Option<usize>,
    /// The share of messages and edits that are picked at random for a 429 of one second.
    pub refused_share: f64,
    /// The real time that every call takes: half on its way in, and half on its way out.
    pub latency: Duration,
    /// Whether every connection is cut, in both directions.
    pub outage: bool,
    pub faults: Vec<Fault>,
    pub updates: updates::Queue,
    /// The parameters of each `setMyCommands`.
    pub menus: Vec<Value>,
    pub description: profile::Descriptions,
    pub short_description: profile::Descriptions,
    /// How often each method, in lower case, has been called.
    pub calls: HashMap<String, u64>,
    pub journal: Vec<Event>,
    /// Button presses that the bot has been given and has not answered.
    pub unanswered: HashSet<String>,
    chats: HashMap<i64, Chat>,
    groups: i64,
    sent_lately: flood::Window,
    rng: StdRng,
}

struct Shared {
    state: Mutex<State>,
    threads: Condvar,
    tasks: Notify,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        // A failed test still needs the state, to print its transcript.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.lock());
        self.threads.notify_all();
        self.tasks.notify_waiters();
        result
    }
}

/// The running server. It stops when dropped.
pub struct Telegram {
    shared: Arc<Shared>,
    url: String,
    runtime: Runtime,
}

impl Telegram {
    pub fn start(clock: Clock) -> Self {
        let state = State {
            clock,
            privacy_mode: true,
            can_join_groups: true,
            has_main_app: false,
            inline_mode: false,
            offers: None,
            flood_limits: false,
            overall_limit: None,
            refused_share: 0.0,
            latency: Duration::ZERO,
            bot_is_ahead: Duration::ZERO,
            outage: false,
            faults: Vec::new(),
            updates: updates::Queue::new(),
            menus: Vec::new(),
            description: Default::default(),
            short_description: Default::default(),
            calls: HashMap::new(),
            journal: Vec::new(),
            unanswered: HashSet::new(),
            chats: HashMap::new(),
            groups: 0,
            sent_lately: flood::Window::default(),
            rng: StdRng::seed_from_u64(1),
        };
        let shared =
            Arc::new(Shared { state: state.into(), threads: Condvar::new(), tasks: Notify::new() });
        let mut builder = tokio::runtime::Builder::new_multi_thread();
        let runtime = builder.worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(async { server::listen() });
        let url = format!("http://{}", listener.local_addr().unwrap());
        runtime.spawn(server::serve(listener, shared.clone()));
        runtime.spawn(webhook::deliver(shared.clone()));
        Self { shared, url, runtime }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// Reads or changes the state, and wakes whatever waits for a change.
    pub fn with<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        self.shared.change(change)
    }

    /// Blocks until `check` yields something, or for `limit` at most.
    pub fn wait<T>(
        &self,
        limit: Duration,
        mut check: impl FnMut(&mut State) -> Option<T>,
    ) -> Option<T> {
        let mut found = None;
        drop(self.shared.threads.wait_timeout_while(self.shared.lock(), limit, |state| {
            found = check(state);
            found.is_none()
        }));
        self.shared.tasks.notify_waiters();
        found
    }

    /// Runs a future on the server's runtime, for synchronous tests.
    pub fn block_on<T>(&self, future: impl Future<Output = T>) -> T {
        self.runtime.block_on(future)
    }
}

/// An HTTP client that ignores any proxy in the developer's environment.
pub fn http_client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(60)).build().unwrap()
}
