//! Plays the games that this release's kept database holds.

use std::{collections::BTreeMap, fs};

use super::{
    Sent,
    release_1_1::{Cast, configure},
    release_2_0::RELEASE,
};
use crate::{
    quiet::{key_in, tap},
    race::{finds, miss, result},
    rig::{Fault, Message, Setup, hours},
    shortcuts::{SECRETS, beats, find_in, misses, open_duel, scores, solo},
};

#[test]
#[ignore = "writes a new release's kept database"]
fn make_the_kept_database() {
    assert!(!RELEASE.file("db").exists(), "a kept database is never made again");
    let world = Setup::new().sqlite().at("2026-01-11T10:00:00Z").stopped();
    let cast = Cast::of(&world);
    configure(&world, &cast);
    world.start().is_silence();
    let Cast { users, groups: [club, office], .. } = &cast;
    users.iter().for_each(|user| drop(user.says(club, "/rules@bot").message()));
    let [alice, bob, carol, dave, erin, frank, grace, heidi, ivan, mallory, _] = users;
    let mut sent = BTreeMap::new();
    let mut keep = |name, message| sent.insert(name, record(message));

    // A solo game that is left open for too long.
    solo(&world, ivan, ivan, 1);
    ivan.tells("/new").message();
    keep("left open", ivan.tells(misses(world.secret(ivan)).next().unwrap()).message());
    world.fast_forward(hours(74)).ignore();

    scores(&world, alice, club, 2);
    scores(&world, bob, club, 3);
    keep("climb", scores(&world, bob, club, 0).edit());
    keep("duel result", beats(club, alice, bob));
    keep("top", bob.says(club, "/top@bot solo").message());

    grace.tells("/puzzle").message();
    keep("solved puzzle", find_in(&world, grace, grace, 1));
    heidi.tells("/puzzle").message();
    let guess = |code| heidi.tells(code).message();
    keep(
        "missed puzzle",
        misses(world.secret(heidi)).map(guess).find(|it| !it.is_refusal()).unwrap(),
    );

    let first = carol.says(office, "/race@bot 5 1h").message();
    finds(&world, carol, &first, 1);
    finds(&world, dave, &first, 2);
    let second = dave.presses(&result(&world), "🔁").message();
    let board = key_in(carol, &second, miss(&world, carol, 0)).edit();
    tap(dave, &board, "98");
    keep("race", board);

    keep(
        "duel with no clock",
        frank.replies(&open_duel(club, [erin, frank], ""), "7208").message(),
    );
    keep("challenge", grace.says(club, "/duel@bot").message());
    keep("bot duel", alice.tells("/duel bot 5").message());
    mallory.presses(&mallory.tells("/forget").message(), "✅").ignore();

    // A board that stays unsent.
    world.fail(Fault::too_many_requests(60).in_chat(bob.id()).always());
    bob.tells("/new").is_silence();
    bob.tells(SECRETS[0]).is_silence();
    world.stop();

    // One file, and a small one.
    world.db.rows("PRAGMA journal_mode = DELETE; PRAGMA page_size = 512; VACUUM");
    fs::copy(world.db.file(), RELEASE.file("db")).unwrap();
    fs::write(RELEASE.file("json"), serde_json::to_string_pretty(&sent).unwrap() + "\n").unwrap();
}

fn record(Message { chat, id, text, keyboard, extra, .. }: Message) -> Sent {
    let buttons = keyboard.into_iter().flatten();
    let buttons = buttons.filter_map(|button| Some((button.label, button.data.or(button.url)?)));
    Sent { chat, id, text, buttons: buttons.collect(), is_inline: extra["via_bot"].is_object() }
}
