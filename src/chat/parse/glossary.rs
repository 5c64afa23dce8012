//! Looking tokens up in a section of the languages' word files.

use std::{borrow::Cow, cmp::Reverse};

use super::text::{self, Token};
use crate::i18n::words::{self, Word};

/// The forms of one section in every language, each with its meaning.
pub struct Glossary<T> {
    /// The longest come first.
    forms: Vec<(Form, T)>,
    mixes_alphabets: bool,
}

struct Form {
    tokens: Vec<Token>,
    any_ending: bool,
}

impl<T: Clone> Glossary<T> {
    /// `meaning` reads a key. The files are built in, so a key that it lacks fails every test.
    pub fn new(section: &str, meaning: impl Fn(&str) -> Option<T>) -> Self {
        let entry = |word: Word| match meaning(word.key) {
            Some(meaning) => (Form::new(word.form), meaning),
            None => panic!("a words file has an unknown meaning: {word:?}"),
        };
        let mut forms: Vec<_> = words::all().filter(|w| w.section == section).map(entry).collect();
        forms.sort_by_key(|(form, _)| Reverse(form.tokens.len()));
        Self { forms, mixes_alphabets: false }
    }

    /// Also finds words that mix Latin and Cyrillic letters which look alike.
    pub fn with_look_alikes(mut self) -> Self {
        for (form, _) in &mut self.forms {
            form.tokens = form.tokens.iter().map(latinized).collect();
        }
        Self { mixes_alphabets: true, ..self }
    }

    /// The meaning of the longest form that `tokens` start with, and how many tokens it takes.
    pub fn find(&self, tokens: &[Token]) -> Option<(T, usize)> {
        let longest = self.forms.first()?.0.tokens.len();
        let latin = || tokens.iter().take(longest).map(latinized).collect();
        let tokens: Cow<[Token]> = if self.mixes_alphabets { latin() } else { tokens.into() };
        let (form, meaning) = self.forms.iter().find(|(form, _)| form.starts(&tokens))?;
        Some((meaning.clone(), form.tokens.len()))
    }

    /// The meaning of one token by itself.
    pub fn get(&self, token: &Token) -> Option<T> {
        self.find(std::slice::from_ref(token)).map(|(meaning, _)| meaning)
    }

    /// The meaning of the word that this one is likeliest a misspelling of: one slip away from a
    /// word of three letters or more, or two from one of six.
    pub fn nearest(&self, word: &str) -> Option<T> {
        let word: String =
            word.chars().map(|c| if self.mixes_alphabets { latin_twin(c) } else { c }).collect();
        let slips = |form: &Form| match &form.tokens[..] {
            [Token::Word(known)] if known.chars().count().abs_diff(word.chars().count()) <= 2 => {
                let most = (known.chars().count() / 3).min(2);
                Some(strsim::osa_distance(known, &word)).filter(|&slips| slips <= most)
            }
            _ => None,
        };
        let near = self.forms.iter().filter_map(|(form, meaning)| Some((slips(form)?, meaning)));
        near.min_by_key(|&(slips, _)| slips).map(|(_, meaning)| meaning.clone())
    }
}

impl Form {
    fn new(form: &str) -> Self {
        Self { tokens: text::tokens(form), any_ending: form.ends_with('*') }
    }

    fn starts(&self, tokens: &[Token]) -> bool {
        let typed = tokens.get(..self.tokens.len()).and_then(<[_]>::split_last);
        match (self.tokens.split_last(), typed) {
            (Some((Token::Word(stem), ours)), Some((Token::Word(word), theirs)))
                if self.any_ending =>
            {
                word.starts_with(stem) && ours == theirs
            }
            (ours, theirs) => ours.is_some() && ours == theirs,
        }
    }
}

fn latinized(token: &Token) -> Token {
    match token {
        Token::Word(word) if !keeps_its_alphabet(word) => {
            Token::Word(word.chars().map(latin_twin).collect())
        }
        _ => token.clone(),
    }
}

/// A short Cyrillic word would pass for another language's: «ні» for "hi", «р» for the `P` of
/// picas. Only the letters of `1A2B` and `1B2C` are typed in either alphabet.
fn keeps_its_alphabet(word: &str) -> bool {
    word.chars().count() <= 2
        && !word.contains(|c: char| c.is_ascii())
        && !["а", "в", "с", "к"].contains(&word)
}

/// The Latin letter that a Cyrillic one passes for, as a capital if not as it is.
fn latin_twin(letter: char) -> char {
    match letter {
        'а' => 'a',
        'б' | 'в' => 'b',
        'с' => 'c',
        'е' => 'e',
        'н' => 'h',
        'і' => 'i',
        'к' => 'k',
        'м' => 'm',
        'о' => 'o',
        'р' => 'p',
        'т' => 't',
        'х' => 'x',
        'у' => 'y',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sections that are searched for the same token, and whether with look-alikes.
    fn context(section: &str) -> (&str, bool) {
        match section {
            "numbers" | "answers" => ("answers", true),
            other => (other, false),
        }
    }

    #[test]
    fn no_form_is_empty_or_has_two_meanings_in_any_languages() {
        let with_form = |word: Word| {
            let mut form = Form::new(word.form);
            if context(word.section).1 {
                form.tokens = form.tokens.iter().map(latinized).collect();
            }
            (word, form)
        };
        let all: Vec<_> = words::all().map(with_form).collect();
        for (word, form) in &all {
            assert!(!form.tokens.is_empty(), "{word:?}");
            assert!(word.section != "numbers" || form.tokens.len() == 1, "{word:?}");
            for (other, rival) in all.iter().filter(|(other, _)| other.key != word.key) {
                let clash = context(word.section) == context(other.section)
                    && form.tokens.len() == rival.tokens.len()
                    && form.starts(&rival.tokens);
                assert!(!clash, "{word:?} and {other:?}");
            }
        }
    }
}
