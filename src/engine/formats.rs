//! Stored JSON as released, for the variants and fields that the kept database doesn't hold.
//! A line goes only when a migration rewrites its format.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    chat::{
        job::{AdminAction, Task},
        outgoing::{Priority, SendMode},
        render::Controls,
    },
    game::{Hint, Invitee, Kind, Level, Record, Thought},
    store::{Asked, Chat, GameRef, Owner, Prompt},
    usecases::Calculation,
};

/// A new field may be added to what is written back, but none may be lost or changed.
fn holds(new: &Value, old: &Value) -> bool {
    match old {
        Value::Object(fields) => {
            fields.iter().all(|(name, old)| new.get(name).is_some_and(|new| holds(new, old)))
        }
        Value::Array(items) => new.as_array().is_some_and(|new| {
            new.len() == items.len() && new.iter().zip(items).all(|(new, old)| holds(new, old))
        }),
        _ => new == old,
    }
}

/// `released` is a sequence of JSON values.
#[track_caller]
fn still_reads<T: Serialize + DeserializeOwned>(released: &str) {
    for old in serde_json::Deserializer::from_str(released).into_iter::<Value>() {
        let old = old.unwrap();
        let read: T = serde_json::from_value(old.clone()).unwrap_or_else(|e| panic!("{old}: {e}"));
        let new = serde_json::to_value(read).unwrap();
        assert!(holds(&new, &old), "{old} came back as {new}");
    }
}

#[test]
fn chats_and_players() {
    still_reads::<Owner>(r#"{"Bot":42} "Terminal""#);
    still_reads::<Prompt>(r#"{"SecretFor":31} "Secret" {"WhichDuel":"1574"}"#);
    still_reads::<Chat>(
        r#"{"settings":{"language":"Russian","leading_zero":false,
             "terms":{"length":5,"manual":true,"clock":{"secs":30,"nanos":0}}},
            "greeted":true,"prompt":{"SecretFor":31},"moved_to":-100}"#,
    );
    still_reads::<Record>(
        r#"{"moves":[0,0,1,4,0,0,0,0,0,0,0,1],"total_score":31,"best_score":3,"wins":4,"draws":1,
            "losses":2,"win_streak":{"current":1,"best":3},"ratings":[1500,1662],"puzzles":5,
            "puzzle_streak":{"current":2,"best":3},"last_puzzle":"2026-01-14"}"#,
    );
}

#[test]
fn games() {
    still_reads::<Level>(r#""Easy" "Normal" "Master""#);
    still_reads::<Thought>(r#""Thinking" "Stumped""#);
    still_reads::<Hint>(r#"{"guess":"1456","candidates":1440,"exact":true}"#);
    still_reads::<Invitee>(r#"{"Player":{"id":7,"name":"Ann"}} {"Username":"ann"} "Queue""#);
    still_reads::<Kind>(r#""Race" "Think" {"Daily":{"day":"2026-01-14","seconds":40}}"#);
}

#[test]
fn messages() {
    still_reads::<SendMode>(r#"{"ReplyTo":3} {"InPlaceOf":3}"#);
    still_reads::<Priority>(r#""Vital" "Board" "Aside" "Refusal""#);
    still_reads::<Controls>(r#""None" "ForceReply" {"Buttons":[[["Go",{"Url":"https://t.me"}]]]}"#);
    still_reads::<Asked>(r#""Guess" "Claim" "Answer""#);
    still_reads::<GameRef>(r#"{"game":31,"step":2,"asked":[7,"Claim"]}"#);
}

#[test]
fn jobs() {
    still_reads::<AdminAction>(
        r#"{"Greet":"Russian"} {"AskToStopRace":31} {"Set":{"Language":"English"}}
           {"Set":{"Length":5}} {"Set":{"LeadingZero":false}} {"Set":{"Manual":true}}
           {"Set":{"Clock":{"secs":30,"nanos":0}}}"#,
    );
    still_reads::<Task>(
        r#"{"Calculate":{"Card":{"of":{"id":7,"name":"Ann"},"record":{},"language":"Russian"}}}"#,
    );
    still_reads::<Calculation>(
        r#"{"Hint":{"game":31,"variant":{"length":4,"leading_zero":true},"rows":[]}}
           {"Guess":{"game":31,"level":"Easy","length":4,"rows":[],"seed":9}}
           "#,
    );
}
