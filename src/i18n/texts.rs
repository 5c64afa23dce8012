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

    /// Each of `counts` comes with the place of its form among `forms`.
    #[track_caller]
    fn check_plurals(language: Language, id: &str, forms: &str, counts: &[(u32, usize)]) {
        for &(count, place) in counts {
            let said = of(language).get_args(id, HashMap::from([("count", count)]));
            assert_eq!(said, format!("{count} {}", forms.split(' ').nth(place).unwrap()));
        }
    }

    #[test]
    fn english_and_spanish_nouns_have_two_forms() {
        let counts = [(0, 1), (1, 0), (2, 1), (21, 1), (1_000_000, 1)];
        for (id, english, spanish) in [
            ("moves", "move moves", "jugada jugadas"),
            ("digits", "digit digits", "cifra cifras"),
            ("hints", "hint hints", "pista pistas"),
            ("guesses", "guess guesses", "intento intentos"),
            ("games", "game games", "partida partidas"),
            ("points", "point points", "punto puntos"),
            ("puzzles", "puzzle puzzles", "acertijo acertijos"),
            ("days", "day days", "día días"),
            ("hours", "hour hours", "hora horas"),
            ("minutes", "minute minutes", "minuto minutos"),
            ("seconds", "second seconds", "segundo segundos"),
        ] {
            check_plurals(Language::English, id, english, &counts);
            check_plurals(Language::Spanish, id, spanish, &counts);
        }
    }

    #[test]
    fn russian_and_ukrainian_nouns_have_three_forms() {
        let counts = [(0, 2), (1, 0), (2, 1), (5, 2), (11, 2), (12, 2), (21, 0), (24, 1)];
        for (id, russian, ukrainian) in [
            ("moves", "ход хода ходов", "хід ходи ходів"),
            ("digits", "цифра цифры цифр", "цифра цифри цифр"),
            ("hints", "подсказка подсказки подсказок", "підказка підказки підказок"),
            ("guesses", "попытка попытки попыток", "спроба спроби спроб"),
            ("games", "партия партии партий", "партія партії партій"),
            ("points", "очко очка очков", "очко очки очок"),
            ("puzzles", "задача задачи задач", "задача задачі задач"),
            ("days", "день дня дней", "день дні днів"),
            ("hours", "час часа часов", "година години годин"),
            ("minutes", "минута минуты минут", "хвилина хвилини хвилин"),
            ("seconds", "секунда секунды секунд", "секунда секунди секунд"),
        ] {
            check_plurals(Language::Russian, id, russian, &counts);
            check_plurals(Language::Ukrainian, id, ukrainian, &counts);
        }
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
