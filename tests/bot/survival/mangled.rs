//! Updates and button payloads that no honest client sends.

use bulls_and_cows::game::Length;
use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::{Value, json};

use super::{seed, size};
use crate::rig::{Clock, Group, Message, Setup, User, World};

const BATCH: usize = 500;

const TEXTS: &str = "/new|/new 6|/duel|/duel bot|/duel manual 30s|/accept|/cancel|/giveup|/board|\
    /race|/think|/daily|/top week|/settings|/start x|/secret 1234|/claim 1234|/answer 1 2|1234|0|\
    1б2к|/|@|<b>&|\u{0}|\u{202e}4321|1️⃣2️⃣3️⃣4️⃣|99999999999999999999";

fn junk(rng: &mut StdRng) -> Value {
    let junk = json!([
        null, true, 0, -1, 1.5, i32::MAX, i64::MAX, i64::MIN, u64::MAX, "", "\u{0}", "<b>",
        "private", "🐂".repeat(3000), [], [null], [[[]]], {}, { "id": 1 },
    ]);
    junk.as_array().unwrap().choose(rng).unwrap().clone()
}

/// Removes or replaces one value, at any depth.
fn mangle(value: &mut Value, rng: &mut StdRng) {
    match value {
        Value::Object(fields) if !fields.is_empty() && rng.random_bool(0.95) => {
            let key = fields.keys().choose(rng).unwrap().clone();
            if rng.random_bool(0.2) {
                fields.remove(&key);
            } else {
                mangle(&mut fields[&key], rng);
            }
        }
        Value::Array(items) if !items.is_empty() => mangle(&mut items[0], rng),
        _ => *value = junk(rng),
    }
}

/// Changes one character of real callback data, or cuts it short.
fn forge(data: &str, rng: &mut StdRng) -> String {
    let mut chars: Vec<char> = data.chars().collect();
    let at = rng.random_range(0..chars.len());
    let stranger = "09azAZ-_:|. \u{0}é🐂".chars().choose(rng).unwrap();
    match rng.random_range(0..4) {
        0 => chars.truncate(at),
        1 => chars.insert(at, stranger),
        2 => drop(chars.remove(at)),
        _ => chars[at] = stranger,
    }
    chars.into_iter().collect()
}

/// A well-formed update, of a kind that the bot may or may not know.
fn update(serial: usize, from: &User, group: &Group, data: &str, rng: &mut StdRng) -> Value {
    let (from, date) = (from.person.to_json(), Clock::Real.date());
    let chats = [group.with(|chat| chat.to_json()), json!({ "id": from["id"], "type": "private" })];
    let text = TEXTS.split('|').choose(rng).unwrap();
    let command = text.split(' ').next().unwrap().encode_utf16().count();
    let quoted = json!({ "message_id": 1, "date": date, "chat": chats.choose(rng), "from": from });
    let with = |fields: Value| {
        let mut object = quoted.as_object().unwrap().clone();
        object.extend(fields.as_object().unwrap().clone());
        object
    };
    let message = with(json!({
        "text": text,
        "entities": [{ "type": "bot_command", "offset": 0, "length": command }],
        "reply_to_message": quoted,
    }));
    match rng.random_range(0..10) {
        0..4 => json!({ "message": message }),
        4 => json!({ "message": with(json!({ "left_chat_member": from })) }),
        5 => json!({ "my_chat_member": with(json!({
            "old_chat_member": { "status": "member", "user": from },
            "new_chat_member": { "status": "left", "user": from },
        })) }),
        6 => json!({ "edited_message": message }),
        7 => json!({ "unheard_of": message }),
        _ => json!({ "callback_query": {
            "id": serial.to_string(), "from": from, "chat_instance": "1",
            "message": message, "data": data,
        } }),
    }
}

/// The messages of two live games, a menu and a leaderboard, and the data of all their buttons.
fn buttons(alice: &User, bob: &User, group: &Group) -> Vec<(Message, String)> {
    let challenge = alice.says(group, "/duel").message();
    let keypad = bob.presses(&challenge, "✅").with_button("🎲");
    let others =
        ["/think", "/top", "/settings"].map(|command| alice.says(group, command).message());
    let mut buttons = Vec::new();
    for message in [challenge, keypad].into_iter().chain(others) {
        let data = message.buttons().filter_map(|button| button.data.clone());
        buttons.extend(data.map(|data| (message.clone(), data)));
    }
    buttons
}

fn assert_unharmed(world: &World, player: &User, board: &Message) {
    player.solves(board, Length::STANDARD).has("🎉");
    world.stop();
    assert!(!world.log().contains("panicked"));
}

#[test]
fn mangled_updates_cause_no_panic_and_no_stall() {
    let mut rng = StdRng::seed_from_u64(seed());
    let world = Setup::new().child_process().start();
    let ([alice, bob, carol], group) = (world.users(["Alice", "Bob", "Carol"]), world.group());
    let board = carol.tells("/new").message();
    let buttons = buttons(&alice, &bob, &group);

    for batch in 0..size(2000, 70_000) / BATCH {
        for serial in batch * BATCH..(batch + 1) * BATCH {
            let from = if rng.random() { &alice } else { &bob };
            let mut update =
                update(serial, from, &group, &buttons.choose(&mut rng).unwrap().1, &mut rng);
            for _ in 0..rng.random_range(1..3) {
                update
                    .as_object_mut()
                    .unwrap()
                    .values_mut()
                    .for_each(|body| mangle(body, &mut rng));
            }
            world.telegram.with(|state| state.push_raw(update));
        }
        // An answer to nonsense may be nonsense too, so what the bot sent is not looked at.
        world.until_settled();
        world.telegram.with(|state| state.journal.clear());
    }
    assert_unharmed(&world, &carol, &board);
}

#[test]
fn forged_button_data_is_answered_and_changes_no_game() {
    let mut rng = StdRng::seed_from_u64(seed());
    let world = Setup::new().child_process().start();
    let ([alice, bob, carol], group) = (world.users(["Alice", "Bob", "Carol"]), world.group());
    let mallory = world.user("Mallory");
    let board = carol.tells("/new").message();
    let buttons = buttons(&alice, &bob, &group);
    let games = || world.db.rows("SELECT id, state FROM games ORDER BY id");
    let before = games();

    for _ in 0..size(1000, 30_000) / BATCH {
        let outcome = world.at_once(|| {
            for _ in 0..BATCH {
                let (message, data) = buttons.choose(&mut rng).unwrap();
                mallory.presses_data(message, &forge(data, &mut rng));
            }
        });
        assert_eq!(outcome.ignore().toasts.len(), BATCH);
    }
    let after = games();
    assert!(before.iter().all(|game| after.contains(game)));
    assert_unharmed(&world, &carol, &board);
}
