//! A message, ready to send.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{chat::action::Action, game::PlayerId};

/// Fences a name while a message is put together. No name or quoted word holds a control character.
const FENCE: char = '\u{1}';

/// It has no `Debug`, since one sent in private may hold a secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct Content {
    pub html: String,
    pub controls: Controls,
    /// Who is named in which bytes of the HTML, so that they can be erased. None in release 1.0.
    #[serde(default)]
    pub(super) names: Option<Vec<(Named, Range<usize>)>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Named {
    Player(PlayerId),
    Username(String),
}

/// A name as HTML, marked for [`Content::new`] to note where it ends up.
pub(super) fn mark(named: &Named, html: &str) -> String {
    match named {
        Named::Player(id) => format!("{FENCE}{}{FENCE}{html}{FENCE}", id.0),
        Named::Username(name) => format!("{FENCE}@{name}{FENCE}{html}{FENCE}"),
    }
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
    /// Opens the Mini App at this address. Only a private chat can have it.
    WebApp(String),
    /// Lets the user pick a chat, and opens inline mode there with this query.
    ChooseChat(String),
}

impl Content {
    pub fn new(marked: &str) -> Self {
        let mut pieces = marked.split(FENCE);
        let (mut html, mut names) = (pieces.next().unwrap_or_default().to_owned(), Vec::new());
        while let (Some(who), Some(name), Some(after)) =
            (pieces.next(), pieces.next(), pieces.next())
        {
            let named = who.parse().map(|id| Named::Player(PlayerId(id)));
            let named = named.unwrap_or_else(|_| Named::Username(who.replace('@', "")));
            names.push((named, html.len()..html.len() + name.len()));
            html.extend([name, after]);
        }
        Self { html, controls: Controls::None, names: Some(names) }
    }

    /// Returns whether there were any.
    pub(super) fn replace_names(&mut self, is_wanted: impl Fn(&Named) -> bool, with: &str) -> bool {
        let (mut marked, mut found) = (self.html.clone(), false);
        for (named, bytes) in self.names.iter().flatten().rev() {
            let Some(html) = self.html.get(bytes.clone()) else { continue };
            found |= is_wanted(named);
            marked.replace_range(
                bytes.clone(),
                &if is_wanted(named) { with.into() } else { mark(named, html) },
            );
        }
        let Self { html, names, .. } = Self::new(&marked);
        (self.html, self.names) = (html, names);
        found
    }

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

    pub(super) fn beside_first_row(self, button: Button) -> Self {
        let mut rows = self.buttons().to_vec();
        match rows.first_mut() {
            Some(first) => first.insert(0, button),
            None => rows.push(vec![button]),
        }
        Self { controls: Controls::Buttons(rows), ..self }
    }

    /// Puts these rows above those that it has.
    pub(super) fn under_rows(self, rows: impl IntoIterator<Item = Vec<Button>>) -> Self {
        let rows = rows.into_iter().chain(self.buttons().to_vec()).collect();
        Self { controls: Controls::Buttons(rows), ..self }
    }

    /// Adds another's text and buttons below its own.
    pub(super) fn followed_by(mut self, other: Self) -> Self {
        self.html.push_str("\n\n");
        let at = self.html.len();
        let names = other
            .names
            .iter()
            .flatten()
            .map(|(named, bytes)| (named.clone(), at + bytes.start..at + bytes.end));
        self.names.get_or_insert_default().extend(names);
        self.html.push_str(&other.html);
        other.buttons().iter().cloned().fold(self, Self::row)
    }

    /// At least the length by which Telegram limits a message, which leaves out the tags.
    pub(super) fn length(&self) -> usize {
        let texts = self.html.split('<').map(|tag| tag.split_once('>').map_or(tag, |it| it.1));
        texts.map(|text| text.encode_utf16().count()).sum()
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
    pub fn share(label: String, link: &str, text: &str) -> Self {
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
