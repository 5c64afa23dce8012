//! Telling moves from talk, before it is known which game a text is for.

use super::{
    answer::{has_signs, is_only_answer},
    text::{self, Token},
    words,
};

/// What a text resembles, whatever the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A lone `0`: it gives up a solo game, or answers "nothing".
    Zero,
    /// Three or more digits, valid or not, or a near miss such as `12o4` or `12.34`.
    Code,
    /// One or two digits: an answer, or a code with too few.
    Short,
    /// An answer in words, letters, signs or emoji, valid or not.
    Answer,
    /// Anything else.
    Talk,
}

/// What `text` resembles.
pub fn shape(text: &str) -> Shape {
    let tokens = text::tokens(text);
    match words::digits(&tokens).as_deref() {
        Some([_] | [_, _]) if has_signs(text) => Shape::Answer,
        // Giving up takes the figure; the word is too easily said.
        Some([0]) if matches!(tokens[..], [Token::Digits(_)]) => Shape::Zero,
        Some([_] | [_, _]) => Shape::Short,
        Some([_, _, _, ..]) => Shape::Code,
        _ if is_mistyped_code(text) => Shape::Code,
        _ if is_only_answer(text) => Shape::Answer,
        _ => Shape::Talk,
    }
}

/// Whether `text` is the figure 0 and nothing else. `0?` and `0)))` may be said in passing.
pub fn is_bare_zero(text: &str) -> bool {
    text::plain(text).trim() == "0"
}

/// Digits with one slip among them, or with letters that pass for digits.
fn is_mistyped_code(text: &str) -> bool {
    let text = text::plain(text);
    let (digits, strays): (Vec<char>, Vec<char>) =
        text.chars().filter(|&c| !text::is_separator(c)).partition(char::is_ascii_digit);
    // A letter that stands apart is a word, as in «в 1230».
    let has_word = text.split_whitespace().any(|word| word.chars().all(char::is_alphabetic));
    let one_slip = digits.len() >= 3 && strays.len() == 1;
    let look_alikes = digits.len() >= 2 && strays.iter().all(|&c| "oоlз".contains(c));
    !has_word && (one_slip || look_alikes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(expected: Shape, texts: &[&str]) {
        for text in texts {
            assert_eq!(shape(text), expected, "{text:?}");
        }
    }

    #[test]
    fn digits_are_told_apart_by_their_number() {
        check(Shape::Zero, &["0", " 0. ", "0️⃣", "٠"]);
        check(Shape::Short, &["12", "1 2", "00", "7", "1:2", "два", "ноль"]);
        check(Shape::Code, &["123", "1111", "1234567890123", "раз два три"]);
    }

    #[test]
    fn only_a_zero_with_nothing_around_it_is_bare() {
        for text in ["0", " 0\n", "0️⃣", "٠", "\u{200e}０"] {
            assert!(is_bare_zero(text), "{text:?}");
        }
        let dressed = ["0?", "0)))", "0.", "0 :-("];
        check(Shape::Zero, &dressed);
        for text in dressed.iter().chain(&["", "00", "-0", "zero"]) {
            assert!(!is_bare_zero(text), "{text:?}");
        }
    }

    #[test]
    fn a_near_miss_is_still_a_code() {
        check(Shape::Code, &["12o4", "12.34", "123a", "12б4", "О12З", "1234 🤔"]);
    }

    #[test]
    fn an_answer_need_not_be_valid() {
        check(Shape::Answer, &["1б2к", "2B", "мимо", "корова", "9 bulls", "1 бык 2", "🐂"]);
        check(Shape::Answer, &["+0", "-0", "-1 +0", "+1 +2"]);
    }

    #[test]
    fn ordinary_chat_is_talk() {
        check(Shape::Talk, &["", "...", "👍", "well done!", "a", "no", "нет", "ок", "к", "и"]);
        check(Shape::Talk, &["see you at 1230", "в 1230", "в 2", "5 min", "no a", "1230pm"]);
        check(Shape::Talk, &["I have 2 cows at home", "быки и коровы", "holy cow", "no one"]);
    }
}
