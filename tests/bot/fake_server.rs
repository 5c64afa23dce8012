//! The fake server itself, as teloxide sees it. The other tests are only as strict as it is.

use serde_json::json;
use teloxide::{
    ApiError as Refusal, Bot, RequestError,
    prelude::*,
    types::{
        BotCommand, BotCommandScope, InlineKeyboardButton, InlineKeyboardMarkup, InputFile,
        MessageEntityKind, ParseMode, UpdateKind,
    },
};

use crate::rig::{
    BOT_NAME, Clock, Fault, Message, Person, TOKEN, seconds,
    telegram::{ChatKind, Telegram, http_client},
};

struct Fixture {
    telegram: Telegram,
    bot: Bot,
    alice: Person,
    group: i64,
}

impl Fixture {
    fn new(kind: ChatKind) -> Self {
        let telegram = Telegram::start(Clock::manual(std::time::SystemTime::now()));
        let bot =
            Bot::with_client(TOKEN, http_client()).set_api_url(telegram.url().parse().unwrap());
        let alice = Person::new(1, "Alice");
        telegram.with(|state| state.add_person(&alice));
        let group = telegram.with(|state| state.add_group(kind, "Club"));
        Self { telegram, bot, alice, group }
    }

    fn call<T>(&self, request: impl IntoFuture<Output = T>) -> T {
        self.telegram.block_on(request.into_future())
    }

    fn send(&self, chat: i64, html: &str) -> Result<teloxide::types::Message, RequestError> {
        self.call(self.bot.send_message(ChatId(chat), html).parse_mode(ParseMode::Html))
    }

    fn say(&self, text: &str) -> Message {
        self.telegram.with(|state| state.post(Message::typed(&self.alice, self.group, text)))
    }

    /// The waiting updates, which are then confirmed.
    fn updates(&self) -> Vec<UpdateKind> {
        let updates = self.call(self.bot.get_updates()).unwrap();
        let offset = updates.last().map_or(0, |update| update.id.as_offset());
        assert_eq!(self.call(self.bot.get_updates().offset(offset)).unwrap(), []);
        updates.into_iter().map(|update| update.kind).collect()
    }

    fn messages(&self) -> Vec<teloxide::types::Message> {
        let message = |kind| match kind {
            UpdateKind::Message(message) => message,
            other => panic!("not a message: {other:?}"),
        };
        self.updates().into_iter().map(message).collect()
    }
}

#[test]
fn privacy_mode_passes_only_what_is_meant_for_the_bot() {
    let fake = Fixture::new(ChatKind::Supergroup);
    let named = format!("/g@{} 3", BOT_NAME.to_uppercase());
    for text in ["1234", "/g 1", "/g@other_bot 2", &named] {
        fake.say(text);
    }
    let other_bot = Message::typed(&Person::bot(9, "Other", "other_bot"), fake.group, "Hello");
    fake.telegram.with(|state| state.post(other_bot));
    fake.say("/g 4");
    let messages = fake.messages();
    assert_eq!(messages.iter().flat_map(|m| m.text()).collect::<Vec<_>>(), ["/g 1", &named]);
}

#[test]
fn entities_are_measured_in_utf16_and_a_topic_is_a_reply() {
    let fake = Fixture::new(ChatKind::Forum);
    let topic = fake.telegram.with(|state| state.open_topic(fake.group, &fake.alice));
    let draft = Message::typed(&fake.alice, fake.group, "/duel 🐂 @bob Alice");
    let draft = Message { topic: Some(topic), ..draft.mentioning(&fake.alice) };
    fake.telegram.with(|state| state.post(draft));

    let message = &fake.messages()[0];
    let entities = message.parse_entities().unwrap();
    assert_eq!(entities.iter().map(|e| e.text()).collect::<Vec<_>>(), ["/duel", "@bob", "Alice"]);
    assert!(matches!(entities[2].kind(), MessageEntityKind::TextMention { .. }));
    assert!(message.is_topic_message);
    assert!(message.reply_to_message().unwrap().forum_topic_created().is_some());
}

#[test]
fn every_kind_of_update_and_result_parses() {
    let Fixture { telegram, bot, alice, group } = &Fixture::new(ChatKind::Group);
    let keyboard = InlineKeyboardMarkup::new([[InlineKeyboardButton::callback("✅", "yes")]]);
    let photo = bot.send_photo(ChatId(*group), InputFile::memory(&b"\x89PNG"[..])).caption("12");
    let sent = telegram.block_on(photo.reply_markup(keyboard.clone()).send()).unwrap();
    assert_eq!((sent.caption(), sent.reply_markup()), (Some("12"), Some(&keyboard)));

    let supergroup = telegram.with(|state| {
        let sent = state.chat(*group).message(1).unwrap().clone();
        state.press(alice, &sent, "yes");
        let reply = state.post(Message { reply_to: Some(1), ..Message::typed(alice, *group, "1") });
        state.amend(&reply, "2");
        state.join(*group, alice);
        state.remove(*group, alice, alice);
        state.ban_bot(*group, alice);
        state.add_bot(*group, alice);
        state.promote_bot(*group, alice);
        state.chat(*group).admins.push(alice.clone());
        let supergroup = state.migrate(*group);
        state.announce_migration(*group, alice);
        state.ban_bot(alice.id, alice);
        supergroup
    });
    let updates = telegram.block_on(bot.get_updates().send()).unwrap();
    assert_eq!(updates.len(), 13);
    assert!(updates.iter().all(|update| update.chat().is_some()), "{updates:#?}");
    let admins = telegram.block_on(bot.get_chat_administrators(ChatId(supergroup)).send());
    assert!(admins.unwrap()[0].is_privileged());
    assert_eq!(telegram.block_on(bot.get_me().send()).unwrap().username(), BOT_NAME);
}

#[test]
fn html_and_lengths_are_checked() {
    let fake = Fixture::new(ChatKind::Group);
    let sent = fake.send(fake.group, r#"<b>🐂 <a href="tg://user?id=1">&lt;3</a></b>"#).unwrap();
    assert_eq!(sent.text(), Some("🐂 <3"));
    assert_eq!(sent.parse_entities().unwrap().len(), 2);
    assert!(fake.send(fake.group, &"🐂".repeat(2048)).is_ok());

    let too_long = "🐂".repeat(2049);
    for html in ["<3", "a & b", "<b>open", "<b><i>x</b></i>", "<p>x</p>", "<b> </b>", &too_long] {
        assert!(fake.send(fake.group, html).is_err(), "{html}");
        assert!(fake.telegram.with(|state| state.journal.pop().unwrap().is_malformed()));
    }
}

#[test]
fn refusals_are_the_ones_that_teloxide_knows() {
    let fake = Fixture::new(ChatKind::Group);
    let refusal = |result: Result<_, _>| match result {
        Err(RequestError::Api(refusal)) => refusal,
        other => panic!("not a refusal: {other:?}"),
    };
    let sent = fake.send(fake.group, "same").unwrap();
    let edit = fake.call(fake.bot.edit_message_text(sent.chat.id, sent.id, "same"));
    assert_eq!(refusal(edit), Refusal::MessageNotModified);
    assert_eq!(refusal(fake.send(7, "hi")), Refusal::ChatNotFound);
    assert!(refusal(fake.send(1, "hi")).to_string().contains("can't initiate"));
    fake.telegram.with(|state| state.ban_bot(1, &fake.alice));
    assert_eq!(refusal(fake.send(1, "hi")), Refusal::BotBlocked);

    let stranger = Bot::with_client("1:wrong", http_client()).set_api_url(fake.bot.api_url());
    assert_eq!(refusal(fake.call(stranger.send_message(ChatId(1), "hi"))), Refusal::InvalidToken);
    let new = fake.telegram.with(|state| state.migrate(fake.group));
    let moved = fake.send(fake.group, "hi");
    assert!(matches!(moved, Err(RequestError::MigrateToChatId(ChatId(id))) if id == new));
}

#[test]
fn a_second_poller_or_a_webhook_is_a_conflict() {
    let fake = Fixture::new(ChatKind::Group);
    let poll = || fake.call(fake.bot.get_updates().timeout(30));
    std::thread::scope(|scope| {
        let first = scope.spawn(poll);
        fake.telegram.wait(crate::rig::PATIENCE, |state| state.updates.is_idle().then_some(()));
        assert_eq!(fake.updates(), []);
        let ended = first.join().unwrap();
        assert!(matches!(ended, Err(RequestError::Api(Refusal::TerminatedByOtherGetUpdates))));
    });
    let url = fake.bot.api_url().join("hook").unwrap();
    fake.call(fake.bot.set_webhook(url.clone()).secret_token("123")).unwrap();
    assert_eq!(fake.call(fake.bot.get_webhook_info()).unwrap().url, Some(url));
    assert!(poll().unwrap_err().to_string().contains("webhook is active"));
}

#[test]
fn a_group_takes_twenty_messages_a_minute() {
    let fake = Fixture::new(ChatKind::Group);
    fake.telegram.with(|state| state.flood_limits = true);
    assert!((0..20).all(|_| fake.send(fake.group, "hi").is_ok()));
    fake.telegram.with(|state| state.clock.advance(seconds(45)));
    let refused = fake.send(fake.group, "hi");
    assert!(matches!(refused, Err(RequestError::RetryAfter(wait)) if wait.seconds() == 15));
    fake.telegram.with(|state| state.clock.advance(seconds(15)));
    assert!(fake.send(fake.group, "hi").is_ok());
}

#[test]
fn a_private_chat_takes_a_burst_and_all_chats_have_a_limit_only_if_one_is_set() {
    let fake = Fixture::new(ChatKind::Group);
    fake.telegram.with(|state| {
        state.flood_limits = true;
        state.post(Message::typed(&fake.alice, fake.alice.id, "/start"));
    });
    let taken = |chat| (0..100).take_while(|_| fake.send(chat, "hi").is_ok()).count();
    assert_eq!(taken(fake.alice.id), 60);
    fake.telegram.with(|state| state.overall_limit = Some(5));
    assert_eq!(taken(fake.group), 5);
    fake.telegram.with(|state| state.clock.advance(seconds(1)));
    assert_eq!(taken(fake.group), 5);
}

#[test]
fn faults_strike_in_turn_and_then_pass() {
    let fake = Fixture::new(ChatKind::Group);
    let faults =
        [Fault::cut(), Fault::lost_response(), Fault::not_json(), Fault::unparsable_result()];
    fake.telegram.with(|state| state.faults.extend(faults));
    let send = || fake.send(fake.group, "hi");
    assert!(matches!(send(), Err(RequestError::Network(_))));
    assert!(matches!(send(), Err(RequestError::Network(_))));
    assert!(matches!(send(), Err(RequestError::InvalidJson { raw, .. }) if !raw.contains("ok")));
    assert!(matches!(send(), Err(RequestError::InvalidJson { raw, .. }) if raw.contains("ok")));
    assert_eq!(send().unwrap().id.0, 3, "two of the failed calls were carried out");

    fake.telegram.with(|state| state.push_raw(json!({ "unheard_of": {} })));
    assert!(matches!(fake.updates()[..], [UpdateKind::Error(_)]));
}

#[test]
fn a_bot_that_leaves_a_group_is_told_so_and_is_then_out_of_it() {
    let fake = Fixture::new(ChatKind::Supergroup);
    fake.call(fake.bot.leave_chat(ChatId(fake.group))).unwrap();
    assert!(!fake.telegram.with(|state| state.has_bot(fake.group)));
    fake.say("/new");
    let updates = fake.updates();
    assert!(matches!(&updates[..], [UpdateKind::MyChatMember(me)] if me.new_chat_member.is_left()));
    assert!(fake.send(fake.group, "hi").unwrap_err().to_string().contains("not a member"));
    assert!(fake.call(fake.bot.leave_chat(ChatId(fake.group))).is_err());
}

#[test]
fn each_scope_has_its_own_menu() {
    let fake = Fixture::new(ChatKind::Group);
    let set = |command, scope| {
        let commands = [BotCommand::new(command, "Do it")];
        fake.call(fake.bot.set_my_commands(commands).scope(scope)).unwrap();
    };
    set("season", BotCommandScope::AllChatAdministrators);
    set("new", BotCommandScope::AllGroupChats);
    fake.telegram.with(|state| {
        assert_eq!(state.menu("all_chat_administrators", ""), ["season"]);
        assert_eq!(state.menu("all_group_chats", ""), ["new"]);
        assert!(state.menu("all_group_chats", "ru").is_empty());
    });
}
