//! Which thread of its chat a message or a press belongs to.
//!
//! Comments under a channel's post look like any chain of replies, unless the message that they
//! reply to is the post itself. An ordinary chain must not count, or every board would quote its
//! first message. So a thread of comments is known by its anchor, to which all our messages with
//! buttons reply: the post, or else the `/duel` that was a reply to another comment.

use teloxide::{
    types as tg,
    types::{ChatKind, MaybeInaccessibleMessage, PublicChatKind},
};

use super::{Identity, trim::Extra};
use crate::{
    chat::command::{Said, SlashCommand},
    store::{MessageId, Thread},
};

pub fn of_message(message: &tg::Message, extra: Extra, me: &Identity) -> Option<Thread> {
    known(message, extra).or_else(|| is_anchor(message, message, me).then(|| replies(message.id)))
}

pub fn of_press(under: &MaybeInaccessibleMessage, extra: Extra, me: &Identity) -> Option<Thread> {
    match under.regular_message() {
        Some(message) => known(message, extra).or_else(|| {
            let anchor =
                message.reply_to_message().filter(|command| is_anchor(command, message, me));
            anchor.map(|anchor| replies(anchor.id))
        }),
        // An old message comes without its topic, but a reply to it stays there.
        None => direct(extra).or_else(|| is_forum(under.chat()).then(|| replies(under.id()))),
    }
}

/// The message that its author chose to reply to. One that replies to nothing still points at the
/// head of its thread: a topic's creation, or the channel's post that it comments on.
pub fn replied_to(message: &tg::Message) -> Option<&tg::Message> {
    let topic = message.thread_id.filter(|_| message.is_topic_message);
    message.reply_to_message().filter(|replied| {
        !replied.is_automatic_forward() && topic.is_none_or(|topic| topic.0 != replied.id)
    })
}

/// The thread that a message plainly shows.
fn known(message: &tg::Message, extra: Extra) -> Option<Thread> {
    // A thread id outside a forum names a chain of replies, and can't be sent to.
    let topic = message.thread_id.filter(|_| message.is_topic_message);
    let post = message.reply_to_message().filter(|replied| replied.is_automatic_forward());
    (direct(extra))
        .or(topic.map(|topic| Thread::Topic(topic.0.0)))
        .or(post.map(|post| replies(post.id)))
}

/// Whether `command` is a `/duel` that may be among comments. `reply` is the command itself, or
/// our answer to it, which doesn't show what the command replied to. A comment on a comment never
/// replies to the head of its chain.
fn is_anchor(command: &tg::Message, reply: &tg::Message, me: &Identity) -> bool {
    let Some(head) = command.thread_id else { return false };
    let said = Said::read(command.text().unwrap_or_default(), me.username);
    !is_forum(&command.chat)
        && reply.reply_to_message().is_none_or(|replied| replied.id != head.0)
        && matches!(said, Said::Command(SlashCommand::Duel, _))
}

fn direct(extra: Extra) -> Option<Thread> {
    extra.direct_topic.map(|topic| Thread::DirectMessages { topic })
}

fn replies(to: tg::MessageId) -> Thread {
    Thread::Replies { to: MessageId(to.0) }
}

pub fn is_forum(chat: &tg::Chat) -> bool {
    let ChatKind::Public(chat) = &chat.kind else { return false };
    matches!(&chat.kind, PublicChatKind::Supergroup(supergroup) if supergroup.is_forum)
}
