//! The `bulls-and-cows` program: `.env`, logs, signals and the exit code.

#[path = "service/env_file.rs"]
mod env_file;

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
    time::SystemTime,
};

use anyhow::{Result, anyhow};
use tracing_subscriber::{filter::Targets, prelude::*};

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    let line = format!("{error:#}").replace(['\r', '\n'], " ");
    let _ = writeln!(io::stderr(), "error: {line}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    env_file::load()?;
    // Reporting a failed write would panic on the same full disk.
    let logs = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    tracing_subscriber::registry().with(log_filter()?).with(logs.with_target(false)).init();
    // SQLite and the solver have threads of their own. More for the tasks would only wake each other.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let ended =
        runtime.block_on(bulls_and_cows::run(env::args_os(), SystemTime::now, stop_signal()));
    // Dropping it would wait for a search, or for a name server that doesn't answer.
    runtime.shutdown_background();
    ended
}

/// Starts from `info`, since a slip such as `RUST_LOG=warning` is a valid filter that names a
/// module, and alone would hide every error.
fn log_filter() -> Result<Targets> {
    let wanted = env::var("RUST_LOG").unwrap_or_default();
    let wanted = wanted.trim_matches([' ', '"', '\'']);
    // sqlx quotes the lines of `.pgpass`, passwords and all.
    let filter = format!("info,sqlx_postgres::options::pgpass=off,{wanted}");
    // An empty part would be read as the level `error`.
    let parts: Vec<_> = filter.split(',').map(str::trim).filter(|part| !part.is_empty()).collect();
    parts.join(",").parse().map_err(|error| anyhow!("RUST_LOG isn't a log filter: {error}"))
}

/// SIGTERM or Ctrl-C. Until this is first polled, they end the process as usual.
async fn stop_signal() {
    let interrupt = async { tokio::signal::ctrl_c().await.ok() };
    #[cfg(unix)]
    let terminate = async {
        use tokio::signal::unix::{SignalKind, signal};
        signal(SignalKind::terminate()).ok()?.recv().await
    };
    #[cfg(not(unix))]
    let terminate = async { None::<()> };
    tokio::select! {
        Some(()) = interrupt => {}
        Some(()) = terminate => {}
        else => std::future::pending().await,
    }
}
