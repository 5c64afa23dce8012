//! Reading a request that is made in words, without a command.

use std::sync::LazyLock;

use super::{
    glossary::Glossary,
    text::{Token, Tokenized},
    words::POLITENESS,
};

/// What a message asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    GiveUp,
    Hint,
    Accept,
    Rules,
    Play,
    Help,
}

/// `None` is a filler.
static PHRASES: LazyLock<Glossary<Option<Phrase>>> = LazyLock::new(|| {
    Glossary::new("phrases", |key| match key {
        "give-up" => Some(Some(Phrase::GiveUp)),
        "hint" => Some(Some(Phrase::Hint)),
        "accept" => Some(Some(Phrase::Accept)),
        "rules" => Some(Some(Phrase::Rules)),
        "play" => Some(Some(Phrase::Play)),
        "help" => Some(Some(Phrase::Help)),
        "filler" => Some(None),
        _ => None,
    })
});

/// What `text` asks for, if it says nothing else: any other word might be a "never".
pub fn phrase(text: &str) -> Option<Phrase> {
    let text = Tokenized::new(text);
    let (mut rest, mut asked) = (text.tokens.as_slice(), None);
    while let [first, ..] = rest {
        let (meaning, used) = (PHRASES.find(rest))
            .or_else(|| POLITENESS.find(rest).map(|((), used)| (None, used)))
            .or(matches!(first, Token::Symbol(_)).then_some((None, 1)))?;
        if meaning.is_some_and(|meaning| *asked.get_or_insert(meaning) != meaning) {
            return None;
        }
        rest = &rest[used..];
    }
    // "Give up?" is put to the opponent.
    asked.filter(|&asked| asked != Phrase::GiveUp || !text.plain.contains('?'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_is_understood_only_when_it_is_all_that_is_said() {
        for (expected, texts) in [
            (Some(Phrase::GiveUp), "сдаюсь|я сдаюсь!|Ладно, сдаюсь 🏳️|give up|I give up|resign"),
            (Some(Phrase::GiveUp), "ok, I'm giving up|всё, сдаюсь, сдаюсь"),
            (Some(Phrase::Hint), "подсказка|подскажи|дай подсказку, пожалуйста|hint|hint please"),
            (Some(Phrase::Hint), "Hint?|give me a hint 🙏"),
            (Some(Phrase::GiveUp), "здаюся|усе, я здаюсь|me rindo|Bueno, me doy por vencida"),
            (Some(Phrase::Hint), "підкажи, будь ласка|pista|¿me das una pista, por favor?"),
            (None, "не здаюся|no me rindo|¿me rindo?|sin pistas|gracias por la pista"),
            (None, "|please|👍|never give up|не сдаюсь|I don't give up|give up?|сдавайся"),
            (None, "no hint|без подсказки|thanks for the hint|hint, I give up|hint 1234"),
        ] {
            for text in texts.split('|') {
                assert_eq!(phrase(text), expected, "{text:?}");
            }
        }
    }
}
