//! What the bot tells Telegram about itself: its menus and descriptions.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{
    ApiError, Person, State,
    error::require,
    message::utf16_len,
    methods::{list, string},
};

/// A description in each language. The default one has the empty code.
#[derive(Default)]
pub struct Descriptions {
    pub texts: BTreeMap<String, String>,
    /// Whether a language with no text reads as the default one. Telegram promises neither.
    pub falls_back: bool,
}

impl Descriptions {
    /// What a speaker of this language is shown.
    pub fn shown(&self, language: &str) -> &str {
        self.texts.get(language).or(self.texts.get("")).map_or("", String::as_str)
    }

    pub(super) fn get(&self, field: &str, params: &Value) -> Value {
        let language = string(&params["language_code"]);
        let is_found = self.falls_back || self.texts.contains_key(language);
        json!({ field: if is_found { self.shown(language) } else { "" } })
    }

    pub(super) fn set(
        &mut self,
        field: &str,
        most: usize,
        params: &Value,
    ) -> Result<Value, ApiError> {
        let (language, text) = (string(&params["language_code"]), string(&params[field]).trim());
        require(matches!(language.len(), 0 | 2), "invalid language code specified")?;
        require(text.chars().count() <= most, "the description is too long")?;
        self.texts.insert(language.into(), text.into());
        self.texts.retain(|_, text| !text.is_empty());
        Ok(json!(true))
    }
}

impl State {
    pub(super) fn me(&self) -> Value {
        let mut me = Person::our_bot().to_json();
        me["can_join_groups"] = json!(self.can_join_groups);
        me["can_read_all_group_messages"] = json!(!self.privacy_mode);
        me["supports_inline_queries"] = json!(self.inline_mode);
        me["has_main_web_app"] = json!(self.has_main_app);
        me
    }

    pub(super) fn set_commands(&mut self, params: &Value) -> Result<Value, ApiError> {
        let scopes = ["default", "all_private_chats", "all_group_chats", "all_chat_administrators"];
        let is_for_one_chat = !params["scope"]["chat_id"].is_null();
        require(scopes.contains(&scope(params)) || is_for_one_chat, "can't parse BotCommandScope")?;
        let commands = list(&params["commands"]);
        require(commands.len() <= 100, "BOT_COMMANDS_TOO_MUCH")?;
        for command in commands {
            let name = string(&command["command"]).trim_start_matches('/');
            let allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
            let is_valid = (1..=32).contains(&name.len()) && name.bytes().all(allowed);
            require(is_valid, "BOT_COMMAND_INVALID")?;
            let length = utf16_len(string(&command["description"]));
            require((1..=256).contains(&length), "BOT_COMMAND_DESCRIPTION_INVALID")?;
        }
        self.menus.push(params.clone());
        Ok(json!(true))
    }

    pub(super) fn get_commands(&self, params: &Value) -> Value {
        self.commands(scope(params), string(&params["language_code"])).into()
    }

    /// The commands last set for exactly this scope, such as `all_chat_administrators`, and this
    /// language, which is empty for everyone else's.
    pub fn menu(&self, scope_type: &str, language: &str) -> Vec<String> {
        let commands = self.commands(scope_type, language).iter();
        commands.map(|command| string(&command["command"]).into()).collect()
    }

    fn commands(&self, scope_type: &str, language: &str) -> &[Value] {
        let mut menus = self.menus.iter().rev();
        let menu =
            menus.find(|m| scope(m) == scope_type && string(&m["language_code"]) == language);
        menu.map_or(&[], |menu| list(&menu["commands"]))
    }
}

fn scope(params: &Value) -> &str {
    params["scope"]["type"].as_str().unwrap_or("default")
}
