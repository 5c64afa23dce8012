//! People, and the chats that they are in.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::{ApiError, BOT_ID, BOT_NAME, Message, State, flood::Window};

/// A Telegram account.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    pub id: i64,
    pub name: String,
    pub username: Option<String>,
    pub language: Option<String>,
    pub is_bot: bool,
}

impl Person {
    pub fn new(id: i64, name: &str) -> Self {
        Self { id, name: name.into(), language: Some("en".into()), ..Self::default() }
    }

    pub fn bot(id: i64, name: &str, username: &str) -> Self {
        let username = Some(username.into());
        Self { id, name: name.into(), username, language: None, is_bot: true }
    }

    pub fn our_bot() -> Self {
        Self::bot(BOT_ID, "Bulls and Cows", BOT_NAME)
    }

    pub fn to_json(&self) -> Value {
        let mut json = json!({ "id": self.id, "is_bot": self.is_bot, "first_name": self.name });
        if let Some(username) = &self.username {
            json["username"] = json!(username);
        }
        if let Some(language) = &self.language {
            json["language_code"] = json!(language);
        }
        json
    }

    /// This person as a `ChatMember`.
    pub(super) fn with_status(&self, status: &str) -> Value {
        let mut member = json!({ "user": self.to_json(), "status": status });
        match status {
            "kicked" => member["until_date"] = json!(0),
            // Without the many rights that teloxide demands of it.
            "restricted" => {
                (member["is_member"], member["can_send_messages"]) = (json!(true), json!(false));
            }
            "administrator" => {
                let rights = "is_anonymous can_be_edited can_manage_chat can_change_info \
                    can_delete_messages can_manage_video_chats can_invite_users \
                    can_restrict_members can_promote_members";
                for right in rights.split(' ') {
                    member[right] = json!(right == "can_manage_chat");
                }
            }
            _ => {}
        }
        member
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChatKind {
    Private,
    Group,
    Supergroup,
    Forum,
    /// A channel's direct messages, where each person has a conversation of their own.
    DirectMessages,
}

pub struct Chat {
    pub id: i64,
    pub kind: ChatKind,
    pub title: String,
    pub admins: Vec<Person>,
    pub bot_is_admin: bool,
    /// Whether ours was the last bot to post, and so gets commands that name no bot.
    pub bot_posted_last: bool,
    /// Whether other bots' messages reach ours as people's do.
    pub bot_to_bot: bool,
    /// Messages so old that a press under one tells only its id.
    pub inaccessible: HashSet<i64>,
    /// What the bot is told when it writes here, if it may not.
    pub barred: Option<ApiError>,
    pub closed_topics: HashSet<i64>,
    pub migrated_to: Option<i64>,
    pub has_bot: bool,
    pub(super) sent_lately: Window,
    /// Message `n` is at `n - 1`, until it is deleted.
    messages: Vec<Option<Message>>,
}

impl Chat {
    fn new(id: i64, kind: ChatKind, title: &str) -> Self {
        Self {
            id,
            kind,
            title: title.into(),
            admins: Vec::new(),
            bot_is_admin: kind == ChatKind::DirectMessages,
            bot_to_bot: false,
            inaccessible: HashSet::new(),
            bot_posted_last: true,
            barred: None,
            closed_topics: HashSet::new(),
            migrated_to: None,
            has_bot: true,
            sent_lately: Window::default(),
            messages: Vec::new(),
        }
    }

    pub fn is_group(&self) -> bool {
        self.kind != ChatKind::Private
    }

    /// A message as it stands now, after any edits.
    pub fn message(&self, id: i64) -> Option<&Message> {
        self.messages.get(usize::try_from(id - 1).ok()?)?.as_ref()
    }

    /// Deletes a message; or a topic, whose id is that of the message that opened it.
    pub fn delete(&mut self, id: i64) {
        for slot in &mut self.messages {
            slot.take_if(|message| message.id == id || message.topic == Some(id));
        }
    }

    /// Leaves the ids up to `id` unused, since a database from an earlier run may know them.
    pub fn skip_ids_to(&mut self, id: i64) {
        self.messages.resize(self.messages.len().max(id as usize), None);
    }

    /// Puts back a message from an earlier run.
    pub fn restore(&mut self, message: &Message) {
        self.skip_ids_to(message.id);
        self.replace(message);
    }

    pub(super) fn add(&mut self, mut message: Message, date: u64) -> Message {
        message.id = self.messages.len() as i64 + 1;
        message.date = date;
        if message.topic.is_none() && matches!(self.kind, ChatKind::Supergroup | ChatKind::Forum) {
            let target = message.reply_to.and_then(|id| self.message(id));
            message.thread = target.map(|target| target.thread.unwrap_or(target.id));
        }
        if message.from.is_bot && message.sender_chat.is_none() {
            self.bot_posted_last = message.from.id == BOT_ID;
        }
        self.messages.push(Some(message.clone()));
        message
    }

    pub(super) fn replace(&mut self, message: &Message) {
        self.messages[message.id as usize - 1] = Some(message.clone());
    }

    pub(super) fn bot_status(&self) -> &'static str {
        if self.bot_is_admin { "administrator" } else { "member" }
    }

    pub(super) fn kind_name(&self) -> &'static str {
        match self.kind {
            ChatKind::Private => "private",
            ChatKind::Group => "group",
            ChatKind::Supergroup | ChatKind::Forum | ChatKind::DirectMessages => "supergroup",
        }
    }

    pub fn to_json(&self) -> Value {
        let name = if self.is_group() { "title" } else { "first_name" };
        let mut json = json!({ "id": self.id, "type": self.kind_name(), name: self.title });
        if self.kind == ChatKind::Forum {
            json["is_forum"] = json!(true);
        }
        if self.kind == ChatKind::DirectMessages {
            json["is_direct_messages"] = json!(true);
        }
        json
    }
}

impl State {
    #[track_caller]
    pub fn chat(&mut self, id: i64) -> &mut Chat {
        self.chats.get_mut(&id).expect("no such chat")
    }

    /// Opens an account. The bot can't write to it until the person has written first.
    pub fn add_person(&mut self, person: &Person) {
        let mut chat = Chat::new(person.id, ChatKind::Private, &person.name);
        chat.barred = Some(ApiError::forbidden("bot can't initiate conversation with a user"));
        self.chats.insert(chat.id, chat);
    }

    /// Makes a group that the bot has long been a member of, and returns its id.
    pub fn add_group(&mut self, kind: ChatKind, title: &str) -> i64 {
        let first = if kind == ChatKind::Group { -4_000_000_001 } else { -1_002_000_000_001 };
        let id = first - self.groups;
        self.groups += 1;
        self.chats.insert(id, Chat::new(id, kind, title));
        id
    }

    /// Takes the bot out of a group without telling it.
    pub fn leave_bot_out(&mut self, group: i64) {
        let chat = self.chat(group);
        let cause = format!("bot is not a member of the {} chat", chat.kind_name());
        (chat.has_bot, chat.barred) = (false, Some(ApiError::forbidden(&cause)));
    }

    /// Makes a supergroup of a group without telling the bot, and returns its new id.
    pub fn migrate(&mut self, group: i64) -> i64 {
        let old = self.chat(group);
        let (title, admins, bot_is_admin) =
            (old.title.clone(), old.admins.clone(), old.bot_is_admin);
        let id = self.add_group(ChatKind::Supergroup, &title);
        let new = self.chat(id);
        (new.admins, new.bot_is_admin) = (admins, bot_is_admin);
        let old = self.chat(group);
        (old.migrated_to, old.barred) = (Some(id), Some(ApiError::migrated(id)));
        id
    }
}
