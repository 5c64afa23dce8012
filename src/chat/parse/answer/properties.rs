//! Answers built from known words, misspelt ones and repeats are never played as anything else.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::*;
use crate::i18n::words;

/// A way to speak: the words for 0 to 4, for one bull, bulls, one cow and cows, and a joint.
const STYLES: [[&str; 10]; 9] = [
    ["no", "one", "two", "three", "four", "bull", "bulls", "cow", "cows", "and"],
    ["ноль", "один", "два", "три", "четыре", "бык", "быка", "корова", "коровы", "и"],
    ["нуль", "один", "дві", "три", "чотири", "бик", "бики", "корова", "корови", "та"],
    ["cero", "un", "dos", "tres", "cuatro", "toro", "toros", "vaca", "vacas", "y"],
    ["sin", "una", "dos", "tres", "cuatro", "fija", "fijas", "pica", "picas", "con"],
    ["cero", "una", "dos", "tres", "cuatro", "fama", "famas", "toque", "toques", "y"],
    ["0", "1", "2", "3", "4", "", "bien", "", "regular", "y"],
    ["0", "1", "2", "3", "4", "", "F", "", "T", ""],
    ["0", "1", "2", "3", "4", "", "б", "", "к", ""],
];

/// The words of `meant`, as someone might say it without a slip.
fn build(meant: Answer, rng: &mut StdRng) -> Vec<String> {
    let style = STYLES.choose(rng).unwrap();
    let mut halves = Vec::new();
    for (count, one, many) in
        [(meant.bulls(), style[5], style[6]), (meant.cows(), style[7], style[8])]
    {
        let number =
            if rng.random() { count.to_string() } else { style[usize::from(count)].into() };
        halves.push(match count {
            0 if rng.random() => continue,
            1 if !one.is_empty() && rng.random() => vec![one.to_owned()],
            1 if !one.is_empty() => vec![number, one.into()],
            _ => vec![number, many.into()],
        });
    }
    if rng.random() {
        halves.reverse();
    }
    let joint = *[",", "", style[9]].choose(rng).unwrap();
    let mut words = halves.join(&joint.to_owned());
    words.retain(|word| !word.is_empty());
    words
}

/// One letter dropped, doubled, replaced by another, or swapped with the next.
fn misspell(word: &str, rng: &mut StdRng) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    let at = rng.random_range(0..letters.len() - 1);
    match rng.random_range(0..4) {
        0 => drop(letters.remove(at)),
        1 => letters.insert(at, letters[at]),
        2 if word.is_ascii() => letters[at] = rng.random_range('a'..='z'),
        2 => letters[at] = rng.random_range('а'..='я'),
        _ => letters.swap(at, at + 1),
    }
    letters.into_iter().collect()
}

#[test]
fn an_answer_is_played_as_what_it_was_built_from_or_not_at_all() {
    let rng = &mut StdRng::seed_from_u64(22);
    let answers: Vec<_> = Answer::all(Length::STANDARD).collect();
    // A slip that spells another number says that number.
    let numbers: Vec<_> = words::all().filter(|it| it.section == "numbers").collect();
    let (mut clean, mut played, mut slipped, mut suggested) = (0, 0, 0, 0);
    for _ in 0..6000 {
        let meant = *answers.choose(rng).unwrap();
        let mut words = build(meant, rng);
        let slips = if words.is_empty() { continue } else { rng.random_range(0..3) };
        for _ in 0..slips {
            let at = rng.random_range(0..words.len());
            let word = words[at].clone();
            let misspelt = (word.chars().count() > 2 && rng.random()).then(|| misspell(&word, rng));
            match misspelt.filter(|it| numbers.iter().all(|number| number.form != it)) {
                Some(misspelt) => words[at] = misspelt,
                None => words.insert(at, word),
            }
        }
        let before = *["", "", "oops,", "7208:", "ой"].choose(rng).unwrap();
        let text = format!("{before} {}", words.join(" "));
        let (guess, cows_may_lead) = ("7208".parse().ok(), rng.random());
        let read = reading(&text, Question { length: Length::STANDARD, guess, cows_may_lead });
        assert!(read.answer.is_err() || read.answer == Ok(meant), "{text:?} means {meant}");
        if slips == 0 {
            (clean, played) = (clean + 1, played + usize::from(read.answer.is_ok()));
        } else {
            (slipped, suggested) =
                (slipped + 1, suggested + usize::from(read.likely.first() == Some(&meant)));
        }
    }
    // Refusing everything, or suggesting at random, would pass the check above.
    assert!(played * 10 > clean * 8, "{played} of {clean} were played");
    assert!(suggested * 2 > slipped, "{suggested} of {slipped} were suggested first");
}
