//! A message, ready to send.

use serde::{Deserialize, Serialize};

use crate::chat::action::Action;

/// It has no `Debug`, since one sent in private may hold a secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct Content {
    pub html: String,
    pub controls: Controls,
}

/// Telegram allows a message buttons or a forced reply, not both.
#[derive(Clone, Serialize, Deserialize)]
pub enum Controls {
    None,
    Buttons(Vec<Vec<Button>>),
    ForceReply,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Button(pub String, pub Target);

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    /// A spelled [`Action`].
    Data(String),
    Url(String),
}

impl Content {
    /// Adds a row of buttons, unless it is empty.
    pub(super) fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let row: Vec<_> = buttons.into_iter().collect();
        match &mut self.controls {
            _ if row.is_empty() => {}
            Controls::Buttons(rows) => rows.push(row),
            controls => *controls = Controls::Buttons(vec![row]),
        }
        self
    }

    pub fn buttons(&self) -> &[Vec<Button>] {
        match &self.controls {
            Controls::Buttons(rows) => rows,
            Controls::None | Controls::ForceReply => &[],
        }
    }

    pub fn offers(&self, action: Action) -> bool {
        let wanted = Target::Data(action.to_string());
        self.buttons().iter().flatten().any(|button| button.1 == wanted)
    }
}

impl Button {
    pub(super) fn new(label: impl Into<String>, action: Action) -> Self {
        Self(label.into(), Target::Data(action.to_string()))
    }

    pub(super) fn url(label: String, url: String) -> Self {
        Self(label, Target::Url(url))
    }

    /// Opens Telegram's own dialog for passing a link on.
    pub(super) fn share(label: String, link: &str, text: &str) -> Self {
        // Telegram's clients show a `+` as it is.
        let encode = |text: &str| {
            url::form_urlencoded::byte_serialize(text.as_bytes())
                .collect::<String>()
                .replace('+', "%20")
        };
        Self::url(
            label,
            format!("https://t.me/share/url?url={}&text={}", encode(link), encode(text)),
        )
    }

    pub(super) fn marked(self, mark: &str) -> Self {
        Self(format!("{mark} {}", self.0), self.1)
    }

    /// Shows which of several choices is in force.
    pub(super) fn chosen_if(self, chosen: bool) -> Self {
        if chosen { self.marked("●") } else { self }
    }
}

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
