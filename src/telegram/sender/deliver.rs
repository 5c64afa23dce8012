//! One message or toast, as one Bot API call.

use serde::{Deserialize, de::IgnoredAny};
use teloxide::{
    Bot, RequestError,
    payloads::{EditMessageText, SendMessage, SendPhoto},
    prelude::Requester,
    requests::HasPayload,
    types::{
        self as tg, ForceReply, InlineKeyboardButton, InlineKeyboardMarkup, InputFile,
        LinkPreviewOptions, ParseMode, ReplyMarkup, ReplyParameters,
    },
};

use crate::{
    chat::{
        outgoing::{OutgoingMessage, SendMode, Toast},
        render::{Button, Content, Controls, Target},
    },
    store::{MessageId, Thread},
    telegram::{
        api::{self, Call},
        failure::Failure,
    },
};

const NO_PREVIEW: LinkPreviewOptions = LinkPreviewOptions {
    is_disabled: true,
    url: None,
    prefer_small_media: false,
    prefer_large_media: false,
    show_above_text: false,
};

pub async fn toast(bot: &Bot, toast: Toast) -> Result<(), Failure> {
    let answer =
        bot.answer_callback_query(tg::CallbackQueryId(toast.press)).with_payload_mut(|call| {
            call.text = Some(toast.text).filter(|text| !text.is_empty());
            call.show_alert = toast.alert.then_some(true);
        });
    answer.await.map(drop).map_err(Failure::from)
}

#[derive(Deserialize)]
struct Sent {
    message_id: i32,
}

pub async fn message(bot: &Bot, message: &OutgoingMessage) -> Result<Option<MessageId>, Failure> {
    let delivered = match message.mode {
        SendMode::New => send(bot, message, None).await,
        SendMode::ReplyTo(replied) => send(bot, message, Some(replied)).await,
        SendMode::InPlaceOf(old) => edit(bot, message, old).await,
    };
    match delivered {
        Ok(id) => Ok(Some(id)),
        // It was sent, but Telegram's account of it has no id.
        Err(error) if api::result_in::<IgnoredAny>(&error).is_some() => Ok(None),
        Err(error) => Err(error.into()),
    }
}

async fn edit(
    bot: &Bot,
    message: &OutgoingMessage,
    old: MessageId,
) -> Result<MessageId, RequestError> {
    let (chat, content) = (tg::ChatId(message.chat.0), &message.content);
    let edit = EditMessageText::new(chat, tg::MessageId(old.0), &content.html);
    let edit = edit.with_payload_mut(|call| {
        (call.parse_mode, call.link_preview_options) = (Some(ParseMode::Html), Some(NO_PREVIEW));
        call.reply_markup = keyboard(content);
    });
    Call::new(edit).send(bot).await.map(|IgnoredAny| old)
}

async fn send(
    bot: &Bot,
    message: &OutgoingMessage,
    mut replied: Option<MessageId>,
) -> Result<MessageId, RequestError> {
    let (chat, content) = (tg::ChatId(message.chat.0), &message.content);
    let (mut thread, mut direct_topic) = (None, None);
    match message.thread {
        Some(Thread::Topic(topic)) => thread = Some(tg::ThreadId(tg::MessageId(topic))),
        // A press shows its thread only by what the pressed message replies to: see `threads.rs`.
        Some(Thread::Replies { to }) => {
            replied = replied.filter(|_| content.buttons().is_empty()).or(Some(to));
        }
        Some(Thread::DirectMessages { topic }) => direct_topic = Some(topic),
        None => {}
    }
    let quoted = replied.map(|replied| {
        ReplyParameters::new(tg::MessageId(replied.0)).allow_sending_without_reply()
    });
    let silent = (!message.notifies).then_some(true);
    if let Some(png) = &message.picture {
        let photo = SendPhoto::new(chat, InputFile::memory(png.clone()).file_name("card.png"));
        let photo = photo.with_payload_mut(|call| {
            (call.caption, call.parse_mode) = (Some(content.html.clone()), Some(ParseMode::Html));
            (call.message_thread_id, call.reply_parameters) = (thread, quoted);
            call.disable_notification = silent;
        });
        let sent: Sent = Call::new(photo).in_direct_topic(direct_topic).upload(bot).await?;
        return Ok(MessageId(sent.message_id));
    }
    let text = SendMessage::new(chat, &content.html).with_payload_mut(|call| {
        (call.parse_mode, call.link_preview_options) = (Some(ParseMode::Html), Some(NO_PREVIEW));
        (call.message_thread_id, call.reply_parameters) = (thread, quoted);
        call.disable_notification = silent;
        call.reply_markup = match content.controls {
            // Selective: only for the author of the message that it replies to.
            Controls::ForceReply if message.chat.is_group() => {
                Some(ForceReply::new().selective().into())
            }
            Controls::ForceReply => Some(ForceReply::new().into()),
            Controls::None | Controls::Buttons(_) => keyboard(content).map(ReplyMarkup::from),
        };
    });
    let sent: Sent = Call::new(text).in_direct_topic(direct_topic).send(bot).await?;
    Ok(MessageId(sent.message_id))
}

fn keyboard(content: &Content) -> Option<InlineKeyboardMarkup> {
    let button = |Button(label, target): &Button| match target {
        Target::Data(data) => Some(InlineKeyboardButton::callback(label, data)),
        Target::Url(url) => Some(InlineKeyboardButton::url(label, url.parse().ok()?)),
    };
    let rows = content.buttons();
    (!rows.is_empty())
        .then(|| InlineKeyboardMarkup::new(rows.iter().map(|row| row.iter().filter_map(button))))
}
