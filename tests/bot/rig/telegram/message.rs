//! Messages, as tests read them and as they go over the wire.

use std::{fmt, ops::Range};

use serde_json::{Value, json};

use super::{Chat, Person};

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub chat: i64,
    pub id: i64,
    pub date: u64,
    pub from: Person,
    /// The chat on whose behalf it was sent; `from` is then a stand-in.
    pub sender_chat: Option<Value>,
    pub topic: Option<i64>,
    /// Outside topics, the head of its chain of replies, such as the post that it comments on.
    pub thread: Option<i64>,
    /// Whose conversation it is in, in a channel's direct messages.
    pub direct_topic: Option<i64>,
    pub reply_to: Option<i64>,
    /// The text or caption as it is read, without markup.
    pub text: String,
    /// The same as the bot sent it.
    pub html: String,
    pub entities: Vec<Entity>,
    pub keyboard: Vec<Vec<Button>>,
    pub force_reply: bool,
    pub silent: bool,
    pub photo: Option<Vec<u8>>,
    /// Further fields, which make it a service message, a sticker, a forward and so on.
    pub extra: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    pub data: Option<String>,
    pub url: Option<String>,
}

/// A marked stretch of a message's text.
#[derive(Clone, Debug, PartialEq)]
pub struct Entity {
    pub kind: &'static str,
    pub bytes: Range<usize>,
    pub url: Option<String>,
    pub user: Option<Box<Person>>,
}

impl Entity {
    pub(super) fn new(kind: &'static str, bytes: Range<usize>) -> Self {
        Self { kind, bytes, url: None, user: None }
    }

    fn to_json(&self, text: &str) -> Value {
        let offset = utf16_len(&text[..self.bytes.start]);
        let length = utf16_len(&text[self.bytes.clone()]);
        let mut json = json!({ "type": self.kind, "offset": offset, "length": length });
        if let Some(url) = &self.url {
            json["url"] = json!(url);
        }
        if let Some(user) = &self.user {
            json["user"] = user.to_json();
        }
        json
    }
}

impl Message {
    /// What a person typed, with its commands and `@mentions` marked as a client marks them.
    pub fn typed(from: &Person, chat: i64, text: &str) -> Self {
        let entities = commands_and_mentions(text);
        Self { chat, from: from.clone(), text: text.into(), entities, ..Self::default() }
    }

    /// A message without text, made of these fields.
    pub fn service(from: &Person, chat: i64, extra: Value) -> Self {
        Self { chat, from: from.clone(), extra, ..Self::default() }
    }

    /// Turns this person's name in the text into a `text_mention`.
    #[track_caller]
    pub fn mentioning(mut self, person: &Person) -> Self {
        let start = self.text.find(&person.name).expect("the text lacks the name");
        let entity = Entity::new("text_mention", start..start + person.name.len());
        self.entities.push(Entity { user: Some(Box::new(person.clone())), ..entity });
        self
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.keyboard.iter().flatten()
    }

    /// The ids of those whom it mentions by a link.
    pub fn mentions(&self) -> Vec<i64> {
        self.entities.iter().filter_map(|entity| Some(entity.user.as_ref()?.id)).collect()
    }

    /// The command that it opens with, slash and any `@botname` included.
    pub(super) fn command(&self) -> Option<&str> {
        let first = self.entities.first()?;
        (first.kind == "bot_command" && first.bytes.start == 0)
            .then(|| &self.text[first.bytes.clone()])
    }

    pub(super) fn to_json(&self, chat: &Chat) -> Value {
        let mut json = self.to_json_alone(chat);
        // In a topic, a message that replies to nothing replies to the topic's creation.
        if let Some(target) = self.reply_to.or(self.topic).and_then(|id| chat.message(id)) {
            json["reply_to_message"] = target.to_json_alone(chat);
        }
        json
    }

    /// Without what it replies to, as when it is itself quoted.
    fn to_json_alone(&self, chat: &Chat) -> Value {
        let mut json = self.extra.clone();
        json["message_id"] = json!(self.id);
        json["date"] = json!(self.date);
        json["chat"] = chat.to_json();
        json["from"] = self.from.to_json();
        if let Some(sender) = &self.sender_chat {
            json["sender_chat"] = sender.clone();
        }
        if let Some(topic) = self.topic {
            json["message_thread_id"] = json!(topic);
            json["is_topic_message"] = json!(true);
        }
        if let Some(thread) = self.thread {
            json["message_thread_id"] = json!(thread);
        }
        if let Some(topic) = self.direct_topic {
            json["direct_messages_topic"] = json!({ "topic_id": topic });
        }
        let (text, entities) = if self.photo.is_some() {
            json["photo"] =
                json!([{ "file_id": "p", "file_unique_id": "p", "width": 1, "height": 1 }]);
            ("caption", "caption_entities")
        } else {
            ("text", "entities")
        };
        if !self.text.is_empty() {
            json[text] = json!(self.text);
        }
        if !self.entities.is_empty() {
            json[entities] = self.entities.iter().map(|e| e.to_json(&self.text)).collect();
        }
        if !self.keyboard.is_empty() {
            let row = |row: &Vec<Button>| row.iter().map(Button::to_json).collect::<Value>();
            json["reply_markup"]["inline_keyboard"] = self.keyboard.iter().map(row).collect();
        }
        json
    }
}

impl Button {
    fn to_json(&self) -> Value {
        match (&self.data, &self.url) {
            (Some(data), _) => json!({ "text": self.label, "callback_data": data }),
            (_, Some(url)) => json!({ "text": self.label, "url": url }),
            _ => json!({ "text": self.label, "switch_inline_query": "" }),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{} in chat {}", self.id, self.chat)?;
        let notes = [
            self.topic.map(|topic| format!("topic {topic}")),
            self.reply_to.map(|id| format!("reply to #{id}")),
            self.silent.then(|| "silent".into()),
            self.force_reply.then(|| "forced reply".into()),
            self.photo.is_some().then(|| "photo".into()),
            (!self.extra.is_null()).then(|| self.extra.to_string()),
        ];
        notes.iter().flatten().try_for_each(|note| write!(f, ", {note}"))?;
        self.text.lines().try_for_each(|line| write!(f, "\n    │ {line}"))?;
        self.keyboard.iter().try_for_each(|row| {
            write!(f, "\n    │")?;
            row.iter().try_for_each(|button| write!(f, " [{}]", button.label))
        })
    }
}

/// Telegram measures text in UTF-16 units.
pub(super) fn utf16_len(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}

fn commands_and_mentions(text: &str) -> Vec<Entity> {
    let name_end = |from: usize| {
        let is_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        from + text[from..].bytes().take_while(is_name).count()
    };
    let mut entities = Vec::new();
    for (start, sign) in text.match_indices(['/', '@']) {
        let mut end = name_end(start + 1);
        let in_a_word = text[..start].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        if in_a_word || end == start + 1 {
            continue;
        }
        if sign == "/" && text[end..].starts_with('@') {
            end = name_end(end + 1);
        }
        entities.push(Entity::new(if sign == "/" { "bot_command" } else { "mention" }, start..end));
    }
    entities
}
