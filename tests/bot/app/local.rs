//! `play --web`.

use std::{
    fs::{self, File},
    process::Stdio,
};

use tempfile::TempDir;

use crate::rig::{BINARY, Process, Screen, eventually, isolated, telegram::http_client};

/// Returns the address that it prints.
fn start(folder: &TempDir) -> (Process, String) {
    let mut command = isolated(BINARY, folder.path());
    command.args(["play", "--web", "--listen", "127.0.0.1:0", "--save", "games.db"]);
    let output = folder.path().join("output");
    let stdout = File::create(&output).unwrap().into();
    let process = Process::spawn_with(&mut command, Stdio::null(), stdout);
    let address = eventually("an address is printed", || {
        let line = fs::read_to_string(&output).ok().filter(|line| line.ends_with('\n'))?;
        line.split(' ').find(|word| word.starts_with("http://127.0.0.1:")).map(String::from)
    });
    (process, address)
}

#[tokio::test]
async fn it_needs_no_token_and_keeps_its_games() {
    let folder = TempDir::new().unwrap();
    let (mut process, address) = start(&folder);
    assert!(Screen::of(http_client().get(&address)).await.is(200).shows("Ann"));
    let new = http_client().post(format!("{address}api/start")).body("kind=solo");
    let board = Screen::of(new.header("authorization", "local 0")).await.is(200);
    process.signal("TERM");
    assert!(process.wait().success());

    let (_process, address) = start(&folder);
    let open = |who: &str| {
        let url = format!("{address}api/game/{}", board.token());
        http_client().get(url).header("authorization", format!("local {who}"))
    };
    Screen::of(open("0")).await.is(200);
    Screen::of(open("1")).await.is(403);
    Screen::of(open("9")).await.is(401);
    Screen::of(open("0").header("host", "play.example.com")).await.is(401);
}

#[test]
fn it_listens_only_on_loopback() {
    let folder = TempDir::new().unwrap();
    let mut command = isolated(BINARY, folder.path());
    let mut process = Process::spawn(command.args(["play", "--web", "--listen", "0.0.0.0:0"]));
    assert!(!process.wait().success());
    assert!(process.log().contains("loopback"));
}
