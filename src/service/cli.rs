//! The command line.

use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    time::SystemTime,
};

use anyhow::Result;
use clap::{Parser, Subcommand};
use futures::future::LocalBoxFuture;
use tokio_util::sync::CancellationToken;

use crate::{
    engine::clock::Clock,
    service::{self, check, config, local, solve},
    store::{self, backups},
    terminal,
};

/// Bulls and Cows for Telegram. With no subcommand, it runs the bot.
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Settings come from flags, then the environment, then a .env file in this folder."
)]
struct Cli {
    #[command(flatten)]
    bot: config::Args,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play at the terminal or in a browser, with no token and no network
    Play {
        #[command(flatten)]
        game: terminal::Args,
        #[command(flatten)]
        browser: local::Args,
    },
    /// Find the best guess, exactly
    Solve(solve::Args),
    /// Check the token, BotFather's settings, the webhook, the app and the database; change nothing
    Check(Box<config::Args>),
    /// Copy the SQLite database to a new file, even while the bot runs
    Backup {
        /// Where to write the copy
        file: PathBuf,
        #[command(flatten)]
        database: config::DatabaseArg,
    },
    /// Put a backup in the place of a stopped bot's SQLite database, which is set aside
    Restore {
        /// The backup
        file: PathBuf,
        #[command(flatten)]
        database: config::DatabaseArg,
    },
    /// Move a stopped bot's SQLite database to an empty PostgreSQL one
    Copy {
        /// sqlite://FILE
        from: String,
        /// postgres://USER:PASSWORD@HOST/NAME
        #[arg(env = "DATABASE_URL", hide_env_values = true)]
        to: String,
    },
}

/// Runs the program with these arguments, the first of which is its name.
///
/// `clock` tells the time of day, and the bot shuts down in good order when `stop` completes. But for
/// `play --web`, the subcommands take no notice of `stop`, and may block the thread. It needs a
/// Tokio runtime with I/O and timers. Loading `.env` and setting up logs are left to the caller.
///
/// ```no_run
/// # #[tokio::main(flavor = "current_thread")]
/// # async fn main() -> anyhow::Result<()> {
/// let args = ["bulls-and-cows", "--database", "sqlite://games.db"];
/// bulls_and_cows::run(args, std::time::SystemTime::now, std::future::pending()).await
/// # }
/// ```
///
/// # Errors
///
/// An error says what is wrong and what to do about it. Bad usage, `--help` and `--version` come
/// back as errors too, whose text is what to print.
pub async fn run(
    args: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    clock: impl Fn() -> SystemTime + Send + Sync + 'static,
    stop: impl Future<Output = ()>,
) -> Result<()> {
    let (cli, stopping) = (Cli::try_parse_from(args)?, CancellationToken::new());
    let serves = matches!(
        cli.command,
        None | Some(Command::Play { browser: local::Args { web: true, .. }, .. })
    );
    let mut running = boxed(cli, Clock::new(clock), stopping.clone());
    tokio::select! {
        biased;
        () = stop, if serves => stopping.cancel(),
        done = &mut running => return done,
    }
    running.await
}

/// Otherwise the caller's crate would compile all of the program's futures again.
fn boxed(cli: Cli, clock: Clock, stop: CancellationToken) -> LocalBoxFuture<'static, Result<()>> {
    Box::pin(carry_out(cli, clock, stop))
}

async fn carry_out(cli: Cli, clock: Clock, stop: CancellationToken) -> Result<()> {
    let done = match cli.command {
        None => return service::run(cli.bot.check()?, clock, stop).await,
        Some(Command::Play { game, browser }) if browser.web => {
            return local::play(browser, game, clock, stop).await;
        }
        Some(Command::Play { game, .. }) => return terminal::play(game, clock).await,
        Some(Command::Solve(args)) => return solve::run(args),
        Some(Command::Check(args)) => return check::run(args.check()?, clock).await,
        Some(Command::Backup { file, database }) => {
            backups::backup(&database.check()?, &file).await?;
            format!("Backed up to {}", file.display())
        }
        Some(Command::Restore { file, database }) => {
            let database = database.check()?;
            let aside = backups::restore(&database, &file).await?;
            let aside = aside.map(|path| {
                format!(". The one it replaces is kept for a week as {}", path.display())
            });
            format!("Restored {database} from {}{}", file.display(), aside.unwrap_or_default())
        }
        Some(Command::Copy { from, to }) => {
            let (from, to) = (config::database("FROM", &from)?, config::database("TO", &to)?);
            format!("Copied {} rows to {to}", store::copy(&from, &to).await?)
        }
    };
    // The work is done, whether or not anyone is listening.
    let _ = writeln!(io::stdout(), "{done}");
    Ok(())
}
