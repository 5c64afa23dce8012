//! The Fluent files, built into the binary.

use std::{borrow::Cow, sync::LazyLock};

use i18n_embed::{I18nAssets, LanguageLoader, fluent::FluentLanguageLoader};

use crate::i18n::Language;

struct Source(&'static str);

impl I18nAssets for Source {
    fn get_files(&self, _path: &str) -> Vec<Cow<'_, [u8]>> {
        vec![Cow::Borrowed(self.0.as_bytes())]
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(std::iter::empty())
    }
}

fn source(language: Language) -> Source {
    Source(match language {
        Language::English => include_str!("../../locales/en/bot.ftl"),
        Language::Russian => include_str!("../../locales/ru/bot.ftl"),
    })
}

fn load(language: Language) -> FluentLanguageLoader {
    let id = language.code().parse().expect("language codes are valid");
    let loader = FluentLanguageLoader::new("bot", id);
    loader.load_fallback_language(&source(language)).expect("the locale files are built in");
    // Fluent's bidi marks would end up inside commands and links.
    loader.set_use_isolating(false);
    loader
}

pub fn of(language: Language) -> &'static FluentLanguageLoader {
    static LOCALES: LazyLock<[FluentLanguageLoader; 2]> = LazyLock::new(|| Language::ALL.map(load));
    &LOCALES[language as usize]
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet, HashMap};

    use super::*;

    /// Each message's id, with the variables that it uses.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in source(language).0.lines().filter(|line| !line.starts_with('#')) {
            if !line.starts_with(' ') {
                id = line.split_once(" =").map_or(id, |(id, _)| id);
            }
            let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            messages.entry(id).or_default().extend(variables);
        }
        messages.remove("");
        messages
    }

    #[test]
    fn both_languages_have_the_same_messages_and_variables() {
        assert_eq!(messages(Language::English), messages(Language::Russian));
        for language in Language::ALL {
            for id in messages(language).keys() {
                assert!(of(language).has(id), "{id} doesn't parse in {language:?}");
            }
        }
    }

    #[test]
    fn every_refusal_fits_a_toast() {
        for language in Language::ALL {
            for (id, variables) in messages(language).iter().filter(|m| m.0.starts_with("no-")) {
                let arguments: HashMap<_, _> =
                    variables.iter().map(|v| (*v, "x".repeat(20))).collect();
                assert!(of(language).get_args(id, arguments).chars().count() < 197, "{id}");
            }
        }
    }

    #[test]
    fn plurals_agree_with_their_numbers() {
        for (id, english, russian) in [
            ("moves", ["move", "moves"], ["ход", "хода", "ходов"]),
            ("digits", ["digit", "digits"], ["цифра", "цифры", "цифр"]),
            ("hints", ["hint", "hints"], ["подсказка", "подсказки", "подсказок"]),
            ("guesses", ["guess", "guesses"], ["попытка", "попытки", "попыток"]),
            ("games", ["game", "games"], ["партия", "партии", "партий"]),
            ("points", ["point", "points"], ["очко", "очка", "очков"]),
            ("puzzles", ["puzzle", "puzzles"], ["задача", "задачи", "задач"]),
            ("days", ["day", "days"], ["день", "дня", "дней"]),
        ] {
            for (count, en, ru) in [(1, 0, 0), (2, 1, 1), (5, 1, 2), (11, 1, 2), (21, 1, 0)] {
                let said = |language| of(language).get_args(id, HashMap::from([("count", count)]));
                assert_eq!(said(Language::English), format!("{count} {}", english[en]));
                assert_eq!(said(Language::Russian), format!("{count} {}", russian[ru]));
            }
        }
    }
}
