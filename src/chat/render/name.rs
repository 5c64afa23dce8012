//! Names in messages. Whatever a name holds, it stays text.

use icu_properties::{CodePointMapData, props::BidiClass};

use super::{
    Content, Renderer,
    content::{Named, escape, mark},
};
use crate::game::{Level, Name, Person, Player, PlayerId, duel::Duelist};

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
    pub fn plain_name(self, name: &Name) -> String {
        if name.as_str().is_empty() { t!(self, "nameless") } else { name.as_str().to_owned() }
    }

    /// A name that is nobody's to erase, such as a group's.
    pub(super) fn bold(self, name: &Name) -> String {
        format!("<b>{}</b>", inert(&self.plain_name(name)))
    }

    pub fn name(self, player: &Player) -> String {
        mark(&Named::Player(player.id), &self.bold(&player.name))
    }

    /// A name that notifies its owner, even in a muted group.
    pub(super) fn mention(self, player: &Player) -> String {
        if self.in_group {
            mark(&Named::Player(player.id), &self.link(player.id, &player.name))
        } else {
            self.name(player)
        }
    }

    fn link(self, player: PlayerId, name: &Name) -> String {
        format!("<a href=\"tg://user?id={}\">{}</a>", player.0, self.bold(name))
    }

    pub fn bot_name(self, level: Level) -> String {
        let level = match level {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Master => "master",
        };
        t!(self, "the-bot", level = level)
    }

    pub(super) fn duelist(self, duelist: &Duelist) -> String {
        match duelist {
            Duelist::Human(player) => self.name(player),
            Duelist::Bot { level, .. } => format!("<b>{}</b>", self.bot_name(*level)),
        }
    }

    pub(super) fn username(self, username: &str) -> String {
        mark(&Named::Username(username.to_lowercase()), &at(username))
    }

    /// Takes a person out of an unsent message. Returns whether they were in it.
    pub fn erase(self, content: &mut Content, person: &Person, known_as: &[Name]) -> bool {
        let (id, nameless) = (person.player.id, self.bold(&Name::default()));
        let username = person.username.as_deref().map(str::to_lowercase);
        if content.names.is_some() {
            let wanted = [Some(Named::Player(id)), username.map(Named::Username)];
            return content
                .replace_names(|named| wanted.iter().flatten().any(|w| w == named), &nameless);
        }
        // Release 1.0 didn't record where the names are.
        let traces = known_as.iter().flat_map(|name| [self.link(id, name), self.bold(name)]);
        let traces = traces.chain(username.as_deref().map(at));
        let erased =
            traces.fold(content.html.clone(), |html, trace| html.replace(&trace, &nameless));
        std::mem::replace(&mut content.html, erased) != content.html
    }
}

fn at(username: &str) -> String {
    format!("<b>@{}</b>", escape(&username.to_lowercase()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Language;

    #[test]
    fn erasing_spares_a_namesake_and_still_works_on_a_released_message() {
        let render = Renderer::new(Language::English, true, "bot");
        let [ann, namesake] = [1, 2].map(|id| Player { id: PlayerId(id), name: Name::new("Ann") });
        let mut content =
            render.content([render.mention(&ann), render.name(&namesake), render.name(&ann)]);
        let mut released = Content { names: None, ..content.clone() };
        for (content, rest) in [(&mut content, "Ann"), (&mut released, "Player")] {
            assert!(render.erase(content, &ann.clone().into(), &[Name::new("Ann")]));
            assert_eq!(content.html, format!("<b>Player</b>\n\n<b>{rest}</b>\n\n<b>Player</b>"));
        }
        assert!(render.erase(&mut content, &namesake.into(), &[]));
        assert_eq!(content.html, released.html);
    }

    #[test]
    fn a_name_is_neither_markup_nor_a_link() {
        assert_eq!(inert("<b>A&B</b> <3"), "&lt;b&gt;A&amp;B&lt;/b&gt; &lt;3");
        assert_eq!(inert("/giveup @x a.com J."), "/\u{2060}giveup @\u{2060}x a.\u{2060}com J.");
        assert_eq!(inert("דן"), "\u{200e}\u{2068}דן\u{2069}\u{200e}");
    }
}
