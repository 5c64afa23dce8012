use super::*;
use AnswerProblem::{Ambiguous, Half, MayBeTalk, Unreadable};

/// As an answer to 7208.
fn read(text: &str, cows_may_lead: bool) -> Reading {
    let guess = "7208".parse().ok();
    reading(text, Question { length: Length::STANDARD, guess, cows_may_lead })
}

fn texts<'a>(lines: &'a [&str]) -> impl Iterator<Item = &'a str> {
    lines.iter().flat_map(|line| line.split('|'))
}

#[track_caller]
fn check(expected: &str, lines: &[&str]) {
    let read = texts(lines).map(|text| (text, read(text, false).answer.map(|it| it.to_string())));
    let wrong: Vec<_> = read.filter(|(_, read)| read.as_deref() != Ok(expected)).collect();
    assert_eq!(wrong, [], "expected {expected}");
}

#[track_caller]
fn refused(problem: AnswerProblem, lines: &[&str]) {
    let read = texts(lines).map(|text| (text, read(text, false).answer));
    let wrong: Vec<_> = read.filter(|(_, read)| *read != Err(problem)).collect();
    assert_eq!(wrong, [], "expected {problem:?}");
}

/// None of these is played, and each is likeliest meant as `expected`.
#[track_caller]
fn offered(expected: &str, lines: &[&str]) {
    let read = texts(lines).map(|text| {
        let Reading { answer, likely, form } = read(text, false);
        (text, answer.is_err() && form != Form::Talk, likely.first().map(Answer::to_string))
    });
    let wrong: Vec<_> = read.filter(|it| !it.1 || it.2.as_deref() != Some(expected)).collect();
    assert_eq!(wrong, [], "expected {expected}");
}

#[test]
fn two_numbers_are_bulls_and_then_cows() {
    check("1b2c", &["1 2", "12", "1:2", "1/2", "1-2", "1, 2.", "1+2", "½", "1️⃣2️⃣", "один два"]);
    check("0b1c", &["0 1", "01"]);
}

#[test]
fn a_plus_marks_bulls_and_any_dash_marks_cows() {
    check("1b2c", &["+1 -2", "+1-2", "-2 +1", "-2+1", "2- 1+", "2-1+", "1+ 2-", "1+, -2", "+1 2-"]);
    check("1b2c", &["−2 +1", "–2 ＋1", "2— 1+", "➖2 ➕1", "+ 1 - 2", "(-2/+1)", "no, -2 +1"]);
    check("1b2c", &["1 - 2", "1 + 2", "1 -2", "1+ 2", "+1 2", "1 2 :-)", "bulls - 1, cows - 2"]);
    check("0b1c", &["-1 +0", "-1", "1-"]);
    check("1b0c", &["+1", "1+"]);
    check("0b0c", &["+0 -0"]);
    refused(Ambiguous, &["1 +2", "1- 2", "-1 2", "1 2+", "- 1+2", "+1 +2", "-1-2"]);
    refused(Ambiguous, &["+12", "-01", "+-1", "2 -_-", "2 :-)"]);
    refused(Unreadable, &["+1 -2 +0", "+"]);
}

#[test]
fn letters_in_either_alphabet_and_order() {
    check("1b2c", &["1б2к", "1Б 2К", "2к1б", "1b2c", "2C 1B", "б1 к2", "B: 1, C: 2"]);
    check("1b2c", &["1A2B", "2B1A", "1А2В", "1В2С", "1b2к", "1б2k", "1б 2с", "１Ｂ２Ｃ"]);
    check("0b1c", &["1к", "1c"]);
    check("2b0c", &["2б", "2A"]);
}

#[test]
fn russian_words() {
    check("1b2c", &["1 бык 2 коровы", "один бык, две коровы", "две коровы и один бык"]);
    check("1b2c", &["бык и две коровы", "Быков: 1, коров: 2", "у тебя бык и пара коров"]);
    check("1b2c", &["1 бык 2 kopoвы", "1 6ык 2 коровы", "oдин bык, 2 к"]);
    check("0b1c", &["одна корова", "корова", "быков нет, одна корова", "без быков, корова"]);
    check("0b2c", &["быков нет, а коров две", "ни одного быка, но две коровы"]);
    check("1b0c", &["бык", "бык, коров нет", "один бык без коров", "только бык"]);
    check("1b1c", &["бык и корова", "бык, 1 корова"]);
}

#[test]
fn english_words() {
    check("1b2c", &["1 bull and 2 cows", "Two cows, one bull!", "a bull & two cows"]);
    check("0b1c", &["one cow", "a cow", "no bulls, one cow", "bulls: none, cows: 1"]);
    check("1b1c", &["a bull and a cow"]);
    check("4b0c", &["four bulls", "4 bulls, no cows"]);
}

#[test]
fn ukrainian_words() {
    check("1b2c", &["1 бик 2 корови", "1Б 2К", "один бик, дві корови", "дві корови й один бик"]);
    check("1b2c", &["бик і дві корови", "Биків: 1, корів: 2", "бик та пара корів", "1 6ик 2 к"]);
    check("0b1c", &["биків немає, одна корова", "жодного бика, лише корова", "ні, 1 корова"]);
    check("0b2c", &["0 бикiв, 2 корови", "биків нема, зате дві корови"]);
    check("0b0c", &["нічого", "повз", "ні биків, ні корів", "немає нічого", "нуль нуль"]);
}

#[test]
fn a_fija_is_a_bull_and_a_pica_a_cow_in_either_order() {
    check("1b2c", &["1 fija 2 picas", "2 picas 1 fija", "2P 1F", "1f2p", "P:2 F:1", "f1;p2"]);
    check("1b2c", &["dos picas y una fija", "Picas: 2, fijas: 1", "tienes 2 picas con 1 fija"]);
    check(
        "1b2c",
        &["1 toro 2 vacas", "un toro y dos vacas", "1T 2V", "2v1t", "1 muerto 2 heridos"],
    );
    check("0b1c", &["una pica", "1P", "ningún toro, una vaca", "ningun toro y 1 vaca"]);
    check("0b1c", &["no hay fijas, solo una pica", "sin toros, 1 vaca", "no, una vaca"]);
    check("2b0c", &["2F", "dos fijas y nada más", "2 toros, ninguna vaca"]);
    check("0b0c", &["nada", "ni picas ni fijas", "no hay nada", "cero cero"]);
    refused(Unreadable, &["picas y fijas: 2 1", "2 y 1", "2 a 1", "1v1"]);
}

#[test]
fn no_language_lends_its_letters_to_another() {
    // Roubles, thousands, «ні» and «і».
    refused(Unreadable, &["2р", "2т", "hi cow", "i got nothing"]);
    refused(Ambiguous, &["2 :P", "2 :v"]);
    check("1b0c", &["toro 1 :v", "1 0 :P"]);
}

#[test]
fn the_no_that_opens_a_correction_counts_nothing() {
    check("0b1c", &["No, one cow", "нет, 1 корова"]);
    offered("0b1c", &["No, a cow", "нет, корова"]);
    check("1b1c", &["нет, бык и корова", "no, 1b1c"]);
}

#[test]
fn emoji() {
    check("1b2c", &["1🐂 2🐄", "2🐄1🐂", "🐂1 🐄2", "🐂🐄🐄", "🐮 🐂 🐮"]);
    check("0b1c", &["🐄"]);
}

#[test]
fn nothing() {
    check("0b0c", &["0", "00", "ничего", "мимо", "none", "ноль быков и ноль коров"]);
    check("0b0c", &["ничего нет", "по нулям", "ни одного", "нет ни быков, ни коров"]);
    check("0b0c", &["быков и коров нет", "быков нет, нет коров", "no bulls or cows", "zero"]);
}

#[test]
fn what_could_be_bulls_or_cows_is_asked_about() {
    refused(Ambiguous, &["2B|2 b|2В|2T|2|два|2!|bull 2 cow|7208 2|7208 - 2|7208 - 1 + 0|7208-1+0"]);
    refused(Unreadable, &["1б2|1b2b|1 бык 2б|162к|bull 2 2 cows|1 and cow|1 A cow"]);
}

#[test]
fn famas_and_toques_and_bien_and_regular() {
    check("1b2c", &["1 fama 2 toques|dos toques y una fama|2T 1F|1f2t|1 fama 2T"]);
    check("1b2c", &["1 bien 2 regular|2 regulares, 1 bien|1B 2R|bien: 1, regular: 2"]);
    check("1b1c", &["1T 1F|un toque y una fama"]);
    check("2b0c", &["dos famas|2 bien"]);
    offered("0b1c", &["bien, 1 vaca|bien 1 vaca"]);
    refused(Unreadable, &["bien|regular|muy bien"]);
}

#[test]
fn two_bare_numbers_have_two_readings_where_cows_may_lead() {
    for text in ["1 2", "12", "1-2", "uno dos", "perdón, 1 2"] {
        let Reading { answer, likely, .. } = read(text, true);
        assert_eq!(answer, Err(Ambiguous), "{text}");
        assert_eq!(Vec::from_iter(likely.iter().map(Answer::to_string)), ["2b1c", "1b2c"]);
    }
    for (text, expected) in [("1 1", "1b1c"), ("0", "0b0c"), ("+1 -2", "1b2c"), ("2P 1F", "1b2c")] {
        assert_eq!(read(text, true).answer.unwrap().to_string(), expected);
    }
}

#[test]
fn a_lone_zero_of_one_animal_is_half_an_answer() {
    refused(Half, &["no bulls|0 cows|быков нет|0б|0B|+0|-0|sin picas|oops, no bulls"]);
}

#[test]
fn known_words_around_an_answer_change_nothing() {
    check(
        "0b1c",
        &[
            "oops, 0 1|oops 0 1|oops,0-1|I meant 0:1|my bad, it's 0b 1c 😅|ой, ошибся, 0б 1к",
            "нет, ошиблась: 0 1|точнее одна корова|0 1, извини|мой ответ: 0 1|oops, -1 +0",
            "no wait, 1 cow|0 1 - sorry|nice try, 0 1|Хороший ход! 0 быков, 1 корова|1 cow for you",
            "not bad, one cow|ой, помилився, 0б 1к|ні, 0 1|так, одна корова|тобто 0 1, вибач",
            "perdon 1P 0F|sí, una pica|si, 1 vaca|no, me equivoqué: 0T 1V|digo, 1 pica",
        ],
    );
    refused(MayBeTalk, &["1 0?|oops, 0 1?|wait 10|sorry, nothing|ну и корова"]);
}

#[test]
fn an_answer_may_repeat_its_guess_and_no_other() {
    check(
        "0b1c",
        &[
            "7208: 0б 1к|7208 0B1C|7208 0 1|7208 01|7208 - 0 1|7208 — 0:1|7208=0b1c|7208 корова",
            "7208 -1 +0|7208 +0-1|7208 -1|7208: 1- 0+|0 1 for 7208|7 2 0 8: 0 1|7208\n0🐂 1🐄",
            "на 7208 одна корова|7208 → 0 1|7208-0-1|7208 gets 1 cow",
        ],
    );
    check("0b0c", &["7208 0|7208 мимо|7208: nothing"]);
    refused(AnswerProblem::AnotherGuess("7280".parse().unwrap()), &["7280 0 1|1 cow for 7280"]);
}

#[test]
fn a_repeat_or_an_unknown_word_is_never_played_but_suggests_a_reading() {
    offered("0b2c", &["cow cow|1к 1к|looks like 2 cows|2 cows buddy|двее коровы|2 cwos"]);
    offered("1b1c", &["1 бык, карова|1 bul 1 cow|1 bull or 1 cow|1 bull, oops, 1 cow"]);
    offered("0b1c", &["одна карова|карова|not 1 0 but 0 1|move 1: 0 1|maybe, 0 1|мабуть, 0 1"]);
    offered("2b1c", &["ББК|bbc|bull bull cow|2 bien 1 regular 1 mal|2 🐷 1 🐄"]);
    offered("1b0c", &["1 bull and|1 0, no|1 0 ❌|no es 1 0|si es 1 0|не 1б 0к|1 бик чи ні"]);
    refused(Unreadable, &["1 бык, нет, корова|no hay 2 fijas|not 2 bulls|2 p.m."]);
}

#[test]
fn talk_is_no_attempt_at_an_answer() {
    for text in texts(&[
        "|wait 2 min|back in 10|holy cow|at 12:30|good luck!|give me 1 sec|ok, 5 минут|один вопрос",
        "ну ты и бык|приду к 2|good luck 🐂|no|oops|nothing to say|bulls and cows|I'm 100% sure",
        "за 2-3 хода угадаю|how about 5634|wow|de nada amigo",
    ]) {
        assert_eq!(read(text, false).form, Form::Talk, "{text:?}");
    }
}

#[test]
fn talk_is_unreadable() {
    refused(Unreadable, &["", "no", "a", "к 2", "коровы", "1234", "1 2 3"]);
    refused(Unreadable, &["bulls and cows", "2 cows at home", "1к 1к 1к"]);
}

#[test]
fn an_impossible_answer_keeps_its_counts() {
    for (text, bulls, cows) in [("3 1", 3, 1), ("5 быков", 5, 0), ("2b3c", 2, 3), ("12к", 0, 12)]
    {
        let impossible = Answer::new(bulls, cows, Length::STANDARD).unwrap_err();
        refused(AnswerProblem::Impossible(impossible), &[text]);
    }
}
