//! The test rig. A test is a conversation in a [`World`]: a fake Telegram, a bot and its database.
//!
//! ```ignore
//! let world = World::new();
//! let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
//! let challenge = alice.says(&group, "/duel").message().has_button("✅");
//! alice.presses(&challenge, "✅").is_toast("can't duel yourself");
//! bob.replies(&challenge, "1123").is_refusal("The digit 1 repeats");
//! bob.says(&group, "hi").is_silence();
//! world.pass(minutes(10)).has("Alice");
//! ```
//!
//! Every action of a [`User`] waits until the bot has settled, and returns an [`Outcome`]. Besides
//! its own assertions, a test fails on a new message that it didn't read, on a button press that
//! isn't answered exactly once, and on a request that Telegram would reject as malformed. A failure
//! prints the whole conversation.
//!
//! | To | Use |
//! |---|---|
//! | Choose the date, time zone, flood limits, webhook or a child process | [`Setup`] |
//! | Check a message's text, buttons and rows | the methods in `reading.rs` |
//! | Move time | [`World::pass`]; [`World::fast_forward`] for days; [`World::skip`] for downtime |
//! | Act together, or while the bot is stuck | [`World::at_once`], [`World::without_waiting`] |
//! | Restart or kill the bot | [`World::restart`], [`World::kill`], [`World::start`] |
//! | Make Telegram fail | [`World::fail`], [`World::outage`], [`World::heal`] |
//! | Reach the rest of the fake server | [`World::telegram`], [`World::act`] |
//! | Look into the database | [`World::db`], [`World::secret`] |
//! | Use the Mini App | [`Setup::app`], [`Page`] |
//! | Put the bot under load | [`Crowd`], [`AppPlayers`] |
//!
//! By default the bot runs in this process, with privacy mode on and flood limits off. Its clock
//! stands still, but for a millisecond before each action. The database is a temporary SQLite file
//! or, if `BULLS_TEST_POSTGRES` holds a server's URL, a new database on that server.

mod bot;
mod clock;
mod crowd;
mod database;
mod group;
mod monitor;
mod outcome;
mod page;
mod process;
mod reading;
mod setup;
pub mod telegram;
mod user;
mod wait;
mod world;

pub use self::{
    clock::{Clock, hours, minutes, seconds},
    crowd::{AppPlayers, Crowd, Game},
    database::Database,
    group::{Group, Place},
    monitor::Monitor,
    outcome::Outcome,
    page::{APP_URL, Events, Page, Screen, launch_data},
    process::{BINARY, Process, isolated},
    reading::{codes_in, fitting_code},
    setup::Setup,
    telegram::{ApiError, BOT_NAME, Fault, Message, Person, TOKEN, Toast},
    user::User,
    wait::{PATIENCE, eventually},
    world::{WEBHOOK_SECRET, World},
};
