//! `play`: the same engine and texts at a terminal prompt.

mod line;
mod room;
mod screen;

use std::{
    io::{self, BufRead, IsTerminal},
    path::PathBuf,
};

use anyhow::{Context, Result};
use rustyline::{DefaultEditor, error::ReadlineError};

use self::{line::Line, room::Room};
use crate::{
    engine::{Effects, Engine, Options, clock::Clock},
    i18n::Language,
    store::{Database, Owner, Store},
};

#[derive(clap::Args)]
pub struct Args {
    /// The players' language [default: the system's]
    #[arg(long, value_parser = Language::ALL.map(Language::code))]
    language: Option<String>,
    /// Keep games and results in this SQLite file [default: forget them at exit]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Args {
    pub fn language(&self) -> Option<Language> {
        self.language.as_deref().map(Language::for_tag)
    }

    /// Also returns the work that the last run left unfinished.
    pub async fn start_engine(&self, options: Options, clock: &Clock) -> Result<(Engine, Effects)> {
        let database = self.save.clone().map_or(Database::Memory, Database::Sqlite);
        let store = Store::open_now(&database, Some(Owner::Terminal)).await?;
        let started = Engine::start(store, options, clock.now()).await;
        started.context("can't play in that database (give --save a file of its own)")
    }
}

fn system_language() -> Language {
    let tags =
        ["LC_ALL", "LC_MESSAGES", "LANG"].map(|name| std::env::var(name).unwrap_or_default());
    Language::for_tag(tags.iter().find(|tag| !tag.is_empty()).map_or("", String::as_str))
}

pub async fn play(args: Args, clock: Clock) -> Result<()> {
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match converse(args, clock).await {
        // The reader has seen enough, as with `| head`.
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Ok(()),
        ended => ended,
    }
}

async fn converse(args: Args, clock: Clock) -> Result<()> {
    let mut room = Room::open(&args, clock).await?;
    let mut editor = io::stdin().is_terminal().then(DefaultEditor::new).transpose()?;
    if editor.is_some() {
        room.take(Line::Help).await?;
    }
    while let Some(text) = read(editor.as_mut(), &room.prompt())? {
        match Line::parse(&text) {
            Line::Quit => break,
            line => room.take(line).await?,
        }
    }
    room.close().await
}

/// Piped lines are echoed, so that the output reads as a transcript.
fn read(editor: Option<&mut DefaultEditor>, prompt: &str) -> Result<Option<String>> {
    let Some(editor) = editor else {
        let mut bytes = Vec::new();
        if io::stdin().lock().read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
        screen::print(&format!("> {text}"))?;
        return Ok(Some(text));
    };
    match editor.readline(prompt) {
        Ok(text) => {
            editor.add_history_entry(&text)?;
            Ok(Some(text))
        }
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        Err(error) => Err(error.into()),
    }
}
