//! The rules of `docs/architecture.md` that the compiler can't hold us to.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each folder may import only those before it.
const LAYERS: [&str; 12] = [
    "game", "solver", "i18n", "store", "usecases", "wording", "chat", "engine", "telegram",
    "terminal", "web", "service",
];
/// The same within `chat/`.
const CHAT_LAYERS: [&str; 15] = [
    "callback",
    "invitation",
    "parse",
    "command",
    "menu",
    "refusal",
    "render",
    "app",
    "outgoing",
    "incoming",
    "job",
    "context",
    "select",
    "read",
    "show",
];
const PURE: [&str; 7] =
    ["game", "solver", "i18n", "chat/parse", "chat/render", "chat/callback", "wording"];

/// I/O, clocks and ambient randomness, and the modules of ours that have them.
const IMPURE: &str =
    "teloxide sqlx tokio tokio_util reqwest axum tracing rustyline indicatif dotenvy
    SystemTime Instant Utc Local fs io net env process make_rng thread_rng ThreadRng SysRng
    println eprintln engine Store Transaction Context telegram service terminal";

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
    // These write the opening book and print figures, and are built only for tests.
    let is_tool =
        |path: &Path| path.ends_with("book/generate.rs") || path.ends_with("tests/simulations.rs");
    for (path, source) in files.filter(|(path, _)| !is_tool(path)) {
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

/// Every path that a file names by `crate::` or `super::`, from the root of the crate.
fn imports(file: &Path, source: &str) -> Vec<Vec<String>> {
    let name = file.strip_prefix(src()).unwrap().with_extension("");
    let own: Vec<_> =
        name.iter().map(|part| part.to_str().unwrap()).filter(|&p| p != "mod").collect();
    let code: String = code(source.split("#[cfg(test)]\nmod tests {").next().unwrap()).collect();
    let mut paths = Vec::new();
    for (root, base) in [("crate::", &[][..]), ("super::", &own[..own.len() - 1])] {
        for (at, _) in code.match_indices(root) {
            let (mut path, mut depths) = (base.join("::") + "::", Vec::new());
            for c in code[at + root.len()..].chars() {
                match c {
                    '{' if path.ends_with("::") => depths.push(path.len()),
                    ' ' if !depths.is_empty() => {}
                    c if c.is_alphanumeric() || "_:".contains(c) => path.push(c),
                    _ => {
                        paths.push(
                            path.split("::").filter(|p| !p.is_empty()).map(String::from).collect(),
                        );
                        let Some(&depth) = depths.last() else { break };
                        path.truncate(depth);
                        depths.truncate(depths.len() - usize::from(c == '}'));
                    }
                }
            }
        }
    }
    paths
}

/// The parts of `folder` that this file imports, and may not.
fn against_the_grain(folder: &[&str], layers: &[&str], file: &Path, source: &str) -> Vec<String> {
    let inside = file.strip_prefix(src().join(folder.join("/"))).unwrap().with_extension("");
    let own = inside.iter().next().unwrap().to_str().unwrap();
    if ["lib", "main", "mod"].contains(&own) {
        return Vec::new();
    }
    let rank = layers.iter().position(|&layer| layer == own);
    let later =
        &layers[rank.unwrap_or_else(|| panic!("{own} has no place among the layers")) + 1..];
    let paths = imports(file, source)
        .into_iter()
        .filter(|path| path.iter().zip(folder).all(|(a, b)| a == b));
    let parts = paths.filter_map(|path| path.get(folder.len()).cloned());
    parts.filter(|part| later.contains(&part.as_str())).collect()
}

#[test]
fn imports_go_one_way() {
    for (folder, layers) in [(&[][..], &LAYERS[..]), (&["chat"], &CHAT_LAYERS)] {
        for (file, source) in sources(&src().join(folder.join("/"))) {
            assert_eq!(
                against_the_grain(folder, layers, &file, &source),
                [""; 0],
                "in {}",
                file.display()
            );
        }
    }
    let bad = "use crate::{game::{Code, Row}, chat::Context}; fn f() { crate::engine::g() }";
    assert_eq!(against_the_grain(&[], &LAYERS, &src().join("store/x.rs"), bad), ["chat", "engine"]);
    let file = src().join("chat/parse/mod.rs");
    assert_eq!(
        against_the_grain(&["chat"], &CHAT_LAYERS, &file, "use super::{link, show};"),
        ["show"]
    );
}

#[test]
fn use_cases_know_no_message_and_renderers_no_secret() {
    for (folder, banned) in [
        ("usecases", &["MessageId", "Thread", "GameRef"][..]),
        ("chat/render", &["LiveGame", "Game", "Duel", "WithSecret"]),
        ("wording", &["LiveGame", "Game", "Duel", "WithSecret"]),
        ("web", &["LiveGame", "Game", "Duel", "WithSecret"]),
    ] {
        for (file, source) in sources(&src().join(folder)) {
            let mut names = imports(&file, &source).into_iter().flatten();
            assert_eq!(
                names.find(|name| banned.contains(&name.as_str())),
                None,
                "in {}",
                file.display()
            );
        }
    }
}

#[test]
fn the_chat_and_the_app_dont_import_each_other() {
    for (folder, other) in [("web", "chat"), ("chat", "web")] {
        for (file, source) in sources(&src().join(folder)) {
            let mut paths = imports(&file, &source).into_iter();
            assert_eq!(
                paths.find(|path| path.first().is_some_and(|it| it == other)),
                None,
                "in {}",
                file.display()
            );
        }
    }
    let found = imports(&src().join("web/x.rs"), "use crate::{game::Code, chat::Context};");
    assert!(found.iter().any(|path| path[0] == "chat"), "the check misses this");
}

#[test]
fn only_use_cases_write_games() {
    let writes = [
        ".save_game(",
        ".remove_game(",
        ".add_results(",
        ".mark_replayed(",
        ".save_tournament(",
        ".remove_tournament(",
        ".save_standings(",
    ];
    let files = sources(&src());
    for write in writes {
        let writers = files.iter().filter(|(_, source)| code(source).any(|it| it.contains(write)));
        let (allowed, others): (Vec<_>, Vec<_>) = writers.map(|(path, _)| path).partition(|path| {
            ["usecases", "store"].iter().any(|it| path.starts_with(src().join(it)))
        });
        assert!(!allowed.is_empty() && others.is_empty(), "{write} in {others:?}");
    }
}
