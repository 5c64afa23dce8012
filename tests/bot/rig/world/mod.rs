//! One test's Telegram, bot and database.

mod inspect;
mod lifecycle;
mod settle;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    thread,
};

use tempfile::TempDir;

pub use self::lifecycle::WEBHOOK_SECRET;
use super::{
    Clock, Database, Fault, Group, Message, Outcome, Person, Place, Setup, TOKEN, User,
    bot::Bot,
    monitor::Monitor,
    telegram::{ChatKind, Telegram},
};

/// How many update and message ids a copied database may already know.
const PAST_IDS: i64 = 1000;

pub struct World {
    // The fields are dropped in this order: the bot goes before what it uses.
    bot: RefCell<Option<Bot>>,
    pub telegram: Telegram,
    pub db: Database,
    pub clock: Clock,
    monitor: Monitor,
    pub(super) app_port: Monitor,
    folder: TempDir,
    flags: RefCell<BTreeMap<&'static str, String>>,
    has_a_past: bool,
    users: Cell<i64>,
    /// Whether an action waits for the bot to settle.
    waits: Cell<bool>,
    /// Button presses that must have been answered when the bot next settles.
    presses: RefCell<Vec<String>>,
    transcript: RefCell<Vec<String>>,
    /// The logs of the child processes that have ended.
    past_logs: RefCell<String>,
}

impl World {
    #[track_caller]
    pub fn new() -> Self {
        Setup::new().start()
    }

    pub(super) fn build(setup: Setup) -> Self {
        let telegram = Telegram::start(setup.clock.clone());
        telegram.with(|state| {
            (state.privacy_mode, state.flood_limits) = (setup.privacy_mode, setup.flood_limits);
            state.updates.next_id += if setup.has_a_past { PAST_IDS } else { 0 };
        });
        let db = setup.database.or_else(Database::postgres).unwrap_or_else(Database::sqlite);
        let (monitor, app_port) = (Monitor::reserve(), Monitor::reserve());
        // Every flag is given, so that none is taken from the developer's environment.
        let flags = BTreeMap::from([
            ("--token", TOKEN.into()),
            ("--api-url", telegram.url().into()),
            ("--proxy", String::new()),
            ("--database", db.url().into()),
            ("--flood-limits", if setup.flood_limits { "on" } else { "off" }.into()),
            ("--time-zone", setup.time_zone.into()),
            ("--listen", monitor.address()),
            ("--app-url", if setup.app { super::APP_URL } else { "" }.into()),
            ("--app-listen", app_port.address()),
            ("--acme-accept-terms", "no".into()),
            ("--daily-backups", "on".into()),
            ("--allowed-groups", String::new()),
            ("--owners", String::new()),
        ]);
        let world = Self {
            bot: RefCell::default(),
            telegram,
            db,
            clock: setup.clock,
            monitor,
            app_port,
            folder: TempDir::new().unwrap(),
            flags: flags.into(),
            has_a_past: setup.has_a_past,
            users: Cell::new(0),
            waits: Cell::new(true),
            presses: RefCell::default(),
            transcript: RefCell::default(),
            past_logs: RefCell::default(),
        };
        world.use_webhook(setup.webhook);
        world
    }

    /// An English speaker, whose username is the name in lower case.
    pub fn user(&self, name: &str) -> User<'_> {
        self.user_with(name, Some(&name.to_lowercase()), Some("en"))
    }

    pub fn users<const N: usize>(&self, names: [&str; N]) -> [User<'_>; N] {
        names.map(|name| self.user(name))
    }

    pub fn user_with(
        &self,
        name: &str,
        username: Option<&str>,
        language: Option<&str>,
    ) -> User<'_> {
        self.users.update(|count| count + 1);
        let person = Person {
            username: username.map(Into::into),
            language: language.map(Into::into),
            // Wider than 32 bits, as real ids are, and too long to turn up in a scan by chance.
            ..Person::new(5_550_001_000 + self.users.get(), name)
        };
        self.telegram.with(|state| state.add_person(&person));
        self.skip_past_ids(person.id);
        User { world: self, person }
    }

    /// Another bot, which acts as a user does. Its messages need [`Chat::bot_to_bot`].
    ///
    /// [`Chat::bot_to_bot`]: super::telegram::Chat::bot_to_bot
    pub fn other_bot(&self, name: &str) -> User<'_> {
        let user = self.user(name);
        User { person: Person { is_bot: true, ..user.person }, ..user }
    }

    /// A supergroup that has the bot and every user in it, and no admins.
    pub fn group(&self) -> Group<'_> {
        self.group_of_kind(ChatKind::Supergroup)
    }

    /// A group that has yet to become a supergroup.
    pub fn basic_group(&self) -> Group<'_> {
        self.group_of_kind(ChatKind::Group)
    }

    /// A supergroup with topics.
    pub fn forum(&self) -> Group<'_> {
        self.group_of_kind(ChatKind::Forum)
    }

    /// A channel's direct messages.
    pub fn direct_messages(&self) -> Group<'_> {
        self.group_of_kind(ChatKind::DirectMessages)
    }

    fn group_of_kind(&self, kind: ChatKind) -> Group<'_> {
        let id = self.telegram.with(|state| state.add_group(kind, "Puzzle Club"));
        self.skip_past_ids(id);
        Group { world: self, id, topic: None, post: None }
    }

    fn skip_past_ids(&self, chat: i64) {
        if self.has_a_past {
            self.telegram.with(|state| state.chat(chat).skip_ids_to(PAST_IDS));
        }
    }

    /// Deletes a message, which Telegram doesn't tell a bot.
    pub fn delete(&self, message: &Message) {
        self.note(format!("#{} is deleted", message.id));
        self.telegram.with(|state| state.chat(message.chat).delete(message.id));
    }

    /// Makes a message so old that a press under it tells the bot only its id.
    pub fn age(&self, message: &Message) {
        self.telegram.with(|state| state.chat(message.chat).inaccessible.insert(message.id));
    }

    pub fn fail(&self, fault: Fault) {
        self.telegram.with(|state| state.faults.push(fault));
    }

    /// Like [`World::fail`], and drops the faults that haven't struck yet.
    pub fn fail_instead(&self, fault: Fault) {
        self.telegram.with(|state| state.faults = vec![fault]);
    }

    /// Cuts every connection to Telegram. Until [`World::heal`], actions don't wait for the bot.
    pub fn outage(&self) {
        self.note("an outage begins".into());
        self.telegram.with(|state| state.outage = true);
    }

    /// Ends any outage and clears the faults. What the bot means to retry comes as time passes.
    #[track_caller]
    pub fn heal(&self) -> Outcome {
        self.note("Telegram is well again".into());
        self.act(|state| (state.outage, state.faults) = (false, Vec::new()))
    }

    /// Delivers the latest update a second time.
    #[track_caller]
    pub fn redeliver(&self) -> Outcome {
        self.note("the update is delivered again".into());
        self.act(|state| state.updates.redeliver())
    }

    pub(super) fn note(&self, line: String) {
        self.transcript.borrow_mut().push(line);
    }
}

impl Drop for World {
    fn drop(&mut self) {
        let mut ending = Ok(());
        if !thread::panicking() {
            self.telegram.with(|state| (state.outage, state.faults) = (false, Vec::new()));
            ending = self.finish();
        }
        if thread::panicking() || ending.is_err() {
            self.take_events();
            let log = self.log();
            for (title, lines) in [
                ("transcript", self.transcript.borrow().iter().map(String::as_str).collect()),
                ("the bot's log", log.lines().collect::<Vec<_>>()),
            ] {
                eprintln!(
                    "---- {title} ----\n{}",
                    lines[lines.len().saturating_sub(500)..].join("\n")
                );
            }
        }
        ending.unwrap();
    }
}
