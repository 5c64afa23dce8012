//! Messages as terminal text, and the buttons that are on screen.

use std::io::{self, Write};

use crate::{
    chat::render::{Button, Content},
    game::ChatId,
    store::MessageId,
    wording::name,
};

/// Enough to scroll back to.
const MOST_REMEMBERED: usize = 500;

#[derive(Default)]
pub struct Console(Vec<(ChatId, MessageId, Vec<Button>)>);

impl Console {
    /// Prints a message, or an edit of one, under a heading.
    pub fn show(
        &mut self,
        heading: &str,
        chat: ChatId,
        id: MessageId,
        content: &Content,
    ) -> io::Result<()> {
        let mut lines: Vec<_> = plain(&content.html).lines().map(str::to_owned).collect();
        let mut numbers = 1..;
        for row in content.buttons() {
            let numbered = row.iter().zip(&mut numbers);
            let labels = numbered.map(|(button, number)| format!("[#{number} {}]", button.0));
            lines.push(labels.collect::<Vec<_>>().join(" "));
        }
        if !heading.is_empty() {
            print(&format!("  ({heading})"))?;
        }
        for line in lines {
            print(format!("  {line}").trim_end())?;
        }
        print("")?;

        self.0.retain(|&(_, shown, _)| shown != id);
        if !content.buttons().is_empty() {
            self.0.push((chat, id, content.buttons().concat()));
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_REMEMBERED));
        Ok(())
    }

    fn newest_first(&self, chat: ChatId) -> impl Iterator<Item = (MessageId, &[Button])> {
        let here = self.0.iter().rev().filter(move |shown| shown.0 == chat);
        here.map(|(_, id, buttons)| (*id, &buttons[..]))
    }

    pub fn numbered(&self, chat: ChatId, number: usize) -> Option<(MessageId, Button)> {
        let (id, buttons) = self.newest_first(chat).next()?;
        Some((id, buttons.get(number.checked_sub(1)?)?.clone()))
    }

    pub fn labelled(&self, chat: ChatId, part: &str) -> Option<(MessageId, Button)> {
        let part = part.to_lowercase();
        let fits = |button: &&Button| button.0.to_lowercase().contains(&part);
        self.newest_first(chat).find_map(|(id, all)| Some((id, all.iter().find(fits)?.clone())))
    }
}

pub fn print(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

fn plain(html: &str) -> String {
    name::plain(html).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}
