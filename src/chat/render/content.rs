//! A message, ready to send.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{
    chat::callback::Callback,
    game::{Name, Player},
    wording::{
        Renderer, join,
        name::{Named, mark, plain, unmark},
    },
};

/// It has no `Debug`, since one sent in private may hold a secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct Content {
    pub html: String,
    pub controls: Controls,
    /// Who is named in which bytes of the HTML, so that they can be erased.
    pub(super) names: Vec<(Named, Range<usize>)>,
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
    /// A spelled [`Callback`].
    Data(String),
    Url(String),
    /// Opens the Mini App at this address. Only a private chat can have it.
    WebApp(String),
    /// Lets the user pick a chat, and opens inline mode there with this query.
    ChooseChat(String),
}

impl Content {
    pub fn new(marked: &str) -> Self {
        let (html, names) = unmark(marked);
        Self { html, controls: Controls::None, names }
    }

    /// Takes a player's name out. Returns whether it was there.
    pub fn erase(&mut self, render: Renderer, player: &Player) -> bool {
        let (with, username) =
            (render.bold(&Name::default()), player.username.as_deref().map(str::to_lowercase));
        let is_wanted = |named: &Named| match named {
            Named::Player(id) => *id == player.id,
            Named::Username(name) => Some(name) == username.as_ref(),
        };
        let (mut marked, mut found) = (self.html.clone(), false);
        for (named, bytes) in self.names.iter().rev() {
            let Some(html) = self.html.get(bytes.clone()) else { continue };
            found |= is_wanted(named);
            let html = if is_wanted(named) { with.clone() } else { mark(named, html) };
            marked.replace_range(bytes.clone(), &html);
        }
        (self.html, self.names) = unmark(&marked);
        found
    }

    /// Adds a row of buttons, unless it is empty.
    pub fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let row: Vec<_> = buttons.into_iter().collect();
        match &mut self.controls {
            _ if row.is_empty() => {}
            Controls::Buttons(rows) => rows.push(row),
            controls => *controls = Controls::Buttons(vec![row]),
        }
        self
    }

    pub fn rows(self, rows: impl IntoIterator<Item: IntoIterator<Item = Button>>) -> Self {
        rows.into_iter().fold(self, Self::row)
    }

    /// Adds another's text and buttons below its own.
    pub(super) fn followed_by(mut self, other: Self) -> Self {
        self.html.push_str("\n\n");
        let at = self.html.len();
        let names =
            other.names.iter().map(|(named, it)| (named.clone(), at + it.start..at + it.end));
        self.names.extend(names);
        self.html.push_str(&other.html);
        self.rows(other.buttons().to_vec())
    }

    /// At least the length by which Telegram limits a message, which leaves out the tags.
    pub(super) fn length(&self) -> usize {
        plain(&self.html).encode_utf16().count()
    }

    pub fn buttons(&self) -> &[Vec<Button>] {
        match &self.controls {
            Controls::Buttons(rows) => rows,
            Controls::None | Controls::ForceReply => &[],
        }
    }

    pub fn offers(&self, action: Callback) -> bool {
        let wanted = Target::Data(action.to_string());
        self.buttons().iter().flatten().any(|button| button.1 == wanted)
    }
}

impl Button {
    pub(super) fn new(label: impl Into<String>, action: Callback) -> Self {
        Self(label.into(), Target::Data(action.to_string()))
    }

    pub(super) fn url(label: String, url: String) -> Self {
        Self(label, Target::Url(url))
    }

    pub(super) fn marked(self, mark: &str) -> Self {
        Self(format!("{mark} {}", self.0), self.1)
    }

    /// Shows which of several choices is in force.
    pub(super) fn chosen_if(self, chosen: bool) -> Self {
        if chosen { self.marked("●") } else { self }
    }
}

impl Renderer {
    /// A message of these paragraphs. Empty ones are left out.
    pub fn content(self, paragraphs: impl IntoIterator<Item = String>) -> Content {
        let html = join(paragraphs, "\n\n");
        Content::new(&if self.in_group { self.with_name_on_commands(&html) } else { html })
    }

    /// In privacy mode, only a command that carries the bot's name is sure to arrive.
    fn with_name_on_commands(self, html: &str) -> String {
        let (mut spelled, mut pieces) = (String::with_capacity(html.len()), html.split('/'));
        spelled.extend(pieces.next());
        for piece in pieces {
            let starts_word = spelled.is_empty()
                || spelled.ends_with([' ', '\n', '('])
                || spelled.ends_with("<code>");
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_lowercase());
            let word = &piece[..piece.len() - rest.len()];
            match starts_word && !word.is_empty() {
                true => spelled.extend(["/", word, "@", self.bot, rest]),
                false => spelled.extend(["/", piece]),
            }
        }
        spelled
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{game::PlayerId, i18n::Language};

    #[test]
    fn commands_in_a_group_carry_the_name_and_nothing_else_does() {
        let render = Renderer::new(Language::English, true, "cow_bot");
        let content =
            render.content(["/new, <b>a/b</b> (/g) <code>/top 1</code> https://t.me/x / y".into()]);
        assert_eq!(
            content.html,
            "/new@cow_bot, <b>a/b</b> (/g@cow_bot) <code>/top@cow_bot 1</code> https://t.me/x / y"
        );
    }

    #[test]
    fn erasing_spares_a_namesake() {
        let render = Renderer::new(Language::English, true, "bot");
        let [ann, namesake] = [1, 2].map(|id| Player::new(PlayerId(id), Name::new("Ann")));
        let mut content =
            render.content([render.mention(&ann), render.name(&namesake), render.name(&ann)]);
        for (player, rest) in [(&ann, "Ann"), (&namesake, "Player")] {
            assert!(content.erase(render, player));
            assert_eq!(content.html, format!("<b>Player</b>\n\n<b>{rest}</b>\n\n<b>Player</b>"));
        }
    }
}
