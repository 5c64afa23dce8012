//! The methods that answer at once, and the checks on their parameters.

use serde_json::{Value, json};
use url::Url;

use super::{
    ApiError, Button, Chat, ChatKind, Event, Message, Person, State, Toast, error::require, html,
    inline, message::utf16_len,
};

/// One request of the bot's.
pub(super) struct Call {
    /// In lower case.
    pub method: String,
    pub params: Value,
    pub file: Option<Vec<u8>>,
}

impl Call {
    pub fn chat(&self) -> Option<i64> {
        self.params["chat_id"].as_i64()
    }
}

impl State {
    pub(super) fn carry_out(&mut self, call: &Call) -> Result<Value, ApiError> {
        match call.method.as_str() {
            "getme" => Ok(self.me()),
            "setwebhook" => self.updates.set_webhook(&call.params),
            "deletewebhook" => Ok(self.updates.delete_webhook(&call.params)),
            "getwebhookinfo" => Ok(self.updates.webhook_info()),
            "getmycommands" => Ok(self.get_commands(&call.params)),
            "setmycommands" => self.set_commands(&call.params),
            "getmydescription" => Ok(self.description.get("description", &call.params)),
            "setmydescription" => self.description.set("description", 512, &call.params),
            "getmyshortdescription" => {
                Ok(self.short_description.get("short_description", &call.params))
            }
            "setmyshortdescription" => {
                self.short_description.set("short_description", 120, &call.params)
            }
            "sendmessage" | "sendphoto" => self.send(call),
            "editmessagetext" => self.edit(call),
            "answercallbackquery" => self.answer(&call.params),
            "answerinlinequery" => self.answer_query(&call.params),
            "getchatadministrators" => self.administrators(call),
            "leavechat" => self.leave(call),
            _ => Err(ApiError { malformed: true, ..ApiError::new(404, "Not Found") }),
        }
    }

    fn send(&mut self, call: &Call) -> Result<Value, ApiError> {
        let mut message = content(call)?;
        let chat = self.open_chat(call)?;
        message.chat = chat.id;
        message.silent = call.params["disable_notification"] == true;
        message.topic = topic(chat, &call.params)?;
        message.direct_topic = call.params["direct_messages_topic_id"].as_i64();
        require(
            message.direct_topic.is_some() == (chat.kind == ChatKind::DirectMessages),
            "channel direct messages topic must be specified, and only there",
        )?;
        if let Some(target) = reply_target(chat, &call.params["reply_parameters"])? {
            message.reply_to = Some(target.id);
            message.topic = message.topic.or(target.topic);
        }
        if message.topic.is_some_and(|topic| chat.closed_topics.contains(&topic)) {
            return Err(ApiError::bad_request("TOPIC_CLOSED"));
        }
        self.spend_budget(message.chat)?;

        let date = self.clock.date();
        let chat = self.chat(message.chat);
        let message = chat.add(message, date);
        let json = message.to_json(chat);
        self.journal.push(Event::Sent(message));
        Ok(json)
    }

    fn edit(&mut self, call: &Call) -> Result<Value, ApiError> {
        let Message { text, html, entities, keyboard, force_reply, .. } = content(call)?;
        require(!force_reply, "inline keyboard expected")?;
        let inline = inline::locate(&call.params["inline_message_id"]);
        let old = if let Some((chat, id)) = inline {
            let old = self.chats.get(&chat).and_then(|chat| chat.message(id));
            old.ok_or_else(|| ApiError::bad_request("MESSAGE_ID_INVALID"))?
        } else {
            let chat = self.open_chat(call)?;
            let old = call.params["message_id"].as_i64().and_then(|id| chat.message(id));
            old.ok_or_else(|| ApiError::bad_request("message to edit not found"))?
        };
        let is_ours = old.from == Person::our_bot() || inline.is_some();
        require(is_ours && !old.force_reply, "message can't be edited")?;
        require(old.photo.is_none(), "there is no text in the message to edit")?;
        if (&old.text, &old.entities, &old.keyboard) == (&text, &entities, &keyboard) {
            return Err(ApiError::not_modified());
        }
        let message = Message { text, html, entities, keyboard, ..old.clone() };
        self.spend_budget(message.chat)?;

        let chat = self.chat(message.chat);
        chat.replace(&message);
        let json = if inline.is_some() { json!(true) } else { message.to_json(chat) };
        self.journal.push(Event::Edited(message));
        Ok(json)
    }

    fn answer(&mut self, params: &Value) -> Result<Value, ApiError> {
        let text = string(&params["text"]);
        require(utf16_len(text) <= 200, "MESSAGE_TOO_LONG")?;
        let url = params["url"].as_str();
        require(url.is_none_or(is_valid_link), "URL_INVALID")?;
        if !self.unanswered.remove(string(&params["callback_query_id"])) {
            return Err(ApiError { malformed: true, ..ApiError::query_too_old() });
        }
        let alert = params["show_alert"] == true;
        self.journal.push(Event::Toast(Toast {
            text: text.into(),
            alert,
            url: url.map(Into::into),
        }));
        Ok(json!(true))
    }

    fn administrators(&self, call: &Call) -> Result<Value, ApiError> {
        let chat = self.open_chat(call)?;
        require(chat.is_group(), "there are no administrators in the private chat")?;
        Ok(chat.admins.iter().map(|admin| admin.with_status("administrator")).collect())
    }

    fn leave(&mut self, call: &Call) -> Result<Value, ApiError> {
        let (chat, bot) = (self.open_chat(call)?, Person::our_bot());
        require(chat.is_group(), "chat member status can't be changed in private chats")?;
        let id = chat.id;
        let change = json!({
            "chat": chat.to_json(),
            "from": bot.to_json(),
            "date": self.clock.date(),
            "old_chat_member": bot.with_status(chat.bot_status()),
            "new_chat_member": bot.with_status("left"),
        });
        self.leave_bot_out(id);
        self.chat(id).bot_is_admin = false;
        self.notify(id, "my_chat_member", change);
        Ok(json!(true))
    }

    pub fn has_bot(&self, group: i64) -> bool {
        self.chats[&group].has_bot
    }

    fn open_chat(&self, call: &Call) -> Result<&Chat, ApiError> {
        let id = call.chat().ok_or_else(|| ApiError::malformed("chat_id is empty"))?;
        let chat = self.chats.get(&id).ok_or_else(|| ApiError::bad_request("chat not found"))?;
        chat.barred.clone().map_or(Ok(chat), Err)
    }
}

/// The text, picture and buttons of a new or edited message.
pub(super) fn content(call: &Call) -> Result<Message, ApiError> {
    let is_photo = call.method == "sendphoto";
    let source = string(&call.params[if is_photo { "caption" } else { "text" }]);
    let (text, entities) = match call.params["parse_mode"].as_str() {
        None => (source.into(), Vec::new()),
        Some("HTML") => html::parse(source)
            .map_err(|fault| ApiError::malformed(&format!("can't parse entities: {fault}")))?,
        Some(_) => return Err(ApiError::malformed("unsupported parse_mode")),
    };
    if is_photo {
        let is_png = call.file.as_ref().is_some_and(|file| file.starts_with(b"\x89PNG"));
        require(is_png, "IMAGE_PROCESS_FAILED")?;
        require(utf16_len(&text) <= 1024, "message caption is too long")?;
    } else {
        require(!text.trim().is_empty(), "message text is empty")?;
        require(utf16_len(&text) <= 4096, "message is too long")?;
    }

    let markup = &call.params["reply_markup"];
    let rows = list(&markup["inline_keyboard"]).iter();
    let keyboard: Vec<Vec<_>> =
        rows.map(|row| list(row).iter().map(button).collect()).collect::<Result<_, _>>()?;
    let is_private =
        string(&call.params["chat_id"]).parse().ok().or(call.params["chat_id"].as_i64()) > Some(0);
    let mut apps = list(&markup["inline_keyboard"])
        .iter()
        .flat_map(list)
        .filter_map(|button| button["web_app"]["url"].as_str());
    require(apps.all(|url| is_private && url.starts_with("https://")), "BUTTON_TYPE_INVALID")?;
    let fits =
        keyboard.iter().all(|row| row.len() <= 8) && keyboard.iter().flatten().count() <= 100;
    require(fits, "reply markup is too long")?;
    Ok(Message {
        from: Person::our_bot(),
        text,
        html: source.into(),
        entities,
        keyboard,
        force_reply: markup["force_reply"] == true,
        photo: call.file.clone(),
        ..Message::default()
    })
}

fn button(json: &Value) -> Result<Button, ApiError> {
    let (label, data, url) = (
        string(&json["text"]),
        json["callback_data"].as_str(),
        json["url"].as_str().or(json["web_app"]["url"].as_str()),
    );
    require(
        !label.is_empty() && json.as_object().is_some_and(|fields| fields.len() == 2),
        "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard",
    )?;
    require(data.is_none_or(|data| (1..=64).contains(&data.len())), "BUTTON_DATA_INVALID")?;
    require(url.is_none_or(is_valid_link), "BUTTON_URL_INVALID")?;
    Ok(Button { label: label.into(), data: data.map(Into::into), url: url.map(Into::into) })
}

/// Whether a URL parses and, if it is a deep link, has a payload that clients will pass on.
pub(super) fn is_valid_link(link: &str) -> bool {
    let Ok(url) = Url::parse(link) else { return false };
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
    let mut payloads = url.query_pairs().filter(|(key, _)| key == "start" || key == "startgroup");
    matches!(url.scheme(), "https" | "http" | "tg")
        && payloads.all(|(_, payload)| payload.len() <= 64 && payload.bytes().all(allowed))
}

fn topic(chat: &Chat, params: &Value) -> Result<Option<i64>, ApiError> {
    let Some(topic) = params["message_thread_id"].as_i64() else { return Ok(None) };
    // The id of a plain reply thread must not be echoed.
    require(chat.kind == ChatKind::Forum, "message thread not found")?;
    let opening = chat.message(topic).filter(|m| !m.extra["forum_topic_created"].is_null());
    opening.map(|_| Some(topic)).ok_or_else(|| ApiError::bad_request("message thread not found"))
}

fn reply_target<'a>(chat: &'a Chat, reply: &Value) -> Result<Option<&'a Message>, ApiError> {
    let Some(id) = reply["message_id"].as_i64() else { return Ok(None) };
    let target = chat.message(id);
    let may_send = target.is_some() || reply["allow_sending_without_reply"] == true;
    require(may_send, "message to be replied not found")?;
    Ok(target)
}

pub(super) fn string(json: &Value) -> &str {
    json.as_str().unwrap_or_default()
}

pub(super) fn list(json: &Value) -> &[Value] {
    json.as_array().map_or(&[], Vec::as_slice)
}
