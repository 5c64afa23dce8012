//! Answers in signs: `+` marks bulls and `-` marks cows.

use super::AnswerProblem;
use crate::chat::parse::{text::Tokenized, words};

/// Bulls and cows, each if it is named.
type Signed = (Option<u8>, Option<u8>);

/// The counts of a text that is one or two digits with signs. `None` for any other text,
/// and for `1-2` and `1+2`, where the sign only parts the counts.
pub fn counts(text: &Tokenized) -> Option<Result<Signed, AnswerProblem>> {
    let digits = words::digits(&text.tokens).filter(|digits| digits.len() <= 2)?;
    let outline = outline(text);
    let unspaced = outline.replace(' ', "");
    // A sign that touches no count belongs to a smiley or the like.
    if !["+n", "n+", "-n", "n-"].iter().any(|marked| unspaced.contains(marked)) {
        return None;
    }
    let has = |part| outline.contains(part);
    // `1 +2` may be two bulls, `1- 2` one cow, and the dash of `- 1+2` a bullet.
    Some(match (unspaced.replace(',', "").as_str(), digits.as_slice()) {
        ("n+n", _) if has("+n") && !has("n+n") => Err(AnswerProblem::Ambiguous),
        ("n-n", _) if has("n-") && !has("n-n") => Err(AnswerProblem::Ambiguous),
        ("-n+n", _) if has("- n+n") => Err(AnswerProblem::Ambiguous),
        ("n+n" | "n-n", _) => return None,
        ("+n" | "n+", &[bulls]) => Ok((Some(bulls), None)),
        ("-n" | "n-", &[cows]) => Ok((None, Some(cows))),
        ("+n-n" | "n+n-" | "+nn-" | "n+-n" | "+nn" | "nn-", &[bulls, cows])
        | ("-n+n" | "n-n+" | "-nn+" | "n-+n", &[cows, bulls]) => Ok((Some(bulls), Some(cows))),
        _ => Err(AnswerProblem::Ambiguous),
    })
}

/// The text with `n` for each count, and `,` for all punctuation but the signs.
fn outline(text: &Tokenized) -> String {
    let simplest = |c: char| match c {
        '+' | '-' => c,
        _ if c.is_whitespace() => ' ',
        _ => ',',
    };
    let gap = |place| text.gap(place).chars().map(simplest).collect::<String>();
    (0..=text.tokens.len()).map(gap).collect::<Vec<_>>().join("n")
}
