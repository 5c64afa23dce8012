//! Inline mode: queries, their results, and the messages that users send from them.

use serde_json::{Value, json};

use super::{
    ApiError, Message, Person, State,
    error::require,
    methods::{Call, content},
};

/// The bot's answer to the latest inline query.
#[derive(Clone, Debug, Default)]
pub struct Offers {
    /// Each with its title.
    pub results: Vec<(String, Message)>,
    /// The text of the button above them.
    pub button: Option<String>,
}

impl Message {
    /// How the bot knows it, if a user sent it from inline mode.
    pub(super) fn inline_id(&self) -> Option<String> {
        self.extra["via_bot"].is_object().then(|| format!("{}_{}", self.chat, self.id))
    }
}

/// The chat and the message that an inline id stands for.
pub(super) fn locate(id: &Value) -> Option<(i64, i64)> {
    let (chat, message) = id.as_str()?.split_once('_')?;
    Some((chat.parse().ok()?, message.parse().ok()?))
}

impl State {
    pub fn query(&mut self, from: &Person, text: &str) {
        assert!(self.inline_mode, "inline mode is off");
        self.offers = None;
        let id = format!("inline-{}", self.updates.issued());
        let query = json!({ "id": id, "from": from.to_json(), "query": text, "offset": "" });
        self.notify(from.id, "inline_query", query);
    }

    /// Sends a result to a chat, of which the bot hears nothing.
    pub fn send_result(&mut self, from: &Person, chat: i64, result: &Message) -> Message {
        let (date, extra) = (self.clock.date(), json!({ "via_bot": Person::our_bot().to_json() }));
        self.chat(chat).add(Message { chat, from: from.clone(), extra, ..result.clone() }, date)
    }

    pub(super) fn answer_query(&mut self, params: &Value) -> Result<Value, ApiError> {
        let results = params["results"].as_array().cloned().unwrap_or_default();
        // Telegram would otherwise show one user's invitation to the next who types the same.
        require(params["is_personal"] == true || results.is_empty(), "shared results name a user")?;
        let mut offers = Offers::default();
        for (index, result) in results.iter().enumerate() {
            let is_first = results.iter().position(|r| r["id"] == result["id"]) == Some(index);
            require(is_first, "RESULT_ID_DUPLICATE")?;
            let sent = &result["input_message_content"];
            let params = json!({
                "text": sent["message_text"],
                "parse_mode": sent["parse_mode"],
                "reply_markup": result["reply_markup"],
            });
            let message = content(&Call { method: "sendmessage".into(), params, file: None })?;
            offers.results.push((result["title"].as_str().unwrap_or_default().into(), message));
        }
        offers.button = params["button"]["text"].as_str().map(Into::into);
        self.offers = Some(offers);
        Ok(json!(true))
    }
}
