use super::*;
use crate::chat::parse::{Shape, shape};

#[track_caller]
fn check(expected: &str, forms: &[&str]) {
    for form in forms {
        let read = answer(form, Length::STANDARD).map(|answer| answer.to_string());
        assert_eq!(read.as_deref(), Ok(expected), "{form:?}");
        assert!(!matches!(shape(form), Shape::Talk | Shape::Code), "{form:?}");
    }
}

#[track_caller]
fn refused(problem: AnswerProblem, forms: &[&str]) {
    for form in forms {
        assert_eq!(answer(form, Length::STANDARD), Err(problem), "{form:?}");
    }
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
    check("0b0c", &["+0", "-0", "+0 -0"]);
    refused(AnswerProblem::Unreadable, &["1 +2", "1- 2", "-1 2", "1 2+", "- 1+2", "+1 +2", "-1-2"]);
    refused(AnswerProblem::Unreadable, &["+12", "-01", "+-1", "2 -_-", "+1 -2 +0", "+"]);
    refused(AnswerProblem::LoneNumber(2), &["2 :-)"]);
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
    check("0b1c", &["биків немає, одна корова", "жодного бика, лише корова", "ні, корова"]);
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
    refused(AnswerProblem::Unreadable, &["picas y fijas: 2 1", "2 y 1", "2 a 1", "2T 1F", "1v1"]);
}

#[test]
fn no_language_lends_its_letters_to_another() {
    // Roubles, thousands, «ні» and «і».
    refused(AnswerProblem::Unreadable, &["2р", "2т", "hi cow", "i got nothing"]);
    refused(AnswerProblem::LoneNumber(2), &["2 :P", "2 :v"]);
    check("1b0c", &["toro 1 :v", "1 0 :P"]);
}

#[test]
fn the_no_that_opens_a_correction_counts_nothing() {
    check("0b1c", &["No, a cow", "нет, корова"]);
    check("1b1c", &["нет, бык и корова", "no, 1b1c"]);
}

#[test]
fn emoji() {
    check("1b2c", &["1🐂 2🐄", "2🐄1🐂", "🐂1 🐄2", "🐂🐄🐄", "🐮 🐂 🐮"]);
    check("0b1c", &["🐄"]);
}

#[test]
fn nothing() {
    check("0b0c", &["0", "00", "ничего", "мимо", "none", "ноль быков и ноль коров", "0B"]);
    check("0b0c", &["ничего нет", "по нулям", "ни одного", "нет ни быков, ни коров"]);
    check("0b0c", &["быков и коров нет", "быков нет, нет коров", "no bulls or cows", "zero"]);
}

#[test]
fn what_could_be_bulls_or_cows_is_asked_about() {
    refused(AnswerProblem::LoneB(2), &["2B", "2 b", "2В"]);
    refused(AnswerProblem::LoneNumber(2), &["2", "два", "2!"]);
    refused(AnswerProblem::Unreadable, &["bull 2 cow", "1б2", "1b2b", "1 бык 2б", "162к"]);
}

#[test]
fn talk_is_unreadable() {
    refused(AnswerProblem::Unreadable, &["", "no", "a", "к 2", "коровы", "1234", "1 2 3"]);
    refused(AnswerProblem::Unreadable, &["bulls and cows", "2 cows at home", "1к 1к 1к"]);
}

#[test]
fn an_impossible_answer_keeps_its_counts() {
    for (text, bulls, cows) in [("3 1", 3, 1), ("5 быков", 5, 0), ("2b3c", 2, 3), ("12к", 0, 12)]
    {
        let impossible = Answer::new(bulls, cows, Length::STANDARD).unwrap_err();
        refused(AnswerProblem::Impossible(impossible), &[text]);
    }
}
