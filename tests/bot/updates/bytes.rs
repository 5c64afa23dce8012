//! Responses that the fake server's own JSON can't hold, written by a relay in front of it.

use axum::{Router, body::Bytes, http::Uri};
use tokio::net::TcpListener;

use crate::rig::{Setup, World, telegram::http_client};

/// A running world, in whose API responses each `from` becomes `to`.
fn world_with(from: &'static str, to: &'static [u8]) -> World {
    let world = Setup::new().stopped();
    let (server, client) = (world.telegram.url().to_owned(), http_client());
    let relay = async move |uri: Uri, body: Bytes| {
        let Ok(response) = client.post(format!("{server}{uri}")).body(body).send().await else {
            return Vec::new();
        };
        let text = response.text().await.unwrap_or_default();
        text.split(from).map(str::as_bytes).collect::<Vec<_>>().join(to)
    };
    let address = world.telegram.block_on(async {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(axum::serve(listener, Router::new().fallback(relay)).into_future());
        address
    });
    world.set_flag("--api-url", &format!("http://{address}"));
    world.start().is_silence();
    world
}

/// Needs a poll, a send's id, a list of admins and an edit to have been read.
fn assert_alice_is_heard(world: &World) {
    let (alice, group) = (world.user("Alice"), world.group());
    let board = alice.says(&group, "/new").message();
    alice.replies(&board, "0123").message().has("1. 0123");
    assert!(world.db.number("SELECT COUNT(*) FROM messages") > 0, "no board's id was kept");

    group.promote(&alice);
    let menu = alice.says(&group, "/settings").message();
    assert!(alice.presses(&menu, "Русский").edit().is_russian());
}

#[test]
fn a_name_that_is_not_unicode_costs_nothing() {
    for name in [b"Al\xff\xc3".as_slice(), br"Al\ud83d"] {
        assert_alice_is_heard(&world_with("Alice", name));
    }
}

#[test]
fn nor_does_what_is_newer_than_teloxide_in_a_result() {
    assert_alice_is_heard(&world_with(r#""administrator""#, br#""moderator""#));
    assert_alice_is_heard(&world_with(r#""is_bot":"#, br#""new":[{}],"is_bot":"#));
    assert_alice_is_heard(&world_with(r#""date":"#, br#""via_bot":1,"date":"#));
}
