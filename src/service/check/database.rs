//! Whether this bot could start on the database.

use std::path;

use super::report::{Finding, Subject};
use crate::{
    service::config::Config,
    store::{
        Database,
        inspect::{Condition, inspect},
    },
};

const DATABASE: Subject = Subject("Database");

pub async fn check(config: &Config) -> Finding {
    let (name, if_out_of_reach) = match &config.database {
        // In full, since the usual slip is to run in another folder than the bot does.
        Database::Sqlite(file) => (
            path::absolute(file).as_ref().unwrap_or(file).display().to_string(),
            "Check DATABASE_URL, and that this user may write the file and its folder.",
        ),
        server => (
            server.to_string(),
            "The server must be up and let this user in, and the database must exist (createdb).",
        ),
    };
    let condition = match inspect(&config.database).await {
        Ok(condition) => condition,
        Err(error) => return DATABASE.fault(format!("{error:#}"), if_out_of_reach),
    };
    let if_unexpected =
        "The first start sets it up. If there should be games here, check DATABASE_URL.";
    match condition {
        Condition::Missing => DATABASE.note(format!("{name} doesn't exist yet"), if_unexpected),
        Condition::Empty => DATABASE.note(format!("{name} has none of the bot's tables yet"), if_unexpected),
        Condition::Damaged(cause) => DATABASE.fault(
            format!("{name} is damaged: {cause}"),
            "Stop the bot, and restore a backup with `bulls-and-cows restore FILE`.",
        ),
        Condition::AnotherPrograms => DATABASE
            .fault(format!("{name} belongs to another program"), "Point DATABASE_URL elsewhere."),
        Condition::ReadOnly => DATABASE.fault(
            format!("{name} takes no writes from this user"),
            "Connect to the primary server, as the database's owner.",
        ),
        Condition::Newer => DATABASE.fault(
            format!("{name} is newer than this program"),
            "Upgrade bulls-and-cows, or restore a backup from before the upgrade.",
        ),
        Condition::Usable { owner: Some(owner), .. } if Some(owner) != config.owner() => DATABASE.fault(
            format!("{name} belongs to {owner}"),
            "Check TELOXIDE_TOKEN and DATABASE_URL. docs/data.md says how to hand it to another bot.",
        ),
        Condition::Usable { is_older: true, .. } => DATABASE.note(
            format!("{name} is from an older release"),
            "The next start upgrades it for good. It copies a SQLite file first; on PostgreSQL, make a backup.",
        ),
        Condition::Usable { .. } => DATABASE.ok(format!("{name} is up to date")),
    }
}
