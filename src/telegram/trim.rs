//! Cuts an update down to the fields that we read, before teloxide parses it.
//!
//! teloxide knows an older Bot API, and loses a whole message over one part that it can't parse.
//! A field that `updates.rs` is to read must be kept here.

use std::{collections::BTreeMap, ffi::CString};

use serde::de::DeserializeOwned;
use serde_json::{Value, json, value::RawValue};
use teloxide::{
    types as tg,
    types::{Update, UpdateId, UpdateKind},
};

/// What a person can send besides text. A message with none of these is a service message.
const MEDIA: &str = "animation audio checklist contact dice document game live_photo location \
    paid_media photo poll rich_message sticker story venue video video_note voice";

/// What we read of an update that teloxide's types have no place for.
#[derive(Clone, Copy, Default)]
pub struct Extra {
    /// Whose conversation it is, in a channel's direct messages.
    pub direct_topic: Option<i64>,
    /// The message says that its topic has been closed.
    pub closes_topic: bool,
    /// The change takes away a member's right to write.
    pub mutes: bool,
    /// The change bans a member.
    pub bans: bool,
}

/// An update that lacks something that we need. It says no more, since it may hold a secret.
pub struct Unreadable;

/// `None` for a kind of update that we don't ask for.
pub fn parse(json: &RawValue) -> Result<Option<(Update, Extra)>, Unreadable> {
    let update = Object::new(json).ok_or(Unreadable)?;
    let id = UpdateId(typed(update.value("update_id"))?);
    for name in update.names() {
        let body = || update.object(name).ok_or(Unreadable);
        let (kind, extra) = match name {
            "message" => message(&body()?).map(|(m, extra)| (UpdateKind::Message(m), extra))?,
            "edited_message" => {
                message(&body()?).map(|(m, extra)| (UpdateKind::EditedMessage(m), extra))?
            }
            "callback_query" => press(&body()?)?,
            "inline_query" => (UpdateKind::InlineQuery(inline_query(&body()?)?), Extra::default()),
            "my_chat_member" => (UpdateKind::MyChatMember(change(&body()?)?), sanctions(&body()?)),
            "chat_member" => (UpdateKind::ChatMember(change(&body()?)?), sanctions(&body()?)),
            _ => continue,
        };
        return Ok(Some((Update { id, kind }, extra)));
    }
    Ok(None)
}

fn message(message: &Object) -> Result<(tg::Message, Extra), Unreadable> {
    let mut json = placed(message);
    message.copy("edit_date migrate_to_chat_id migrate_from_chat_id", &mut json);
    if message.has("new_chat_members") {
        json["new_chat_members"] = message.list("new_chat_members").iter().map(user).collect();
    }
    if let Some(left) = message.object("left_chat_member") {
        json["left_chat_member"] = user(&left);
    }
    if message.has("forward_origin") {
        json["forward_origin"] =
            json!({ "type": "hidden_user", "date": 0, "sender_user_name": "" });
    }
    let (text, entities) = text_fields(message);
    if message.has(text) {
        json["text"] = message.value(text);
        json["entities"] = message.list(entities).iter().filter_map(mention).collect();
    } else if MEDIA.split(' ').any(|field| message.has(field)) {
        json["text"] = json!("");
    }
    let has_text = json.get("text").is_some();
    let parsed: tg::Message = typed(json)?;
    // teloxide gives an empty message for one whose text it failed to read.
    if has_text && parsed.text().is_none() {
        return Err(Unreadable);
    }
    Ok((parsed, extra(message, message)))
}

/// The names of its text and its entities. A caption is read as text.
fn text_fields(message: &Object) -> (&'static str, &'static str) {
    if message.has("text") { ("text", "entities") } else { ("caption", "caption_entities") }
}

/// Which message it is, who sent it and what it replies to, without its content.
fn placed(message: &Object) -> Value {
    let mut json = header(message, message);
    if let Some(replied) = message.object("reply_to_message").filter(|m| m.has("message_id")) {
        json["reply_to_message"] = header(&replied, message);
        let text = replied.value(text_fields(&replied).0);
        json["reply_to_message"]["text"] = text.as_str().unwrap_or("").into();
    }
    json
}

/// The chat and date are those of `outer`, which is the message itself or a reply to it.
fn header(message: &Object, outer: &Object) -> Value {
    let mut json = json!({ "date": outer.value("date"), "chat": chat(outer) });
    message.copy("message_id message_thread_id is_topic_message is_automatic_forward", &mut json);
    json["from"] = message.object("from").as_ref().map(user).into();
    if let Some(id) = message.object("via_bot").and_then(|bot| bot.value("id").as_u64()) {
        json["via_bot"] = json!({ "id": id, "is_bot": true, "first_name": "" });
    }
    if let Some(sender) = message.object("sender_chat") {
        json["sender_chat"] = json!({ "id": sender.value("id"), "type": "channel" });
    }
    json
}

fn mention(entity: &Object) -> Option<Value> {
    let named = entity.object("user").filter(|_| entity.value("type") == "text_mention")?;
    let mut json = json!({ "user": user(&named) });
    entity.copy("type offset length", &mut json);
    Some(json)
}

fn press(query: &Object) -> Result<(UpdateKind, Extra), Unreadable> {
    let mut json = json!({ "from": query.object("from").as_ref().map(user), "chat_instance": "" });
    query.copy("id data chat_instance inline_message_id", &mut json);
    let message = query.object("message");
    if let Some(message) = &message {
        json["message"] = placed(message);
        json["message"]["text"] = json!("");
    }
    // A press needs its answer, even from under a message that makes no sense.
    let parsed = typed(json.clone()).or_else(|Unreadable| {
        json["message"] = Value::Null;
        typed(json)
    })?;
    let extra = message.map_or_else(Extra::default, |message| extra(&message, query));
    Ok((UpdateKind::CallbackQuery(parsed), extra))
}

fn inline_query(query: &Object) -> Result<tg::InlineQuery, Unreadable> {
    let mut json = json!({ "from": query.object("from").as_ref().map(user), "offset": "" });
    query.copy("id query", &mut json);
    typed(json)
}

/// `action` is the message, or a press under it.
fn extra(message: &Object, action: &Object) -> Extra {
    let topic = message.object("direct_messages_topic").map(|topic| topic.value("topic_id"));
    // An old message comes without its topic, whose id is that of its user.
    let own = || {
        message.object("chat").filter(|chat| chat.value("is_direct_messages") == true)?;
        Some(action.object("from")?.value("id"))
    };
    let direct_topic = topic.or_else(own).and_then(|id| id.as_i64());
    Extra { direct_topic, closes_topic: message.has("forum_topic_closed"), ..Extra::default() }
}

fn sanctions(change: &Object) -> Extra {
    let is_muted =
        |name| change.object(name).is_some_and(|member| member.value("can_send_messages") == false);
    let is_banned =
        |name| change.object(name).is_some_and(|member| member.value("status") == "kicked");
    Extra {
        mutes: is_muted("new_chat_member") && !is_muted("old_chat_member"),
        bans: is_banned("new_chat_member") && !is_banned("old_chat_member"),
        ..Extra::default()
    }
}

fn change(change: &Object) -> Result<tg::ChatMemberUpdated, Unreadable> {
    let member = |name| {
        let member = change.object(name)?;
        // Whoever is muted is still there, unless `is_member` says otherwise.
        let is_gone = matches!(member.value("status").as_str()?, "left" | "kicked")
            || member.value("is_member") == false;
        let status = if is_gone { "left" } else { "member" };
        Some(json!({ "user": user(&member.object("user")?), "status": status }))
    };
    typed(json!({
        "chat": chat(change),
        "from": change.object("from").as_ref().map(user),
        "date": 0,
        "old_chat_member": member("old_chat_member"),
        "new_chat_member": member("new_chat_member"),
    }))
}

fn user(user: &Object) -> Value {
    let mut json = json!({ "is_bot": false, "first_name": "" });
    user.copy("id is_bot first_name username language_code", &mut json);
    json
}

fn chat(owner: &Object) -> Value {
    let mut json = Value::Null;
    if let Some(chat) = owner.object("chat") {
        chat.copy("id type title is_forum", &mut json);
    }
    json
}

fn typed<T: DeserializeOwned>(json: Value) -> Result<T, Unreadable> {
    serde_json::from_value(json).map_err(|_| Unreadable)
}

/// A JSON object whose fields are parsed only when they are asked for, so that a fault in one costs no other.
pub struct Object<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    pub fn new(json: &'a RawValue) -> Option<Self> {
        serde_json::from_str(json.get()).ok().map(Self)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(|json| json.get() != "null")
    }

    pub fn object(&self, name: &str) -> Option<Self> {
        Self::new(self.0.get(name)?)
    }

    pub fn list(&self, name: &str) -> Vec<Self> {
        let items = self.0.get(name).and_then(|json| serde_json::from_str(json.get()).ok());
        items.into_iter().flat_map(|items: Vec<_>| items).filter_map(Self::new).collect()
    }

    pub fn value(&self, name: &str) -> Value {
        let Some(json) = self.0.get(name).map(|json| json.get()) else { return Value::Null };
        // A string with half of a surrogate pair can be read only as bytes.
        let mended = || serde_json::from_str::<CString>(json).map(|s| s.to_string_lossy().into());
        serde_json::from_str(json).or_else(|_| mended()).unwrap_or_default()
    }

    /// Copies those of these fields that it has.
    pub fn copy(&self, names: &str, to: &mut Value) {
        for name in names.split(' ').filter(|name| self.has(name)) {
            to[name] = self.value(name);
        }
    }
}
