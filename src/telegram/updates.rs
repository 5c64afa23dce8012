//! Telegram's updates, read as the engine's requests. None means that there is nothing to do.

use teloxide::{
    types as tg,
    types::{ChatMigration, MessageEntityKind, MessageKind},
};

use super::{Identity, threads, trim::Extra};
use crate::{
    chat::{
        command::Said,
        incoming::{InlineQuery, Message, Origin, Other, Press, StandIn},
        parse,
    },
    engine::Request,
    game::{ChatId, Name, Player, PlayerId, Time},
    i18n::Language,
    store::{MessageId, Thread},
    usecases::{Command, Departure, User},
};

fn player_id(user: &tg::User) -> PlayerId {
    PlayerId(user.id.0.cast_signed())
}

fn player(user: &tg::User) -> Option<Player> {
    let id = player_id(user);
    (id.0 > 0).then(|| Player::new(id, Name::new(&user.first_name)))
}

fn language(user: &tg::User) -> Language {
    Language::for_tag(user.language_code.as_deref().unwrap_or_default())
}

fn person(user: &tg::User) -> Option<User> {
    let player = Player { username: user.username.clone(), ..player(user)? };
    Some(User { player, language: language(user) })
}

fn other(user: &tg::User, me: &Identity) -> Other {
    match player(user) {
        _ if user.id == me.id => Other::ThisBot,
        Some(player) if !user.is_bot => Other::Player(player),
        _ => Other::NoPlayer,
    }
}

/// The engine relies on a group's id being negative, and a private chat's being its user's.
fn origin(
    chat: &tg::Chat,
    user: &tg::User,
    thread: Option<Thread>,
    message: Option<tg::MessageId>,
) -> Option<Origin> {
    let id = ChatId(chat.id.0);
    let is_group = (chat.is_group() || chat.is_supergroup()) && id.is_group();
    let is_private = chat.is_private() && id == player_id(user).private_chat();
    (is_group || is_private).then(|| Origin {
        chat: id,
        title: Name::new(chat.title().unwrap_or_default()),
        thread,
        message: message.map(|message| MessageId(message.0)),
        is_forum: threads::is_forum(chat),
        inline: None,
    })
}

pub fn message(message: tg::Message, extra: Extra, me: &Identity) -> Option<Request> {
    let chat = ChatId(message.chat.id.0);
    if let Some(migration) = message.chat_migration() {
        let (from, to) = match migration {
            ChatMigration::To { chat_id } => (chat, ChatId(chat_id.0)),
            ChatMigration::From { chat_id } => (ChatId(chat_id.0), chat),
        };
        return Some(Request::System(Command::Migrate { from, to }));
    }
    let from = message.from.as_ref()?;
    let thread = threads::of_message(&message, extra, me);
    let origin = origin(&message.chat, from, thread, Some(message.id))?;
    match &message.kind {
        _ if extra.closes_topic => {
            Some(Request::TopicClosed { group: chat, thread, by: player_id(from) })
        }
        MessageKind::NewChatMembers(joined) => {
            let users = joined.new_chat_members.iter();
            if users.clone().any(|user| user.id == me.id) {
                let language = language(from);
                return Some(Request::Added { origin, language, may_be_migration: false });
            }
            let players = users.filter(|user| !user.is_bot).map(player_id).collect();
            Some(Request::Joined { group: chat, players })
        }
        MessageKind::LeftChatMember(left) => {
            // This message doesn't tell a ban from a removal.
            let user = &left.left_chat_member;
            let how = if user.id == from.id { Departure::Left } else { Departure::Banned };
            Some(departure(chat, user, from, how, me))
        }
        MessageKind::Common(_) => said(&message, origin, me).map(Request::Message),
        _ => None,
    }
}

pub fn edit(edited: tg::Message, extra: Extra, me: &Identity) -> Option<Request> {
    // A live location is edited all the time.
    edited.text().filter(|text| !text.is_empty())?;
    // Without a date, it is a change to something that we don't read, such as a reaction.
    let dated = Time(edited.edit_date()?.timestamp_millis());
    match message(edited, extra, me)? {
        Request::Message(said) => Some(Request::Message(Message { is_edit: true, dated, ..said })),
        _ => None,
    }
}

fn said(message: &tg::Message, origin: Origin, me: &Identity) -> Option<Message> {
    let from = message.from.as_ref()?;
    // Bots don't play, and a channel's post, copied into its discussion group, is not said to us.
    if (from.is_bot && message.sender_chat.is_none()) || message.is_automatic_forward() {
        return None;
    }
    // Our own invitation, which its sender has posted.
    if message.via_bot.as_ref().is_some_and(|bot| bot.id == me.id) {
        return None;
    }
    let mut said = Said::read(message.text().unwrap_or_default(), me.username);
    let mention = matches!(said, Said::Command(..)).then(|| without_mention(message)).flatten();
    if let Some((_, rest)) = &mention {
        said = Said::read(rest, me.username);
    }
    let reply_to = threads::replied_to(message).map(|replied| {
        let author = replied.from.as_ref().filter(|_| replied.sender_chat.is_none());
        (MessageId(replied.id.0), author.map_or(Other::NoPlayer, |user| other(user, me)))
    });
    Some(Message {
        origin,
        author: person(from)?,
        sent_as: message.sender_chat.as_ref().map(|sender| {
            if sender.id == message.chat.id { StandIn::Group } else { StandIn::Channel }
        }),
        is_edit: false,
        is_forward: message.forward_origin().is_some(),
        dated: Time(message.date.timestamp_millis()),
        said,
        names_a_bot: message.text().and_then(|text| parse::command(text)?.bot).is_some(),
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
    let after = units.get(entity.offset.checked_add(entity.length)?..)?;
    let around = [units.get(..entity.offset)?, after].map(String::from_utf16_lossy);
    Some((user, around.join(" ")))
}

pub fn press(query: tg::CallbackQuery, extra: Extra, me: &Identity) -> Option<Request> {
    let presser = person(&query.from)?;
    let origin = query.message.as_ref().and_then(|message| {
        let thread = threads::of_press(message, extra, me);
        origin(message.chat(), &query.from, thread, Some(message.id()))
    });
    let origin = origin.or(query.inline_message_id.map(Origin::inline));
    // A press from nowhere, or from a bot, does nothing but still needs its answer.
    let data = query.data.filter(|_| origin.is_some() && !query.from.is_bot).unwrap_or_default();
    let origin = origin.unwrap_or(Origin::chat(presser.player.id.private_chat(), Name::default()));
    Some(Request::Press(Press { id: query.id.0, origin, presser, data }))
}

pub fn inline_query(query: tg::InlineQuery, _: Extra, _: &Identity) -> Option<Request> {
    let user = person(&query.from).filter(|_| !query.from.is_bot)?;
    Some(Request::InlineQuery(InlineQuery { id: query.id.0, user, text: query.query }))
}

pub fn member(change: tg::ChatMemberUpdated, extra: Extra, me: &Identity) -> Option<Request> {
    let (user, origin) =
        (&change.new_chat_member.user, origin(&change.chat, &change.from, None, None)?);
    match (change.old_chat_member.is_present(), change.new_chat_member.is_present()) {
        (true, true) if extra.mutes && user.id == me.id => {
            Some(Request::Muted { group: origin.chat, by: player_id(&change.from) })
        }
        // Or they would lose on time.
        (true, true) if extra.mutes => {
            Some(departure(origin.chat, user, &change.from, Departure::Muted, me))
        }
        (was_present, false) if was_present || extra.bans => {
            let how = if extra.bans { Departure::Banned } else { Departure::Left };
            Some(departure(origin.chat, user, &change.from, how, me))
        }
        (false, true) if user.id == me.id && origin.chat.is_group() => Some(Request::Added {
            origin,
            language: language(&change.from),
            may_be_migration: change.chat.is_supergroup(),
        }),
        (false, true) if !user.is_bot => {
            Some(Request::Joined { group: origin.chat, players: vec![player_id(user)] })
        }
        _ => None,
    }
}

fn departure(
    chat: ChatId,
    user: &tg::User,
    by: &tg::User,
    how: Departure,
    me: &Identity,
) -> Request {
    if user.id == me.id {
        return Request::Removed { chat, by: player_id(by) };
    }
    Request::System(Command::Left { chat, player: player_id(user), by: player_id(by), how })
}
