//! What only PostgreSQL brings: moving to it, a standby, and a server that goes away.

use url::Url;

use super::{
    bot,
    check::check,
    relay::{Protocol, Relay},
    run::{Run, run},
    until_health_is,
};
use crate::rig::{Crowd, Database, Fault, Game, Process, Setup, User, World, eventually};

fn postgres() -> Database {
    Database::postgres().expect("BULLS_TEST_POSTGRES must hold a server's URL")
}

fn stopped_on(database: Database) -> World {
    Setup::new().child_process().database(database).stopped()
}

fn copy(world: &World, to: &Database) -> Run {
    run(world.command().args(["copy", world.db.url(), to.url()]))
}

/// Puts a wire that can be cut between the world's bot and its database.
fn wire(world: &World) -> Relay {
    let relay = Relay::to(world.db.url(), Protocol::Plain);
    let mut url = Url::parse(world.db.url()).unwrap();
    url.set_ip_host(relay.address.ip()).unwrap();
    url.set_port(Some(relay.address.port())).unwrap();
    world.set_flag("--database", url.as_str());
    relay
}

/// Starts another instance, with a port of its own, and waits until its log says `news`.
fn other_instance(world: &World, news: &str) -> Process {
    let port = world.url("").replace("http://", "");
    world.set_flag("--listen", "127.0.0.1:0");
    let other = Process::spawn(&mut bot(world));
    world.set_flag("--listen", &port);
    eventually(news, || other.log().contains(news).then_some(()));
    other
}

/// Starts a game, and waits until a crash can no longer repeat its board.
fn begin_game(world: &World, player: &User) {
    world.without_waiting(|| drop(player.tells("/new")));
    let outcome = world.wait_for("");
    outcome.message();
    assert!(outcome.failures.is_empty(), "two instances are polling");
    eventually("the outbox is empty", || {
        (world.db.number("SELECT COUNT(*) FROM outbox") == 0).then_some(())
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn copy_moves_every_row_and_play_goes_on() {
    let target = postgres();
    let world = Setup::new().sqlite().start();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    alice.tells("/new").message();
    alice.tells(world.secret(&alice)).has("🎉");
    let challenge = alice.says(&group, "/duel@bot").message();
    world.fail(Fault::too_many_requests(60).on("sendPhoto"));
    alice.tells("/stats").is_silence();
    world.fail(Fault::too_many_requests(60));
    bob.tells("/new").is_silence();
    world.stop();
    // More than one page of rows.
    world.db.rows(
        "WITH RECURSIVE n(id) AS (SELECT 1 UNION SELECT id + 1 FROM n WHERE id < 2500)
         INSERT INTO handled SELECT id, 0 FROM n",
    );

    let report = copy(&world, &target).succeeds();
    assert!(report.starts_with("Copied 25"), "{report}");
    assert!(target.dump() == world.db.dump(), "the copy differs");

    world.set_flag("--database", target.url());
    let unsent = world.start();
    assert_eq!((unsent.all_to(&alice).len(), unsent.all_to(&bob).len()), (1, 1));
    bob.tells(world.secret(&bob)).has("🎉");
    bob.presses(&challenge, "✅").with_button("🎲");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn copy_refuses_a_running_bot_and_a_target_that_is_not_empty() {
    let target = postgres();
    let world = Setup::new().sqlite().start();
    world.user("Alice").tells("/new").message();
    copy(&world, &target).fails_with(&["in use", "stop"]);
    world.stop();
    run(world.command().args(["copy", world.db.url()]).env("DATABASE_URL", target.url()))
        .succeeds();

    // Only a late table is left with rows, so the refusal has the earlier ones to undo.
    for table in ["meta", "handled", "chats", "games"] {
        target.rows(&format!("DELETE FROM {table}"));
    }
    let before = target.dump();
    copy(&world, &target).fails_with(&["isn't empty", "nothing was copied"]);
    assert_eq!(target.dump(), before);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_standby_does_nothing_until_the_active_instance_dies() {
    let world = stopped_on(postgres());
    let mut active = other_instance(&world, "the bot is running");
    world.launch();
    until_health_is(&world, 200, "standby");
    let alice = world.user("Alice");
    begin_game(&world, &alice);
    assert!(!world.log().contains("the bot is running"));

    active.kill();
    assert_eq!(alice.tells(world.secret(&alice)).has("🎉").rows().len(), 1);
    until_health_is(&world, 200, "ok");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_instance_that_was_cut_off_comes_back_as_the_standby() {
    let world = stopped_on(postgres());
    let wire = wire(&world);
    world.start().is_silence();
    world.set_flag("--database", world.db.url());
    let mut other = other_instance(&world, "standing by");
    let alice = world.user("Alice");
    begin_game(&world, &alice);
    eventually("her game is counted", || world.metric("bulls_live_games").filter(|&n| n == 1.0));

    wire.cut();
    until_health_is(&world, 503, "no database");
    assert_eq!(world.metric("bulls_live_games"), Some(0.0));
    world.without_waiting(|| drop(alice.tells(world.secret(&alice))));
    world.wait_for("🎉").message();
    wire.mend();
    until_health_is(&world, 200, "standby");
    begin_game(&world, &alice);
    assert_eq!(world.log().matches("the bot is running").count(), 1);

    world.stop();
    other.signal("TERM");
    assert!(other.wait().success());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_move_waits_with_telegram_while_the_server_is_away() {
    let world = stopped_on(postgres());
    let wire = wire(&world);
    world.start().is_silence();
    let alice = world.user("Alice");
    begin_game(&world, &alice);

    wire.cut();
    until_health_is(&world, 503, "no database");
    world.without_waiting(|| drop(alice.tells(world.secret(&alice))));
    assert_eq!(world.telegram.with(|state| state.updates.unconfirmed()), 1);
    wire.mend();
    assert_eq!(world.settle().has("🎉").rows().len(), 1);
    until_health_is(&world, 200, "ok");
    world.stop();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_server_that_comes_back_and_takes_no_writes_is_waited_for() {
    let world = stopped_on(postgres());
    let wire = wire(&world);
    world.start().is_silence();
    wire.cut();
    until_health_is(&world, 503, "no database");
    world.db.rows("ALTER TABLE meta RENAME TO out_of_reach");
    wire.mend();
    eventually("the bot finds out", || {
        world.log().contains("\"meta\" does not exist").then_some(())
    });
    until_health_is(&world, 503, "no database");

    world.db.rows("ALTER TABLE out_of_reach RENAME TO meta");
    world.user("Alice").tells("/new").message();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn nothing_is_sent_while_the_server_is_silent() {
    let world = stopped_on(postgres());
    world.start().is_silence();
    let alice = world.user("Alice");
    world.fail(Fault::hang());
    world.without_waiting(|| drop((alice.tells("/new"), alice.tells("/rules"))));
    world.until("one reply is on its way, and one waits", |state| {
        state.faults_are_spent() && state.updates.unconfirmed() == 0
    });

    world.db.while_holding("LOCK TABLE handled", || {
        world.without_waiting(|| drop(alice.tells("/help")));
        until_health_is(&world, 503, "no database");
        world.telegram.with(|state| state.faults.clear());
        world.wait_for("").message();
        let age = || world.metric("bulls_outbox_age_seconds").unwrap();
        let before = age();
        eventually("the second reply has waited another second", || (age() > before).then_some(()));
    });
    assert_eq!(world.settle().messages().len(), 2);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn no_move_is_lost_or_applied_twice_when_the_server_drops_the_bot_under_load() {
    let world = stopped_on(postgres());
    world.start().is_silence();
    let mut crowd = Crowd::gather(&world.telegram, &[Game::Solo], 20, 1);
    for _ in 0..2 {
        crowd.play_moves(100);
        let dropped = world.db.number(
            "SELECT COUNT(pg_terminate_backend(pid)) FROM pg_stat_activity
             WHERE datname = current_database() AND pid <> pg_backend_pid()",
        );
        assert!(dropped > 0);
    }
    crowd.finish();
    world.settle().ignore();
    assert_eq!(world.db.number("SELECT COUNT(*) FROM results"), crowd.finished.len() as i64);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn check_finds_a_database_missing_read_only_silent_or_older() {
    let world = stopped_on(postgres());
    world.start().is_silence();
    world.stop();
    let url = Url::parse(world.db.url()).unwrap();
    let with = |change: fn(&mut Url)| {
        let mut url = url.clone();
        change(&mut url);
        world.set_flag("--database", url.as_str());
        check(&world)
    };
    with(|url| url.set_path("no_such_database"))
        .has("FAULT Database", &["does not exist", "createdb"]);
    with(|url| url.set_query(Some("options=-c%20default_transaction_read_only%3Don")))
        .has("FAULT Database", &["takes no writes"]);
    world.db.while_holding("LOCK TABLE meta", || {
        with(|_| ()).has("FAULT Database", &["no answer", "10 seconds"]);
    });

    world.db.rows("DELETE FROM _sqlx_migrations WHERE version > 1");
    with(|_| ()).has("note Database", &["older release"]);
    assert_eq!(world.db.number("SELECT COUNT(*) FROM _sqlx_migrations"), 1);
}

#[test]
#[ignore = "needs PostgreSQL and PgBouncer"]
fn behind_pgbouncer_in_session_mode_the_bot_plays_and_a_standby_takes_over() {
    let (world, port, folder) =
        (stopped_on(postgres()), crate::rig::Monitor::reserve(), tempfile::TempDir::new().unwrap());
    let mut url = Url::parse(world.db.url()).unwrap();
    let listen = port.address().rsplit_once(':').unwrap().1.to_owned();
    // It refuses to run as root.
    let is_root = std::os::unix::fs::MetadataExt::uid(&folder.path().metadata().unwrap()) == 0;
    let config = format!(
        "[databases]\n* = host={} port={} user={} password={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
         listen_port = {listen}\nunix_socket_dir =\nauth_type = any\npool_mode = session\n{}",
        url.host_str().unwrap(),
        url.port().unwrap_or(5432),
        url.username(),
        url.password().unwrap_or_default(),
        if is_root { "user = nobody\n" } else { "" },
    );
    std::fs::write(folder.path().join("pool.ini"), config).unwrap();
    let pooler =
        Process::spawn(crate::rig::isolated("/usr/sbin/pgbouncer", folder.path()).arg("pool.ini"));
    eventually("PgBouncer listens", || pooler.log().contains("process up").then_some(()));
    url.set_port(listen.parse().ok()).unwrap();
    world.set_flag("--database", url.as_str());

    let alice = world.user("Alice");
    world.start().is_silence();
    begin_game(&world, &alice);
    let standby = other_instance(&world, "standing by");
    world.kill();
    eventually("the standby takes over", || {
        standby.log().contains("the bot is running").then_some(())
    });
    drop(standby);
    eventually("the lock is free", || {
        (world.db.number("SELECT COUNT(*) FROM pg_locks l JOIN pg_database d ON d.oid = l.database WHERE locktype = 'advisory' AND datname = current_database()") == 0).then_some(())
    });
    world.start().is_silence();
    alice.tells(world.secret(&alice)).has("🎉");
}
