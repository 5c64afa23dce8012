//! `DATABASE_URL`: reading it, and showing it without its password.

use std::{fmt, path::PathBuf, str::FromStr};

use url::{Position, Url};

/// Where the games are kept.
#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(Url),
    /// Gone at exit; for the terminal alone.
    Memory,
}

impl FromStr for Database {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(rest) = text.strip_prefix("sqlite://").or(text.strip_prefix("sqlite:")) {
            return match rest.strip_suffix("?mode=rwc").unwrap_or(rest) {
                "" | ":memory:" => Err("must name a file, such as sqlite://bulls-and-cows.db"),
                path if path.contains('?') => Err("takes no options after a SQLite file's name"),
                path => Ok(Self::Sqlite(path.into())),
            };
        }
        if !text.starts_with("postgres://") && !text.starts_with("postgresql://") {
            return Err("must look like sqlite://FILE or postgres://USER:PASSWORD@HOST/NAME");
        }
        // A bare `/`, `?` or `#` ends the password early, and the rest would be shown in the log.
        let is_whole = |url: &Url| {
            let lost_its_user =
                url.username().is_empty() && url.query().is_some_and(|q| q.contains('@'));
            !url.path().contains('@') && !lost_its_user && url.fragment().is_none()
        };
        let url = Url::parse(text).ok().filter(is_whole).ok_or(
            "must look like postgres://USER:PASSWORD@HOST/NAME, with a password's / ? # written \
             as %2F %3F %23",
        )?;
        // sqlx would log it, as an option that it doesn't know.
        if url.query_pairs().any(|(name, _)| name == "sslpassword") {
            return Err("takes no sslpassword: give sslkey a key that has none");
        }
        Ok(Self::Postgres(url))
    }
}

impl Database {
    /// A folder of the bot's own, named after the SQLite file and beside it, or else in the working one.
    pub fn folder(&self, kind: &str) -> PathBuf {
        let file =
            if let Self::Sqlite(path) = self { path.as_path() } else { "bulls-and-cows".as_ref() };
        file.with_added_extension(kind)
    }
}

/// Leaves out the password.
impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => {
                write!(f, "postgres://{}", &url[Position::BeforeHost..Position::AfterPath])
            }
            Self::Memory => f.write_str("in memory"),
        }
    }
}
