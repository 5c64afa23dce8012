//! Plays the games that the kept database holds.

use std::{collections::BTreeMap, fs};

use super::{Cast, Sent, file};
use crate::{
    rig::{Fault, Message, Setup},
    shortcuts::{SECRETS, beats, link_from, misses, open_duel, open_duel_by_link, solo},
};

#[test]
#[ignore = "overwrites the kept database"]
fn make_the_kept_database() {
    let world = Setup::new().sqlite().start();
    let Cast { users: [alice, bob, carol, dave, erin, frank], groups: [club, office, lounge] } =
        Cast::of(&world);
    let mut sent = BTreeMap::new();
    let mut keep = |name, message| sent.insert(name, record(message));

    keep("solo result", solo(&world, &erin, &office, 3));
    keep("duel result", beats(&office, &bob, &alice));
    keep("top", carol.says(&office, "/top@bot").message());

    let asked = bob.replies(&open_duel(&club, [&alice, &bob], "manual"), "7208");
    keep("manual duel", asked.message());
    open_duel_by_link([&erin, &frank], "").ignore();
    keep("duel by link", frank.tells("7208").ignore().to(&frank));
    dave.tells("/duel bot").message();
    keep("duel with the bot", dave.tells(SECRETS[0]).ignore().with_button("🏳️"));
    let keypad = dave.presses(&carol.says(&office, "/duel@bot").message(), "✅").message();
    carol.presses(&keypad, "1").is_toast();
    carol.presses(&keypad, "5").is_toast();
    keep("keypad", keypad);
    keep("challenge", erin.says(&club, "/duel@bot").message());
    keep(
        "link",
        Message { chat: bob.id(), id: 1, text: link_from(&bob, ""), ..Message::default() },
    );

    alice.tells("/new").message();
    alice.tells("/hint").message();
    keep("solo", alice.tells(misses(world.secret(&alice)).next().unwrap()).message());
    keep("daily", bob.tells("/daily").message());
    keep("think", carol.presses(&carol.tells("/think").message(), "0🐂 2🐄").message());
    let race = carol.says(&club, "/race@bot").message();
    keep("race", carol.replies(&race, misses(world.secret(&club)).next().unwrap()).message());

    // A whole game whose messages stay unsent.
    world.fail(Fault::too_many_requests(60).in_chat(frank.id()).always());
    frank.tells("/new").is_silence();
    frank.tells(world.secret(&frank)).is_silence();

    // A job that stays unfinished: asking whether Alice may end another's race.
    bob.says(&lounge, "/race@bot").message();
    world.fail(Fault::hang().on("getChatAdministrators"));
    world.without_waiting(|| drop(alice.says(&lounge, "/giveup@bot")));
    world.until("the bot asks for the admins", |state| {
        state.calls.contains_key("getchatadministrators")
    });
    world.stop();
    assert_eq!(world.db.number("SELECT COUNT(*) FROM jobs"), 1);
    assert_eq!(world.db.number("SELECT COUNT(*) FROM outbox"), 2);

    // One file, and a small one.
    world.db.rows("PRAGMA journal_mode = DELETE; PRAGMA page_size = 512; VACUUM");
    fs::copy(world.db.file(), file("db")).unwrap();
    fs::write(file("json"), serde_json::to_string_pretty(&sent).unwrap() + "\n").unwrap();
}

fn record(Message { chat, id, text, keyboard, .. }: Message) -> Sent {
    let buttons = keyboard.into_iter().flatten();
    let buttons = buttons.filter_map(|button| Some((button.label, button.data.or(button.url)?)));
    Sent { chat, id, text, buttons: buttons.collect() }
}
