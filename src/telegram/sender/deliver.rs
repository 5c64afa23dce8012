//! One message or answer, as one Bot API call.

use serde::{Deserialize, de::IgnoredAny};
use teloxide::{
    Bot, RequestError,
    payloads::{EditMessageText, EditMessageTextInline, SendMessage, SendPhoto},
    prelude::Requester,
    types as tg,
    types::{
        ForceReply, InlineKeyboardButton, InlineKeyboardMarkup, InputFile, LinkPreviewOptions,
        ParseMode, ReplyMarkup, ReplyParameters,
    },
};

use crate::{
    chat::{
        outgoing::{OutgoingMessage, QueryAnswer, SendMode},
        render::{Button, Content, Controls, Target, inline::Offer},
    },
    store::{MessageId, Thread},
    telegram::{
        api::{self, Call},
        failure::Failure,
    },
    wording::Link,
};

const NO_PREVIEW: LinkPreviewOptions = LinkPreviewOptions {
    is_disabled: true,
    url: None,
    prefer_small_media: false,
    prefer_large_media: false,
    show_above_text: false,
};

pub async fn answer(bot: &Bot, answer: QueryAnswer) -> Result<tg::True, Failure> {
    Ok(match answer {
        QueryAnswer::Press(toast) => {
            let mut call = bot.answer_callback_query(tg::CallbackQueryId(toast.press));
            call.text = Some(toast.text).filter(|text| !text.is_empty());
            call.url = toast.url.and_then(|url| url.parse().ok());
            call.show_alert = toast.alert.then_some(true);
            call.await?
        }
        QueryAnswer::Inline(answer) => {
            let results = answer.offers.into_iter().enumerate().map(article);
            let mut call = bot.answer_inline_query(tg::InlineQueryId(answer.query), results);
            // The offers are in the asker's name.
            (call.is_personal, call.cache_time) = (Some(true), Some(0));
            let kind = tg::InlineQueryResultsButtonKind::StartParameter(Link::Help.to_string());
            call.button = answer.problem.map(|text| tg::InlineQueryResultsButton { text, kind });
            call.await?
        }
    })
}

fn article((id, offer): (usize, Offer)) -> tg::InlineQueryResult {
    let text = tg::InputMessageContentText::new(&offer.content.html);
    let text = text.parse_mode(ParseMode::Html).link_preview_options(NO_PREVIEW);
    let text = tg::InputMessageContent::Text(text);
    let mut article = tg::InlineQueryResultArticle::new(id.to_string(), offer.title, text);
    article.reply_markup = keyboard(&offer.content);
    article.description(offer.description).into()
}

#[derive(Deserialize)]
struct Sent {
    message_id: i32,
}

pub async fn message(bot: &Bot, message: &OutgoingMessage) -> Result<Option<MessageId>, Failure> {
    let content = &message.content;
    if let Some(id) = &message.inline {
        let mut call = EditMessageTextInline::new(id, &content.html);
        (call.parse_mode, call.reply_markup) = (Some(ParseMode::Html), keyboard(content));
        return Ok(Call::new(call).send(bot).await.map(|IgnoredAny| None)?);
    }
    let delivered = match message.mode {
        SendMode::New => send(bot, message, None).await,
        SendMode::ReplyTo(replied) => send(bot, message, Some(replied)).await,
        SendMode::InPlaceOf(old) => {
            let chat = tg::ChatId(message.chat.0);
            let mut call = EditMessageText::new(chat, tg::MessageId(old.0), &content.html);
            (call.parse_mode, call.reply_markup) = (Some(ParseMode::Html), keyboard(content));
            call.link_preview_options = Some(NO_PREVIEW);
            Call::new(call).send(bot).await.map(|IgnoredAny| old)
        }
    };
    match delivered {
        Ok(id) => Ok(Some(id)),
        // It was sent, but Telegram's account of it has no id.
        Err(error) if api::result_in::<IgnoredAny>(&error).is_some() => Ok(None),
        Err(error) => Err(error.into()),
    }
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
    let sent: Sent = if let Some(png) = &message.picture {
        let mut call = SendPhoto::new(chat, InputFile::memory(png.clone()).file_name("card.png"));
        (call.caption, call.parse_mode) = (Some(content.html.clone()), Some(ParseMode::Html));
        (call.message_thread_id, call.reply_parameters) = (thread, quoted);
        call.disable_notification = silent;
        Call::new(call).in_direct_topic(direct_topic).upload(bot).await?
    } else {
        let mut call = SendMessage::new(chat, &content.html);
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
        Call::new(call).in_direct_topic(direct_topic).send(bot).await?
    };
    Ok(MessageId(sent.message_id))
}

fn keyboard(content: &Content) -> Option<InlineKeyboardMarkup> {
    let button = |Button(label, target): &Button| match target {
        Target::Data(data) => Some(InlineKeyboardButton::callback(label, data)),
        Target::ChooseChat(query) => {
            let chats = tg::SwitchInlineQueryChosenChat {
                query: Some(query.clone()),
                allow_user_chats: true,
                allow_group_chats: true,
                allow_bot_chats: false,
                allow_channel_chats: false,
            };
            let kind = tg::InlineKeyboardButtonKind::SwitchInlineQueryChosenChat(chats);
            Some(InlineKeyboardButton::new(label, kind))
        }
        Target::WebApp(url) => {
            Some(InlineKeyboardButton::web_app(label, tg::WebAppInfo { url: url.parse().ok()? }))
        }
        Target::Url(url) => Some(InlineKeyboardButton::url(label, url.parse().ok()?)),
    };
    let rows = content.buttons();
    (!rows.is_empty())
        .then(|| InlineKeyboardMarkup::new(rows.iter().map(|row| row.iter().filter_map(button))))
}
