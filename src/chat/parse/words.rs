//! The Russian and English words of codes and answers.

use super::text::Token;

/// Meanings, each with its forms parted by spaces.
pub type Glossary<T> = [(T, &'static str)];

const NUMBERS: &Glossary<u8> = &[
    (0, "zero nought ноль нуль нуля нулем нулям нули"),
    (1, "one один одна одно одну одного одной одним раз единица"),
    (2, "two два две двух двумя двое пара пару"),
    (3, "three три трех тремя трое"),
    (4, "four четыре четырех четырьмя четверо"),
    (5, "five пять пяти пятью пятеро"),
    (6, "six шесть шести шестью шестеро"),
    (7, "seven семь семи"),
    (8, "eight восемь восьми"),
    (9, "nine девять девяти"),
];

/// The digit that `word` names.
pub fn digit(word: &str) -> Option<u8> {
    look_up(NUMBERS, word)
}

/// The digits of a text that holds nothing else, whether in figures or in words.
pub fn digits(tokens: &[Token]) -> Option<Vec<u8>> {
    let mut digits = Vec::new();
    for token in tokens {
        match token {
            Token::Digits(run) => digits.extend(run.bytes().map(|byte| byte - b'0')),
            Token::Word(word) => digits.push(digit(word)?),
            Token::Symbol(_) => return None,
        }
    }
    Some(digits)
}

/// The meaning of `word`, however it mixes Latin and Cyrillic letters that look alike.
pub fn look_up<T: Copy>(glossary: &Glossary<T>, word: &str) -> Option<T> {
    let looks_like = |form: &str| form.chars().map(latin_twin).eq(word.chars().map(latin_twin));
    let entry = glossary.iter().find(|(_, forms)| forms.split(' ').any(looks_like));
    entry.map(|&(meaning, _)| meaning)
}

/// The Latin letter that a Cyrillic one passes for, as a capital if not as it is.
fn latin_twin(letter: char) -> char {
    match letter {
        'а' => 'a',
        'б' | 'в' => 'b',
        'с' => 'c',
        'е' => 'e',
        'н' => 'h',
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
