//! Copies of a SQLite database: one that is asked for, the daily ones, the one from before an
//! upgrade, and putting one back.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result, bail, ensure};
use chrono::{DateTime, Utc};
use tracing::info;

use super::{
    Database, Owner, Store,
    inspect::{Condition, inspect},
    open::lock,
    transfer::ensure_exists,
};

const DAY: Duration = Duration::from_hours(24);
const DAILY_COPIES: usize = 3;
/// `/privacy` promises this. An hour is left for the next look at the folder.
const LIFETIME: Duration = Duration::from_hours(7 * 24 - 1);

fn file_of<'a>(database: &'a Database, instead: &str) -> Result<&'a Path> {
    let Database::Sqlite(path) = database else {
        bail!("that is for SQLite: use {instead} for PostgreSQL")
    };
    Ok(path)
}

/// Makes it if it is missing, for its owner alone.
pub fn private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// sqlx gives the same words for an error and for its cause.
fn once(error: super::StoreError) -> anyhow::Error {
    anyhow::anyhow!("{error}")
}

fn stamp() -> String {
    DateTime::<Utc>::from(SystemTime::now()).format("%Y-%m-%d-%H%M%S").to_string()
}

/// Writes a consistent copy of a database, which may be in use, to a new file.
pub async fn backup(database: &Database, file: &Path) -> Result<()> {
    ensure_exists(file_of(database, "pg_dump")?)?;
    ensure!(!file.exists(), "{} already exists: choose a new name", file.display());
    write_copy(database, "rw", file)
        .await
        .with_context(|| format!("can't back up {database} to {}", file.display()))
}

/// `mode` is the one in which the database is opened.
async fn write_copy(database: &Database, mode: &str, file: &Path) -> Result<()> {
    // A copy cut short must not look like a whole one.
    let (partial, mut options) = (file.with_added_extension("partial"), File::options());
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(&partial) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => bail!(
            "{} already exists: delete it, unless another backup is writing it",
            partial.display()
        ),
        created => drop(created?),
    }
    let written = async {
        let mut store = Store::connect(database, mode).await?;
        let target = partial.to_str().context("the name isn't Unicode")?;
        store.write(query!("VACUUM INTO $1", target)).await.map_err(once)?;
        store.close().await?;
        let whole = File::options().write(true).open(&partial)?;
        tokio::task::spawn_blocking(move || whole.sync_all()).await??;
        anyhow::Ok(fs::rename(&partial, file)?)
    };
    written.await.inspect_err(|_| drop(fs::remove_file(&partial)))
}

/// Deletes the bot's own copies that have expired or were cut short, and returns the age of the
/// newest daily one. The caller must hold the database's lock.
pub fn tidy(database: &Database) -> io::Result<Option<Duration>> {
    let entries = match fs::read_dir(database.folder("backups")) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        entries => entries?,
    };
    let mut daily = Vec::new();
    for entry in entries {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // A date that lies ahead is a wrong clock's, and mustn't keep a copy for ever.
        let age = entry.metadata()?.modified()?.elapsed().unwrap_or_else(|ahead| ahead.duration());
        let is_daily = name.starts_with("daily-");
        if (is_daily || name.starts_with("before-"))
            && (age >= LIFETIME || name.contains(".partial"))
        {
            fs::remove_file(entry.path())?;
        } else if is_daily && name.ends_with(".db") {
            daily.push((age, entry.path()));
        }
    }
    daily.sort();
    daily.iter().skip(DAILY_COPIES).try_for_each(|(_, path)| fs::remove_file(path))?;
    Ok(daily.first().map(|(age, _)| *age))
}

async fn keep_copy(database: &Database, name: &str) -> Result<()> {
    let file = database.folder("backups").join(name);
    let copy = async {
        private_folder(&database.folder("backups"))?;
        tidy(database)?;
        write_copy(database, "rw", &file).await?;
        anyhow::Ok(tidy(database)?)
    };
    copy.await.with_context(|| {
        format!("can't back up {database} to {} (check permissions and free space)", file.display())
    })?;
    info!(file = %file.display(), "backed up");
    Ok(())
}

/// Makes a daily copy, unless there is one from the last day.
pub async fn keep_daily_copy(database: &Database) -> Result<()> {
    if let Ok(Some(age)) = tidy(database)
        && age < DAY
    {
        return Ok(());
    }
    keep_copy(database, &format!("daily-{}.db", stamp())).await
}

impl Store {
    /// Refuses to upgrade another's database, and keeps a copy of a SQLite one.
    pub(super) async fn prepare_upgrade(&mut self, wanted: Option<Owner>) -> Result<()> {
        // Whatever else is wrong with it, migrating it will say.
        let Ok(Condition::Usable { is_older: true, owner }) = self.schema().await else {
            return Ok(());
        };
        let database = &self.database;
        if let Some((owner, _)) = owner.zip(wanted).filter(|(owner, wanted)| owner != wanted) {
            bail!(
                "can't use the database {database} (check TELOXIDE_TOKEN and DATABASE_URL): it belongs to {owner}"
            );
        }
        if let Database::Sqlite(_) = database {
            let name = format!("before-{}.db", env!("CARGO_PKG_VERSION"));
            keep_copy(database, &name).await.context("nothing was upgraded")?;
        }
        info!("upgrading the database");
        Ok(())
    }
}

/// Puts a copy in the database's place. Returns where the present one has gone, if there was one.
pub async fn restore(database: &Database, file: &Path) -> Result<Option<PathBuf>> {
    let path = file_of(database, "pg_restore")?;
    ensure_exists(file)?;
    // A log holds the latest games, and belongs to its own file alone.
    let parts = |file: &Path| {
        ["-wal", "-shm", "-journal", ""]
            .map(|suffix| PathBuf::from(OsString::from_iter([file.as_os_str(), suffix.as_ref()])))
    };
    let was_there = parts(path).iter().any(|part| part.exists());
    let _lock = lock(path)?.1;
    let path = path.canonicalize()?;
    let incoming = path.with_added_extension("incoming");
    // These are left only by a restore that was killed.
    let _ = fs::remove_file(incoming.with_added_extension("partial"));
    let checked = async {
        let source = Database::Sqlite(std::path::absolute(file)?);
        // SQLite reads the missing end of a last page as zeros, and finds no fault with that.
        let page = Store::connect(&source, "ro").await?.page_size().await.map_err(once)?;
        let has_log = parts(file)[0].metadata().is_ok_and(|log| log.len() > 0);
        ensure!(has_log || file.metadata()?.len().is_multiple_of(page as u64), "it is cut short");
        write_copy(&source, "ro", &incoming).await?;
        match inspect(&Database::Sqlite(incoming.clone())).await? {
            Condition::Usable { .. } => Ok(()),
            Condition::Newer => bail!("it is newer than this program"),
            Condition::Damaged(cause) => bail!("it is damaged: {cause}"),
            _ => bail!("it isn't a database of this program"),
        }
    };
    if let Err(error) = checked.await {
        let _ = fs::remove_file(&incoming);
        if !was_there {
            fs::remove_file(&path)?;
        }
        return Err(error.context(format!("nothing was restored from {}", file.display())));
    }
    let folder = database.folder("backups");
    let mut names = (1..).map(|number| folder.join(format!("before-restore-{number}.db")));
    let aside =
        names.find(|name| parts(name).iter().all(|part| !part.exists())).filter(|_| was_there);
    if let Some(aside) = &aside {
        private_folder(&folder)?;
        for (from, to) in parts(&path).into_iter().zip(parts(aside)).filter(|it| it.0.exists()) {
            // Its week begins now.
            File::options().write(true).open(&from)?.set_modified(SystemTime::now())?;
            fs::rename(from, to)?;
        }
    }
    fs::rename(incoming, path)?;
    Ok(aside)
}
