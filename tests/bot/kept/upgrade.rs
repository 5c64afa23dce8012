//! The first start on a kept database.

use std::{thread, time::Duration};

use super::Release;
use crate::rig::{Setup, World};

/// What the migrations make of the games and their results, once the bot has started on them.
fn upgraded(world: &World) -> Vec<Vec<String>> {
    world.start().ignore();
    world.stop();
    assert_eq!(world.db.number("SELECT COUNT(*) FROM meta WHERE name = 'must_upgrade'"), 0);
    let games = "SELECT id, json_extract(state, '$.state.Solo.secret'), \
                 json_array_length(surfaces, '$[0]') FROM games WHERE chat_id <> 0 ORDER BY id";
    let results = "SELECT game_id, player_id, ended, detail FROM results ORDER BY 1, 2";
    [world.db.rows(games), world.db.rows(results)].concat()
}

#[test]
fn a_kill_at_any_moment_of_the_migration_loses_nothing() {
    for release in [Release("1.0"), Release("1.1")] {
        let open = || Setup::new().child_process().copy_of(release.file("db")).stopped();
        let whole = upgraded(&open());
        assert!(whole.iter().any(|row| row[1].len() == 4 && row[2] == "1"), "{whole:?}");
        // Each start gets a little further than the last.
        let world = open();
        for millis in (0..120).step_by(3) {
            world.launch();
            thread::sleep(Duration::from_millis(millis));
            world.kill();
            if !world.db.rows("SELECT 1 FROM meta WHERE name = 'serial'").is_empty()
                && world.db.rows("SELECT 1 FROM meta WHERE name = 'must_upgrade'").is_empty()
            {
                break;
            }
        }
        assert_eq!(upgraded(&world), whole);
    }
}

#[test]
fn a_failure_halfway_through_the_rewrite_leaves_all_of_it_for_the_next_start() {
    let open = || Release("1.1").reopen();
    let (whole, world) = (upgraded(&open()), open());
    // Messages, jobs and tournaments are rewritten before the games.
    world
        .db
        .rows("CREATE TRIGGER cut BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'cut'); END");
    world.launch();
    assert!(world.exit().is_err());
    assert_eq!(
        world.db.number("SELECT COUNT(*) FROM outbox WHERE letter NOT LIKE '%\"manner\"%'"),
        0
    );
    world.db.rows("DROP TRIGGER cut");
    assert_eq!(upgraded(&world), whole);
}

#[test]
fn an_earlier_result_shows_what_is_known_and_nothing_else() {
    let world =
        Setup::new().app().copy_of(Release("1.1").file("db")).at("2026-01-15T12:00:00Z").stopped();
    let users = world.users(["Alice", "Bob", "Carol", "Dave", "Erin", "Frank"]);
    world.start().ignore();
    let mut duels = 0;
    for user in &users {
        let own =
            format!("SELECT game_id, kind, outcome FROM results WHERE player_id = {}", user.id());
        for row in world.db.rows(&own) {
            let result =
                user.page().opens(&format!("{:x}", row[0].parse::<i64>().unwrap())).is(200);
            if row[1] == "duel" {
                duels += 1;
                assert_eq!(result.shows("You win"), row[2] == "won");
                assert!(
                    !["Ratings", "Head to head", "Wins with"].iter().any(|it| result.shows(it))
                );
            }
        }
    }
    assert!(duels > 0);
}

#[test]
fn a_shared_race_stays_in_the_history_and_on_the_board() {
    let world =
        Setup::new().app().copy_of(Release("1.1").file("db")).at("2026-01-15T12:00:00Z").stopped();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    let rows = r#"{"variant":{"length":4,"leading_zero":true},"moves":[{"guess":"7208","answer":[0,1]},{"guess":"1574","answer":[4,0]}],"kind":"Race"}"#;
    for (user, outcome) in [(&alice, "won"), (&bob, "lost")] {
        world.db.rows(&format!("INSERT INTO results VALUES (255, {}, -9, 1768392999000000, 'race', '{outcome}', 2, 2, 0, 0, '{rows}', NULL)", user.id()));
        super::has_written_before(&world, user);
    }
    world.db.rows(&format!(
        "INSERT INTO standings VALUES ({}, 0, 'race', 0, 0, -1, 1, 1, 0, 2, 0, 1500, 350, 0.06)",
        alice.id()
    ));
    world.start().ignore();
    let [won, lost] = [&alice, &bob].map(|user| user.page().opens("ff").is(200));
    assert!(
        won.shows("You win")
            && lost.shows("You lose")
            && lost.shows("🏆 Alice")
            && lost.shows("7208")
    );
    assert!(!lost.shows("Place") && !lost.shows("Go on"));
    bob.tells("/history").message().has("Race\n14 January 2026 · lost");
    bob.tells("/top race").message().has("1. Alice — 1 win");
}

#[test]
fn past_games_get_their_skill_and_past_ratings_are_drawn_in() {
    for release in [Release("1.0"), Release("1.1")] {
        let world = release.reopen();
        let results = "SELECT player_id, scope, contest, games, wins, draws, score FROM standings WHERE period = 0 ORDER BY 1, 2, 3";
        let before = world.db.rows(results);
        world.start().ignore();
        assert_eq!(world.db.rows(results), before);
        let count = |condition: &str| {
            world
                .db
                .number(&format!("SELECT COUNT(*) FROM standings WHERE period = 0 AND {condition}"))
        };
        assert!(count("contest = 'solo'") > 0 && count("contest = 'duel'") > 0);
        assert_eq!(
            count("contest = 'solo'"),
            count("skill BETWEEN 5213 AND 12000 AND rank < 144115188075855872")
        );
        assert_eq!(
            count("contest = 'duel'"),
            count(
                "contest = 'duel' AND ABS(rating - 1500) < 40 AND deviation = 80 AND opponents > 0"
            )
        );
    }
}

#[test]
fn an_upgrade_keeps_a_private_copy_first_and_without_one_changes_nothing() {
    use std::{fs, os::unix::fs::PermissionsExt};
    let world = Release("1.1").reopen();
    let (before, folder) = (world.db.dump(), world.db.file().with_added_extension("backups"));
    fs::write(&folder, "in the way").unwrap();
    world.launch();
    assert!(format!("{:#}", world.exit().unwrap_err()).contains("nothing was upgraded"));
    assert!(world.db.dump() == before);

    fs::remove_file(&folder).unwrap();
    world.start().ignore();
    let copy = folder.join(concat!("before-", env!("CARGO_PKG_VERSION"), ".db"));
    assert!(crate::rig::Database::copy_of(&copy).dump() == before);
    assert_eq!(
        [folder, copy].map(|path| path.metadata().unwrap().permissions().mode() & 0o777),
        [0o700, 0o600]
    );
}

#[test]
fn another_bots_database_is_refused_before_it_is_upgraded() {
    let world = Release("1.1").reopen();
    world.db.rows(r#"UPDATE meta SET value = '{"Bot":7}' WHERE name = 'owner'"#);
    let before = world.db.dump();
    world.launch();
    assert!(world.exit().unwrap_err().to_string().contains("begins with 7"));
    assert!(world.db.dump() == before);
}

#[test]
fn a_solo_game_that_counted_only_in_its_group_stays_out_of_the_global_skill() {
    let world = Release("1.1").reopen();
    let alice = world.user("Alice");
    // She has one game of two moves. Her record and her global standing know nothing of this one.
    let rows = r#"{"variant":{"length":4,"leading_zero":true},"moves":[{"guess":"1574","answer":[4,0]}],"kind":"Solo"}"#;
    world.db.rows(&format!("INSERT INTO results VALUES (255, {}, -9, 1768392999000000, 'solo', 'won', 1, 4, 1, 0, '{rows}', NULL)", alice.id()));
    world.start().ignore();
    let marked = "SELECT game_id FROM results WHERE ending LIKE '%is_group_only%'";
    assert_eq!(world.db.rows(marked), [["255"]]);
    let skill = format!(
        "SELECT skill FROM standings WHERE player_id = {} AND contest = 'solo' AND scope = 0 AND period = 0",
        alice.id()
    );
    assert_eq!(world.db.number(&skill), 5214);
}

#[test]
fn a_solo_game_that_was_open_at_the_upgrade_counts_as_left_open_three_days_later() {
    let world = Release("1.1").reopen();
    let alice = world.user("Alice");
    let hers = format!(
        r#"REPLACE(REPLACE(state, '5550001005', '{}'), '"hints":0', '"hints":1')"#,
        alice.id()
    );
    world.db.rows(&format!("UPDATE games SET state = {hers} WHERE id = 1139312130331159780"));
    world.db.rows(&format!(
        "UPDATE seats SET player_id = {0}, chat_id = {0} WHERE game_id = 1139312130331159780",
        alice.id()
    ));
    super::has_written_before(&world, &alice);
    world.start().ignore();
    world.fast_forward(crate::rig::hours(71)).ignore();
    alice.tells("/top solo").message().has("5.21");
    world.fast_forward(crate::rig::hours(2)).ignore();
    alice.tells("/top solo").message().has("8.61");
}
