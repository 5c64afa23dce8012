//! The rules of `docs/architecture.md` that the compiler can't hold us to.

use std::{
    fs,
    path::{Path, PathBuf},
};

const PURE: [&str; 8] = [
    "game",
    "solver",
    "i18n",
    "chat/parse",
    "chat/render",
    "chat/action.rs",
    "chat/link.rs",
    "chat/outgoing.rs",
];

/// I/O, clocks and ambient randomness, and the modules of ours that have them.
const IMPURE: &str =
    "teloxide sqlx tokio tokio_util reqwest axum tracing rustyline indicatif dotenvy
    SystemTime Instant Utc Local fs io net env process make_rng thread_rng ThreadRng SysRng
    println eprintln engine Store telegram service terminal monitor inbox config";

fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let is_rust = path.extension().is_some_and(|extension| extension == "rs");
    is_rust.then(|| (path.to_owned(), fs::read_to_string(path).unwrap())).into_iter().collect()
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The lines that are neither comments nor declarations of a module's own parts.
fn code(source: &str) -> impl Iterator<Item = &str> {
    source.lines().map(str::trim).filter(|line| !line.starts_with("//") && !line.contains("mod "))
}

fn impurities(source: &str) -> Vec<&str> {
    let is_impure = |line: &&str| {
        let is_used = |name: &str| {
            line.match_indices(name).any(|(at, _)| {
                let (before, after) = (&line[..at], &line[at + name.len()..]);
                !before.ends_with(|c: char| c.is_alphanumeric() || c == '_')
                    && ["::", "!", "("].iter().any(|next| after.starts_with(next))
                    || before.ends_with("std::") && after.starts_with(';')
            })
        };
        line.contains("rand::rng()") || IMPURE.split_whitespace().any(is_used)
    };
    code(source).filter(is_impure).collect()
}

#[test]
fn the_pure_modules_know_nothing_of_io_or_clocks() {
    let files = PURE.iter().flat_map(|module| sources(&src().join(module)));
    // That one writes the opening book, and is built only for tests.
    for (path, source) in files.filter(|(path, _)| !path.ends_with("book/generate.rs")) {
        assert_eq!(impurities(&source), [""; 0], "in {}", path.display());
    }
    for line in
        ["use tokio::time;", "use std::fs;", "SystemTime::now()", "use crate::{engine::Engine};"]
    {
        assert_eq!(impurities(line), [line], "the check misses this");
    }
}

#[test]
fn all_sql_is_in_the_store() {
    let uses_sqlx =
        |(_, source): &(PathBuf, String)| code(source).any(|line| line.contains("sqlx::"));
    let paths: Vec<_> =
        sources(&src()).into_iter().filter(uses_sqlx).map(|(path, _)| path).collect();
    assert!(
        !paths.is_empty() && paths.iter().all(|path| path.starts_with(src().join("store"))),
        "{paths:?}"
    );
}
