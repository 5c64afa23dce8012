//! The Fluent files, built into the binary.

use std::{borrow::Cow, sync::LazyLock};

use i18n_embed::{I18nAssets, LanguageLoader, fluent::FluentLanguageLoader};

use crate::i18n::Language;

/// Finds a language's Fluent files.
struct Assets(fn(Language) -> &'static [&'static str]);

impl I18nAssets for Assets {
    /// Asked for `ru/bot.ftl`, it gives all the files of `ru`.
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        let language = path.split('/').next().and_then(Language::from_code);
        // As one text, so that a message can refer to one in another file.
        Vec::from_iter(language.map(|language| self.0(language).join("\n").into_bytes().into()))
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(std::iter::empty())
    }
}

fn load(language: Language, assets: &Assets) -> FluentLanguageLoader {
    let id = |language: Language| language.code().parse().expect("language codes are valid");
    let loader = FluentLanguageLoader::new("bot", id(Language::FALLBACK));
    loader.load_languages(assets, &[id(language)]).expect("the locale files are built in");
    // Fluent's bidi marks would end up inside commands and links.
    loader.set_use_isolating(false);
    loader
}

/// A language's texts, with the English ones for any that it lacks.
pub fn of(language: Language) -> &'static FluentLanguageLoader {
    static LOCALES: LazyLock<[FluentLanguageLoader; Language::ALL.len()]> = LazyLock::new(|| {
        Language::ALL.map(|language| load(language, &Assets(Language::fluent_files)))
    });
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
        let lines = language.fluent_files().iter().flat_map(|file| file.lines());
        for line in lines.filter(|line| !line.starts_with('#')) {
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
    fn every_language_has_the_same_messages_and_variables() {
        for language in Language::ALL {
            assert_eq!(messages(language), messages(Language::FALLBACK), "{language:?}");
            // Not `has`, which the fallback would satisfy.
            let parsed = of(language).with_message_iter(&of(language).current_language(), |all| {
                all.map(|message| message.id.name.to_owned()).collect::<BTreeSet<_>>()
            });
            for id in messages(language).keys() {
                assert!(parsed.contains(*id), "{id} doesn't parse in {language:?}");
            }
        }
    }

    #[test]
    fn a_missing_message_is_said_in_english() {
        let assets = Assets(|language| match language {
            Language::English => &["yes = Yes", "hello = Hello, { $name }"],
            _ => &["yes = Да"],
        });
        let russian = load(Language::Russian, &assets);
        assert_eq!(russian.get("yes"), "Да");
        assert_eq!(russian.get_args("hello", HashMap::from([("name", "Ann")])), "Hello, Ann");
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

    /// `nouns` has, for each id, the forms that `counts` refer to by their place.
    #[track_caller]
    fn check_plurals(language: Language, counts: &[(u32, usize)], nouns: [&str; 11]) {
        let ids = "moves digits hints guesses games points puzzles days hours minutes seconds";
        for (id, forms) in ids.split(' ').zip(nouns) {
            for &(count, place) in counts {
                let said = of(language).get_args(id, HashMap::from([("count", count)]));
                assert_eq!(said, format!("{count} {}", forms.split(' ').nth(place).unwrap()));
            }
        }
    }

    #[test]
    fn english_and_spanish_nouns_have_two_forms() {
        let counts = [(0, 1), (1, 0), (2, 1), (21, 1), (1_000_000, 1)];
        let english = [
            "move moves",
            "digit digits",
            "hint hints",
            "guess guesses",
            "game games",
            "point points",
            "puzzle puzzles",
            "day days",
            "hour hours",
            "minute minutes",
            "second seconds",
        ];
        check_plurals(Language::English, &counts, english);
        let spanish = [
            "jugada jugadas",
            "cifra cifras",
            "pista pistas",
            "intento intentos",
            "partida partidas",
            "punto puntos",
            "acertijo acertijos",
            "día días",
            "hora horas",
            "minuto minutos",
            "segundo segundos",
        ];
        check_plurals(Language::Spanish, &counts, spanish);
    }

    #[test]
    fn russian_and_ukrainian_nouns_have_three_forms() {
        let counts = [(0, 2), (1, 0), (2, 1), (5, 2), (11, 2), (12, 2), (21, 0), (24, 1)];
        let russian = [
            "ход хода ходов",
            "цифра цифры цифр",
            "подсказка подсказки подсказок",
            "попытка попытки попыток",
            "партия партии партий",
            "очко очка очков",
            "задача задачи задач",
            "день дня дней",
            "час часа часов",
            "минута минуты минут",
            "секунда секунды секунд",
        ];
        check_plurals(Language::Russian, &counts, russian);
        let ukrainian = [
            "хід ходи ходів",
            "цифра цифри цифр",
            "підказка підказки підказок",
            "спроба спроби спроб",
            "партія партії партій",
            "очко очки очок",
            "задача задачі задач",
            "день дні днів",
            "година години годин",
            "хвилина хвилини хвилин",
            "секунда секунди секунд",
        ];
        check_plurals(Language::Ukrainian, &counts, ukrainian);
    }

    #[test]
    fn every_profile_fits_telegrams_limits() {
        for language in Language::ALL {
            for (id, limit) in [("profile-description", 512), ("profile-short", 120)] {
                assert!(of(language).get(id).chars().count() <= limit, "{id} in {language:?}");
            }
        }
    }
}
