//! Whatever Telegram adds to an update, the bot does the same.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    club::Club,
    rig::{Message, Outcome, World},
};

/// Fields that the bot doesn't read: some that teloxide knows, and some that nobody does yet.
const UNREAD: &str = "external_reply quote via_bot reply_markup link_preview_options effect_id \
    sender_boost_count is_premium last_name invite_link until_date game_short_name new_1 new_2";

const KINDS: &str = "dice rich_message sticker poll photo checklist story pinned_message new_kind";

fn one_of(words: &'static str, rng: &mut StdRng) -> &'static str {
    words.split(' ').collect::<Vec<_>>().choose(rng).unwrap()
}

fn junk(rng: &mut StdRng) -> Value {
    let chat = json!({ "id": -1, "type": "supergroup" });
    let origin = json!({ "type": "hidden_user", "date": 1, "sender_user_name": "X" });
    let deep = (0..200).fold(json!(0), |inner, _| Value::Array(vec![inner]));
    let junk = json!([
        true, -1, 1.5, "new", [], {}, { "blocks": [{ "type": "new" }] }, deep,
        { "origin": origin, "chat": chat, "message_id": 5 },
    ]);
    junk.as_array().unwrap().choose(rng).unwrap().clone()
}

/// Adds fields to every object and entities to every text, and changes the kind of what is quoted.
fn embellish(json: &mut Value, rng: &mut StdRng) {
    if let Some(items) = json.as_array_mut() {
        items.iter_mut().for_each(|item| embellish(item, rng));
    }
    let Some(fields) = json.as_object_mut() else { return };
    fields.values_mut().for_each(|field| embellish(field, rng));
    if let Some(Value::Object(replied)) = fields.get_mut("reply_to_message") {
        replied.remove("text");
        replied.insert(one_of(KINDS, rng).into(), junk(rng));
    }
    for (text, entities) in [("text", "entities"), ("caption", "caption_entities")] {
        if fields.contains_key(text) {
            let kind = one_of("date_time bank_card_number ton_address text_link bold new", rng);
            let entity = json!({ "type": kind, "offset": 0, "length": 1, "unix_time": 1 });
            let entities = fields.entry(entities).or_insert(json!([])).as_array_mut().unwrap();
            entities.insert(rng.random_range(0..=entities.len()), entity);
        }
    }
    for _ in 0..rng.random_range(0..3) {
        fields.insert(one_of(UNREAD, rng).into(), junk(rng));
    }
}

/// All that the bot does in a conversation that has every kind of update, and no luck.
fn conversation(world: &World) -> Vec<String> {
    let mut seen = Vec::new();
    let mut see = |outcome: Outcome| {
        let messages = [outcome.messages(), outcome.edits.clone()].concat();
        // The chats are new each time, but their messages are numbered alike.
        seen.extend(messages.iter().map(|m| Message { chat: 0, ..m.clone() }.to_string()));
        seen.extend(outcome.toasts.iter().map(|toast| toast.text.clone()));
        seen.push("and then".into());
        messages.last().cloned()
    };
    let forum = world.forum().without_bot();
    let Club { alice, bob, carol, group } = &Club::in_group(world, forum.open_topic());
    see(carol.adds_bot(&forum)).unwrap();
    see(carol.promotes_bot(&forum));
    let challenge = alice.draft(group, "/duel Bob manual").mentioning(&bob.person);
    let challenge = see(alice.sends(challenge)).unwrap();
    see(carol.presses(&challenge, "✅"));
    see(bob.presses(&challenge, "✅"));
    see(alice.tells("/secret 1574"));
    let secret = bob.tells("/secret 5391");
    let board = secret.ignore().to(group);
    let asked = see(bob.replies(&board, "7208")).unwrap().has("❓ 7208");
    see(alice.replies(&asked, "0 1")).unwrap().has("0🐂 1🐄");
    see(bob.captions(group, "/guess 5634")).unwrap().has("❓ 5634");
    see(alice.mutes(group, carol));
    see(bob.leaves(group)).unwrap().has("🏆 Alice");

    let comments = &world.group().comments(json!({ "text": "News" }));
    let comment = bob.says(comments, "hi").posted();
    see(alice.says_as_channel(comments, "/new@bot")).unwrap();
    let challenge = see(alice.says(comments, "/duel@bot")).unwrap();
    see(carol.presses(&challenge, "✅")).unwrap();
    see(carol.replies(&comment, "/duel@bot")).unwrap();
    seen
}

#[test]
fn unknown_fields_entities_and_quoted_messages_change_nothing() {
    let world = World::new();
    let plain = conversation(&world);
    for seed in 0..20 {
        let mut rng = StdRng::seed_from_u64(seed);
        let rewrite = move |update: &mut Value| embellish(update, &mut rng);
        world.telegram.with(|state| state.updates.rewrite = Some(Box::new(rewrite)));
        assert_eq!(conversation(&world), plain, "seed {seed}");
    }
}
