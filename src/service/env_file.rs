//! Reads `.env` as editors save it.

use std::{
    env, fs,
    io::ErrorKind::{IsADirectory, NotFound},
    path::Path,
};

use anyhow::{Context, Result, bail};

/// systemd hands the file over under this name. Its own `EnvironmentFile` would skip a line that
/// starts with `export` or a byte order mark, and take a comment for part of a value.
const CREDENTIAL: &str = "bulls-and-cows.env";

/// Sets the variables that the environment doesn't.
pub fn load() -> Result<()> {
    if let Some(folder) = env::var_os("CREDENTIALS_DIRECTORY") {
        load_file(&Path::new(&folder).join(CREDENTIAL))?;
    }
    load_file(Path::new(".env"))
}

/// No error quotes a line, since any line may hold the token.
fn load_file(path: &Path) -> Result<()> {
    let name = path.display();
    let bytes = match fs::read(path) {
        // A folder of that name is most likely Python's.
        Err(error) if matches!(error.kind(), NotFound | IsADirectory) => return Ok(()),
        bytes => bytes.with_context(|| format!("can't read {name}"))?,
    };
    // This follows a byte order mark, as on the UTF-16 that Windows PowerShell writes.
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
    let lines: Vec<_> = text.split(['\n', '\r']).map(|line| literal(tidy(line))).collect();
    // dotenvy keeps the first value that it sees; a shell, systemd and Docker keep the last.
    for (index, line) in lines.iter().enumerate().rev() {
        match dotenvy::from_read_iter(line.as_bytes()).next() {
            None => {}
            // A blank left over from the example mustn't hide the same setting elsewhere.
            Some(Ok((_, value))) if value.is_empty() => {}
            Some(Ok((_, value))) if !value.contains('\0') => dotenvy::from_read(line.as_bytes())?,
            Some(_) => bail!(
                "line {} of {name} isn't NAME=value: put a value that has spaces in quotes",
                index + 1
            ),
        }
    }
    Ok(())
}

/// Undoes what pasting from a chat or a word processor does.
fn tidy(line: &str) -> String {
    let plain = line.chars().filter_map(|c| match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        '“' | '”' | '„' | '«' | '»' => Some('"'),
        '‘' | '’' => Some('\''),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    });
    plain.collect::<String>().trim().to_owned()
}

/// Keeps dotenvy from expanding the `$` in a password, or the `\` in a Windows path.
fn literal(line: String) -> String {
    let is_quoted = line.split_once('=').is_some_and(|(_, value)| value.trim().starts_with('\''));
    if is_quoted { line } else { line.replace('\\', r"\\").replace('$', r"\$") }
}
