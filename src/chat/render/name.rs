//! Names in messages. Whatever a name holds, it stays text.

use icu_properties::{CodePointMapData, props::BidiClass};

use super::{Content, Renderer, content::escape};
use crate::game::{Level, Name, Player, duel::Duelist};

const WORD_JOINER: char = '\u{2060}';

/// A user's words, which Telegram won't turn into a command, a mention or a link.
pub(super) fn unlinked(words: &str) -> String {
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

impl Renderer<'_> {
    /// A name as plain text, for a button.
    pub(super) fn plain_name(self, name: &Name) -> String {
        if name.as_str().is_empty() { t!(self, "nameless") } else { name.as_str().to_owned() }
    }

    pub(super) fn name(self, name: &Name) -> String {
        format!("<b>{}</b>", inert(&self.plain_name(name)))
    }

    /// A name that notifies its owner, even in a muted group.
    pub(super) fn mention(self, player: &Player) -> String {
        let name = self.name(&player.name);
        if self.in_group {
            format!("<a href=\"tg://user?id={}\">{name}</a>", player.id.0)
        } else {
            name
        }
    }

    pub(super) fn bot_name(self, level: Level) -> String {
        let level = match level {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Master => "master",
        };
        t!(self, "the-bot", level = level)
    }

    pub(super) fn duelist(self, duelist: &Duelist) -> String {
        match duelist {
            Duelist::Human(player) => self.name(&player.name),
            Duelist::Bot { level, .. } => format!("<b>{}</b>", self.bot_name(*level)),
        }
    }

    /// In one case, so that it can be found again however it was typed.
    pub(super) fn username(self, username: &str) -> String {
        format!("<b>@{}</b>", escape(&username.to_lowercase()))
    }

    /// Takes a player, under each name that they have had, out of an unsent message. Tells whether
    /// they were in it.
    pub fn blot_out(
        self,
        content: &mut Content,
        aliases: &[Player],
        username: Option<&str>,
    ) -> bool {
        let nameless = self.name(&Name::default());
        let mentions = aliases.iter().map(|alias| self.mention(alias));
        let names = aliases.iter().map(|alias| self.name(&alias.name));
        let traces = mentions.chain(names).chain(username.map(|name| self.username(name)));
        let blotted =
            traces.fold(content.html.clone(), |html, trace| html.replace(&trace, &nameless));
        std::mem::replace(&mut content.html, blotted) != content.html
    }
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
