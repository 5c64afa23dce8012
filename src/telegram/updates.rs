//! Telegram's updates, read as the engine's requests. None means that there is nothing to do.

use teloxide::types::{self as tg, ChatMigration, MessageEntityKind, MessageKind};

use super::Identity;
use crate::{
    chat::{
        action::Action,
        command::Said,
        incoming::{Message, Origin, Other, Press, StandIn, User},
    },
    engine::Request,
    game::{ChatId, Name, Player, PlayerId, Time},
    i18n::Language,
    store::{MessageId, Thread},
};

pub fn player_id(user: &tg::User) -> PlayerId {
    PlayerId(user.id.0.cast_signed())
}

fn player(user: &tg::User) -> Option<Player> {
    let id = player_id(user);
    (id.0 > 0).then(|| Player { id, name: Name::new(&user.first_name) })
}

fn language(user: &tg::User) -> Language {
    Language::for_tag(user.language_code.as_deref().unwrap_or_default())
}

fn person(user: &tg::User) -> Option<User> {
    Some(User { player: player(user)?, username: user.username.clone(), language: language(user) })
}

fn other(user: &tg::User, me: &Identity) -> Other {
    match player(user) {
        _ if user.id == me.id => Other::ThisBot,
        Some(player) if !user.is_bot => Other::Player(player),
        _ => Other::NoPlayer,
    }
}

/// The engine relies on a group's id being negative, and a private chat's being its user's.
fn origin(chat: &tg::Chat, user: &tg::User, message: Option<&tg::Message>) -> Option<Origin> {
    let id = ChatId(chat.id.0);
    let is_group = (chat.is_group() || chat.is_supergroup()) && id.is_group();
    let is_private = chat.is_private() && id == player_id(user).private_chat();
    // A thread id outside a forum names a chain of replies, and can't be sent to.
    let thread =
        message.filter(|message| message.is_topic_message).and_then(|message| message.thread_id);
    (is_group || is_private).then(|| Origin {
        chat: id,
        title: Name::new(chat.title().unwrap_or_default()),
        thread: thread.map(|thread| Thread::Topic(thread.0.0)),
        message: message.map(|message| MessageId(message.id.0)),
    })
}

pub fn message(message: tg::Message, me: &Identity) -> Option<Request> {
    let chat = ChatId(message.chat.id.0);
    match message.chat_migration() {
        Some(ChatMigration::To { chat_id }) => {
            return Some(Request::Migrated { from: chat, to: ChatId(chat_id.0) });
        }
        Some(ChatMigration::From { chat_id }) => {
            return Some(Request::Migrated { from: ChatId(chat_id.0), to: chat });
        }
        None => {}
    }
    let from = message.from.as_ref()?;
    let origin = origin(&message.chat, from, Some(&message))?;
    match &message.kind {
        MessageKind::NewChatMembers(joined) => {
            let has_us = joined.new_chat_members.iter().any(|user| user.id == me.id);
            has_us.then(|| Request::Added {
                origin,
                language: language(from),
                may_be_migration: false,
            })
        }
        MessageKind::LeftChatMember(left) => {
            Some(departure(chat, &left.left_chat_member, from, me))
        }
        // A channel's post, copied into its discussion group, is not said to us.
        MessageKind::Common(_) if message.is_automatic_forward() => None,
        MessageKind::Common(_) | MessageKind::Dice(_) => {
            said(&message, origin, me).map(Request::Message)
        }
        _ => None,
    }
}

fn said(message: &tg::Message, origin: Origin, me: &Identity) -> Option<Message> {
    let mut said = Said::read(message.text().unwrap_or_default(), &me.username);
    let mention = matches!(said, Said::Command(..)).then(|| without_mention(message)).flatten();
    if let Some((_, rest)) = &mention {
        said = Said::read(rest, &me.username);
    }
    // A message that replies to nothing still points at the head of its thread: a topic's
    // creation, or the channel's post that it comments on.
    let heads_thread =
        |m: &tg::Message| m.forum_topic_created().is_some() || m.is_automatic_forward();
    let replied = message.reply_to_message().filter(|replied| !heads_thread(replied));
    let reply_to = replied.map(|replied| {
        let author = replied.from.as_ref().filter(|_| replied.sender_chat.is_none());
        (MessageId(replied.id.0), author.map_or(Other::NoPlayer, |user| other(user, me)))
    });
    Some(Message {
        origin,
        author: person(message.from.as_ref()?)?,
        sent_as: message.sender_chat.as_ref().map(|sender| {
            if sender.id == message.chat.id { StandIn::Group } else { StandIn::Channel }
        }),
        is_edit: false,
        is_forward: message.forward_origin().is_some(),
        dated: Time(message.date.timestamp_millis()),
        said,
        reply_to,
        mention: mention.map(|(user, _)| other(user, me)),
    })
}

/// The user whom a message mentions by name, and its text with that name cut out.
fn without_mention(message: &tg::Message) -> Option<(&tg::User, String)> {
    let (entity, user) = message.entities()?.iter().find_map(|entity| match &entity.kind {
        MessageEntityKind::TextMention { user } => Some((entity, user)),
        _ => None,
    })?;
    let units: Vec<u16> = message.text()?.encode_utf16().collect();
    let (before, after) =
        (units.get(..entity.offset)?, units.get(entity.offset.checked_add(entity.length)?..)?);
    Some((
        user,
        format!("{} {}", String::from_utf16_lossy(before), String::from_utf16_lossy(after)),
    ))
}

pub fn press(query: tg::CallbackQuery, _me: &Identity) -> Option<Request> {
    let (presser, action) = (person(&query.from)?, query.data.as_deref().and_then(Action::decode));
    let origin = query.message.as_ref().and_then(|message| {
        let origin = origin(message.chat(), &query.from, message.regular_message())?;
        Some(Origin { message: Some(MessageId(message.id().0)), ..origin })
    });
    // A press from nowhere still needs its answer.
    let action = action.filter(|_| origin.is_some());
    let chat = presser.player.id.private_chat();
    let origin =
        origin.unwrap_or(Origin { chat, title: Name::default(), thread: None, message: None });
    Some(Request::Press(Press { id: query.id.0, origin, presser, action }))
}

pub fn member(change: tg::ChatMemberUpdated, me: &Identity) -> Option<Request> {
    let (user, origin) = (&change.new_chat_member.user, origin(&change.chat, &change.from, None)?);
    match (change.old_chat_member.is_present(), change.new_chat_member.is_present()) {
        (true, false) => Some(departure(origin.chat, user, &change.from, me)),
        (false, true) if user.id == me.id && origin.chat.is_group() => Some(Request::Added {
            origin,
            language: language(&change.from),
            may_be_migration: change.chat.is_supergroup(),
        }),
        _ => None,
    }
}

fn departure(chat: ChatId, user: &tg::User, by: &tg::User, me: &Identity) -> Request {
    if user.id == me.id {
        return Request::Removed { chat, by: player_id(by) };
    }
    Request::Left { group: chat, player: player_id(user), by: player_id(by) }
}
