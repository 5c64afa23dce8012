//! Groups, the topics of a forum, and the comments under a post.

use serde_json::{Value, json};

use super::{Message, Person, User, World, telegram::Chat};

/// Somewhere to speak: a group, a topic, or a user's private chat with the bot.
pub trait Place {
    fn id(&self) -> i64;

    fn topic(&self) -> Option<i64> {
        None
    }

    /// The channel's post that a message here comments on.
    fn post(&self) -> Option<i64> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct Group<'w> {
    pub(super) world: &'w World,
    pub id: i64,
    pub topic: Option<i64>,
    pub post: Option<i64>,
}

impl Place for Group<'_> {
    fn id(&self) -> i64 {
        self.id
    }

    fn topic(&self) -> Option<i64> {
        self.topic
    }

    fn post(&self) -> Option<i64> {
        self.post
    }
}

/// Changes that Telegram doesn't tell a bot about. Those that it does are a [`User`]'s actions.
impl Group<'_> {
    /// The group before someone adds the bot.
    pub fn without_bot(self) -> Self {
        self.world.telegram.with(|state| state.leave_bot_out(self.id));
        self
    }

    pub fn promote(&self, user: &User) {
        self.with(|chat| chat.admins.push(user.person.clone()));
    }

    pub fn demote(&self, user: &User) {
        self.with(|chat| chat.admins.retain(|admin| admin.id != user.id()));
    }

    /// A new topic in this forum.
    pub fn open_topic(&self) -> Self {
        let moderator = Person::new(98, "Moderator");
        let topic = self.world.telegram.with(|state| state.open_topic(self.id, &moderator));
        Self { topic: Some(topic), ..*self }
    }

    /// The comments under a new post of the group's channel. `content` is the post's own fields,
    /// such as its `text` or `dice`.
    pub fn comments(&self, mut content: Value) -> Self {
        content["is_automatic_forward"] = json!(true);
        let post = Message {
            sender_chat: Some(channel()),
            ..Message::service(&Person::linked_channel(), self.id, content)
        };
        Self { post: Some(self.world.telegram.with(|state| state.post(post)).id), ..*self }
    }

    pub fn close_topic(&self) {
        self.with(|chat| chat.closed_topics.insert(self.topic.expect("not a topic")));
    }

    pub fn delete_topic(&self) {
        self.with(|chat| chat.delete(self.topic.expect("not a topic")));
    }

    /// The supergroup that this group becomes. The bot learns of it when it next writes to the old
    /// one, or from [`User::announces_migration`].
    pub fn migrate(&self) -> Self {
        let id = self.world.telegram.with(|state| state.migrate(self.id));
        self.world.note(format!("chat {} becomes {id}", self.id));
        Self { id, ..*self }
    }

    /// Another bot posts, so that commands without `@botname` go to that one.
    pub fn other_bot_posts(&self) -> Message {
        let message = Message::typed(&Person::bot(99, "Weather", "weather_bot"), self.id, "Sunny");
        self.world.note("another bot posts".into());
        self.world.telegram.with(|state| state.post(message))
    }

    /// Reads or changes anything else about the chat.
    pub fn with<T>(&self, change: impl FnOnce(&mut Chat) -> T) -> T {
        self.world.telegram.with(|state| change(state.chat(self.id)))
    }
}

pub(super) fn channel() -> Value {
    json!({ "id": -1_003_000_000_001_i64, "type": "channel", "title": "News" })
}
