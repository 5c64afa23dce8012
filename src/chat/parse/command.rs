//! Reading a command.

use super::text;

/// A command taken apart. Whether it is one of ours is for the caller to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedCommand {
    /// In lower case, without the slash.
    pub name: String,
    /// The username after `@`, as typed.
    pub bot: Option<String>,
    /// Whatever follows, trimmed.
    pub argument: String,
}

/// The command that `text` starts with. A name ends with its letters: `/guess1234` is a guess.
pub fn command(text: &str) -> Option<TypedCommand> {
    let (head, tail) = split_while(text.trim_matches(text::is_blank), |c| !c.is_whitespace());
    let head = text::visible(head);
    let (name, rest) = split_while(head.strip_prefix('/')?, |c| c.is_alphabetic() || c == '_');
    let is_path = rest.starts_with('/');
    if name.is_empty() || is_path {
        return None;
    }
    let (before, mention) = rest.split_once('@').unwrap_or((rest, ""));
    let (bot, after) = split_while(mention, |c| c.is_ascii_alphanumeric() || c == '_');
    Some(TypedCommand {
        name: name.to_lowercase(),
        bot: (!bot.is_empty()).then(|| bot.to_owned()),
        argument: [before, after, tail].concat().trim_matches(text::is_blank).to_owned(),
    })
}

fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_a_command() {
        for (text, name, bot, argument) in [
            ("/new", "new", None, ""),
            ("/GUESS    1234 ", "guess", None, "1234"),
            ("/Guess@MyBot\n 1234", "guess", Some("MyBot"), "1234"),
            ("/guess1234", "guess", None, "1234"),
            ("/guess12 34", "guess", None, "12 34"),
            ("/g1234@bot", "g", Some("bot"), "1234"),
            ("/guess@my_2nd_bot 1234", "guess", Some("my_2nd_bot"), "1234"),
            ("/guess@bot:1234", "guess", Some("bot"), ":1234"),
            (" \u{200e}/gu\u{200b}ess\u{a0}1234\u{200f}", "guess", None, "1234"),
            ("/answer1/2", "answer", None, "1/2"),
            ("/duel @Alice  5m", "duel", None, "@Alice  5m"),
            ("/start aB-9_z", "start", None, "aB-9_z"),
            ("/set_title@other_bot", "set_title", Some("other_bot"), ""),
        ] {
            let (name, bot, argument) = (name.into(), bot.map(String::from), argument.into());
            assert_eq!(command(text), Some(TypedCommand { name, bot, argument }), "{text:?}");
        }
    }

    #[test]
    fn a_slash_alone_makes_no_command() {
        for text in ["", "/", "/ new", "/1234", "//new", "/@bot", "/usr/bin", "try /new", "1/2"] {
            assert_eq!(command(text), None, "{text:?}");
        }
    }
}
