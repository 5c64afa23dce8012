//! What a user does. Each action returns once the bot has settled.

use std::fmt::Display;

use bulls_and_cows::game::Length;
use serde_json::json;

use super::{
    BOT_NAME, Group, Message, Outcome, Person, Place, World, fitting_code,
    group::channel,
    telegram::{Offers, State},
};

#[derive(Clone)]
pub struct User<'w> {
    pub(super) world: &'w World,
    pub person: Person,
}

/// As a place, a user is their private chat with the bot.
impl Place for User<'_> {
    fn id(&self) -> i64 {
        self.person.id
    }
}

impl User<'_> {
    pub fn id(&self) -> i64 {
        self.person.id
    }

    /// Writes in the private chat.
    #[track_caller]
    pub fn tells(&self, text: impl Display) -> Outcome {
        self.says(self, text)
    }

    /// Writes in a chat. `@bot` right after a command stands for the bot's username.
    #[track_caller]
    pub fn says(&self, place: &impl Place, text: impl Display) -> Outcome {
        self.sends(self.draft(place, text))
    }

    #[track_caller]
    pub fn replies(&self, to: &Message, text: impl Display) -> Outcome {
        let draft = Message::typed(&self.person, to.chat, &with_bot_name(text));
        self.sends(Message { reply_to: Some(to.id), topic: to.topic, ..draft })
    }

    /// Sends each text in reply to the bot's latest message, and returns the last of those.
    #[track_caller]
    pub fn plays(&self, board: &Message, moves: impl IntoIterator<Item: Display>) -> Message {
        moves.into_iter().fold(board.clone(), |board, text| self.replies(&board, text).message())
    }

    /// Writes as an anonymous admin, on behalf of the group.
    #[track_caller]
    pub fn says_anonymously(&self, group: &Group, text: impl Display) -> Outcome {
        let sender_chat = Some(group.with(|chat| chat.to_json()));
        self.sends(Message { from: Person::anonymous(), sender_chat, ..self.draft(group, text) })
    }

    /// Writes on behalf of a channel.
    #[track_caller]
    pub fn says_as_channel(&self, group: &Group, text: impl Display) -> Outcome {
        let sender_chat = Some(channel());
        self.sends(Message { from: Person::channel(), sender_chat, ..self.draft(group, text) })
    }

    /// Forwards what someone else wrote.
    #[track_caller]
    pub fn forwards(&self, place: &impl Place, text: impl Display) -> Outcome {
        let author = Person::new(97, "Stranger").to_json();
        let extra =
            json!({ "forward_origin": { "type": "user", "date": 1, "sender_user": author } });
        self.sends(Message { extra, ..self.draft(place, text) })
    }

    /// Sends a photo with this caption.
    #[track_caller]
    pub fn captions(&self, place: &impl Place, text: impl Display) -> Outcome {
        self.sends(Message { photo: Some(Vec::new()), ..self.draft(place, text) })
    }

    /// A message to change before it is sent: to give it a `text_mention`, an earlier date, or
    /// the fields of a sticker.
    pub fn draft(&self, place: &impl Place, text: impl Display) -> Message {
        let draft = Message::typed(&self.person, place.id(), &with_bot_name(text));
        Message { topic: place.topic(), reply_to: place.post(), ..draft }
    }

    /// Sends a message, which is then [`Outcome::posted`].
    #[track_caller]
    pub fn sends(&self, draft: Message) -> Outcome {
        self.posts("sends", |state| state.post(draft))
    }

    #[track_caller]
    pub fn edits(&self, message: &Message, text: impl Display) -> Outcome {
        self.posts("edits", |state| state.amend(message, &text.to_string()))
    }

    /// Presses a button as it was when `message` was read, even if it has since been edited away.
    /// A link to the bot is opened.
    #[track_caller]
    pub fn presses(&self, message: &Message, label: &str) -> Outcome {
        let button = message.button(label);
        self.world.note(format!("{} presses [{}]", self.person.name, button.label));
        match (&button.data, &button.url) {
            (Some(data), _) => self.presses_data(message, data),
            (_, Some(url)) => self.opens(url),
            _ => panic!("[{}] does nothing that reaches the bot", button.label),
        }
    }

    /// Sends any callback data from under a message, as a modified client can.
    #[track_caller]
    pub fn presses_data(&self, message: &Message, data: &str) -> Outcome {
        self.does(&format!("sends {data:?} from #{}", message.id), |state| {
            self.world.expect_answer(state.press(&self.person, message, data));
        })
    }

    /// Types `@bot` and a query, in whatever chat.
    #[track_caller]
    pub fn queries(&self, text: &str) -> Offers {
        let what = format!("types @bot {text}");
        self.does(&what, |state| state.query(&self.person, text)).is_silence();
        self.world.telegram.with(|state| state.offers.take()).expect("the query got no answer")
    }

    pub fn sends_result(&self, place: &impl Place, result: &Message) -> Message {
        self.world.telegram.with(|state| state.send_result(&self.person, place.id(), result))
    }

    /// Sends the result of an inline query that has this title.
    #[track_caller]
    pub fn offers(&self, place: &impl Place, query: &str, title: &str) -> Message {
        let results = self.queries(query).results;
        let found = results.iter().find(|(name, _)| name.contains(title));
        self.sends_result(place, &found.expect("no result has that title").1)
    }

    /// Opens a `t.me` link to the bot, and presses Start.
    #[track_caller]
    pub fn opens(&self, link: &str) -> Outcome {
        let query = link.strip_prefix(&format!("https://t.me/{BOT_NAME}"));
        let query = query.expect("not a link to the bot");
        self.tells(format!("/start{}", query.replacen("?start=", " ", 1)))
    }

    /// Plays a one-player game out, knowing only its rows. The last move's outcome is returned.
    #[track_caller]
    pub fn solves(&self, board: &Message, length: Length) -> Outcome {
        let (mut board, mut rows) = (board.clone(), board.rows());
        for _ in 0..20 {
            let outcome = self.replies(&board, fitting_code(&rows, length));
            rows.extend(outcome.unread().iter().flat_map(Message::rows));
            if rows.iter().any(|row| row.is_hit()) {
                return outcome;
            }
            board = outcome.message();
        }
        panic!("twenty guesses that fit the rows didn't find the secret");
    }

    #[track_caller]
    pub fn joins(&self, group: &Group) -> Outcome {
        self.does("joins", |state| state.join(group.id, &self.person))
    }

    #[track_caller]
    pub fn leaves(&self, group: &Group) -> Outcome {
        self.does("leaves", |state| state.remove(group.id, &self.person, &self.person))
    }

    #[track_caller]
    pub fn kicks(&self, group: &Group, other: &User) -> Outcome {
        let what = format!("kicks {}", other.person.name);
        self.does(&what, |state| state.remove(group.id, &other.person, &self.person))
    }

    #[track_caller]
    pub fn mutes(&self, group: &Group, other: &User) -> Outcome {
        let what = format!("mutes {}", other.person.name);
        self.does(&what, |state| state.mute(group.id, &other.person, &self.person))
    }

    #[track_caller]
    pub fn adds_bot(&self, group: &Group) -> Outcome {
        self.does("adds the bot", |state| state.add_bot(group.id, &self.person))
    }

    #[track_caller]
    pub fn promotes_bot(&self, group: &Group) -> Outcome {
        self.does("makes the bot an admin", |state| state.promote_bot(group.id, &self.person))
    }

    #[track_caller]
    pub fn kicks_bot(&self, group: &Group) -> Outcome {
        self.does("kicks the bot", |state| state.ban_bot(group.id, &self.person))
    }

    #[track_caller]
    pub fn blocks_bot(&self) -> Outcome {
        self.does("blocks the bot", |state| state.ban_bot(self.id(), &self.person))
    }

    /// Sends the `my_chat_member` that may come before [`User::announces_migration`].
    #[track_caller]
    pub fn announces_membership(&self, new: &Group) -> Outcome {
        self.does("brings the bot along", |state| state.announce_membership(new.id, &self.person))
    }

    /// Sends the service messages for a group after [`Group::migrate`].
    #[track_caller]
    pub fn announces_migration(&self, old: &Group) -> Outcome {
        self.does("announces the migration", |state| state.announce_migration(old.id, &self.person))
    }

    #[track_caller]
    fn does(&self, what: &str, action: impl FnOnce(&mut State)) -> Outcome {
        self.world.note(format!("{} {what}", self.person.name));
        self.world.act(action)
    }

    #[track_caller]
    fn posts(&self, verb: &str, post: impl FnOnce(&mut State) -> Message) -> Outcome {
        let mut posted = None;
        let outcome = self.world.act(|state| {
            let message = posted.insert(post(state));
            self.world.note(format!("{} {verb} {message}", self.person.name));
        });
        outcome.after(posted)
    }
}

fn with_bot_name(text: impl Display) -> String {
    let text = text.to_string();
    let (first, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    match first.strip_suffix("@bot") {
        Some(command) => format!("{command}@{BOT_NAME}{rest}"),
        None => text,
    }
}
