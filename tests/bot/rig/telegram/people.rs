//! What people do, and which updates the bot gets of it.

use serde_json::{Value, json};

use super::{ApiError, BOT_ID, BOT_NAME, ChatKind, Message, Person, State};

impl State {
    /// Posts someone's message, and returns it with its id and date.
    pub fn post(&mut self, mut message: Message) -> Message {
        let now = self.clock.date();
        let chat = self.chat(message.chat);
        if !chat.is_group() && chat.has_bot {
            chat.barred = None;
        }
        if chat.kind == ChatKind::DirectMessages {
            message.direct_topic.get_or_insert(message.from.id);
        }
        let date = if message.date == 0 { now } else { message.date };
        let message = chat.add(message, date);
        self.show_to_bot("message", &message);
        message
    }

    /// Changes the text of someone's message.
    pub fn amend(&mut self, old: &Message, text: &str) -> Message {
        let Message { text, entities, .. } = Message::typed(&old.from, old.chat, text);
        let mut extra = old.extra.clone();
        extra["edit_date"] = json!(self.clock.date());
        let message = Message { text, entities, extra, ..old.clone() };
        self.chat(message.chat).replace(&message);
        self.show_to_bot("edited_message", &message);
        message
    }

    /// Sends callback data from under a message, and returns the query's id.
    pub fn press(&mut self, from: &Person, under: &Message, data: &str) -> String {
        let id = format!("query-{}", self.updates.issued());
        let chat = self.chat(under.chat);
        let message = match chat.message(under.id).filter(|m| !chat.inaccessible.contains(&m.id)) {
            Some(current) => current.to_json(chat),
            None => json!({ "chat": chat.to_json(), "message_id": under.id, "date": 0 }),
        };
        let mut query = json!({ "id": id, "chat_instance": under.chat.to_string(), "data": data });
        query["from"] = from.to_json();
        match under.inline_id() {
            Some(id) => query["inline_message_id"] = id.into(),
            None => query["message"] = message,
        }
        self.notify(under.chat, "callback_query", query);
        id
    }

    pub fn join(&mut self, group: i64, who: &Person) {
        self.post(Message::service(who, group, json!({ "new_chat_members": [who.to_json()] })));
        self.member_changed(group, who, who, ["left", "member"]);
    }

    /// Takes `who` out of a group: they leave if `by` is themselves, and are kicked otherwise.
    pub fn remove(&mut self, group: i64, who: &Person, by: &Person) {
        self.post(Message::service(by, group, json!({ "left_chat_member": who.to_json() })));
        self.member_changed(group, who, by, ["member", if who == by { "left" } else { "kicked" }]);
    }

    /// Forbids `who` to write, and leaves them in the group.
    pub fn mute(&mut self, group: i64, who: &Person, by: &Person) {
        self.member_changed(group, who, by, ["member", "restricted"]);
    }

    pub fn add_bot(&mut self, group: i64, by: &Person) {
        let (chat, bot) = (self.chat(group), Person::our_bot());
        (chat.has_bot, chat.barred) = (true, None);
        let status = chat.bot_status();
        self.member_changed(group, &bot, by, ["left", status]);
        self.post(Message::service(by, group, json!({ "new_chat_members": [bot.to_json()] })));
    }

    pub fn promote_bot(&mut self, group: i64, by: &Person) {
        self.chat(group).bot_is_admin = true;
        self.member_changed(group, &Person::our_bot(), by, ["member", "administrator"]);
    }

    /// Kicks the bot from a group, or blocks it in a private chat.
    pub fn ban_bot(&mut self, chat_id: i64, by: &Person) {
        let (chat, bot) = (self.chat(chat_id), Person::our_bot());
        let (status, is_group) = (chat.bot_status(), chat.is_group());
        chat.barred = Some(ApiError::forbidden(&match chat.kind_name() {
            "private" => "bot was blocked by the user".into(),
            kind => format!("bot was kicked from the {kind} chat"),
        }));
        self.member_changed(chat_id, &bot, by, [status, "kicked"]);
        if is_group {
            self.post(Message::service(by, chat_id, json!({ "left_chat_member": bot.to_json() })));
        }
        self.chat(chat_id).has_bot = false;
    }

    /// Tells the bot that it is a member of the supergroup that [`State::migrate`] has made. This
    /// may come before the service messages.
    pub fn announce_membership(&mut self, new: i64, by: &Person) {
        let status = self.chat(new).bot_status();
        self.member_changed(new, &Person::our_bot(), by, ["left", status]);
    }

    /// Posts the two service messages of a group that [`State::migrate`] has moved.
    pub fn announce_migration(&mut self, old: i64, by: &Person) {
        let new = self.chat(old).migrated_to.expect("the group has not migrated");
        self.post(Message::service(by, old, json!({ "migrate_to_chat_id": new })));
        let sender_chat = Some(self.chat(new).to_json());
        let first =
            Message::service(&Person::anonymous(), new, json!({ "migrate_from_chat_id": old }));
        self.post(Message { sender_chat, ..first });
    }

    /// Opens a topic in a forum, and returns its id.
    pub fn open_topic(&mut self, forum: i64, by: &Person) -> i64 {
        let created =
            json!({ "forum_topic_created": { "name": "Games", "icon_color": 7_322_096 } });
        let date = self.clock.date();
        let chat = self.chat(forum);
        let mut opening = chat.add(Message::service(by, forum, created), date);
        opening.topic = Some(opening.id);
        chat.replace(&opening);
        opening.id
    }

    fn member_changed(&mut self, chat_id: i64, who: &Person, by: &Person, status: [&str; 2]) {
        let date = self.clock.date();
        let chat = self.chat(chat_id);
        let kind = match who.id {
            BOT_ID => "my_chat_member",
            _ if chat.has_bot && chat.bot_is_admin => "chat_member",
            _ => return,
        };
        let change = json!({
            "chat": chat.to_json(),
            "from": by.to_json(),
            "date": date,
            "old_chat_member": who.with_status(status[0]),
            "new_chat_member": who.with_status(status[1]),
        });
        self.notify(chat_id, kind, change);
    }

    fn show_to_bot(&mut self, kind: &str, message: &Message) {
        if self.reaches_bot(message) {
            let json = message.to_json(&self.chats[&message.chat]);
            self.notify(message.chat, kind, json);
        }
    }

    fn reaches_bot(&self, message: &Message) -> bool {
        let chat = &self.chats[&message.chat];
        let from_a_bot = message.from.is_bot && message.sender_chat.is_none();
        if !chat.has_bot || (from_a_bot && !chat.bot_to_bot) {
            return false;
        }
        let sees_everything = !chat.is_group() || !self.privacy_mode || chat.bot_is_admin;
        let service = ["new_chat_members", "left_chat_member", "new_chat_title"];
        let mut service = service.iter().chain(&["migrate_to_chat_id", "migrate_from_chat_id"]);
        let target = message.reply_to.and_then(|id| chat.message(id));
        sees_everything
            || service.any(|field| message.extra.get(field).is_some())
            || target.is_some_and(|target| target.from.id == BOT_ID)
            || message.command().is_some_and(|command| match command.split_once('@') {
                Some((_, name)) => name.eq_ignore_ascii_case(BOT_NAME),
                None => chat.bot_posted_last,
            })
    }

    pub(super) fn notify(&mut self, chat: i64, kind: &str, body: Value) {
        if self.updates.allows(kind) {
            let update = Value::from_iter([(kind, body)]);
            self.updates.push(chat, update, self.clock.date());
        }
    }

    /// Queues any JSON object as an update, whatever the bot asked for. It is given the next id.
    pub fn push_raw(&mut self, update: Value) {
        self.updates.push(0, update, self.clock.date());
    }
}

/// The accounts that stand in `from` when a message is sent on behalf of a chat.
impl Person {
    pub fn anonymous() -> Self {
        Self::bot(1_087_968_824, "Group", "GroupAnonymousBot")
    }

    pub fn channel() -> Self {
        Self::bot(136_817_688, "Channel", "Channel_Bot")
    }

    pub fn linked_channel() -> Self {
        Self { language: None, ..Self::new(777_000, "Telegram") }
    }
}
