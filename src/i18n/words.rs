//! The words that players type. `locales/en/words.txt` describes the format.

use super::Language;

/// One way to write a meaning.
#[derive(Clone, Copy, Debug)]
pub struct Word {
    pub section: &'static str,
    pub key: &'static str,
    /// One word or several. A final `*` stands for any ending.
    pub form: &'static str,
}

/// The words of every language, since all are understood in every chat.
pub fn all() -> impl Iterator<Item = Word> {
    Language::ALL.into_iter().flat_map(of)
}

fn of(language: Language) -> Vec<Word> {
    parse(language.words_file())
        .unwrap_or_else(|line| panic!("locales/{}/words.txt: {line:?}", language.code()))
}

/// Fails with the first line that makes no sense.
fn parse(file: &'static str) -> Result<Vec<Word>, &'static str> {
    let (mut words, mut section) = (Vec::new(), "");
    for line in file.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with('#')) {
        if let Some(name) = line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
            section = name;
            continue;
        }
        let (key, forms) = line.split_once('=').ok_or(line)?;
        for form in forms.split(',').map(str::trim) {
            if section.is_empty() || form.trim_end_matches('*').is_empty() {
                return Err(line);
            }
            words.push(Word { section, key: key.trim(), form });
        }
    }
    Ok(words)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_language_fills_the_same_sections_and_names_itself() {
        let sections = |language| BTreeSet::from_iter(of(language).iter().map(|w| w.section));
        for language in Language::ALL {
            assert_eq!(sections(language), sections(Language::FALLBACK), "{language:?}");
            assert!(of(language).iter().any(|word| word.key == language.code()), "{language:?}");
        }
    }

    #[test]
    fn a_line_that_makes_no_sense_is_named() {
        assert_eq!(parse("1 = one").err(), Some("1 = one"));
        assert_eq!(parse("[numbers]\n1 one").err(), Some("1 one"));
        assert_eq!(parse("[numbers]\n1 = one,").err(), Some("1 = one,"));
    }
}
