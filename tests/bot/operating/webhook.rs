//! Taking updates by webhook.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpStream,
};

use url::Url;

use super::until_health_is;
use crate::{
    club::Club,
    rig::{ApiError, Fault, PATIENCE, Setup, WEBHOOK_SECRET, World, eventually, seconds},
};

const UPDATE: &str = r#"{"update_id": 1, "message": {"message_id": 1, "date": 1768392000,
    "chat": {"id": 7, "type": "private"}, "from": {"id": 7, "is_bot": false, "first_name": "Eve"},
    "text": "/new"}}"#;

/// Sends a request as it is written, whole or not, and returns the status.
fn send(world: &World, path: &str, secret: &str, framing: &str, body: &[u8]) -> u16 {
    let address = Url::parse(&world.url("")).unwrap().socket_addrs(|| None).unwrap();
    let mut stream = TcpStream::connect(&*address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let request = format!(
        "POST {path} HTTP/1.1\r\nHost: bot\r\nX-Telegram-Bot-Api-Secret-Token: {secret}\r\n\
         {framing}\r\n\r\n"
    );
    stream.write_all(&[request.as_bytes(), body].concat()).unwrap();
    let status_line = BufReader::new(stream).lines().next().unwrap().unwrap();
    status_line.split(' ').nth(1).unwrap().parse().unwrap()
}

fn post(world: &World, path: &str, secret: &str, body: impl AsRef<[u8]>) -> u16 {
    let body = body.as_ref();
    send(world, path, secret, &format!("Content-Length: {}", body.len()), body)
}

/// Delivers some talk from a group, past whatever Telegram holds back.
fn chat(world: &World, update_id: u32) {
    let chatter = UPDATE
        .replace(r#""update_id": 1"#, &format!(r#""update_id": {update_id}"#))
        .replace("/new", "well done")
        .replace(r#"7, "type": "private""#, r#"-7, "type": "group""#);
    assert_eq!(post(world, "/telegram", WEBHOOK_SECRET, &chatter), 200);
}

#[test]
fn an_update_is_confirmed_only_once_it_is_stored() {
    let world = Setup::new().webhook().start();
    let alice = world.user("Alice");
    world.db.rows("ALTER TABLE handled RENAME TO out_of_reach");
    world.without_waiting(|| drop(alice.tells("/new")));
    until_health_is(&world, 503, "no database");
    assert_eq!(world.telegram.with(|state| state.updates.unconfirmed()), 1);
    assert_eq!(post(&world, "/telegram", WEBHOOK_SECRET, r#"{"update_id": 1}"#), 503);

    world.db.rows("ALTER TABLE out_of_reach RENAME TO handled");
    world.settle().message();
    world.redeliver().is_silence();
}

#[test]
fn only_the_right_secret_at_the_right_path_is_let_in() {
    let world = Setup::new().webhook().start();
    for secret in ["", "wrong", &WEBHOOK_SECRET[1..], &format!("{WEBHOOK_SECRET}x")] {
        assert_eq!(post(&world, "/telegram", secret, UPDATE), 401);
    }
    assert_eq!(post(&world, "/", WEBHOOK_SECRET, UPDATE), 404);
    assert_eq!(world.db.number("SELECT COUNT(*) FROM handled"), 0);

    assert_eq!(post(&world, "/telegram", WEBHOOK_SECRET, UPDATE), 200);
    assert_eq!(world.db.number("SELECT COUNT(*) FROM handled"), 1);
}

#[test]
fn with_no_secret_given_the_bot_makes_one_up() {
    let world = Setup::new().webhook().stopped();
    world.set_flag("--webhook-secret", "");
    world.start().is_silence();
    assert_eq!(post(&world, "/telegram", "", UPDATE), 401);
    world.user("Alice").tells("/new").message();
}

#[test]
fn a_body_over_a_megabyte_is_refused_before_it_ends() {
    let world = Setup::new().webhook().start();
    let status =
        |framing, body: &str| send(&world, "/telegram", WEBHOOK_SECRET, framing, body.as_bytes());
    assert_eq!(status("Content-Length: 1000001", ""), 413);
    let chunk = format!("{:x}\r\n{}", 1_000_001, " ".repeat(1_000_001));
    assert_eq!(status("Transfer-Encoding: chunked", &chunk), 413);
}

/// This takes ten real seconds.
#[test]
fn a_body_that_is_slow_or_broken_is_not_called_too_large() {
    let world = Setup::new().webhook().start();
    let status = |framing, body| send(&world, "/telegram", WEBHOOK_SECRET, framing, body);
    assert_eq!(status("Transfer-Encoding: chunked", b"no size\r\n"), 400);
    assert_eq!(status("Content-Length: 1000", b"{"), 408);
}

#[test]
fn an_update_of_an_unknown_kind_is_confirmed_but_other_text_is_not() {
    let world = Setup::new().webhook().start();
    assert_eq!(post(&world, "/telegram", WEBHOOK_SECRET, r#"{"update_id": 1, "new": {}}"#), 200);
    assert_eq!(post(&world, "/telegram", WEBHOOK_SECRET, "<html>"), 400);
}

#[test]
fn an_update_with_bytes_that_are_not_utf8_is_played() {
    let world = Setup::new().webhook().start();
    let (before, after) = UPDATE.split_once("Eve").unwrap();
    let update = [before.as_bytes(), b"Ev\xff\xc3", after.as_bytes()].concat();
    assert_eq!(post(&world, "/telegram", WEBHOOK_SECRET, update), 200);
    assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 1);
}

#[test]
fn a_name_that_telegram_fails_to_resolve_is_tried_again() {
    let world = Setup::new().webhook().stopped();
    for cause in ["Temporary failure in name resolution", "Name or service not known"] {
        let error = ApiError::bad_request(&format!("bad webhook: Failed to resolve host: {cause}"));
        world.fail(Fault::error(error).on("setWebhook"));
    }
    assert_eq!(world.start().failures.len(), 2);
    world.user("Alice").tells("/new").message();
}

#[test]
fn the_webhook_stays_while_the_bot_is_down() {
    let world = Setup::new().webhook().start();
    world.stop();
    assert!(world.telegram.with(|state| state.updates.webhook.is_some()));
    world.user("Alice").tells("/new");
    world.start().message();
}

#[test]
fn a_failed_delivery_means_trouble_only_until_another_succeeds() {
    let world = Setup::new().child_process().webhook().start();
    world.stop();
    world.user("Alice").tells("/new");
    // Her update stays pending, as one always may be on a busy bot.
    world.until("a delivery fails", |state| {
        state.updates.held = state.updates.last_failed_delivery.is_some();
        state.updates.held
    });
    world.launch();
    eventually("the bot is worried", || world.log().contains("Connection refused").then_some(()));
    until_health_is(&world, 503, "no telegram");

    chat(&world, 1);
    until_health_is(&world, 200, "ok");
    world.act(|state| state.updates.held = false).message();
}

#[test]
fn clocks_run_on_a_bot_so_busy_that_an_update_is_always_on_its_way() {
    let world = World::new();
    let club = Club::new(&world);
    club.begun("30s");
    world.pass(seconds(25)).message();
    world.stop();
    world.use_webhook(true);
    club.carol.tells("/rules");
    world.telegram.with(|state| state.updates.held = true);
    world.launch();
    world.until("the webhook is set", |state| state.updates.webhook.is_some());

    let mut update_ids = 1..;
    eventually("the duel ends", || {
        chat(&world, update_ids.next()?);
        world.clock.advance(seconds(1) / 5);
        (world.db.number("SELECT COUNT(*) FROM games") == 0).then_some(())
    });
    world.wait_for("🏆 Alice").message();
    world.act(|state| state.updates.held = false).to(&club.carol);
}

#[test]
fn a_webhook_that_someone_removes_is_set_again() {
    let world = Setup::new().webhook().stopped();
    world.fail(Fault::hang().on("getWebhookInfo"));
    world.start().is_silence();
    world.telegram.with(|state| state.updates.webhook = None);
    world.heal().is_silence();
    world.user("Alice").tells("/new").message();
}

#[test]
fn switching_between_polling_and_the_webhook_loses_nothing() {
    let world = World::new();
    let alice = world.user("Alice");
    for by_webhook in [true, false] {
        alice.tells("/new").message();
        world.stop();
        alice.tells(world.secret(&alice));
        world.use_webhook(by_webhook);
        world.start().message().has("🎉");
        assert_eq!(world.telegram.with(|state| state.updates.webhook.is_some()), by_webhook);
    }
}
