//! The coach's games, duels on every surface, a tournament, and the work of admins and owners.

use bulls_and_cows::game::Length;

use super::{Release, copy_to_postgres, has_written_before};
use crate::{
    quiet::{key_in, tap},
    rig::{APP_URL, Group, Message, User, World, hours},
    shortcuts::{SECRETS, places},
};

pub(super) const RELEASE: Release = Release("1.1");
pub(super) const NOTES: &str = "xx.o.xxo..";

/// Made in the same order, they have the same ids in every run.
pub(super) struct Cast<'w> {
    pub users: [User<'w>; 11],
    pub groups: [Group<'w>; 2],
}

impl<'w> Cast<'w> {
    pub fn of(world: &'w World) -> Self {
        let users = world.users([
            "Alice", "Bob", "Carol", "Dave", "Erin", "Frank", "Grace", "Heidi", "Ivan", "Mallory",
            "Oscar",
        ]);
        let groups = [(); 2].map(|()| world.group());
        groups[0].promote(&users[0]);
        users.iter().for_each(|user| has_written_before(world, user));
        // The chat of the inline games.
        world.group().without_bot();
        Self { users, groups }
    }
}

pub(super) fn configure(world: &World, Cast { users, groups: [club, office] }: &Cast) {
    world.telegram.with(|state| state.inline_mode = true);
    world.set_flag("--app-url", APP_URL);
    world.set_flag("--owners", &users[0].id().to_string());
    world.set_flag("--allowed-groups", &format!("{},{}", club.id, office.id));
}

fn start(world: &World) -> Cast<'_> {
    let cast = Cast::of(world);
    configure(world, &cast);
    let outcome = world.start();
    outcome.ignore().to(&cast.users[4]).has_button("🏳️");
    outcome.to(&cast.groups[0]).has("Close season 2");
    cast
}

fn old(world: &World, name: &str) -> Message {
    RELEASE.message(world, name)
}

#[test]
fn the_coachs_games_play_on() {
    let world = RELEASE.reopen();
    let Cast { users: [alice, bob, carol, .., oscar], .. } = start(&world);

    let lesson = old(&world, "lesson");
    assert!(alice.solves(&lesson, Length::STANDARD).has("🎉").rows().starts_with(&lesson.rows()));
    let result = bob.solves(&old(&world, "practice puzzle"), Length::STANDARD).has("🎉");
    bob.presses(&result, "Solution").message().has("🔎");
    oscar.solves(&old(&world, "shared secret"), Length::STANDARD).ignore().to(&alice).has("Oscar");
    carol.opens(&old(&world, "shared link").text).message().has("To beat: 2 moves");
    assert_eq!(alice.presses(&old(&world, "history"), "1").message().rows().len(), 2);
    bob.presses(&old(&world, "help"), "Duels").edit().has("/claim");
    world.skip(hours(1)).ignore();
    assert_eq!(world.db.number("SELECT ignored FROM reminders"), 1, "Bob has been reminded");
}

fn duels_play_on(world: &World) {
    let Cast { users: [alice, bob, carol, dave, erin, frank, ..], groups: [_, office], .. } =
        start(world);

    let board = old(world, "both at once");
    tap(&bob, &board, &SECRETS[0][2..]);
    bob.presses(&board, "✅").ignore().has("🏆 Bob").has("9876");
    alice.tells("/games").message().lacks("Bob");

    dave.replies(&old(world, "private duel"), SECRETS[0]).ignore();
    carol.tells(SECRETS[1]).ignore().to(&office).has("🏆 Carol");

    key_in(&dave, &old(world, "inline duel"), SECRETS[0])
        .ignore()
        .edit()
        .has("🏆 Dave")
        .has("9876");
    key_in(&frank, &old(world, "inline race"), "0123").edit().has("Frank").has("0123");
    frank
        .presses(&old(world, "inline invitation"), "✅")
        .ignore()
        .edit()
        .has("Erin")
        .has_button("🎲");

    let (token, [host, guest]) = (old(world, "app duel").text, [erin, frank].map(|it| it.page()));
    let board = guest.opens(&token).is(200);
    assert!(board.shows("7208") && board.shows(NOTES));
    guest.moves(&board, &format!("guess&code={}", SECRETS[0]));
    let hit = format!("guess&code={}", SECRETS[1]);
    // The key of the host's last move before the upgrade marks a retry.
    assert!(!host.moves(&host.opens(&token), &hit).shows("Rematch"));
    assert!(host.moves(&host.opens(&token), &hit).shows("Rematch"));
    world.settle().ignore();
}

#[test]
fn duels_play_on_in_groups_in_private_inline_and_in_the_app() {
    duels_play_on(&RELEASE.reopen());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn duels_play_on_after_copy_to_postgres() {
    let world = RELEASE.reopen();
    let _target = copy_to_postgres(&world);
    duels_play_on(&world);
    world.stop();
}

#[test]
fn the_tournament_is_played_to_its_podium() {
    let world = RELEASE.reopen();
    let Cast { users, groups: [_, office], .. } = start(&world);
    let (table, pairings) = (old(&world, "table"), old(&world, "pairings").text);
    let link = table.button("📱").url.clone().unwrap();
    assert!(users[0].page().opens(link.rsplit_once("app_").unwrap().1).is(200).shows("Heidi"));

    let pair = pairings.lines().find_map(|line| line.split_once(" — ")).unwrap();
    let [winner, loser] =
        [pair.0, pair.1].map(|name| users.iter().find(|user| user.person.name == name).unwrap());
    [winner, loser].iter().for_each(|player| _ = player.tells(SECRETS[0]).ignore());
    loser.tells("9876").ignore();
    winner.tells(SECRETS[0]).ignore().to(&office).has(format!("🏆 {}", pair.0));
}

#[test]
fn seasons_exclusions_bans_and_who_was_seen_still_hold() {
    let world = RELEASE.reopen();
    let Cast { users: [alice, bob, .., mallory, oscar], groups: [club, _], .. } = start(&world);
    assert_eq!(
        places(&bob.presses(&old(&world, "top"), "Season 1").edit()),
        ["1. Bob", "2. Alice"]
    );
    mallory.tells("/new").is_silence();
    world.user("Sybil").tells("/new").is_refusal("private");

    alice.replies(&oscar.says(&club, "sorry").posted(), "/include@bot").message();
    assert_eq!(places(&bob.says(&club, "/top@bot").message()), ["1. Oscar"]);
    alice.tells(format!("/unban {}", mallory.id())).message();
    assert_eq!(places(&bob.says(&club, "/top@bot").message()), ["1. Oscar", "2. Mallory"]);
}

#[test]
fn after_forget_no_table_holds_a_players_id_or_name() {
    let world = RELEASE.reopen();
    let tables = world.db.rows("SELECT name FROM sqlite_schema WHERE type = 'table'").concat();
    for table in tables {
        assert!(world.db.number(&format!("SELECT COUNT(*) FROM {table}")) > 0, "{table} is empty");
    }
    for user in start(&world).users {
        let question = user.tells("/forget").message();
        user.presses(&question, "✅").ignore();
        world.stop();
        let (dump, traces) = (world.db.dump(), [user.id().to_string(), user.person.name.clone()]);
        let has_trace = |row: &&str| traces.iter().any(|trace| row.contains(trace));
        assert_eq!(Vec::from_iter(dump.lines().filter(has_trace)), [""; 0], "{traces:?}");
        world.start().ignore();
    }
}
