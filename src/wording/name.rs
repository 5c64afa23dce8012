//! Names in messages. Whatever a name holds, it stays text.

use std::ops::Range;

use icu_properties::{CodePointMapData, props::BidiClass};
use serde::{Deserialize, Serialize};

use super::{Renderer, Spelled};
use crate::game::{Level, Name, Player, PlayerId, duel::Duelist};

const WORD_JOINER: char = '\u{2060}';

/// A user's words, which Telegram won't turn into a command, a mention or a link.
pub fn unlinked(words: &str) -> String {
    let mut text = String::with_capacity(words.len());
    let mut previous = ' ';
    let mut chars = words.chars().peekable();
    while let Some(c) = chars.next() {
        text.push(c);
        let would_link = match c {
            '/' => previous != '<',
            '@' | '#' | '.' => true,
            _ => false,
        };
        if would_link && chars.peek().is_some_and(|next| next.is_alphanumeric()) {
            text.push(WORD_JOINER);
        }
        previous = c;
    }
    text
}

/// A name as HTML.
fn inert(name: &str) -> String {
    let mut text = unlinked(name);
    let class = |c| CodePointMapData::<BidiClass>::new().get(c);
    if name.chars().any(|c| matches!(class(c), BidiClass::RightToLeft | BidiClass::ArabicLetter)) {
        // Fenced off, or it would reorder the digits beside it.
        text = format!("\u{200e}\u{2068}{text}\u{2069}\u{200e}");
    }
    escape(&text)
}

impl Renderer {
    /// A name as plain text, for a button.
    pub fn plain_name(self, name: &Name) -> String {
        if name.as_str().is_empty() { t!(self, "nameless") } else { name.as_str().to_owned() }
    }

    /// A name that is nobody's to erase, such as a group's.
    pub fn bold(self, name: &Name) -> String {
        format!("<b>{}</b>", inert(&self.plain_name(name)))
    }

    pub fn name(self, player: &Player) -> String {
        mark(&Named::Player(player.id), &self.bold(&player.name))
    }

    /// A name that notifies its owner, even in a muted group.
    pub fn mention(self, player: &Player) -> String {
        let (id, name) = (player.id, self.bold(&player.name));
        let link = || format!("<a href=\"tg://user?id={}\">{name}</a>", id.0);
        mark(&Named::Player(id), &if self.in_group { link() } else { name })
    }

    pub fn bot_name(self, level: Level) -> String {
        t!(self, "the-bot", level = level.spell(""))
    }

    pub fn duelist(self, duelist: &Duelist) -> String {
        match duelist {
            Duelist::Human(player) => self.name(player),
            Duelist::Bot { level, .. } => format!("<b>{}</b>", self.bot_name(*level)),
        }
    }

    pub fn username(self, username: &str) -> String {
        let username = username.to_lowercase();
        let html = format!("<b>@{}</b>", escape(&username));
        mark(&Named::Username(username), &html)
    }
}

/// Fences a name while a text is put together. No name or quoted word holds a control character.
const FENCE: char = '\u{1}';

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Named {
    Player(PlayerId),
    Username(String),
}

/// A name as HTML, marked for [`unmark`] to note where it ends up.
pub fn mark(named: &Named, html: &str) -> String {
    match named {
        Named::Player(id) => format!("{FENCE}{}{FENCE}{html}{FENCE}", id.0),
        Named::Username(name) => format!("{FENCE}@{name}{FENCE}{html}{FENCE}"),
    }
}

/// HTML without its tags. Escapes stay as they are.
pub fn plain(html: &str) -> String {
    html.split('<').map(|tag| tag.split_once('>').map_or(tag, |it| it.1)).collect()
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The HTML without its marks, and who is named in which of its bytes.
pub fn unmark(marked: &str) -> (String, Vec<(Named, Range<usize>)>) {
    let mut pieces = marked.split(FENCE);
    let (mut html, mut names) = (pieces.next().unwrap_or_default().to_owned(), Vec::new());
    while let (Some(who), Some(name), Some(after)) = (pieces.next(), pieces.next(), pieces.next()) {
        let named = who.parse().map(|id| Named::Player(PlayerId(id)));
        let named = named.unwrap_or_else(|_| Named::Username(who.replace('@', "")));
        names.push((named, html.len()..html.len() + name.len()));
        html.extend([name, after]);
    }
    (html, names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_neither_markup_nor_a_link() {
        assert_eq!(inert("<b>A&B</b> <3"), "&lt;b&gt;A&amp;B&lt;/b&gt; &lt;3");
        assert_eq!(inert("/giveup @x a.com J."), "/\u{2060}giveup @\u{2060}x a.\u{2060}com J.");
        assert_eq!(inert("דן"), "\u{200e}\u{2068}דן\u{2069}\u{200e}");
    }
}
