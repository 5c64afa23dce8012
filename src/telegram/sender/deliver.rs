//! One letter or toast, as one Bot API call.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use teloxide::{
    Bot, RequestError,
    payloads::SendMessage,
    prelude::Requester,
    requests::{HasPayload, JsonRequest, Payload},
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
    store::MessageId,
    telegram::failure::Failure,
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

/// A call whose result is read no further than the message's id. teloxide's `Message` takes longer
/// to parse than a move takes to play.
#[derive(Serialize)]
struct ForId<P>(P);

#[derive(Deserialize)]
struct Sent {
    message_id: i32,
}

impl<P: Payload> Payload for ForId<P> {
    type Output = Sent;
    const NAME: &'static str = P::NAME;
}

pub async fn letter(bot: &Bot, letter: &OutgoingMessage) -> Result<Option<MessageId>, Failure> {
    match call(bot, letter).await {
        Ok(id) => Ok(Some(MessageId(id))),
        // It was sent, but Telegram's account of it is newer than teloxide.
        Err(RequestError::InvalidJson { raw, .. })
            if serde_json::from_str::<Value>(&raw).is_ok_and(|body| body["ok"] == true) =>
        {
            Ok(None)
        }
        Err(error) => Err(error.into()),
    }
}

/// Returns the id of the message.
async fn call(bot: &Bot, letter: &OutgoingMessage) -> Result<i32, RequestError> {
    let (chat, content) = (tg::ChatId(letter.chat.0), &letter.content);
    let quoted = match letter.mode {
        SendMode::New => None,
        SendMode::ReplyTo(message) => {
            Some(ReplyParameters::new(tg::MessageId(message.0)).allow_sending_without_reply())
        }
        SendMode::InPlaceOf(message) => {
            let edit = bot.edit_message_text(chat, tg::MessageId(message.0), &content.html);
            let edit = edit.with_payload_mut(|call| {
                call.parse_mode = Some(ParseMode::Html);
                call.link_preview_options = Some(NO_PREVIEW);
                call.reply_markup = keyboard(content);
            });
            return Ok(edit.await?.id.0);
        }
    };
    let thread = match letter.thread {
        Some(crate::store::Thread::Topic(topic)) => Some(tg::ThreadId(tg::MessageId(topic))),
        _ => None,
    };
    let silent = (!letter.notifies).then_some(true);
    if let Some(png) = &letter.picture {
        let photo = bot.send_photo(chat, InputFile::memory(png.clone()).file_name("card.png"));
        let photo = photo.with_payload_mut(|call| {
            (call.caption, call.parse_mode) = (Some(content.html.clone()), Some(ParseMode::Html));
            (call.message_thread_id, call.reply_parameters) = (thread, quoted);
            call.disable_notification = silent;
        });
        return Ok(photo.await?.id.0);
    }
    let message = SendMessage::new(chat, &content.html).with_payload_mut(|call| {
        (call.parse_mode, call.link_preview_options) = (Some(ParseMode::Html), Some(NO_PREVIEW));
        (call.message_thread_id, call.reply_parameters) = (thread, quoted);
        call.disable_notification = silent;
        call.reply_markup = match content.controls {
            // Selective: only for the author of the message that it replies to.
            Controls::ForceReply if letter.chat.is_group() => {
                Some(ForceReply::new().selective().into())
            }
            Controls::ForceReply => Some(ForceReply::new().into()),
            Controls::None | Controls::Buttons(_) => keyboard(content).map(ReplyMarkup::from),
        };
    });
    Ok(JsonRequest::new(bot.clone(), ForId(message)).await?.message_id)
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
