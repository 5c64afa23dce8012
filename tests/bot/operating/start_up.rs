//! A start that can't work ends in one line that says what to do, and harms nothing.

use std::{fs, net::TcpListener};

use tempfile::NamedTempFile;

use super::{
    bot,
    relay::{Protocol, Relay},
    run::{PASSWORD, assert_discreet, run},
    stopped_world,
};
use crate::rig::{Process, Setup, TOKEN, World};

#[test]
fn a_missing_token_points_to_botfather_and_leaves_no_file() {
    let world = stopped_world();
    let mut command = world.command();
    run(&mut command).fails_with(&["TELOXIDE_TOKEN is not set", "@BotFather", "play"]);
    assert_eq!(fs::read_dir(command.get_current_dir().unwrap()).unwrap().count(), 0);
}

#[test]
fn a_token_that_telegram_rejects_is_named_but_not_shown() {
    let world = stopped_world();
    world.set_flag("--token", &format!("42:{PASSWORD}"));
    run(&mut bot(&world)).fails_with(&["rejected", "TELOXIDE_TOKEN", "@BotFather"]);
}

#[test]
fn a_bad_setting_names_itself() {
    let world = stopped_world();
    for (name, value) in [
        ("TELOXIDE_TOKEN", PASSWORD.into()),
        ("TELOXIDE_TOKEN", format!("bot{TOKEN}")),
        ("TELOXIDE_TOKEN", format!("{TOKEN} {TOKEN}")),
        ("TELOXIDE_API_URL", "127.0.0.1".into()),
        ("TELOXIDE_API_URL", format!("ftp://me:{PASSWORD}@127.0.0.1")),
        ("TELOXIDE_PROXY", format!("me:{PASSWORD}@127.0.0.1")),
        ("TELOXIDE_PROXY", format!("mtproto://me:{PASSWORD}@127.0.0.1")),
        ("DATABASE_URL", "bot.db".into()),
        ("DATABASE_URL", "sqlite://:memory:".into()),
        ("DATABASE_URL", "sqlite://bot.db?mode=ro".into()),
        ("DATABASE_URL", format!("mysql://me:{PASSWORD}@127.0.0.1/bot")),
        ("DATABASE_URL", format!("postgres://me:x#{PASSWORD}@127.0.0.1/bot")),
        ("DATABASE_URL", format!("postgres://localhost:0?{PASSWORD}@127.0.0.1/bot")),
        ("DATABASE_URL", format!("postgres://me@127.0.0.1:0/bot?sslpassword={PASSWORD}")),
        ("DATABASE_URL", format!("postgres://localhost:0/{PASSWORD}@127.0.0.1/bot")),
        ("BULLS_FLOOD_LIMITS", "maybe".into()),
        ("BULLS_TIME_ZONE", "Moscow".into()),
        ("BULLS_ALLOWED_GROUPS", "1001234567890".into()),
        ("BULLS_ALLOWED_GROUPS", "-1001234567890, @our_club".into()),
        ("BULLS_ALLOWED_GROUPS", "[]".into()),
        ("BULLS_OWNERS", "-1001234567890".into()),
        ("BULLS_OWNERS", TOKEN.into()),
        ("BULLS_LISTEN", "8080".into()),
        ("BULLS_APP_URL", "http://play.example.com".into()),
        ("BULLS_APP_URL", "https://example.com/play".into()),
        ("BULLS_WEBHOOK_URL", "127.0.0.1/telegram".into()),
        ("BULLS_WEBHOOK_URL", world.url("/metrics")),
        ("BULLS_WEBHOOK_SECRET", format!("{PASSWORD}!")),
        ("RUST_LOG", "bulls_and_cows=loud".into()),
    ] {
        let mut command = world.command();
        command.env("TELOXIDE_TOKEN", TOKEN).env("BULLS_LISTEN", "127.0.0.1:0");
        command.env("BULLS_WEBHOOK_URL", world.url("/telegram"));
        run(command.env(name, value)).fails_with(&[&format!("error: {name} ")]);
    }
}

#[test]
fn a_webhook_needs_a_port() {
    let world = stopped_world();
    world.use_webhook(true);
    world.set_flag("--listen", "");
    run(&mut bot(&world)).fails_with(&["BULLS_WEBHOOK_URL needs BULLS_LISTEN"]);
}

#[test]
fn a_webhook_that_telegram_refuses_ends_the_bot() {
    let world = stopped_world();
    world.set_flag("--webhook-url", "http://localhost/telegram");
    run(bot(&world).env("RUST_LOG", "warn")).fails_with(&["BULLS_WEBHOOK_URL", "bad webhook"]);
}

#[test]
fn a_port_in_use_is_named() {
    let (world, taken) = (stopped_world(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap().to_string();
    world.set_flag("--listen", &address);
    run(&mut bot(&world)).fails_with(&["BULLS_LISTEN", &address]);
}

#[test]
fn an_api_out_of_reach_names_the_settings_to_check() {
    let world = stopped_world();
    world.outage();
    run(&mut bot(&world)).fails_with(&["can't reach", "TELOXIDE_API_URL", "TELOXIDE_PROXY"]);
}

#[test]
fn a_database_server_out_of_reach_is_named_without_its_password() {
    let world = stopped_world();
    let relay = Relay::to(world.telegram.url(), Protocol::Plain);
    relay.cut();
    world.set_flag("--database", &format!("postgres://me:{PASSWORD}@{}/bot", relay.address));
    run(&mut bot(&world)).fails_with(&["DATABASE_URL", &format!("{}/bot", relay.address)]);
}

#[test]
fn a_database_server_that_never_answers_is_given_up_on() {
    let (world, silent) = (stopped_world(), TcpListener::bind("127.0.0.1:0").unwrap());
    world.set_flag("--database", &format!("postgres://me@{}/bot", silent.local_addr().unwrap()));
    run(&mut bot(&world)).fails_with(&["DATABASE_URL", "no answer in 10 seconds"]);
}

#[test]
fn a_broken_line_of_pgpass_stays_out_of_the_log() {
    let world = stopped_world();
    let relay = Relay::to(world.telegram.url(), Protocol::Plain);
    relay.cut();
    world.set_flag("--database", &format!("postgres://me@{}/bot", relay.address));
    let pgpass = NamedTempFile::new().unwrap();
    fs::write(&pgpass, PASSWORD).unwrap();
    run(bot(&world).env("PGPASSFILE", pgpass.path())).fails_with(&["DATABASE_URL"]);
}

#[test]
fn a_database_that_cannot_be_written_is_named() {
    let world = stopped_world();
    // Not by permissions, which don't bind root.
    for path in ["no-such-folder/bot.db", "."] {
        world.set_flag("--database", &format!("sqlite://{path}"));
        run(&mut bot(&world)).fails_with(&["can't write", path, "DATABASE_URL"]);
    }
}

/// A stopped bot, whose database holds a game.
fn used_world() -> World {
    let world = Setup::new().child_process().sqlite().start();
    world.user("Alice").tells("/new").message();
    world.stop();
    world
}

#[track_caller]
fn is_refused_untouched(world: &World, advice: &[&str]) {
    let before = fs::read(world.db.file()).unwrap();
    run(&mut bot(world)).fails_with(advice);
    assert!(fs::read(world.db.file()).unwrap() == before, "the file has changed");
}

#[test]
fn a_damaged_database_is_left_as_it_is() {
    let world = used_world();
    let whole = fs::read(world.db.file()).unwrap();
    let mut overwritten = whole.clone();
    overwritten[8192..12288].fill(0xAB);
    for damaged in [&b"a shopping list"[..], &whole[..whole.len() / 2], &overwritten] {
        fs::write(world.db.file(), damaged).unwrap();
        is_refused_untouched(&world, &["damaged", "restore a backup"]);
    }
}

#[test]
fn a_newer_database_is_left_as_it_is() {
    let world = used_world();
    world.db.rows(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         VALUES (9999, 'from the future', 1, x'00', 0)",
    );
    is_refused_untouched(&world, &["newer", "upgrade"]);
    // As a backup is.
    world.db.rows("PRAGMA journal_mode = DELETE");
    is_refused_untouched(&world, &["newer", "upgrade"]);
}

#[test]
fn another_bots_database_is_refused_until_it_is_handed_over() {
    let world = used_world();
    world.db.rows(r#"UPDATE meta SET value = '{"Bot":7}' WHERE name = 'owner'"#);
    is_refused_untouched(&world, &["TELOXIDE_TOKEN", "token begins with 7"]);
    world
        .db
        .rows("DELETE FROM meta WHERE name = 'owner'; DELETE FROM handled; DELETE FROM messages;");
    world.start().is_silence();
}

#[test]
fn the_terminal_and_the_bot_keep_out_of_each_others_databases() {
    let world = used_world();
    let (bots, saved) = (world.db.file(), world.db.file().with_file_name("saved.db"));
    let before = fs::read(&bots).unwrap();
    run(world.command().args(["play", "--save"]).arg(&bots)).fails_with(&["--save", "the bot"]);
    assert!(fs::read(bots).unwrap() == before, "the file has changed");

    run(world.command().args(["play", "--save"]).arg(&saved)).succeeds();
    world.set_flag("--database", &format!("sqlite://{}", saved.display()));
    run(&mut bot(&world)).fails_with(&["DATABASE_URL", "play"]);
}

#[test]
fn a_second_instance_on_sqlite_gives_way_to_the_first() {
    let world = Setup::new().child_process().sqlite().start();
    let alice = world.user("Alice");
    alice.tells("/new").message();
    run(&mut bot(&world)).fails_with(&["in use by another instance"]);
    alice.tells(world.secret(&alice)).has("🎉");
}

#[test]
fn a_token_is_all_that_a_first_start_needs() {
    let world = stopped_world();
    let mut command = world.command();
    let _bot = Process::spawn(command.env("TELOXIDE_TOKEN", TOKEN));
    world.user("Alice").tells("/new");
    world.wait_for("").message();
    assert!(command.get_current_dir().unwrap().join("bulls-and-cows.db").is_file());
}

#[test]
fn not_even_the_fullest_log_holds_the_token() {
    let world = stopped_world();
    let mut process = Process::spawn(bot(&world).env("RUST_LOG", "trace"));
    world.user("Alice").tells("/new");
    world.wait_for("").message();
    world.outage();
    super::until_health_is(&world, 503, "no telegram");
    process.kill();
    assert!(process.log().contains("cut off from Telegram"));
    assert_discreet(&process.log());
}

#[test]
fn a_misspelt_log_level_hides_nothing() {
    let world = stopped_world();
    let mut process = Process::spawn(bot(&world).env("RUST_LOG", "warning"));
    world.until("the bot polls", |state| state.updates.polls > 0);
    process.kill();
    assert!(process.log().contains("the bot is running"));
}
