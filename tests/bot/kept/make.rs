//! Plays the games that this release's kept database holds.

use std::{collections::BTreeMap, fs};

use url::Url;

use super::{
    Sent,
    release_1_1::{Cast, NOTES, RELEASE, configure},
};
use crate::{
    quiet::{key_in, keypad, tap},
    rig::{Fault, Message, Setup},
    shortcuts::{SECRETS, beats, misses, open_duel, puzzle, solo},
};

#[test]
#[ignore = "writes a new release's kept database"]
fn make_the_kept_database() {
    assert!(!RELEASE.file("db").exists(), "a kept database is never made again");
    let world = Setup::new().sqlite().stopped();
    let cast = Cast::of(&world);
    configure(&world, &cast);
    world.start().is_silence();
    let Cast { users, groups: [club, office], elsewhere } = &cast;
    users.iter().for_each(|user| drop(user.says(club, "/rules@bot").message()));
    let [alice, bob, carol, dave, erin, frank, grace, heidi, ivan, mallory, oscar] = users;
    let mut sent = BTreeMap::new();
    let mut keep = |name, message| sent.insert(name, record(message));

    // Alice is the club's admin, and owns the bot.
    beats(club, bob, alice);
    alice.presses(&alice.says(club, "/season@bot").message(), "✅").message();
    beats(club, oscar, mallory);
    alice.replies(&oscar.says(club, "ha").posted(), "/exclude@bot").message();
    alice.tells(format!("/ban {}", mallory.id())).message();
    keep("top", bob.says(club, "/top@bot").message());
    keep("help", bob.tells("/help").message());
    bob.presses(&puzzle(&world, bob, 1), "🔔").message();

    let share = Url::parse(solo(&world, alice, alice, 2).button("📤").url.as_ref().unwrap());
    let link = share.unwrap().query_pairs().find(|(key, _)| key == "url").unwrap().1.into_owned();
    keep("shared secret", oscar.opens(&link).message());
    keep("shared link", Message { chat: alice.id(), id: 1, text: link, ..Message::default() });
    keep("history", alice.tells("/history").message());
    alice.tells("/learn").message();
    keep("lesson", alice.tells(misses(world.secret(alice)).next().unwrap()).message());
    keep("practice puzzle", bob.tells("/puzzle easy").message());

    let board = keypad(alice, &open_duel(club, [alice, bob], "together"));
    let board = key_in(alice, &board, "9876").edit();
    tap(bob, &board, &SECRETS[0][..2]);
    keep("both at once", board);

    dave.presses(&carol.says(office, "/duel@bot private").message(), "✅").ignore();
    carol.tells(SECRETS[0]).ignore();
    dave.tells(SECRETS[1]).ignore();
    keep("private duel", dave.tells("7208").ignore().to(dave));

    let secrets = dave.presses(&carol.offers(elsewhere, "", "Duel"), "✅").ignore().edit();
    tap(carol, &secrets, &SECRETS[0][..3]);
    carol.presses(&secrets, "4").ignore();
    tap(dave, &secrets, &SECRETS[1][..3]);
    let board = dave.presses(&secrets, "1").ignore().edit();
    keep("inline duel", key_in(carol, &board, "9876").ignore().edit());
    keep("inline race", dave.presses(&carol.offers(elsewhere, "", "Race"), "✅").edit());
    keep("inline invitation", erin.offers(elsewhere, "", "Duel"));

    let [host, guest] = [erin, frank].map(|user| user.page());
    let challenge = host.starts("friend");
    let joined = guest.moves(&guest.opens(challenge.token()), "accept");
    host.moves(&host.opens(challenge.token()), &format!("secret&code={}", SECRETS[0]));
    let board = guest.moves(&joined, &format!("secret&code={}", SECRETS[1]));
    let board = guest.moves(&board, "guess&code=7208");
    guest.post(&format!("/api/game/{}/notes", board.token()), &format!("notes={NOTES}")).is(204);
    world.settle().ignore();
    let token = board.token().into();
    keep("app duel", Message { chat: frank.id(), id: 1, text: token, ..Message::default() });

    let table = grace.says(office, "/tournament@bot 1 round").message();
    for player in [grace, heidi, ivan] {
        player.tells("/start").message();
        player.presses(&table, "✅").toast().has("You are in");
    }
    let begun = grace.presses(&table, "▶️");
    keep("pairings", begun.ignore().to(office));
    keep("table", begun.edits.iter().rfind(|edit| edit.id == table.id).unwrap().clone());

    // A reply that stays unsent, and a job that stays unfinished.
    world.fail(Fault::too_many_requests(60).in_chat(erin.id()).always());
    erin.tells("/new").is_silence();
    world.fail(Fault::hang().on("getChatAdministrators"));
    let asked = world.telegram.with(|state| state.calls.remove("getchatadministrators"));
    assert!(asked.is_some());
    world.without_waiting(|| drop(alice.says(club, "/season@bot")));
    world.until("the bot asks for the admins", |state| {
        state.calls.contains_key("getchatadministrators")
    });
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
